import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { EXPECTED, read, sample } from '../support/result-files.js';

const WORKBOOK = readFileSync(new URL('../cases/import-libreoffice.xlsx', import.meta.url));
const PIECES = [
  ...['', ',', ';', '\t', '"', '\n', '\r', '\0', '-', '9999999999', 'final', 'bye', 'pending'],
  ...['Round 0', 'sep=', 'player', '__proto__', '<', '/>', '<row r="9">', ' r="ZZZ9"', '&#0;'],
];

const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat(1_000_000)),
    cut: fc.nat(12),
    put: fc.oneof(fc.constantFrom(...PIECES), fc.uint8Array({ maxLength: 4 })),
  }),
  { minLength: 1, maxLength: 5 },
);

const damaged = (original, changes) =>
  changes.reduce((bytes, { at, cut, put }) => {
    const start = at % bytes.length;
    return Buffer.concat([bytes.subarray(0, start), Buffer.from(put), bytes.subarray(start + cut)]);
  }, original);

async function expectAnAnswer(bytes) {
  const { standings, code, errors } = await read(bytes);
  if (standings) {
    expect(standings.filter(({ points }) => !Number.isFinite(points))).toEqual([]);
  } else if (code !== 'TOO_LARGE') {
    expect(errors.length).toBeGreaterThan(0);
    expect(errors.filter(({ row, detail }) => !(row >= 1) || /\p{Cc}/u.test(detail))).toEqual([]);
  }
}

const holdsFor = (choice, make, numRuns) =>
  fc.assert(
    fc.asyncProperty(choice, edits, (chosen, changes) => expectAnAnswer(make(chosen, changes))),
    { seed: 6, numRuns },
  );

describe('the reader gives standings or a refusal for any damage to', () => {
  test('a CSV file', () =>
    holdsFor(fc.constantFrom(...Object.keys(EXPECTED).map(sample)), damaged, 400));

  test("a workbook's archive", () => holdsFor(fc.constant(WORKBOOK), damaged, 200));

  test("a workbook's parts", () => {
    const parts = unzipSync(WORKBOOK);
    const paths = fc.constantFrom(...Object.keys(parts).filter((path) => path.startsWith('xl/')));
    const repack = (path, changes) => zipSync({ ...parts, [path]: damaged(parts[path], changes) });
    return holdsFor(paths, repack, 200);
  });
});
