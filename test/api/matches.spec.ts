import { randomUUID } from 'node:crypto';
import { MAX_LOBBIES_PER_HOST } from '../../src/server/matches/lobby-limit.js';
import { movePath, playOne, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { verdictOn } from '../support/verdict.js';

const server = useServer();
const CREATE = '/v1/games/greedy/matches';
const newPlayers = (count, app = server.admin) =>
  Promise.all(Array.from({ length: count }, () => app.newPlayer()));
const codeOf = async (client, route, body) => (await client.problem(route, body)).code;

describe('lobbies', () => {
  test('a private lobby opens to its invite code, which its host alone is shown', async () => {
    const [host, guest, other] = await newPlayers(3);
    const { id, inviteCode } = (await host.post(CREATE)).match;
    const path = `/v1/matches/${id}`;

    expect(await codeOf(guest, `GET ${path}`)).toBe('NOT_FOUND');
    expect(await codeOf(guest, `POST ${path}/join`, { inviteCode: 'guess' })).toBe('NOT_FOUND');
    expect(await guest.get(`${path}?inviteCode=${inviteCode}`)).toMatchObject({
      status: 'LOBBY',
      inviteCode: null,
    });
    await guest.post(`${path}/join`, { inviteCode });
    expect(await codeOf(guest, `POST ${path}/join`, { inviteCode })).toBe('WRONG_STATUS');
    expect((await host.post(`${path}/join`)).entries.map(({ type }) => type)).toEqual([
      'joined',
      'started',
    ]);
    expect(await codeOf(other, `GET ${path}?inviteCode=${inviteCode}`)).toBe('NOT_FOUND');
  });

  test('the host starts early with those who stayed', async () => {
    const [host, leaver, guest] = await newPlayers(3);
    const path = `/v1/matches/${(await host.post(CREATE, { seatCount: 4, visibility: 'PUBLIC' })).match.id}`;
    await leaver.post(`${path}/join`);
    expect(await codeOf(host, `POST ${path}/start`)).toBe('WRONG_STATUS');
    await guest.post(`${path}/join`);
    await host.post(`${path}/join`);
    await leaver.post(`${path}/resign`);

    expect(await codeOf(guest, `POST ${path}/start`)).toBe('FORBIDDEN');
    const { match } = await host.post(`${path}/start`);
    expect(match.seats.map(({ player }) => player.id)).toEqual([guest.id, host.id]);
    expect((await leaver.get(`/v1/matches?player=${leaver.id}`)).items).toEqual([]);
    expect(verdictOn(await server.nobody.get(`${path}/export`))).toBe('VALID');
  });

  test('reserved seats keep their order, and only a secret key seats an absentee', async () => {
    const [host, first, absent, stranger] = await newPlayers(4);
    const players = [first.id, absent.id, host.id];
    const path = `/v1/matches/${(await host.post(CREATE, { players, visibility: 'PUBLIC' })).match.id}`;
    await host.post(`${path}/join`, { seed: 'a' });
    const lobby = (await first.post(`${path}/join`, { seed: 'b' })).match;

    expect(lobby.seats.map(({ joined }) => joined)).toEqual([true, false, true]);
    expect(await codeOf(stranger, `POST ${path}/join`)).toBe('MATCH_FULL');
    expect(await codeOf(host, `POST ${path}/start`)).toBe('FORBIDDEN');
    const [started] = (await server.admin.post(`${path}/start`)).entries;
    expect(started.seats.map(({ player, seedHash }) => [player, seedHash === null])).toEqual([
      [first.id, false],
      [absent.id, true],
      [host.id, false],
    ]);
  });
});

describe('who moves', () => {
  test('a token plays its own seat, and a secret key any seat or a named player', async () => {
    const { match, players } = await startMatch(server.admin, { visibility: 'PUBLIC' });
    const [onlooker] = await newPlayers(1);
    const roll = `POST ${movePath(match, 'roll')}`;

    expect(await codeOf(players[1], roll)).toBe('NOT_YOUR_TURN');
    expect(await codeOf(players[1], roll, { playerId: players[0].id })).toBe('FORBIDDEN');
    expect(await codeOf(onlooker, roll)).toBe('FORBIDDEN');
    expect(await codeOf(await server.admin.newKey('ORGANISER'), roll)).toBe('FORBIDDEN');
    expect(await codeOf(server.admin, roll, { playerId: players[1].id })).toBe('NOT_YOUR_TURN');
    const { entries } = await server.admin.ok(roll, { playerId: players[0].id });
    expect(entries).toMatchObject([{ seq: 4, seat: 0, by: 'APP' }]);
  });

  test('the host moves for nobody else with server dice, nor a guest with real ones', async () => {
    const online = await startMatch(server.admin, { game: 'snake-eyes' });
    await playOne(online.match, online.players);
    const physical = await startMatch(server.admin, { game: 'snake-eyes', diceSource: 'PHYSICAL' });

    expect(await codeOf(online.players[0], `POST ${movePath(online.match, 'roll')}`)).toMatch(
      /NOT_YOUR_TURN|WRONG_STATUS/,
    );
    expect(
      await codeOf(physical.players[1], `POST ${movePath(physical.match, 'roll')}`, { dice: [1] }),
    ).toBe('NOT_YOUR_TURN');
  });

  test('a player resigns only their own seat, and a secret key names one', async () => {
    const { match, players } = await startMatch(server.admin, { seatCount: 3 });
    const resign = `POST /v1/matches/${match.id}/resign`;

    expect(await codeOf(players[0], resign, { seat: 1 })).toBe('FORBIDDEN');
    expect(await codeOf(server.admin, resign)).toBe('VALIDATION_FAILED');
    expect(await codeOf(server.admin, resign, { seat: 7 })).toBe('VALIDATION_FAILED');
    await server.admin.ok(resign, { seat: 1 });
    const end = (await players[0].ok(resign)).match;
    expect(end).toMatchObject({ status: 'FINISHED', endReason: 'OTHERS_LEFT' });
    expect(end.seats.map(({ place, left }) => [place, left])).toEqual([
      [2, true],
      [3, true],
      [1, false],
    ]);
  });

  test('another app can neither see a private match nor touch a public one', async () => {
    const other = await server.newApp();
    const hidden = await startMatch(server.admin);
    const { match } = await server.admin.post(CREATE, { visibility: 'PUBLIC' });
    const lobby = (await server.admin.post(CREATE)).match;
    const stranger = await other.newPlayer();

    expect(await codeOf(other, `GET /v1/matches/${hidden.match.id}`)).toBe('NOT_FOUND');
    expect(await codeOf(other, `POST /v1/matches/${match.id}/void`)).toBe('NOT_FOUND');
    expect(await codeOf(stranger, `POST /v1/matches/${match.id}/join`)).toBe('NOT_FOUND');
    expect(
      await codeOf(stranger, `POST /v1/matches/${lobby.id}/join`, { inviteCode: lobby.inviteCode }),
    ).toBe('NOT_FOUND');
    expect(
      await codeOf(other, `POST ${CREATE}`, { players: hidden.players.map(({ id }) => id) }),
    ).toBe('NOT_FOUND');
    expect((await other.get(`/v1/matches?player=${hidden.players[0].id}`)).items).toEqual([]);
  });
});

describe('bad input', () => {
  let match, players;
  beforeAll(async () => ({ match, players } = await startMatch(server.admin)));

  test.each([
    ['broken JSON', () => [`POST ${movePath(match, 'roll')}`, '{"inherit":'], 400, 'not JSON'],
    ['a list for a body', () => [`POST ${movePath(match, 'roll')}`, []], 400, 'JSON object'],
    [
      'an unknown field',
      () => [`POST ${movePath(match, 'roll')}`, { lucky: true }],
      400,
      '"lucky"',
    ],
    [
      'input in the query',
      () => [`POST ${movePath(match, 'roll')}?expectedSeq=1`],
      400,
      'expectedSeq',
    ],
    [
      'dice for the server to roll',
      () => [`POST ${movePath(match, 'roll')}`, { dice: [1, 1, 1, 1, 1, 1] }],
      400,
      'dice',
    ],
    ['a seventh face', () => [`POST ${movePath(match, 'keep')}`, { dice: [7] }], 400, 'dice.0'],
    ['an illegal move', () => [`POST ${movePath(match, 'bank')}`], 422, 'roll first'],
    ["another game's move", () => [`POST /v1/games/slam/matches/${match.id}/roll`], 404, 'Slam'],
    ['an id that is none', () => ['GET /v1/matches/nope'], 404, 'UUID'],
    ['an id of nothing', () => [`GET /v1/matches/${randomUUID()}`], 404, 'no match'],
    ['a broken URL', () => ['GET /v1/matches/%E0%A4%A'], 400, 'url'],
    ['a route that is none', () => ['GET /v1/nothing'], 404, '/v1/nothing'],
    [
      'a NUL in a name',
      () => ['POST /v1/players', { name: 'a\0b' }],
      400,
      'name: must not hold a NUL',
    ],
    ['half a character', () => ['POST /v1/players', '{"name":"\\ud83c"}'], 400, 'name'],
    [
      'an option out of range',
      () => [`POST ${CREATE}`, { options: { target: 75 } }],
      400,
      'options.target: must be a multiple of 50 from 500',
    ],
    [
      'an unknown preset',
      () => [`POST ${CREATE}`, { preset: 'constructor' }],
      400,
      'farkle, zilch',
    ],
    [
      'too deep a body',
      () => [`POST ${CREATE}`, `{"options":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
      413,
      'nested',
    ],
    ['too large a page', () => ['GET /v1/matches?limit=201'], 400, 'limit'],
    ['a made-up cursor', () => ['GET /v1/matches?cursor=abc'], 400, 'cursor'],
  ])('%s is refused with its cause, and changes nothing', async (_, request, status, cause) => {
    const response = await server.admin.send(...request());

    expect(response.type).toBe('application/problem+json');
    expect(response.body).toMatchObject({ status, detail: expect.stringContaining(cause) });
    expect(response.status).toBe(status);
    expect((await server.admin.get('/v1/matches?limit=1')).items).toMatchObject([
      { id: match.id, seq: match.seq },
    ]);
  });

  test('GraphQL gives the same codes', async () => {
    const codeFor = async (client, fields) =>
      (await client.graphqlProblem(`mutation { ${fields} { receipt } }`)).code;
    const input = `matchId: "${match.id}"`;

    expect(await codeFor(players[0], `greedyBank(input: { ${input} })`)).toBe('ILLEGAL_MOVE');
    expect(await codeFor(players[1], `greedyRoll(input: { ${input} })`)).toBe('NOT_YOUR_TURN');
    expect(await codeFor(players[0], `greedyRoll(input: { ${input}, expectedSeq: 0 })`)).toBe(
      'STALE_SEQ',
    );
    expect(await codeFor(players[0], `greedyRoll(input: { ${input}, lucky: true })`)).toBe(
      'VALIDATION_FAILED',
    );
    expect(await codeFor(server.nobody, `greedyRoll(input: { ${input} })`)).toBe('UNAUTHENTICATED');
    expect(await codeFor(server.as('wrong'), `greedyRoll(input: { ${input} })`)).toBe(
      'UNAUTHENTICATED',
    );
  });
});

test('lists show each caller what is theirs or public, newest first, a page at a time', async () => {
  const app = await server.newApp();
  const [me, other] = await newPlayers(2, app);
  const create = async (player, input) => (await player.post(CREATE, input)).match.id;
  const [mine, hidden, open] = [
    await create(me),
    await create(other),
    await create(other, { visibility: 'PUBLIC' }),
  ];
  const shared = (await startMatch(app, { game: 'slam', players: [other, me] })).match.id;
  const ids = async (client, query = '') =>
    (await client.get(`/v1/matches?${query}`)).items.map(({ id }) => id);

  expect(await ids(app)).toEqual([shared, open, hidden, mine]);
  expect(await ids(me)).toEqual([shared, open, mine]);
  expect(await ids(me, `player=${me.id}&status=LOBBY`)).toEqual([mine]);
  expect(await ids(me, `player=${other.id}`)).toEqual([shared, open]);
  expect(await ids(app, 'game=slam&status=PLAYING')).toEqual([shared]);
  expect(await ids(await app.newKey('PUBLISHABLE'))).toEqual([open]);
  const { nextCursor } = await me.get('/v1/matches?limit=2');
  expect(await me.get(`/v1/matches?limit=2&cursor=${nextCursor}`)).toMatchObject({
    items: [{ id: mine }],
    nextCursor: null,
  });
  const { matches } = await me.graphql(
    `{ matches(first: 1, after: "${shared}") { edges { cursor node { id } } pageInfo { hasNextPage } } }`,
  );
  expect(matches).toEqual({
    edges: [{ cursor: open, node: { id: open } }],
    pageInfo: { hasNextPage: true },
  });
});

test('the games list has options, defaults and presets', async () => {
  const { items } = await server.nobody.get('/v1/games');
  expect(items.find(({ id }) => id === 'greedy')).toMatchObject({
    moves: ['roll', 'keep', 'bank'],
    options: {
      target: { minimum: 500, maximum: 100_000, default: 10_000 },
      multiples: { enum: ['LINEAR', 'DOUBLING', 'FLAT', 'NONE'] },
    },
    defaults: { turnMinimum: 300 },
    presets: { zilch: { nothing: 500 } },
  });
});

test('a host may have only so many lobbies open, and is refused until one starts', async () => {
  const node = await server.addNode({ ROLLBOOK_RATE_LIMIT: '10000' });
  const [host, guest] = await newPlayers(2, server.admin.at(node));
  const order = { diceSource: 'PHYSICAL' };
  const { match } = await host.post(CREATE, { ...order, players: [host.id, guest.id] });
  await Promise.all(
    Array.from({ length: MAX_LOBBIES_PER_HOST - 1 }, () => host.post(CREATE, order)),
  );

  expect(await codeOf(host, `POST ${CREATE}`)).toBe('RATE_LIMITED');
  await guest.post(CREATE);
  await server.admin.post(`/v1/matches/${match.id}/start`);
  await host.post(CREATE);
});
