// Follows docs/adding-a-game.md to the letter, in a copy of the project.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { spawnServer } from '../../scripts/local-server.mjs';
import { useBrowser } from '../support/browser.js';
import { Client } from '../support/client.js';
import { eventually, movePath, playOut, startMatch } from '../support/matches.js';
import { button, expectScores, throwDice } from '../support/play-page.js';
import { newEnvironment } from '../support/server.js';

const PROJECT = [
  'bin',
  'jest.config.js',
  'package.json',
  'prisma',
  'src',
  'test',
  'tsconfig.json',
  'web',
];
const page = fs.readFileSync('docs/adding-a-game.md', 'utf8');
const copy = fs.mkdtempSync(join(tmpdir(), 'rollbook-pig-'));
let env, server, app;
const browser = useBrowser({
  get url() {
    return server.url;
  },
});

function run(command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: copy, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout + stderr;
}

beforeAll(async () => {
  for (const path of PROJECT) fs.cpSync(path, join(copy, path), { recursive: true });
  fs.symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  for (const [, path, code] of page.matchAll(/^`(src\/\S+)`\n\n```ts\n(.*?)^```/gms)) {
    fs.mkdirSync(dirname(join(copy, path)), { recursive: true });
    fs.appendFileSync(join(copy, path), code);
  }
  run(process.execPath, 'node_modules/typescript/bin/tsc');
  run(process.execPath, 'node_modules/vite/bin/vite.js', 'build', 'web');
  fs.cpSync('dist/api-tools', join(copy, 'dist/api-tools'), { recursive: true });

  env = await newEnvironment();
  server = spawnServer(env, { bin: join(copy, 'bin/rollbook.js'), cwd: copy });
  app = new Client(await server.ready, env.ROLLBOOK_APP_KEY);
}, 600_000);

afterAll(async () => {
  await server?.stop();
  for (const folder of [copy, env?.ROLLBOOK_DATA_DIR]) {
    if (folder) fs.rmSync(folder, { recursive: true });
  }
});

test('Pig is played over REST, and `rollbook verify` accepts its export', async () => {
  const { match, players } = await startMatch(app, { game: 'pig', preset: 'short' });
  expect(await players[0].problem(`POST ${movePath(match, 'bank')}`)).toMatchObject({
    code: 'ILLEGAL_MOVE',
    detail: 'there is nothing to bank: roll first',
  });

  const { seats } = await playOut(match, players);

  expect(seats.find(({ place }) => place === 1).score).toBeGreaterThanOrEqual(30);
  const exported = await app.get(`/v1/matches/${match.id}/export`);
  fs.writeFileSync(join(copy, 'pig.json'), JSON.stringify(exported));
  const verdict = run(process.execPath, 'bin/rollbook.js', 'verify', 'pig.json', '--json');
  expect(JSON.parse(verdict)).toMatchObject({ valid: true, files: [{ match: { game: 'pig' } }] });
});

test('Pig has typed mutations, state and events in GraphQL', async () => {
  const { match, players } = await startMatch(app, { game: 'pig', diceSource: 'PHYSICAL' });
  const answer = await players[0].graphql(
    `mutation ($id: ID!) {
      pigRoll(input: { matchId: $id, dice: [4] }) { match { state { turnPoints } } }
      pigBank(input: { matchId: $id }) {
        entries { ... on MoveEntry { events { ... on PigBankedEvent { points } } } }
      }
    }`,
    { id: match.id },
  );
  expect(answer).toEqual({
    pigRoll: { match: { state: { turnPoints: 4 } } },
    pigBank: { entries: [{ events: [{ points: 4 }] }] },
  });
});

test('casual bots play Pig to its end', async () => {
  const { match } = await app.post('/v1/games/pig/matches', { options: { target: 10 } });
  for (let seat = 0; seat < 2; seat++) {
    await app.post(`/v1/matches/${match.id}/bots`, { level: 'CASUAL' });
  }
  await eventually(async () => {
    expect((await app.get(`/v1/matches/${match.id}`)).endReason).toBe('PLAYED_OUT');
  }, 100_000);
});

test('Pig is played on the play page, which has no board for it', async () => {
  const { match, players } = await startMatch(app, { game: 'pig', diceSource: 'PHYSICAL' });
  const table = await browser.open(`/?match=${match.id}#token=${players[0].credential}`);
  await throwDice(table, /^Roll/, '4');
  await button(table, 'Bank for 4').click();
  await expectScores(table, [4, 0]);
});

test('Pig joins the conformance suite, and passes it', () => {
  const [, args] = page.match(/^npm test -- (.*)$/m);
  // The copy is built already, so the build that comes before the tests is left out.
  const output = run('npm', 'test', '--ignore-scripts', '--', ...args.split(' '));
  expect(output).toMatch(/^Tests: .* [1-9]\d+ passed/m);
});
