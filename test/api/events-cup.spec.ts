import { eventually } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { Event, namesAt, OpenEvent, verified } from '../support/tournaments.js';

const server = useServer();
afterEach(closeStreams);

const CUP = {
  name: 'Cup',
  game: 'greedy',
  format: 'KNOCKOUT',
  tableSize: 2,
  diceSource: 'PHYSICAL',
};
const top = (count, ...groups) => groups.map(({ id }) => ({ tournamentId: id, top: count }));

async function playedGroup(scores) {
  const group = await OpenEvent.open(server, { rounds: 1 }, Object.keys(scores));
  await group.playRound(scores);
  return group;
}

test('the best of the groups are seeded into a cup, apart from their group mates', async () => {
  // By seeding alone, A would meet B, who has the least of the runners-up.
  const groups = [
    await playedGroup({ A: 9000, B: 2000, C: 1000 }),
    await playedGroup({ D: 8000, E: 7000, F: 1000 }),
  ];
  const following = await openEvents(groups[0].players.B, `${groups[0].path}/me/stream`);
  const cup = await Event.create(server.admin, {
    ...CUP,
    diceSource: 'SERVER',
    groups: top(2, ...groups),
  });
  expect(
    (await cup.list('entrants')).map(({ name, seeding, groupId }) => [name, seeding, groupId]),
  ).toEqual([
    ['A', 1, groups[0].id],
    ['D', 2, groups[1].id],
    ['E', 3, groups[1].id],
    ['B', 4, groups[0].id],
  ]);
  expect((await cup.seat()).tables.map(namesAt)).toEqual(['AE', 'DB']);

  await eventually(() => expect(following.events.at(-1).nextTournamentId).toBe(cup.id));
  expect((await groups[0].me('C')).nextTournamentId).toBeNull();
  const { next } = await groups[0].players.B.ok(cup.route('GET /me'));
  expect(next).toMatchObject({ step: 'TAKE_SEAT', text: 'Take your seat at table 2 with D.' });
  await groups[0].players.B.post(`/v1/matches/${next.matchId}/join`);
  expect((await verified(await cup.ok('GET /export'))).valid).toBe(true);
});

test('an unfinished group, a tie at the cut or too few are refused, and make no cup', async () => {
  const tied = await playedGroup({ A: 9000, B: 2000, C: 2000 });
  const unfinished = await OpenEvent.open(server, {}, 'DE');
  const foreign = await Event.create(await server.newApp(), { visibility: 'PUBLIC' }, 'FG');
  const before = await server.db.tournament.count();
  const detailFor = async (groups) =>
    (await server.admin.problem('POST /v1/tournaments', { ...CUP, groups })).detail;
  expect(await detailFor(top(1, tied, unfinished))).toContain('groups.1: is not finished');
  expect(await detailFor(top(2, tied))).toContain('"B", "C" are level for going on');
  expect(await detailFor(top(4, tied))).toContain('it has 3');
  expect(await detailFor(top(1, tied, tied))).toContain('only once');
  expect(await detailFor(top(1, foreign))).toContain('there is no tournament');
  expect(await server.db.tournament.count()).toBe(before);

  await tied.ok('PUT /roll-off', { entrantIds: tied.idsOf('CB') });
  const cup = await Event.create(server.admin, {
    ...CUP,
    groups: top(2, tied, unfinished),
    force: true,
  });
  expect((await cup.list('entrants')).map(({ name }) => name)).toEqual(['A', 'D', 'C', 'E']);
});

test('namesakes of two groups stay two people, and one who was in both stays one', async () => {
  const groups = [
    await playedGroup({ Sam: 900, B: 100 }),
    await OpenEvent.open(server, { rounds: 1 }, ['Sam']),
  ];
  await groups[0].players.B.ok(groups[1].route('POST /sign-up'));
  await groups[1].playRound({ Sam: 800, B: 100 });
  const cup = await Event.create(server.admin, { ...CUP, groups: top(2, ...groups) });
  expect((await cup.list('entrants')).map(({ name }) => name)).toEqual(['Sam', 'Sam (2)', 'B']);
});

test('a banned player neither signs up nor goes on to a cup', async () => {
  const group = await playedGroup({ A: 900, B: 500, C: 100 });
  const { id: playerId } = group.players.A;
  await server.admin.ok(`PATCH /v1/players/${playerId}`, { banned: true });
  const open = await OpenEvent.open(server);
  expect((await open.problem('POST /sign-up', { playerId })).detail).toContain('banned');
  const cup = { ...CUP, groups: top(2, group) };
  expect((await server.admin.problem('POST /v1/tournaments', cup)).detail).toContain('banned');
  await group.ok(`POST /entrants/${group.ids.A}/withdraw`);
  const entrants = await (await Event.create(server.admin, cup)).list('entrants');
  expect(entrants.map(({ name }) => name)).toEqual(['B', 'C']);
});
