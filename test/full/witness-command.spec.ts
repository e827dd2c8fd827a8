// `rollbook witness` as its keeper runs it: a process of its own, on either database.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase } from '../../scripts/local-postgres.mjs';
import { spawnWitness } from '../../scripts/local-server.mjs';
import { hashEntry } from '../../src/core/log/canonical.js';
import { operator, receiptFor } from '../support/export.js';
import { MASTER_KEY, rollbook, useProcesses } from '../support/processes.js';
import { TestWitness } from '../support/witness.js';

const { atEnd, newFolder } = useProcesses();
const serverKey = operator.keys.keys[0].x;

async function start(env, options) {
  const running = spawnWitness(env, options);
  atEnd(() => running.stop('SIGKILL'));
  await running.ready;
  return Object.assign(running, { ask: TestWitness.prototype.ask });
}

async function firstCall(witness, token) {
  const opening = { match: randomUUID(), rollLimit: 9, serverKey };
  const { body } = await witness.ask('/v1/witness/open', opening, token);
  const created = { ...opening, seq: 0, prev: null, type: 'created', witnesses: [body] };
  const called = { match: opening.match, seq: 1, prev: hashEntry(created), type: 'called', n: 1 };
  return { entries: [created, called], receipt: receiptFor(called) };
}

test('starts with one command, moves to PostgreSQL, and loads none of the game server', async () => {
  const cwd = newFolder();
  const first = await start({}, { cwd });
  const [, token] = /Token +(\S+)/.exec(first.output);
  const request = await firstCall(first, token);
  const { status, body } = await first.ask('/v1/witness/extend', request, token);
  expect([status, await first.stop(), readdirSync(cwd)]).toEqual([200, 0, ['.rollbook-witness']]);

  const ROLLBOOK_DATA_DIR = join(cwd, '.rollbook-witness');
  const DATABASE_URL = await createDatabase(process.env.TEST_DATABASE_URL);
  expect((await rollbook({ ROLLBOOK_DATA_DIR, DATABASE_URL }, 'move-database')).exitCode).toBe(0);
  const ROLLBOOK_MASTER_KEY = readFileSync(join(ROLLBOOK_DATA_DIR, 'master.key'), 'utf8');
  // V8's coverage lists every script that a process ran.
  const coverage = newFolder();
  const second = await start({ DATABASE_URL, ROLLBOOK_MASTER_KEY, NODE_V8_COVERAGE: coverage });
  expect(second.output).not.toContain(token);
  expect((await second.ask('/v1/witness/extend', request, token)).body).toEqual(body);
  await second.stop();
  const loaded = readdirSync(coverage)
    .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .map(({ url }) => url);
  expect(loaded).toContainEqual(expect.stringMatching(/dist\/witness\/history\.js$/));
  const gameServer =
    /dist\/(games|client|core\/(play|tournaments)|server\/(?!platform\/|generated\/))|node_modules\/(@nestjs|@apollo|graphql)\//;
  expect(loaded.filter((url) => gameServer.test(url))).toEqual([]);
});

test('drops its unfinished matches only when told to', async () => {
  const token = 'the-token-of-the-witness-in-these-tests';
  const env = {
    DATABASE_URL: await createDatabase(process.env.TEST_DATABASE_URL),
    ROLLBOOK_MASTER_KEY: MASTER_KEY,
    ROLLBOOK_WITNESS_TOKEN: token,
  };
  const witness = await start(env);
  expect(witness.output).not.toContain(token);
  const request = await firstCall(witness, token);
  const extend = async () => (await witness.ask('/v1/witness/extend', request, token)).body;
  expect(await rollbook(env, 'witness', 'drop-unfinished')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('would drop 1 unfinished match for good'),
  });
  expect(await extend()).toHaveProperty('link');
  expect(await rollbook(env, 'witness', 'drop-unfinished', '--yes')).toMatchObject({
    exitCode: 0,
    stderr: 'Dropped 1 unfinished match.\n',
  });
  expect(await extend()).toMatchObject({ code: 'DROPPED' });
});

test("does not take a game server's database for a witness with nothing to drop", async () => {
  const DATABASE_URL = await createDatabase(process.env.TEST_DATABASE_URL);
  const env = { DATABASE_URL, ROLLBOOK_MASTER_KEY: MASTER_KEY };
  expect((await rollbook(env, 'apps', 'create', 'Games')).exitCode).toBe(0);
  expect(await rollbook(env, 'witness', 'drop-unfinished', '--yes')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('no witness has run on this database'),
  });
});

test.each([
  [{ ROLLBOOK_WITNESS_TOKEN: 'short' }, [], 'ROLLBOOK_WITNESS_TOKEN: must have 32'],
  [{}, ['drop-unfinished', '--yes'], 'there is no data folder'],
  [{}, ['drop'], 'too many arguments'],
])('with %j and %j, stops with one line and makes nothing', async (env, args, words) => {
  const folder = newFolder();
  const settings = { ...env, PORT: '0', ROLLBOOK_DATA_DIR: join(folder, 'data') };
  const { exitCode, stderr } = await rollbook(settings, 'witness', ...args);
  expect([exitCode > 0, stderr, readdirSync(folder)]).toEqual([
    true,
    expect.stringContaining(words),
    [],
  ]);
});
