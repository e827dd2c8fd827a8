// The command as an operator meets it: a process of its own, on the embedded database.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROLLBOOK, spawnServer } from '../../scripts/local-server.mjs';
import { Client } from '../support/client.js';
import { eventually, greediestMove, movePath, playOne, startMatch } from '../support/matches.js';
import { verdictOn } from '../support/verdict.js';

const folder = mkdtempSync(join(tmpdir(), 'rollbook-serve-'));
const settings = { ROLLBOOK_DATA_DIR: join(folder, 'data'), ROLLBOOK_LOG_LEVEL: 'debug' };
let server, admin;

beforeAll(async () => {
  server = await spawnServer(settings).ready;
  admin = new Client(server, /Secret key +(\S+)/.exec(server.output)[1]);
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

async function refusalOf(overrides) {
  const attempt = spawnServer({ ...settings, ...overrides });
  attempt.ready.then(
    () => attempt.stop(),
    () => {},
  );
  expect(await attempt.exited).toBe(1);
  expect(attempt.output).toMatch(/^rollbook: .+\n$/);
  return attempt.output;
}

async function restart(signal, meanwhile) {
  const { port } = new URL(server.url);
  const exitCode = await server.stop(signal);
  await meanwhile?.();
  server = await spawnServer({ ...settings, PORT: port }).ready;
  return exitCode;
}

test('the first start makes a master key that only its owner can read, and is ready', async () => {
  expect(statSync(join(settings.ROLLBOOK_DATA_DIR, 'master.key')).mode & 0o777).toBe(0o600);
  expect([await admin.get('/healthz'), await admin.get('/readyz')]).toEqual([
    { status: 'ok' },
    { status: 'ok' },
  ]);
});

test('the migrations give the Prisma schema (npm run migration)', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['scripts/migration.mjs']);
  expect(stdout).toContain('The migrations match the schema.');
});

test.each([
  [{ PORT: 'eighty' }, 'PORT: must be a whole number'],
  [{ ROLLBOOK_MASTER_KEY: 'abc' }, 'ROLLBOOK_MASTER_KEY: must be 64 hex digits'],
  [{ ROLLBOOK_APP_KEY: 'short' }, 'ROLLBOOK_APP_KEY: must have 32 characters'],
  [{ DATABASE_URL: 'postgresql://127.0.0.1/none' }, 'ROLLBOOK_MASTER_KEY: is required'],
  [{}, 'is in use by another Rollbook'],
])('a start with %j is refused in one line', async (overrides, cause) => {
  expect(await refusalOf(overrides)).toContain(cause);
});

test('a busy port is refused before anything is made', async () => {
  const untouched = join(folder, 'untouched');
  expect(
    await refusalOf({ PORT: new URL(server.url).port, ROLLBOOK_DATA_DIR: untouched }),
  ).toContain('it is in use');
  expect(existsSync(untouched)).toBe(false);
});

test('no reply, error or log line holds a link before its entry does', async () => {
  const { match: opening, players } = await startMatch(admin, { options: { target: 1000 } });
  const seen = [];
  const secrets = [];
  for (let match = opening; match.status === 'PLAYING';) {
    const path = `/v1/matches/${match.id}`;
    const probes = [
      admin.send(`GET ${path}`),
      admin.send(`GET ${path}/export`),
      admin.send(`POST ${movePath(match, 'roll')}`, { expectedSeq: 0 }),
      players[1 - match.turnSeat].send(`POST ${movePath(match, 'roll')}`),
      admin.send(`POST ${movePath(match, 'keep')}`, { dice: [] }),
    ];
    seen.push(...(await Promise.all(probes)).map(({ text }) => text));
    const before = seen.join() + server.output;
    const { move, input } = greediestMove(match);
    const result = await players[match.turnSeat].post(movePath(match, move), input);
    const [{ roll, end }] = result.entries;
    for (const link of [roll?.link, end?.nextLink].filter(Boolean))
      secrets.push([link, before.includes(link)]);
    seen.push(JSON.stringify(result));
    ({ match } = result);
  }

  expect(secrets.length).toBeGreaterThan(2);
  expect(secrets.filter(([, wasSeen]) => wasSeen)).toEqual([]);
  for (const { credential } of players) expect(server.output).not.toContain(credential);
});

test("a refusal is logged under its request's id, and without what the request held", async () => {
  const { match, players } = await startMatch(admin);
  const { ticket } = await players[0].post('/v1/tickets');
  const { inviteCode } = (await players[0].post('/v1/games/greedy/matches', {})).match;
  const query = `?ticket=${ticket}&inviteCode=${inviteCode}`;
  const stranger = new Client(server, 'rb_sk_mistyped');
  const roll = `mutation { greedyRoll(input: { matchId: "${match.id}" }) { receipt } }`;
  const refusals = [
    [players[1].send(`POST ${movePath(match, 'roll')}`), 'NOT_YOUR_TURN'],
    [players[1].send('POST /graphql', { query: roll }), 'NOT_YOUR_TURN'],
    [players[1].send('POST /graphql', { query: `{ "${ticket}" }` }), 'VALIDATION_FAILED'],
    [stranger.send('POST /graphql', { query: roll }), 'UNAUTHENTICATED'],
    [stranger.send(`GET /v1/matches/${match.id}/stream${query}`), 'UNAUTHENTICATED'],
    [stranger.send(`GET /nowhere${query}`), 'NOT_FOUND'],
    [stranger.send(`GET /v1/matches/%zz${query}`), 'VALIDATION_FAILED'],
  ];

  for (const [request, code] of refusals) {
    const requestId = (await request).headers['x-request-id'];
    await eventually(() => {
      const lines = server.output.match(/^\{.*\}$/gm).map((line) => JSON.parse(line));
      const own = lines.filter((line) => line.requestId === requestId);
      expect(own).toContainEqual(expect.objectContaining({ level: 'info', code }));
    });
  }
  for (const secret of [ticket, inviteCode, stranger.credential]) {
    expect(server.output).not.toContain(secret);
  }
});

test('an acknowledged move outlives a kill, and the key is not shown again', async () => {
  const { match, players } = await startMatch(admin);
  const { match: midway, receipt } = await playOne(match, players);

  await restart('SIGKILL');

  await playOne(midway, players);
  expect(
    verdictOn(await admin.get(`/v1/matches/${match.id}/export`), { receipts: [receipt] }),
  ).toBe('VALID');
  expect(server.output).not.toContain('Secret key');
});

test('while it is stopped, a wrong master key is refused and an app can be made', async () => {
  await startMatch(admin);
  let made;
  const exitCode = await restart('SIGTERM', async () => {
    expect(await refusalOf({ ROLLBOOK_MASTER_KEY: 'ab'.repeat(32) })).toContain('lacks a key');
    const command = [ROLLBOOK, 'apps', 'create', 'Pub league'];
    made = JSON.parse(
      (await promisify(execFile)(process.execPath, command, { env: settings })).stdout,
    );
  });

  expect(exitCode).toBe(0);
  expect(await new Client(server, made.secretKey).get('/v1/app')).toMatchObject({
    id: made.id,
    name: 'Pub league',
    keyRole: 'ADMIN',
  });
  expect(await new Client(server, made.publishableKey).get('/v1/app')).toMatchObject({
    keyRole: 'PUBLISHABLE',
  });
  expect((await admin.get('/.well-known/jwks.json')).keys).toHaveLength(1);
});
