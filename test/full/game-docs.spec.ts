// Follows docs/adding-a-game.md to the letter, in a project of someone else's.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as kit from '../../src/core/kit/index.js';
import { useConsumer } from '../support/consumer.js';

const page = readFileSync('docs/adding-a-game.md', 'utf8');
const { folder, node } = useConsumer();
for (const [, name, code] of page.matchAll(/^`(\S+\.js)`\n\n```js\n(.*?)^```/gms)) {
  appendFileSync(join(folder, name), code);
}

test("the page's tests pass", async () => {
  expect(await node('--test', '--test-reporter=tap')).toMatch(/^# pass 2$/m);
});

test("the page's program plays the game, and verifies its log", async () => {
  expect(await node('play.js')).toMatch(/^VALID$/m);
});

test('the page names all that the kit exports', () => {
  expect(Object.keys(kit).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});
