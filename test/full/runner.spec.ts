// test/support/runner leans on Jest's insides, so this shows that a test can still fail in every way.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'rollbook-runner-')));
afterAll(() => rmSync(folder, { recursive: true }));

const SPEC = `
  import { jest } from '@jest/globals';
  const turn = () => new Promise((resolve) => setTimeout(resolve, 20));
  test('finds nothing left by another file', () => {
    expect(Math.random()).toBeLessThan(1);
    jest.spyOn(Math, 'random').mockReturnValue(1);
  });
  test('expects wrongly', () => expect(1).toBe(2));
  test('hangs', () => new Promise(() => {}), 50);
  test('leaves a rejection unhandled', () => (Promise.reject(new Error('lost')), turn()));
  test('throws from a timer', () => (setTimeout(() => { throw new Error('late'); }), turn()));
  test('asserts too little', () => expect.hasAssertions());
`;

test('two files in one worker each pass and fail as they should, and name the line', () => {
  for (const name of ['first', 'second']) writeFileSync(join(folder, `${name}.spec.ts`), SPEC);
  const args = ['node_modules/jest/bin/jest.js', '--runInBand', '--json', '--roots', folder];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });

  const files = JSON.parse(stdout).testResults;
  expect([status, files.length]).toEqual([1, 2]);
  for (const { assertionResults: tests } of files) {
    expect(tests.map(({ status }) => status)).toEqual(['passed', ...Array(5).fill('failed')]);
    expect(tests[1].failureMessages[0]).toMatch(/\.spec\.ts:8:/);
  }
});
