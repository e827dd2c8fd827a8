import { readFileSync } from 'node:fs';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { canonicalJson, hashEntry } from './canonical.js';
import { drawDice, faceOf, hashText, linkBefore, mixSeeds } from './dice.js';
import { countOf, FACES } from '../kit/faces.js';
import { rollWorking } from '../verify/roll-working.js';

const vector = JSON.parse(readFileSync('test/cases/dice-vector.json', 'utf8'));
const { match, links, mix } = vector;

describe('the worked example', () => {
  it('hashes the seeds as UTF-8, and mixes them', () => {
    expect(vector.seeds.map((seed) => seed && hashText(seed))).toEqual(vector.seedHashes);
    expect(mixSeeds(match, vector.seedHashes)).toBe(mix);
  });

  it.each(vector.rolls)('gives roll $n its link and its $count dice', ({ n, count, dice }) => {
    expect(linkBefore(match, n, links[n])).toBe(links[n - 1]);
    expect(drawDice(links[n], mix, n, count)).toEqual(dice);
  });

  it.each(vector.rolls)('shows the working of roll $n', ({ n, count, dice }) => {
    const working = rollWorking(match, mix, { n, link: links[n], count });
    const bytes = working.bytes.map(({ byte }) => byte);
    expect(working.linkBefore).toBe(links[n - 1]);
    expect(working.bytes.flatMap(({ die }) => die ?? [])).toEqual(dice);
    expect(bytes).toEqual([...Buffer.from(working.blocks.join(''), 'hex')].slice(0, bytes.length));
  });

  it('hashes an entry in its canonical form', () => {
    expect(canonicalJson(vector.entry.value)).toBe(vector.entry.canonical);
    expect(hashEntry(vector.entry.value)).toBe(vector.entry.hash);
  });
});

it('gives each face 42 of the 256 bytes, and skips the top four', () => {
  const faces = Array.from({ length: 256 }, (_, byte) => faceOf(byte));
  expect(FACES.map((face) => countOf(faces, face))).toEqual([42, 42, 42, 42, 42, 42]);
  expect(faces.slice(252)).toEqual([null, null, null, null]);
});

it.each([
  [
    'drops spaces and sorts at every depth',
    '{ "b": [{"z": 1, "y": null}], "a": true }',
    '{"a":true,"b":[{"y":null,"z":1}]}',
  ],
  [
    'sorts keys as text, not as numbers',
    '{"10": 0, "9": 0, "B": 0, "a": 0}',
    '{"10":0,"9":0,"B":0,"a":0}',
  ],
  ['sorts by UTF-16 units, not by code points', '{"\\uff21": 0, "🎲": 0}', '{"🎲":0,"\uff21":0}'],
  ['has one spelling for a number', '[1.0, 1e3, -0, -500]', '[1,1000,0,-500]'],
  ['escapes only what it must', '"\\u00eb\\/\\u000a\\u001F\\""', '"ë/\\n\\u001f\\""'],
  ['keeps a key named __proto__', '{"__proto__": 1}', '{"__proto__":1}'],
])('canonical JSON %s', (_, json, canonical) => {
  expect(canonicalJson(JSON.parse(json))).toBe(canonical);
});

it('canonical JSON agrees with another implementation of RFC 8785', () => {
  const json = fc.json({ stringUnit: 'binary', maxDepth: 3 }).map((text) => JSON.parse(text));
  const property = fc.property(json, (value) => canonicalJson(value) === canonicalize(value));
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
