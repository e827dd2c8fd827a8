// Follows docs/adding-a-game.md to the letter, in a project of someone else's.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as kit from '../../src/core/kit/index.js';
import { spawnServer } from '../../scripts/local-server.mjs';
import { useConsumer } from '../support/consumer.js';
import { documented, inShell, useProcesses } from '../support/processes.js';

const page = readFileSync('docs/adding-a-game.md', 'utf8');
const { folder, node } = useConsumer();
const { atEnd } = useProcesses();
for (const [, name, code] of page.matchAll(/^`(\S+\.js)`\n\n```js\n(.*?)^```/gms)) {
  appendFileSync(join(folder, name), code);
}

test("the page's tests pass", async () => {
  expect(await node('--test', '--test-reporter=tap')).toMatch(/^# pass 2$/m);
});

test("the page's program plays the game, and verifies its log", async () => {
  expect(await node('play.js')).toMatch(/^VALID$/m);
});

test("the page's commands serve, simulate, play, verify and audit the game", async () => {
  const example = (text) => documented(text, 'adding-a-game.md');
  const [command, ...flags] = example('rollbook serve').trim().split(' ').slice(2);
  const server = spawnServer({}, { cwd: folder, command, flags });
  atEnd(() => server.stop('SIGKILL'));
  await server.ready;
  expect(await (await fetch(`${server.url}/v1/games`)).text()).toContain('"id":"triples"');
  await server.stop();

  // With no input, the player resigns.
  const { exitCode, stdout } = await inShell(example('rollbook simulate'), { cwd: folder });
  expect(stdout).toMatch(/^Triples[^]*VERIFIED[^]*0 matches did not verify/);
  expect(exitCode).toBe(0);
}, 240_000);

test('the page names all that the kit exports', () => {
  expect(Object.keys(kit).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});
