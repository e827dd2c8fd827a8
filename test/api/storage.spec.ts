import { EmbeddedVacuum } from '../../src/server/platform/database/embedded-vacuum.js';
// What the write path must get right even where no request can yet bring it about.
import { randomUUID } from 'node:crypto';
import { greedy } from '../../src/games/index.js';
import { MatchWriter } from '../../src/server/matches/match-writer.js';
import { movePath } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { verdictOn } from '../support/verdict.js';

const server = useServer();
const create = async (order, plan) =>
  server.get(MatchWriter).create({ ...order, game: greedy }, { plan });
let appId;

beforeAll(async () => {
  appId = (await server.admin.get('/v1/app')).id;
});

test('a second try at creating a match leaves the first one its dice', async () => {
  const players = [(await server.admin.newPlayer()).id, (await server.admin.newPlayer()).id];
  const order = { id: randomUUID(), appId, players };
  await expect(create(order, () => Promise.reject(new Error('refused')))).rejects.toThrow(
    'refused',
  );
  await create(order);
  expect(await create(order)).toBeUndefined();

  const elsewhere = server.admin.at(await server.addNode());
  const { match } = await elsewhere.post(`/v1/matches/${order.id}/start`);
  await elsewhere.post(movePath(match, 'roll'));

  const exported = await elsewhere.get(`/v1/matches/${match.id}/export`);
  expect(verdictOn(exported)).toBe('VALID');
});

test('a command that the database rejects does not fail the others of its batch', async () => {
  // Physical dice need no chain, so the three reach the same statement.
  const outcomes = await Promise.allSettled(
    [appId, 'not an id', appId].map((id) => create({ appId: id, diceSource: 'PHYSICAL' })),
  );
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
});

test('a table is vacuumed once it has grown, and a small one is left alone', async () => {
  const { db } = server;
  const wasVacuumed = async () => {
    await server.get(EmbeddedVacuum).vacuumGrownTables();
    const [{ pages }] =
      await db.$queryRaw`SELECT relpages AS pages FROM pg_class WHERE relname = 'scratch'`;
    return pages > 0;
  };
  await db.$executeRaw`CREATE TABLE scratch WITH (autovacuum_enabled = false) AS SELECT 'x' AS text`;
  expect(await wasVacuumed()).toBe(false);

  await db.$executeRaw`INSERT INTO scratch SELECT repeat('x', 1000) FROM generate_series(1, 2000)`;
  expect(await wasVacuumed()).toBe(true);
});
