import { eventually, greediestMove, movePath } from '../support/matches.js';
import { RELEASES } from '../support/releases.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { OpenEvent, verified } from '../support/tournaments.js';

const server = useServer();
afterEach(closeStreams);

const TRUE = { A: 3000, B: 2000, C: 1000 };
const FALSE = { A: 3000, B: 4000, C: 1000 };

async function tableOfThree(settings) {
  const event = await OpenEvent.open(server, settings, 'ABC');
  const [table] = (await event.seat()).tables;
  return { event, table, at: `/tables/${table.id}` };
}

test('a card counts once another at the table confirms it, and not before', async () => {
  const { event, table, at } = await tableOfThree();
  const changes = await openEvents(server.admin, `${event.path}/changes`);
  const sent = await event.report('A', table, TRUE);
  expect(sent).toMatchObject({ next: { step: 'AWAIT_CONFIRMATION' }, warnings: [], results: [] });
  await eventually(() =>
    expect(changes.events.at(-1).tables).toMatchObject([{ cards: [{ name: 'A' }] }]),
  );
  expect((await event.report('A', table, TRUE)).tournament.version).toBe(sent.tournament.version);
  expect((await event.refused('A', `POST ${at}/confirm`)).code).toBe('FORBIDDEN');
  expect(await event.column('played')).toEqual({ A: 0, B: 0, C: 0 });

  const { next } = await event.me('C');
  expect(next).toMatchObject({ step: 'CONFIRM', cardId: sent.table.cards[0].id });
  expect(await event.as('C', `POST ${at}/confirm`, { cardId: next.cardId })).toMatchObject({
    next: { step: 'WAIT_FOR_ROUND' },
    standing: { rank: 3 },
    results: [{ round: 1, table: { resultSource: 'PLAYERS', cards: [] } }],
  });
  expect(await event.list(`${at.slice(1)}/results`)).toMatchObject([
    { source: 'PLAYERS', byName: 'C' },
  ]);
  expect(await event.history()).toContain('C confirmed the card of A.');
});

test('the same result from two people counts, whether or not its places are written', async () => {
  const { event, table, at } = await tableOfThree();
  const placed = event
    .card(table, TRUE)
    .seats.map((seat) => ({ ...seat, place: 4 - seat.score / 1000 }));
  await Promise.all([
    event.report('A', table, TRUE),
    event.as('B', `POST ${at}/report`, { seats: placed }),
  ]);
  expect(await event.column('totalScore')).toEqual(TRUE);
});

test('cards that differ go to the organiser side by side, and a majority settles nothing', async () => {
  const { event, table, at } = await tableOfThree();
  await event.report('A', table, TRUE);
  const { cards, hasClash } = (await event.report('B', table, FALSE)).table;
  expect([hasClash, cards.map(({ name }) => name)]).toEqual([true, ['A', 'B']]);
  const cardId = cards[0].id;
  expect((await event.refused('C', `POST ${at}/confirm`, { cardId })).detail).toContain(
    'organiser decides',
  );
  await event.report('C', table, TRUE);
  expect(new Set(Object.values(await event.steps()))).toEqual(new Set(['AWAIT_ORGANISER']));

  expect((await event.problem(`POST ${at}/accept`)).detail).toContain('cardId: is required');
  const accepted = await event.ok(`POST ${at}/accept`, { cardId });
  expect(accepted).toMatchObject({ resultSource: 'ORGANISER', cards: [], hasClash: false });
  expect(await event.column('totalScore')).toEqual(TRUE);
});

test('a clash ends when its sender gives way', async () => {
  const { event, table, at } = await tableOfThree();
  const [{ id: cardId }] = (await event.report('A', table, TRUE)).table.cards;
  await event.report('B', table, FALSE);
  await event.as('B', `POST ${at}/confirm`, { cardId });
  expect(await event.column('totalScore')).toEqual(TRUE);
});

test('a card that is swapped after it was looked at is not confirmed', async () => {
  const { event, table, at } = await tableOfThree();
  const [{ id: cardId }] = (await event.report('B', table, TRUE)).table.cards;
  await event.report('B', table, FALSE);
  expect((await event.refused('A', `POST ${at}/confirm`, { cardId })).detail).toContain(
    'replaced it',
  );
  expect((await event.refused('A', `POST ${at}/confirm`)).detail).toContain('cardId: is required');
  expect((await event.table(table)).resultSource).toBeNull();
});

