import { jest } from '@jest/globals';
import pg from 'pg';
import { itemShapeOf } from '../../src/api/paging.js';
import { PlayerNames } from '../../src/identity/player-names.js';
import { Background } from '../../src/platform/background.js';
import { disputableMatch, reason } from '../support/disputes.js';
import { useSweep } from '../support/sweep/index.js';
import { settled } from '../support/sweep/stage.js';
import { Event } from '../support/tournaments.js';

const NAMES = 'ABCDEFGHIJKL';
const ROWS = NAMES.length;
/** Whatever the page holds: the caller, the parent, the rows, and their players' names. */
const MOST_STATEMENTS = 7;

const sweep = useSweep();
const { server } = sweep;

async function times(count, make) {
  for (let made = 0; made < count; made++) await make(made);
}

/** Fills every list, and gives each one's input. No two rows share a match or a player. */
async function fillLists() {
  const { admin } = server;
  const webhook = (await sweep.scene(sweep.transports.named('webhookCreate'))).input;
  const { id: webhookId } = await admin.post('/v1/webhooks', webhook);
  await times(ROWS, async () => {
    const { match, players, path } = await disputableMatch(admin, 2);
    await players[0].post(path, { roll: 1, reason });
    await players[0].post(`/v1/matches/${match.id}/resign`);
    await admin.newKey('AUDITOR');
    await admin.post('/v1/webhooks', { ...webhook, events: ['tournament.finished'] });
    await Event.create(admin);
  });
  const { id: matchId } = (await disputableMatch(admin, ROWS)).match;

  const event = await Event.create(admin, { tableSize: ROWS }, NAMES);
  let tables;
  await times(ROWS, async () => ({ tables } = await event.seat({ force: true })));
  await times(ROWS, (score) =>
    event.record(tables[0], Object.fromEntries([...NAMES].map((name) => [name, score]))),
  );
  await settled(server);

  const tournament = { tournamentId: event.id };
  return {
    disputes: {},
    keys: {},
    leaderboard: { game: 'greedy' },
    matchEntries: { matchId },
    matches: {},
    tableResults: { ...tournament, tableId: tables[0].id },
    tournamentEntrants: tournament,
    tournamentHistory: tournament,
    tournamentRounds: tournament,
    tournamentStandings: tournament,
    tournaments: {},
    webhookDeliveries: { webhookId },
    webhooks: {},
  };
}

/** GraphQL runs REST's handler, and some resolvers more. */
async function statementsFor(operation, input) {
  for (const { id } of await server.db.player.findMany()) server.get(PlayerNames).forget(id);
  const statements = jest.spyOn(pg.Client.prototype, 'query');
  const { data } = await sweep.transports.graphql(server.admin, operation, {
    input: { ...input, limit: ROWS },
  });
  const { length } = statements.mock.calls;
  statements.mockRestore();
  expect(data.items).toHaveLength(ROWS);
  return length;
}

async function allItems(transport, operation, given) {
  const items = [];
  let cursor;
  do {
    const input = { ...given, ...(cursor && { cursor }) };
    const { data } = await sweep.transports[transport](server.admin, operation, { input });
    items.push(...data.items);
    cursor = data.nextCursor;
  } while (cursor);
  return items;
}

test('every list pages without a gap or a repeat, and makes no query a row', async () => {
  const inputs = await fillLists();
  // A node that remembers nothing yet, and has no polls that would be counted too.
  jest.spyOn(Background.prototype, 'every').mockImplementation(() => {});
  await server.restart();

  const lists = sweep.transports.operations.filter(({ output }) => itemShapeOf(output));
  expect(lists.map(({ name }) => name).sort()).toEqual(['games', ...Object.keys(inputs)].sort());
  const counts = {};
  for (const list of lists) {
    const input = inputs[list.name];
    if (input) counts[list.name] = await statementsFor(list, input);
    for (const transport of ['rest', 'graphql']) {
      const inOnePage = await allItems(transport, list, input);
      expect(await allItems(transport, list, { ...input, limit: 5 })).toEqual(inOnePage);
    }
  }
  const isOutOfRange = ([, count]) => count === 0 || count > MOST_STATEMENTS;
  expect(Object.entries(counts).filter(isOutOfRange)).toEqual([]);
});
