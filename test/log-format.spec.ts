// Runs the examples of docs/log-format.md.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashText, linkBefore, mixSeeds } from '../src/core/log/dice.js';
import { entryShapes } from '../src/core/log/entry.shapes.js';
import { rollWorking } from '../src/core/verify/roll-working.js';
import { games } from '../src/games/catalogue.js';
import { exportOf, forged, playOut } from './support/export.js';
import { Table } from './support/table.js';
import { bytesToSign, signatureHolds } from '../src/core/log/move-signature.js';

const page = readFileSync('docs/log-format.md', 'utf8');

it('the worked example is what the engine computes', () => {
  const [example] = page.match(/### Worked example[^#]+/);
  const [, match, first, last] = example.match(/match `(.+?)`.+?`(.+?)`.+?`(.+?)`/);
  const values = example.match(/[0-9a-f]{64}/g);
  const link = values[1];
  const mix = mixSeeds(match, [hashText(first), null, hashText(last)]);
  const { blocks, bytes } = rollWorking(match, mix, { n: 1, link, count: 6 });
  expect(values).toEqual([
    linkBefore(match, 1, link),
    link,
    hashText(first),
    hashText(last),
    mix,
    ...blocks,
  ]);
  const list = (field) => bytes.map((each) => each[field]).join(', ');
  expect(example).toContain(`bytes are ${list('byte')}, so the dice are ${list('die')}.`);
});

it('the witnessed roll is what the engine computes', () => {
  const [plain] = page.match(/### Worked example[^#]+/);
  const [example] = page.match(/### A witnessed roll.+?\n## /s);
  const [, match] = plain.match(/match `(.+?)`/);
  const [, link, , , mix] = plain.match(/[0-9a-f]{64}/g);
  const values = example.match(/[0-9a-f]{64}/g);
  const roll = { n: 1, link, count: 6, witnesses: [{ link: values[1] }] };
  const working = rollWorking(match, mix, roll, { format: 'rollbook/2' });
  expect(values).toEqual([
    linkBefore(match, 1, values[1]),
    values[1],
    working.mix,
    ...working.blocks,
  ]);
  expect(example).toContain(
    `dice are ${working.bytes.flatMap(({ die }) => die ?? []).join(', ')}.`,
  );
});

it.each(Object.entries(entryShapes))(
  'every field of the entry type %s is described',
  (type, { shape }) => {
    const [row] = page.match(new RegExp(`^\\| \`${type}\` .+`, 'm'));
    const common = ['match', 'seq', 'prev', 'at', 'type', 'end'];
    for (const field of Object.keys(shape).filter((each) => !common.includes(each))) {
      expect(row).toContain(`\`${field}\``);
    }
  },
);

describe('the script that uses none of our code', () => {
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-log-format-'));
  writeFileSync(join(folder, 'check.mjs'), page.match(/```js\n(.+?)```/s)[1]);
  afterAll(() => rmSync(folder, { recursive: true }));

  function check(file) {
    writeFileSync(join(folder, 'match.json'), JSON.stringify(file));
    return spawnSync(process.execPath, ['check.mjs', 'match.json'], {
      cwd: folder,
      encoding: 'utf8',
    });
  }
  const exportFor = (game) => exportOf(playOut(new Table(game, { diceSource: 'SERVER' }), 30));

  it.each(games)('accepts a match of $name, and prints its rolls', (game) => {
    const file = exportFor(game);
    const rolls = file.entries.flatMap(({ roll }) =>
      roll ? `roll ${roll.n}: ${roll.dice.join(' ')}\n` : [],
    );
    expect(check(file)).toMatchObject({ status: 0, stdout: rolls.join('') });
  });

  it('refuses a changed die', () => {
    const file = forged(
      exportFor(games[0]),
      ([, , , , { roll }]) => (roll.dice[0] = (roll.dice[0] % 6) + 1),
    );
    expect(check(file)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('AssertionError'),
    });
  });
});

test('the example of a signed move holds', () => {
  const example = page.slice(page.indexOf('is signed so:'));
  const rows = [...example.matchAll(/\| `([^`]{40,})` *\|$/gm)].map(([, value]) => value);
  const [key, prev, deed, signature] = rows;
  expect(signatureHolds(signature, bytesToSign(prev, JSON.parse(deed)), key)).toBe(true);
});
