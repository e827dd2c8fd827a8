// A game from outside the package has all that the built-in ones have.
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { Rollbook, verifyExport } from '../../src/client/index.js';
import { Refusal, update } from '../../src/core/kit/index.js';
import { verifyTournament } from '../../src/core/verify/verify-tournament.js';
import * as engine from '../../src/core/verify/verify.js';
import { catalogueWith } from '../../src/games/catalogue.js';
import { LOGGER } from '../../src/server/platform/logger.js';
import { disputableMatch } from '../support/disputes.js';
import { eventually, movePath, playOut, startMatch } from '../support/matches.js';
import { highRoll, usePig, withSteps } from '../support/outside-games.js';
import { useServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const pig = await usePig();
let spoil = (step) => step;
const spoilable = { ...withSteps(pig, (step) => spoil(step)), id: 'spoilt-pig' };
const legalMoves = (position) => pig.legalMoves(position.state.turnPoints < 0 ? null : position);
const games = [pig, highRoll, { ...spoilable, legalMoves }];
const server = useServer({ ROLLBOOK_LOG_LEVEL: 'silent' }, { games });

const SHORT = { game: 'pig', options: { target: 10 } };
const viewOf = ({ id }) => server.admin.get(`/v1/matches/${id}`);
const exportOf = ({ id }) => server.admin.get(`/v1/matches/${id}/export`);
const verdictOn = async (match) => verifyExport(await exportOf(match), { games }).outcome;

test('it is played over REST, its refusals count, and only a verifier that has it gives a verdict', async () => {
  const { match, players } = await startMatch(server.admin, SHORT);
  expect(await players[0].problem(`POST ${movePath(match, 'bank')}`)).toMatchObject({
    code: 'ILLEGAL_MOVE',
    detail: 'there is nothing to bank: roll first',
  });
  expect((await playOut(match, players)).endReason).toBe('PLAYED_OUT');
  expect(await verdictOn(match)).toBe('VALID');
  expect(verifyExport(await exportOf(match)).outcome).toBe('UNREADABLE');
  const throwing = { ...pig, play: () => null.position };
  expect(verifyExport(await exportOf(match), { games: [throwing] }).outcome).toBe('UNREADABLE');
});

test('it has typed mutations, state and events in GraphQL, and routes in OpenAPI', async () => {
  const { match, players } = await startMatch(server.admin, { ...SHORT, diceSource: 'PHYSICAL' });
  const answer = await players[0].graphql(`mutation {
    pigRoll(input: { matchId: "${match.id}", dice: [4] }) { match { state { turnPoints } } }
    pigBank(input: { matchId: "${match.id}" }) {
      entries { ... on MoveEntry { events { ... on PigBankedEvent { points } } } }
    }
  }`);
  expect(answer).toEqual({
    pigRoll: { match: { state: { turnPoints: 4 } } },
    pigBank: { entries: [{ events: [{ points: 4 }] }] },
  });
  const { paths, components } = await server.nobody.get('/openapi.json');
  expect(paths['/v1/games/pig/matches/{matchId}/bank'].post.operationId).toBe('pigBank');
  expect(components.schemas.PigState.required).toEqual(['turnPoints']);
  const { items } = await server.nobody.get('/v1/games');
  expect(items.find(({ id }) => id === 'pig').words.summary).toBe(pig.words.summary);
});

test('it has odds, advice and both bots, and the SDK follows and verifies its stream', async () => {
  expect((await server.nobody.post('/v1/games/pig/odds')).meanTurns).toBeCloseTo(12.545, 3);
  const app = new Rollbook({ url: server.url, key: server.publishable.credential, games });
  const match = await (await app.signIn('Ann')).create('pig', { preset: 'short', seatCount: 3 });
  await match.join();
  await match.addBot('CASUAL');
  await match.addBot('EXPERT');
  expect((await match.advice()).moves).toMatchObject([{ move: 'roll', best: true }]);
  const { endReason } = await match.play((view) => view.legalMoves.at(-1));
  expect([endReason, match.fault]).toEqual(['PLAYED_OUT', undefined]);
  expect(match.verifiedRolls).toBe(match.entries.filter(({ roll }) => roll).length);
});

test('it has a clock', async () => {
  const { match } = await startMatch(server.admin, { game: 'pig', moveSeconds: 60 });
  await server.advance(61_000);
  expect((await exportOf(match)).entries[4]).toMatchObject({ by: 'CLOCK', move: 'roll' });
  expect(await verdictOn(match)).toBe('VALID');
  await server.admin.post(`/v1/matches/${match.id}/void`);
});

test('it has quick matches and ratings', async () => {
  const players = [await server.admin.newPlayer(), await server.admin.newPlayer()];
  let match;
  for (const player of players) {
    ({ match } = await player.post('/v1/games/pig/quick-match', { preset: 'short' }));
  }
  const { seats } = await playOut(match, players);
  await server.catchUp();
  const { items } = await eventually(async () => {
    const board = await server.admin.get('/v1/leaderboards/pig');
    expect(board.items).toHaveLength(2);
    return board;
  });
  expect(items[0].player.id).toBe(seats.find(({ place }) => place === 1).player.id);
});

test('it has disputes, with the chance of the roll', async () => {
  const { complain } = await disputableMatch(server.admin, 2, { game: 'pig' });
  const { id, evidence } = await complain();
  expect(evidence.chance.faces).toBeCloseTo(1 / 6);
  const referee = await server.admin.newKey('REFEREE');
  const ruled = await referee.post(`/v1/disputes/${id}/ruling`, { verdict: 'REJECTED' });
  expect(await verdictOn(ruled.match)).toBe('VALID');
});

test('it has tournaments, whose export verifies', async () => {
  const players = [await server.admin.newPlayer('Ann'), await server.admin.newPlayer('Bob')];
  const entrants = players.map(({ id, name }) => ({ name, playerId: id }));
  const settings = { ...SHORT, format: 'KNOCKOUT', diceSource: 'SERVER' };
  const event = await Event.create(server.admin, settings, entrants);
  const [{ matchId }] = (await event.seat()).tables;
  for (const player of players) await player.post(`/v1/matches/${matchId}/join`);
  await playOut(await viewOf({ id: matchId }), players);
  await eventually(async () => expect(await event.status()).toBe('FINISHED'));
  const findGame = catalogueWith(games).find;
  const report = verifyTournament(
    await event.ok('GET /export?format=json'),
    findGame,
    (file, onStep) => engine.verifyExport(file, { findGame, onStep }),
  );
  expect(report.outcome).toBe('VALID');
});

test('a game with no options, state or events is served, even alone', async () => {
  const alone = await server.addNode({}, { games: [highRoll], builtInGames: false });
  for (const node of [server, alone]) {
    const { match, players } = await startMatch(node.admin, { game: 'highroll', options: {} });
    await playOut(match, players);
    const { matches } = await node.admin.graphql(`{
      matches(game: "highroll", first: 1) { nodes { status options { __typename } } }
    }`);
    expect(matches.nodes).toEqual([
      { status: 'FINISHED', options: { __typename: 'HighrollOptions' } },
    ]);
    expect(await verdictOn(match)).toBe('VALID');
    const schema = buildClientSchema(await node.admin.graphql(getIntrospectionQuery()));
    expect(schema.getMutationType().getFields()).toHaveProperty('highrollRoll');
  }
  await alone.pause();
});

test.each([
  ['throw', () => null.position],
  ['give nothing', () => undefined],
  ['refuse a roll whose dice they have seen', () => new Refusal('not that face')],
  ['score a fraction', (step) => ({ ...step, position: { ...step.position, scores: [0.5, 0] } })],
  ['leave out events', ({ position }) => ({ position })],
  ['log undefined', (step) => ({ ...step, events: [{ type: 'banked', points: 1, a: undefined }] })],
  ['log an undeclared event', (step) => ({ ...step, events: [{ type: 'oinked' }] })],
  ['store a Set', (step) => ({ ...step, position: update(step.position, { seen: new Set() }) })],
  ['pass to no seat', (step) => ({ ...step, position: { ...step.position, turnSeat: 2 } })],
  [
    'cannot list moves',
    (step) => ({ ...step, position: update(step.position, { turnPoints: -1 }) }),
  ],
])('rules that %s change nothing, and give no dice away', async (_, change) => {
  const { match, players } = await startMatch(server.admin, { ...SHORT, game: 'spoilt-pig' });
  spoil = change;
  const problem = await players[0].problem(`POST ${movePath(match, 'roll')}`);
  spoil = (step) => step;
  expect(problem.detail).toBe('something went wrong on the server; its log has the cause');
  expect((await viewOf(match)).seq).toBe(match.seq);
  await playOut(match, players);
  expect(await verdictOn(match)).toBe('VALID');
});

test('a server restarted without it says so, lists the rest, and keeps its matches waiting', async () => {
  const { admin } = server;
  const over = await startMatch(admin, SHORT);
  await playOut(over.match, over.players);
  const { match, players } = await startMatch(admin, { game: 'pig', moveSeconds: 60 });
  const other = await startMatch(admin, { players });
  await server.catchUp();
  server.extensions = {};
  await server.restart();
  const complaints = [];
  for (const level of ['warn', 'error'])
    server.get(LOGGER)[level] = (...said) => complaints.push(said);
  await server.advance(3600_000);

  const missing = { code: 'UNAVAILABLE', detail: 'this node was started without the game pig' };
  for (const { id } of [match, over.match]) {
    expect(await admin.problem(`GET /v1/matches/${id}`)).toMatchObject(missing);
    expect(await admin.graphqlProblem(`{ match(id: "${id}") { id } }`)).toMatchObject(missing);
    expect(await verdictOn({ id })).toBe('VALID');
  }
  expect(await players[0].problem(`POST /v1/matches/${match.id}/resign`)).toMatchObject(missing);
  expect((await players[0].problem(`POST ${movePath(match, 'roll')}`)).code).toBe('NOT_FOUND');
  expect((await admin.get('/v1/matches')).items.map(({ id }) => id)).toEqual([other.match.id]);
  const lists = await admin.graphql(
    '{ tournaments { nodes { id game } } disputes { nodes { id game } } }',
  );
  const [[tournament], [dispute]] = [lists.tournaments.nodes, lists.disputes.nodes];
  expect([tournament.game, dispute.game]).toEqual(['pig', 'pig']);
  await admin.get(`/v1/tournaments/${tournament.id}/standings`);
  await admin.get(`/v1/players/${over.players[0].id}/stats`);
  const { evidence } = await admin.get(`/v1/disputes/${dispute.id}`);
  expect(evidence.fault.message).toContain('does not know');
  const mine = new Rollbook({ url: server.url, key: players[0].credential }).stream(
    'GET /v1/me/stream',
  );
  expect((await mine.next()).value.match.id).toBe(other.match.id);
  await mine.return();
  expect(complaints).toEqual([]);

  server.extensions = { games };
  await server.restart();
  expect((await viewOf(match)).seq).toBe(match.seq);
  expect((await playOut(match, players)).endReason).toBe('PLAYED_OUT');
});
