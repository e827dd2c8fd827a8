// The comment above each check shows a small file that sets it off.
import { readdirSync, readFileSync } from 'node:fs';
import { read } from '../../support/result-files.js';

const DOUBTS = new URL('../../../src/server/spreadsheets/doubts/', import.meta.url);
const EXAMPLE = /^ \*\n((?: \*(?: {5}.*)?\n)+) \*\/\nexport function (\w+)/gm;

const examples = readdirSync(DOUBTS, { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .flatMap((path) => [...readFileSync(new URL(path, DOUBTS), 'utf8').matchAll(EXAMPLE)])
  .map(([, lines, check]) => [check, lines.replace(/^ \* */gm, '')]);

test.each(examples)(
  'the example of %s is asked about, and every answer reads it',
  async (_, file) => {
    const { doubt } = await read(file);
    expect(doubt?.choices.length).toBeGreaterThan(0);
    for (const { layout } of doubt.choices)
      expect((await read(file, layout)).detail).toBeUndefined();
  },
);

test('no two examples raise the same question', async () => {
  const outcomes = await Promise.all(examples.map(([, file]) => read(file)));
  expect(new Set(outcomes.map(({ doubt }) => doubt?.question)).size).toBe(examples.length);
  expect(examples.length).toBeGreaterThan(30);
});
