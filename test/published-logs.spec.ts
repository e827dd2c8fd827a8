// The logs that are published for people who write their own verifier.
import { readdirSync, readFileSync } from 'node:fs';
import { portable, primitives, usePrimitives } from '../src/core/log/primitives.js';
import { verifyExport } from '../src/core/verify/verify.js';
import { findGame } from '../src/games/catalogue.js';
import { nativePrimitives } from '../src/server/platform/native-primitives.js';

const FOLDER = 'test/cases/logs';
const read = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
const verdicts = read('verdicts.json');

it('each has a verdict', () => {
  const listed = ['verdicts.json', ...verdicts.map(({ file }) => file)];
  expect(readdirSync(FOLDER).sort()).toEqual(listed.sort());
});

describe.each([
  ['a browser', portable],
  ['a terminal', nativePrimitives],
])('in %s', (_, chosen) => {
  const before = primitives;
  beforeAll(() => usePrimitives(chosen));
  afterAll(() => usePrimitives(before));

  it.each(verdicts)('$file is $outcome', ({ file, outcome, check, seq }) => {
    const found = verifyExport(read(file), { findGame });
    expect([found.outcome, found.fault?.check, found.fault?.seq]).toEqual([outcome, check, seq]);
  });
});
