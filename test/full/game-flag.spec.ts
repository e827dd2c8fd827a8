// `--game`, with a lone file that has no package around it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROLLBOOK, spawnServer } from '../../scripts/local-server.mjs';
import { Client } from '../support/client.js';
import { eventually, playOut } from '../support/matches.js';
import { newEnvironment } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const GAME = ['--game', 'pig.mjs'];
const cwd = mkdtempSync(join(tmpdir(), 'rollbook-game-'));
let env, server, admin;

/** Any question is answered with the last move on offer, which in Pig is to bank. */
async function rollbook(...args) {
  const child = spawn(process.execPath, [ROLLBOOK, ...args], { cwd, env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      if (output.endsWith('> ')) child.stdin.write(output.endsWith('move> ') ? '2\n' : '\n');
    });
  }
  const [code] = await once(child, 'close');
  return { code, output };
}

const ending = (code, text) => ({ code, output: expect.stringMatching(text) });

beforeAll(async () => {
  cpSync('examples/pig/pig.js', join(cwd, 'pig.mjs'));
  env = await newEnvironment();
  server = spawnServer(env, { cwd, flags: GAME });
  admin = new Client(await server.ready, env.ROLLBOOK_APP_KEY);
});

afterAll(async () => {
  await server?.stop();
  for (const folder of [cwd, env?.ROLLBOOK_DATA_DIR]) {
    if (folder) rmSync(folder, { recursive: true });
  }
});

test('`play` meets an expert, and `verify` needs the file to check the match', async () => {
  const at = ['--url', server.url, '--key', env.ROLLBOOK_APP_KEY, '--save', 'match.json'];
  const played = await rollbook(
    'play',
    'pig',
    '--preset',
    'short',
    '--bot',
    'EXPERT',
    ...at,
    ...GAME,
  );
  expect(played).toEqual(ending(0, /\d+ rolls verified/));
  expect(await rollbook('verify', 'match.json', ...GAME)).toEqual(ending(0, /VERIFIED/));
  expect(await rollbook('verify', 'match.json')).toEqual(ending(2, /does not know/));
});

test("`verify` checks a tournament's export", async () => {
  const players = [await admin.newPlayer('Ann'), await admin.newPlayer('Bob')];
  const settings = { game: 'pig', preset: 'short', format: 'KNOCKOUT', diceSource: 'SERVER' };
  const entrants = players.map(({ id, name }) => ({ name, playerId: id }));
  const event = await Event.create(admin, settings, entrants);
  const [{ matchId }] = (await event.seat()).tables;
  for (const player of players) await player.post(`/v1/matches/${matchId}/join`);
  await playOut(await admin.get(`/v1/matches/${matchId}`), players);
  await eventually(async () => expect(await event.status()).toBe('FINISHED'));
  writeFileSync(join(cwd, 'event.json'), JSON.stringify(await event.ok('GET /export?format=json')));
  expect(await rollbook('verify', 'event.json', ...GAME)).toEqual(ending(0, /VERIFIED/));
  expect((await rollbook('verify', 'event.json')).code).toBe(2);
});

test('`audit` checks the database', async () => {
  await server.stop();
  expect(await rollbook('audit', ...GAME)).toEqual(ending(0, /2 matches/));
  expect(await rollbook('audit')).toEqual(ending(2, /does not know/));
});

test('`simulate` plays both bots', async () => {
  const flags = ['--levels', 'EXPERT,CASUAL', '--option', 'target=20', '--matches', '50'];
  const report = await rollbook('simulate', 'pig', ...flags, ...GAME);
  expect(report).toEqual(ending(0, /Pig with target=20: 50 matches/));
});

test.each([
  ['the game Pig cannot be used: its id', (text) => text.replace("id: 'pig'", "id: 'Pig'")],
  ['the game table cannot be used', (text) => text.replace("id: 'pig'", "id: 'table'")],
  ['broken.mjs failed to load', (text) => `${text}}`],
  ['broken.mjs exports no game', (text) => text.replace('export const', 'const')],
])('`serve` stops with one line: %s', async (cause, change) => {
  writeFileSync(join(cwd, 'broken.mjs'), change(readFileSync(join(cwd, 'pig.mjs'), 'utf8')));
  const { code, output } = await rollbook('serve', '--game', 'broken.mjs');
  expect(output.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(code).toBeGreaterThan(0);
});
