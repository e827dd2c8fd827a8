import { jest } from '@jest/globals';
import pg from 'pg';
import { itemShapeOf } from '../../src/server/api/paging.js';
import { PlayerNames } from '../../src/server/identity/player-names.js';
import { Background } from '../../src/server/platform/background.js';
import { disputableMatch } from '../support/disputes.js';
import { useReceivers } from '../support/receiver.js';
import { useServer } from '../support/server.js';
import { settled } from '../support/sweep/stage.js';
import { Transports } from '../support/sweep/transports.js';
import { Event } from '../support/tournaments.js';
import { TestWitness } from '../support/witness.js';

const NAMES = 'ABCDEFGHIJKL';
const ROWS = NAMES.length;
/** Whatever the page holds: the caller, the parent, the rows, and their players' names. */
const MOST_STATEMENTS = 7;

/** Each list, and the fields of `given` that it takes. */
const LISTS = {
  disputes: [],
  keys: [],
  leaderboard: ['game'],
  matchEntries: ['matchId'],
  matches: [],
  players: [],
  queueLeaderboard: ['queueId'],
  queueSeasons: ['queueId'],
  queues: [],
  tableResults: ['tournamentId', 'tableId'],
  tournamentApplicants: ['tournamentId'],
  tournamentEntrants: ['tournamentId'],
  tournamentHistory: ['tournamentId'],
  tournamentRounds: ['tournamentId'],
  tournamentStandings: ['tournamentId'],
  tournaments: [],
  webhookDeliveries: ['webhookId'],
  webhooks: [],
  witnesses: [],
};

const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();
const given = { game: 'greedy' };
let transports;

const forEachRow = (make) => Promise.all(Array.from({ length: ROWS }, (_, row) => make(row)));

// No two rows share a match or a player.
beforeAll(async () => {
  const { admin } = server;
  const { url } = await newReceiver();
  given.webhookId = (await admin.post('/v1/webhooks', { url, events: ['dispute.opened'] })).id;
  await forEachRow(async () => {
    const { match, players, complain } = await disputableMatch(admin, 1);
    await complain();
    await players[0].post(`/v1/matches/${match.id}/resign`);
    await admin.newKey('AUDITOR');
    await admin.post('/v1/webhooks', { url, events: ['tournament.finished'] });
    await Event.create(admin);
  });
  given.matchId = (await disputableMatch(admin, ROWS - 4)).match.id;
});

beforeAll(async () => {
  const event = await Event.create(
    server.admin,
    { format: 'OPEN', registration: 'APPROVAL' },
    NAMES,
  );
  await forEachRow((row) =>
    server.nobody.post(`/v1/tournaments/${event.id}/sign-up`, { name: `Applicant ${row}` }),
  );
  const cardOf = (score) => event.idsOf('AB').map((entrantId) => ({ entrantId, score }));
  const [{ id }] = await forEachRow((row) =>
    event.ok('POST /tables', { round: row + 1, seats: cardOf(0) }),
  );
  await forEachRow((row) => event.ok(`PUT /tables/${id}/result`, { seats: cardOf(row + 1) }));
  Object.assign(given, { tournamentId: event.id, tableId: id });
  await settled(server);
});

beforeAll(async () => {
  const { admin } = server;
  const queues = await forEachRow(() => admin.post('/v1/queues', { name: 'Ranked', game: 'slam' }));
  given.queueId = queues[0].id;
  const path = `/v1/queues/${given.queueId}`;
  await forEachRow(() => admin.post(`${path}/seasons`));
  for (let row = 0; row < ROWS; row++) {
    await (await admin.newPlayer()).post(`${path}/join`);
    const leaver = await admin.newPlayer();
    const { match } = await leaver.post(`${path}/join`);
    await leaver.post(`/v1/matches/${match.id}/resign`);
  }
  await settled(server);
});

beforeAll(async () => {
  const witness = await new TestWitness().start({}, server.db);
  const { url, token } = witness;
  await forEachRow(() => server.admin.post('/v1/witnesses', { url, token, name: 'The league' }));
  await witness.stop();
});

// A node that remembers nothing yet, and has no polls that would be counted too.
beforeAll(async () => {
  jest.spyOn(Background.prototype, 'every').mockImplementation(() => {});
  await server.restart();
  transports = await Transports.of(server);
});

/** GraphQL runs REST's handler, and some resolvers more. */
async function statementsFor(operation, input) {
  server.get(PlayerNames).forgetAll();
  const statements = jest.spyOn(pg.Client.prototype, 'query');
  const { data } = await transports.graphql(server.admin, operation, {
    input: { ...input, limit: ROWS },
  });
  const { length } = statements.mock.calls;
  statements.mockRestore();
  expect(data.items).toHaveLength(ROWS);
  return length;
}

async function allItems(transport, operation, filter) {
  const items = [];
  let cursor;
  do {
    const input = { ...filter, ...(cursor && { cursor }) };
    const { data } = await transports[transport](server.admin, operation, { input });
    items.push(...data.items);
    cursor = data.nextCursor;
  } while (cursor);
  return items;
}

test('every list that comes from the database is tried here', () => {
  const lists = transports.operations.filter(({ output }) => itemShapeOf(output));
  expect(lists.map(({ name }) => name).sort()).toEqual(['games', ...Object.keys(LISTS)].sort());
});

describe.each(Object.entries(LISTS))('%s', (name, fields) => {
  const inputOf = () => Object.fromEntries(fields.map((field) => [field, given[field]]));

  test('makes no query a row', async () => {
    const statements = await statementsFor(transports.named(name), inputOf());
    expect(statements).toBeGreaterThan(0);
    expect(statements).toBeLessThanOrEqual(MOST_STATEMENTS);
  });

  test.each(['rest', 'graphql'])('pages over %s without a gap or a repeat', async (transport) => {
    const list = transports.named(name);
    const inOnePage = await allItems(transport, list, inputOf());
    expect(await allItems(transport, list, { ...inputOf(), limit: 10 })).toEqual(inOnePage);
  });
});
