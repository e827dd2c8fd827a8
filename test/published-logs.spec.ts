// The logs that are published for people who write their own verifier.
import { readdirSync, readFileSync } from 'node:fs';
import { portable, primitives, usePrimitives } from '../src/core/log/primitives.js';
import { readKeys } from '../src/core/log/receipt.js';
import { verifyExport } from '../src/core/verify/verify.js';
import { findGame } from '../src/games/catalogue.js';
import { nativePrimitives } from '../src/server/platform/native-primitives.js';
import { sodiumPrimitives } from '../src/server/platform/secrets/signer.js';

const FOLDER = 'test/cases/logs';
const LISTS = ['verdicts.json', 'verdicts-with-witness.json'];
const read = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
const verdicts = LISTS.flatMap(read);

it('each has a verdict', () => {
  const listed = [
    ...LISTS,
    ...new Set(verdicts.flatMap(({ file, witness = [] }) => [file, witness].flat())),
  ];
  expect(readdirSync(FOLDER).sort()).toEqual(listed.sort());
});

describe.each([
  ['a browser', portable],
  ['a terminal', nativePrimitives],
  ['a server', sodiumPrimitives],
])('in %s', (_, chosen) => {
  const before = primitives;
  beforeAll(() => usePrimitives(chosen));
  afterAll(() => usePrimitives(before));

  it.each(verdicts)('$file is $outcome: $about', ({ file, witness, outcome, check, seq }) => {
    const given = witness && read(witness);
    const witnesses = given && [{ keys: readKeys(given), record: given.records?.[0] }];
    const found = verifyExport(read(file), { findGame, witnesses });
    expect([found.outcome, found.fault?.check, found.fault?.seq]).toEqual([outcome, check, seq]);
  });
});
