// How two nodes start, stop, and behave without their database.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { runSql } from '../../../scripts/local-postgres.mjs';
import { spawnServer } from '../../../scripts/local-server.mjs';
import { eventually, movePath, playOne, startMatch } from '../../support/matches.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../../support/streams.js';
import { Cluster } from './cluster.js';

const cluster = new Cluster();
const sql = (statement) => runSql(cluster.postgres.url, statement);
let first, second;

beforeAll(async () => {
  // Defaults that an operator's server may have, and that the code must not depend on.
  const defaults = {
    timezone: 'Pacific/Auckland',
    datestyle: 'German',
    default_transaction_isolation: 'serializable',
  };
  [first, second] = (await cluster.onPostgres({ defaults })).nodes;
});
afterEach(async () => {
  await closeStreams();
  expect(cluster.crashes).toEqual([]);
});
afterAll(() => cluster.close());

/** Each node's poll for departures comes to wait for a lock on the players too, at any moment. */
const NEW_PLAYER = '%INSERT INTO%"Player"%';

/** Holds up whoever needs that lock. `waiters(n)` settles once `nodes` have so many waiting. */
async function holdLock(statement, nodes = [first, second]) {
  const holder = new pg.Client(cluster.postgres.url);
  await holder.connect();
  await holder.query(`BEGIN; ${statement}`);
  const waiting = (like = '%') => {
    const ports = nodes
      .flatMap(({ toDatabase }) => [...toDatabase.sockets])
      .flatMap(({ localPort }) => localPort ?? []);
    return sql(`SELECT FROM pg_stat_activity
      WHERE wait_event_type = 'Lock' AND query LIKE '${like}' AND client_port = ANY('{${ports}}')`);
  };
  return {
    waiting,
    waiters: (count, like) =>
      eventually(async () => expect(await waiting(like)).toHaveLength(count), 90_000),
    release: () => holder.end(),
  };
}

/** A supertest request is not sent until it is awaited. */
const begin = (request) => request.then((response) => response);

test('nodes that start together migrate once, and make one first app', async () => {
  const lock = await holdLock('SELECT pg_advisory_xact_lock(72707369)');
  const started = cluster.start();
  await lock.waiters(2);
  await lock.release();
  await started;

  const applied = await sql('SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1');
  expect(applied.map(({ name }) => name)).toEqual(
    readdirSync('prisma/migrations').filter((name) => /^\d/.test(name)),
  );
  expect(await sql('SELECT FROM "App"')).toHaveLength(1);
});

test("times are stored and read rightly, whatever the database's time zone", async () => {
  const { match } = await startMatch(first.admin);
  const [{ ms }] = await sql(
    `SELECT extract(epoch FROM "createdAt") * 1000 AS ms FROM "Match" WHERE id = '${match.id}'`,
  );
  expect(Number(ms)).toBe(Date.parse(match.createdAt));
  expect((await second.admin.get(`/v1/matches/${match.id}`)).createdAt).toBe(match.createdAt);
});

test('a database that is not in UTF-8 is refused in one line', async () => {
  await sql(`CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0`);
  const DATABASE_URL = new URL('/latin', cluster.postgres.url).href;
  await expect(spawnServer({ ...cluster.settings, DATABASE_URL }).ready).rejects.toThrow(
    /exited with 1: rollbook: the database's encoding must be UTF8, and it is LATIN1\n$/,
  );
});