test('nobody reports for another table, or overwrites the organiser', async () => {
  const event = await OpenEvent.open(server, { tableSize: 2 }, 'ABCD');
  const [own, other] = (await event.seat()).tables;
  const [me, opponent] = own.seats.map(({ name }) => name);
  const scores = { A: 400, B: 300, C: 200, D: 100 };
  await event.report(other.seats[0].name, other, scores);
  for (const [verb, body] of [['report', event.card(other, scores)], ['confirm'], ['keep-score']]) {
    expect((await event.refused(me, `POST /tables/${other.id}/${verb}`, body)).code).toBe(
      'FORBIDDEN',
    );
  }
  const foreign = await event.refused(
    me,
    `POST /tables/${own.id}/report`,
    event.card(other, scores),
  );
  expect(foreign.detail).toContain('does not sit at this table');

  await event.report(me, own, { [me]: 900, [opponent]: 0 });
  await event.record(own, scores);
  const again = event.card(own, { [me]: 900, [opponent]: 0 });
  for (const [verb, body] of [['report', again], ['confirm']]) {
    const problem = await event.refused(opponent, `POST /tables/${own.id}/${verb}`, body);
    expect(problem.detail).toContain('only the organiser can correct');
  }
  expect((await event.report(me, own, scores)).table.resultSource).toBe('ORGANISER');
});

test("a card cannot undo the organiser's forfeit, and goes when its table is reseated", async () => {
  const { event, table, at } = await tableOfThree();
  await event.report('A', table, TRUE);
  await event.ok('PUT /rounds/1/seating', {
    tables: [{ id: table.id, entrantIds: table.entrantIds.toReversed() }],
  });
  expect((await event.table(table)).cards).toEqual([]);

  await event.report('B', table, TRUE);
  await event.ok(`POST /entrants/${event.ids.A}/withdraw`, { forfeit: true });
  expect((await event.refused('A', `POST ${at}/confirm`)).code).toBe('FORBIDDEN');
  await event.as('C', `POST ${at}/confirm`);
  expect(await event.column('forfeits')).toEqual({ A: 1, B: 0, C: 0 });
});

test('a doubtful card can be tried first', async () => {
  const { event, table, at } = await tableOfThree();
  const card = event.card(table, { ...TRUE, A: 3_000_000 });
  const tried = await event.as('A', `POST ${at}/report`, { ...card, dryRun: true });
  expect(tried).toMatchObject({ warnings: [{ code: 'UNLIKELY_SCORE' }], table: { cards: [] } });
});

test('a match that is scored roll by roll makes a card to confirm', async () => {
  const { event, table, at } = await tableOfThree({ options: { target: 1000 } });
  const { next } = await event.as('B', `POST ${at}/keep-score`);
  expect((await event.me('C')).next).toMatchObject({ step: 'PLAY', matchId: next.matchId });
  expect((await event.refused('C', `POST ${at}/keep-score`)).detail).toContain(
    'already has the match',
  );

  const { B } = event.players;
  let match = await B.get(`/v1/matches/${next.matchId}`);
  while (match.status === 'PLAYING') {
    const { move, input } = greediestMove(match);
    const dice = match.turnSeat === 0 ? [1, 1, 1, 1, 2, 3] : [2, 2, 3, 3, 4, 6];
    const body = { ...input, ...(move === 'roll' && { dice }) };
    ({ match } = await B.post(movePath(match, move), body));
  }
  await server.catchUp();
  expect(await event.table(table)).toMatchObject({
    resultSource: null,
    cards: [{ name: 'B', fromMatch: true }],
  });
  expect(await event.steps()).toEqual({ A: 'CONFIRM', B: 'AWAIT_CONFIRMATION', C: 'CONFIRM' });
  const { seats } = (await event.as('A', `POST ${at}/confirm`)).table;
  expect(seats.map(({ score }) => score)).toEqual(match.seats.map(({ score }) => score));
  expect(await verified(await event.ok('GET /export'))).toMatchObject({ valid: true, notes: [] });
});