const cutNodesOff = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'rollbook'`;
const allowConnections = (isAllowed) =>
  runSql(
    new URL('/template1', cluster.postgres.url).href,
    `ALTER DATABASE postgres ALLOW_CONNECTIONS ${isAllowed}`,
  ).then(() => isAllowed || runSql(new URL('/template1', cluster.postgres.url).href, cutNodesOff));

test.each([
  ['has crashed', () => cluster.postgres.crash(), () => cluster.postgres.start()],
  ['turns connections away', () => allowConnections(false), () => allowConnections(true)],
  ['is silent', () => first.toDatabase.silence(), () => first.toDatabase.resume()],
])('while the database %s a node says so, and then recovers', async (_, lose, regain) => {
  const { admin } = first;
  await eventually(() => admin.get('/readyz'));
  const { match, players } = await startMatch(admin);
  const stream = await openEvents(admin, `/v1/matches/${match.id}/stream`);
  const roll = `POST ${movePath(match, 'roll')}`;

  await lose();
  // The moves queue behind one another: had each its own timeout, they would take many minutes.
  const answers = await Promise.all(
    [
      ...Array.from({ length: 100 }, () => players[0].send(roll).set('Idempotency-Key', 'k')),
      ...Array.from({ length: 30 }, () => admin.send('POST /v1/players', { name: 'Late' })),
      admin.send(`GET /v1/matches/${match.id}`),
      admin.send('GET /readyz'),
    ].map((request) => request.timeout(25_000)),
  );
  const told = answers.map(({ status, body, headers }) =>
    [status, body.code, headers['retry-after']].join(),
  );
  expect([...new Set(told)]).toEqual(['503,UNAVAILABLE,1']);
  expect(await admin.graphqlProblem('{ app { keyRole } }')).toMatchObject({ code: 'UNAVAILABLE' });
  expect(await admin.get('/healthz')).toEqual({ status: 'ok' });

  await regain();
  await eventually(() => admin.get('/readyz'));
  const { body } = await players[0].send(roll).set('Idempotency-Key', 'k');
  expect(body.match.seq).toBe(match.seq + 1);
  await eventually(() => expect(stream.events.at(-1).entry).toEqual(body.entries[0]));

  // Every connection of both pools can still be had, and there are no others but the probe.
  const lock = await holdLock('LOCK "Player" IN SHARE MODE');
  const made = Promise.all(Array.from({ length: 12 }, () => admin.newPlayer()));
  await lock.waiters(6, NEW_PLAYER);
  const hotLock = await holdLock('LOCK "Match"', [first]);
  // Reads that arrive together share one connection, so they keep coming.
  const reads = [];
  await eventually(async () => {
    reads.push(admin.get(`/v1/matches/${match.id}`));
    expect(await hotLock.waiting()).toHaveLength(10);
  });
  // The probe connects again at its next beat.
  await eventually(() => expect(first.toDatabase.sockets.size / 2).toBe(11));
  await Promise.all([lock.release(), hotLock.release()]);
  await Promise.all([made, ...reads]);
});

test('a slow statement is waited for, but a node that vanishes in it loses its locks', async () => {
  const create = ({ admin }) =>
    admin.send('POST /v1/players', { name: 'Only once' }).set('Idempotency-Key', 'vanishing');
  const lock = await holdLock('LOCK "Player" IN SHARE MODE');
  const stranded = begin(create(first));
  await lock.waiters(1, NEW_PLAYER);
  expect(await Promise.race([stranded, sleep(6000, 'still waiting')])).toBe('still waiting');

  first.toDatabase.silence();
  await lock.release();
  expect((await stranded).body.code).toBe('UNAVAILABLE');
  // It needs the idempotency key that the first node's transaction still holds.
  expect((await create(second)).status).toBe(201);

  first.toDatabase.resume();
  await eventually(() => first.admin.get('/readyz'));
  expect(await sql(`SELECT FROM "Player" WHERE name = 'Only once'`)).toHaveLength(1);
});

test("a move that waits for its match's lock holds up no other match", async () => {
  const [locked, free] = [await startMatch(first.admin), await startMatch(first.admin)];
  const roll = ({ match, players }) => players[match.turnSeat].post(movePath(match, 'roll'));
  const lock = await holdLock(`SELECT FROM "Match" WHERE id = '${locked.match.id}' FOR UPDATE`);
  const waiting = roll(locked);
  await lock.waiters(1);

  expect((await roll(free)).match.seq).toBe(free.match.seq + 1);

  await lock.release();
  expect((await waiting).match.seq).toBe(locked.match.seq + 1);
});

test('a node goes on serving after a newer one has added a column', async () => {
  const { match, players } = await startMatch(first.admin);
  const read = () => first.admin.get(`/v1/matches/${match.id}`);
  // Many at once, so that every connection has kept its plan.
  const readMany = () => Promise.all(Array.from({ length: 20 }, read));
  const before = await readMany();

  await sql('ALTER TABLE "Match" ADD "ofNextRelease" text');

  expect(await readMany()).toEqual(before);
  await players[match.turnSeat].post(movePath(match, 'roll'));
  await startMatch(first.admin);
  await sql('ALTER TABLE "Match" DROP "ofNextRelease"');
});

test('SIGTERM finishes the requests in flight, and closes streams so that they resume', async () => {
  const { match, players } = await startMatch(first.admin);
  const path = `/v1/matches/${match.id}/stream`;
  const events = await openEvents(first.admin, path);
  const subscription = subscribe(
    openSocket(first.admin),
    `subscription { matchUpdates(matchId: "${match.id}") { receipt } }`,
  );
  await eventually(() => expect(events.ids.at(-1)).toBe(String(match.seq)));
  await eventually(() => expect(subscription.events).toHaveLength(match.seq + 1));
  const [unused, halfSent] = [0, 1].map(() => connect(first.toClients.port, '127.0.0.1'));
  const unusedIsClosed = once(unused.resume(), 'close');
  halfSent.write('GET /readyz HTTP/1.1\r\nhost: localhost\r\n');
  const lock = await holdLock('LOCK "Entry" IN SHARE MODE');
  const move = playOne(match, players);
  await lock.waiters(1);

  const exited = first.stop('SIGTERM');
  expect(await events.ended).toBe('ended');
  expect(await subscription.ended).toMatchObject({ closed: 1013 });
  await unusedIsClosed;
  halfSent.write('connection: close\r\n\r\n');
  expect(await text(halfSent)).toMatch(/^HTTP\/1.1 503 .*problem\+json.*"code":"UNAVAILABLE"/s);
  await lock.release();

  const { entries } = await move;
  expect(await exited).toBe(0);
  const resumed = await openEvents(second.admin, path, { 'last-event-id': events.ids.at(-1) });
  await eventually(() => expect(resumed.events.map(({ entry }) => entry)).toEqual(entries));
});

test('a node without its database still stops cleanly', async () => {
  second.toDatabase.silence();
  expect(await second.stop('SIGTERM')).toBe(0);
});