test('a table keeps score without somebody who is absent, who can still contest the card', async () => {
  const { event, table, at } = await tableOfThree();
  const [keeper, route] = [event.players.B, `POST ${at}/keep-score`];
  for (const [names, why] of [
    ['B', 'is not absent'],
    ['AC', 'nobody to play against'],
  ]) {
    expect((await event.refused('B', route, { absent: event.idsOf(names) })).detail).toContain(why);
  }
  const absent = event.idsOf('C');
  const { matchId } = (await event.as('B', route, { absent })).next;
  expect((await event.as('B', route, { absent })).next.matchId).toBe(matchId);
  expect((await event.refused('B', route)).detail).toContain('already has the match');
  expect((await keeper.get(`/v1/matches/${matchId}`)).seats).toHaveLength(2);
  expect((await event.me('C')).next.text).toContain('began without you');

  await keeper.post(`/v1/matches/${matchId}/resign`);
  await server.catchUp();
  expect(await event.steps()).toEqual({ A: 'CONFIRM', B: 'AWAIT_CONFIRMATION', C: 'CONFIRM' });
  expect((await event.table(table)).resultSource).toBeNull();
  await event.as('A', `POST ${at}/confirm`);
  expect(await event.column('forfeits')).toEqual({ A: 0, B: 0, C: 1 });
  expect(await verified(await event.ok('GET /export'))).toMatchObject({ valid: true, notes: [] });
});

test('a game with a team for each seat is scored after one has withdrawn', async () => {
  const { event, at } = await tableOfThree({ game: 'snake-eyes' });
  await event.as('C', 'POST /withdraw');
  const { table } = await event.as('A', `POST ${at}/keep-score`);
  await event.resign(table, 'B');
  await server.catchUp();
  await event.as('B', `POST ${at}/confirm`);
  expect(await event.column('forfeits')).toEqual({ A: 0, B: 0, C: 1 });
});

test('a table keeps score after one of it has withdrawn', async () => {
  const { event, at } = await tableOfThree();
  await event.as('C', 'POST /withdraw');
  const { table } = await event.as('A', `POST ${at}/keep-score`);
  const { seats } = await event.matchAt(table);
  expect(seats.map(({ player }) => player.name).sort()).toEqual(['A', 'B']);
});

test("a card that counts first voids the scorekeeper's match", async () => {
  const { event, at } = await tableOfThree();
  const { table } = await event.as('A', `POST ${at}/keep-score`);
  await event.reportRound(TRUE);
  await server.catchUp();
  expect((await event.matchAt(table)).status).toBe('VOID');
  expect(await event.column('totalScore')).toEqual(TRUE);
  expect((await verified(await event.ok('GET /export'))).valid).toBe(true);
});

test("an export says whose word a result is, and each release's verifier still passes it", async () => {
  const { event } = await tableOfThree({ maxEntrants: 3, checkIn: false });
  await event.reportRound(TRUE);
  const file = await event.ok('GET /export');
  expect(file.format).toBe('rollbook-tournament/1');
  expect((await verified(file)).summary).toContain('the players reported 1 of its 1 results.');
  for (const release of RELEASES) {
    const { verifyTournament } = await release.sdk();
    expect(await verifyTournament(file)).toMatchObject({ valid: true });
  }
});

describe('a card of a round that was passed with force', () => {
  async function lastRoundIn() {
    const { event, table, at } = await tableOfThree({ rounds: 2, scoring: 'TOTAL' });
    await event.report('B', table, { A: 0, B: 9000, C: 0 });
    await event.playRound(TRUE, { force: true });
    expect(await event.status()).toBe('FINISHED');
    return { event, at };
  }

  test('is still asked for at the end, and nobody has won before it counts', async () => {
    const { event, at } = await lastRoundIn();
    expect(await event.steps()).toEqual({ A: 'CONFIRM', B: 'AWAIT_CONFIRMATION', C: 'CONFIRM' });
    await event.as('C', `POST ${at}/confirm`);
    expect(await event.steps()).toEqual({ A: 'FINISHED', B: 'WON', C: 'FINISHED' });
  });

  test('is given up when the organiser declares the tournament over', async () => {
    const { event } = await lastRoundIn();
    await event.ok('POST /finish');
    expect(await event.steps()).toEqual({ A: 'WON', B: 'FINISHED', C: 'FINISHED' });
  });

  test('that was never sent is named to the leader, and holds up a cup', async () => {
    const { event } = await tableOfThree({ rounds: 2 });
    await event.playRound(TRUE, { force: true });
    expect((await event.me('A')).next).toMatchObject({
      step: 'AWAIT_ORGANISER',
      text: 'No result has counted at table 1 of round 1. So far you are in place 1 of 3.',
    });
    const groups = [{ tournamentId: event.id, top: 2 }];
    const cup = { name: 'Cup', game: 'greedy', format: 'KNOCKOUT', groups };
    expect((await server.admin.problem('POST /v1/tournaments', cup)).detail).toContain(
      'has no result at table 1 of round 1',
    );
    const { id } = await server.admin.post('/v1/tournaments', { ...cup, force: true });
    expect((await event.me('A')).nextTournamentId).toBe(id);
  });
});
