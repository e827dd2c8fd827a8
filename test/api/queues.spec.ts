import { generateKeyPairSync } from 'node:crypto';
import { hashText } from '../../src/core/log/dice.js';
import { games } from '../../src/games/catalogue.js';
import { MAX_OPEN_QUEUES } from '../../src/server/queues/queue.service.js';
import { MAX_SEASONS } from '../../src/server/queues/season.service.js';
import { eventually, greediestMove, playOut } from '../support/matches.js';
import { newStorage, useSdk } from '../support/sdk.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { idOf } from '../support/table.js';
import { verdictOn } from '../support/verdict.js';
import { logOf, matchOnce } from '../support/waiting.js';
import { useWitnessedServer, verifiedExport } from '../support/witnessed.js';

const { server, newWitness } = useWitnessedServer();
const sdk = useSdk(server);
afterEach(closeStreams);

const playersOf = (match) => match.seats.map(({ player }) => player.id);
const newPlayers = (count, app = server.admin) =>
  Promise.all(Array.from({ length: count }, () => app.newPlayer()));

async function newQueue(input, app = server.admin) {
  const queue = await app.post('/v1/queues', { name: 'Ranked', game: 'snake-eyes', ...input });
  const path = `/v1/queues/${queue.id}`;
  const seatOf = (player) => player.get(`${path}/seat`);
  const join = async (player, body) => (await player.post(`${path}/join`, body)).match;
  return {
    ...{ ...queue, path, seatOf, join },
    board: async (query = '') => (await app.get(`${path}/leaderboard?${query}`)).items,
    start: async (players) =>
      (await Promise.all(players.map((each) => join(each)))).find(
        ({ status }) => status === 'PLAYING',
      ),
    matchOf: (player) =>
      eventually(async () => {
        const { status, match } = await seatOf(player);
        expect(status).toBe('MATCHED');
        return match;
      }),
  };
}

/** Players who have these ratings in the game as a whole. */
async function ratedPlayers(...ratings) {
  const { id: appId } = await server.admin.get('/v1/app');
  const players = await newPlayers(ratings.length);
  const totals = {
    appId,
    game: 'snake-eyes',
    played: 9,
    won: 1,
    sigma: 3,
    faces: [0, 0, 0, 0, 0, 0],
  };
  const data = ratings.map((rating, at) => ({
    ...totals,
    playerId: players[at].id,
    rating,
    mu: rating + 9,
  }));
  await server.db.playerRecord.createMany({ data });
  return players;
}

describe('a queue', () => {
  test('gives its matches its rules and its clock, and advice only if it is not rated', async () => {
    const rules = {
      game: 'greedy',
      preset: 'farkle',
      options: { target: 5000 },
      seatCount: 3,
      moveSeconds: 90,
    };
    const [rated, casual] = [await newQueue(rules), await newQueue({ rated: false })];
    const players = await newPlayers(3);

    const match = await rated.start(players);

    expect(rated).toMatchObject({ ...rules, rated: true, guests: false, season: { number: 1 } });
    expect(match).toMatchObject({
      queueId: rated.id,
      options: rated.options,
      moveSeconds: 90,
      advice: false,
    });
    expect((await players[0].problem(`GET /v1/matches/${match.id}/advice`)).code).toBe('FORBIDDEN');
    expect(await casual.join(players[0])).toMatchObject({ advice: true, moveSeconds: 60 });
  });

  test.each(games)('of $name takes each of its presets', async ({ id, presets }) => {
    const [player] = await newPlayers(1);
    for (const preset of Object.keys(presets)) {
      const queue = await newQueue({ game: id, preset, seatCount: 6 });
      expect((await queue.join(player)).options).toEqual(queue.options);
    }
  });

  test.each([
    [{ preset: 'nope' }, 'preset'],
    [{ game: 'greedy', options: { target: -1 } }, 'options.target'],
    [{ game: 'greedy', options: { goal: 5 } }, 'goal'],
    [{ options: { teams: 3 } }, 'teams'],
    [{ moveSeconds: 0 }, 'moveSeconds'],
  ])('is refused with %j', async (input, cause) => {
    const body = { name: 'Ranked', game: 'snake-eyes', ...input };
    expect(await server.admin.problem('POST /v1/queues', body)).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringContaining(cause),
    });
  });

  test('takes guests if it is not rated, or is told to', async () => {
    const guest = await server.publishable.newPlayer();
    const queue = await newQueue();
    const refusal = { code: 'FORBIDDEN', detail: expect.stringContaining('guests') };
    expect(await guest.problem(`POST ${queue.path}/join`)).toMatchObject(refusal);
    expect(
      await server.admin.problem(`POST ${queue.path}/join`, { playerId: guest.id }),
    ).toMatchObject(refusal);

    await server.admin.ok(`PATCH ${queue.path}`, { guests: true });
    for (const each of [queue, await newQueue({ rated: false })]) {
      expect(playersOf(await each.join(guest))).toEqual([guest.id]);
    }
  });

  test('gives its matches its witnesses, until it is told to stop', async () => {
    const witness = await newWitness();
    const unknown = { name: 'Ranked', game: 'slam', witnesses: [idOf('witness')] };
    expect((await server.admin.problem('POST /v1/queues', unknown)).code).toBe('NOT_FOUND');
    const queue = await newQueue({ witnesses: [witness.id], moveSeconds: 600 });
    const players = await ratedPlayers(0, 20);
    for (const player of players) await queue.join(player);
    await server.advance(40_000);

    const { id } = await playOut(await queue.matchOf(players[1]), players);

    expect(queue.witnesses).toEqual([witness.id]);
    expect(await verifiedExport(players[0], id)).toMatchObject({
      witnesses: [{ key: witness.key }],
    });
    await server.admin.ok(`PATCH ${queue.path}`, { witnesses: [] });
    expect((await queue.join(players[0])).witnesses).toEqual([]);
  });

  test('that is closed takes out those who wait, and lets nobody in', async () => {
    const app = await server.newApp();
    const [queue, [ada]] = [await newQueue({}, app), await newPlayers(1, app)];
    const lobby = await queue.join(ada);

    const closed = await app.ok(`DELETE ${queue.path}`);

    expect(closed.season.endedAt).toBe(closed.closedAt);
    await matchOnce(ada, lobby, { status: 'VOID' });
    expect(await queue.seatOf(ada)).toEqual({ status: 'OUT', match: null });
    expect((await ada.problem(`POST ${queue.path}/join`)).code).toBe('WRONG_STATUS');
    expect((await ada.get('/v1/queues')).items).toEqual([]);
    expect((await ada.get('/v1/queues?closed=true')).items).toEqual([closed]);
  });

  test('and its seasons have their limits', async () => {
    const app = await server.newApp();
    const { id, path } = await newQueue({}, app);
    const row = await server.db.queue.findFirst({ where: { id }, omit: { witnesses: true } });
    const copies = Array.from({ length: MAX_OPEN_QUEUES - 1 }, (_, n) => ({
      ...row,
      id: idOf(`queue ${n}`),
    }));
    await server.db.queue.createMany({ data: copies });
    await server.db.season.updateMany({ where: { queueId: id }, data: { number: MAX_SEASONS } });

    const another = { name: 'One more', game: 'slam' };
    expect((await app.problem('POST /v1/queues', another)).code).toBe('TOO_LARGE');
    expect((await app.problem(`POST ${path}/seasons`)).code).toBe('TOO_LARGE');
    await app.ok(`DELETE ${path}`);
    await app.post('/v1/queues', another);
  });
});

describe('pairing', () => {
  test('a newcomer joins the nearest in rating, and nobody can walk into a lobby', async () => {
    const queue = await newQueue({ moveSeconds: 600 });
    const [low, high, newcomer] = await ratedPlayers(0, 40, 39);
    const lobbies = [await queue.join(low), await queue.join(high)];
    expect((await newcomer.problem(`POST /v1/matches/${lobbies[0].id}/join`)).code).toBe(
      'NOT_FOUND',
    );

    expect(await queue.join(newcomer)).toMatchObject({ id: lobbies[1].id, status: 'PLAYING' });
    expect(await queue.seatOf(low)).toMatchObject({
      status: 'WAITING',
      match: { id: lobbies[0].id },
    });
  });

  test('waiting moves the later player into the earlier lobby, with their seed and key, after a restart too', async () => {
    const queue = await newQueue({ moveSeconds: 600 });
    const [first, second] = await ratedPlayers(0, 33);
    const { x: key } = generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' });
    const older = await queue.join(first, { seed: 'one' });
    const younger = await queue.join(second, { seed: 'two', key });
    await server.advance(20_000);
    await server.restart();
    expect((await queue.seatOf(second)).status).toBe('WAITING');

    await server.advance(41_000);

    expect((await queue.matchOf(second)).id).toBe(older.id);
    const log = await second.get(`/v1/matches/${older.id}/export`);
    expect(log.entries[2]).toMatchObject({ player: second.id, seedHash: hashText('two'), key });
    expect(verdictOn(log, { receipts: [older.receipt], seeds: ['one', 'two'] })).toBe('VALID');
    const abandoned = await second.get(`/v1/matches/${younger.id}/export`);
    expect(abandoned.entries.at(-1)).toMatchObject({ type: 'voided', by: 'APP' });
    expect(verdictOn(abandoned)).toBe('VALID');
  });

  test('two lobbies that are each more than half full give one match, and one player waits on', async () => {
    const queue = await newQueue({ seatCount: 3, moveSeconds: 600 });
    const players = await ratedPlayers(0, 0, 30, 30);
    for (const player of players) await queue.join(player);

    await server.advance(60_000);

    expect(playersOf(await queue.matchOf(players[0]))).toEqual(
      players.slice(0, 3).map(({ id }) => id),
    );
    const { status, match } = await queue.seatOf(players[3]);
    expect([status, playersOf(match)]).toEqual(['WAITING', [players[3].id]]);
    expect(verdictOn(await players[3].get(`/v1/matches/${match.id}/export`))).toBe('VALID');
  });

  test('twenty who ask two nodes at once make ten matches', async () => {
    const app = await server.newApp();
    const nodes = [server, await server.addNode()];
    const [queue, players] = [await newQueue({ moveSeconds: 600 }, app), await newPlayers(20, app)];

    await Promise.all(players.map((player, n) => queue.join(player.at(nodes[n % 2]))));

    for (const player of players) await queue.matchOf(player);
    const { items } = await app.get('/v1/matches?status=PLAYING');
    expect(items.flatMap(playersOf).sort()).toEqual(players.map(({ id }) => id).sort());
    expect((await app.get('/v1/matches?status=LOBBY')).items).toEqual([]);
  });

  test('one who asks twice, even of two nodes at once, has one seat, and a late retry makes no other', async () => {
    const nodes = [server, server.otherNodes[0] ?? (await server.addNode())];
    const [queue, [ada, ben]] = [await newQueue(), await newPlayers(2)];
    const lobbies = await Promise.all(nodes.map((node) => queue.join(ada.at(node))));
    expect(lobbies[1]).toMatchObject({ id: lobbies[0].id, seq: 1 });

    const ask = async () =>
      (await ben.send(`POST ${queue.path}/join`).set('Idempotency-Key', 'once')).body;
    const answer = await ask();
    expect(await ask()).toEqual(answer);
    expect((await ben.get(`/v1/matches?player=${ben.id}`)).items).toMatchObject([
      { status: 'PLAYING' },
    ]);
  });
});

describe('leaving', () => {
  test('frees the seat, but ends no match that has started', async () => {
    const [queue, [ada, ben, cy]] = [await newQueue(), await newPlayers(3)];
    const lobby = await queue.join(ada);
    expect(await ada.post(`${queue.path}/leave`)).toEqual({ status: 'OUT', match: null });
    expect((await logOf(ada, lobby)).at(-1)).toMatchObject({ type: 'voided', by: 'APP' });

    const match = await queue.start([ben, cy]);
    expect(await ben.post(`${queue.path}/leave`)).toMatchObject({
      status: 'MATCHED',
      match: { id: match.id, status: 'PLAYING' },
    });
    expect((await queue.join(ada)).status).toBe('LOBBY');
  });

  test.each([
    ['resigns from the lobby', (player, { id }) => player.post(`/v1/matches/${id}/resign`)],
    ['is banned', ({ id }) => server.admin.ok(`PATCH /v1/players/${id}`, { banned: true })],
    ['is erased', ({ id }) => server.admin.ok(`DELETE /v1/players/${id}`)],
  ])('one who %s is paired with nobody', async (_, leave) => {
    const [queue, [ada, ben]] = [await newQueue(), await newPlayers(2)];
    const lobby = await queue.join(ada);

    await leave(ada, lobby);

    expect(playersOf(await queue.join(ben))).toEqual([ben.id]);
    await matchOnce(server.admin, lobby, { status: 'VOID' });
  });

  test('one who is away for a move is taken out, unlike one who asks and one who is online', async () => {
    const queue = await newQueue({ moveSeconds: 45 });
    const [away, asking, online, newcomer] = await ratedPlayers(0, 100, 200, 0);
    const lobby = await queue.join(away);
    for (const player of [asking, online]) await queue.join(player);
    await openEvents(online, '/v1/me/stream');

    await server.advance(30_000);
    await queue.seatOf(asking);
    await server.advance(16_000);

    expect(playersOf(await queue.join(newcomer))).toEqual([newcomer.id]);
    await matchOnce(server.admin, lobby, { status: 'VOID' });
    const seats = await Promise.all([away, asking, online].map(queue.seatOf));
    expect(seats.map(({ status }) => status)).toEqual(['OUT', 'WAITING', 'WAITING']);
  });
});

describe('the SDK', () => {
  const clientOf = (player, options) => sdk.connect({ key: player.credential, ...options });
  const waiting = (queue, player) =>
    eventually(async () => expect((await queue.seatOf(player)).status).toBe('WAITING'));

  test('follows a player who is moved, and plays with their seed and key', async () => {
    const queue = await newQueue({ moveSeconds: 600 });
    const players = await ratedPlayers(0, 20);
    const joining = [];
    for (const [at, player] of players.entries()) {
      joining.push(
        clientOf(player, { storage: at === 0 ? newStorage() : undefined }).joinQueue(queue.id),
      );
      await waiting(queue, player);
    }
    await server.advance(40_000);

    const matches = await Promise.all(joining);
    await Promise.all(matches.map((match) => match.play(greediestMove)));

    const log = await matches[0].export();
    const moves = log.entries.filter(({ type }) => type === 'move');
    expect(moves.filter(({ signature }) => !signature)).toEqual([]);
    for (const { id, evidence } of matches) {
      expect([id, evidence.seeds.length, verdictOn(log, evidence)]).toEqual([
        matches[0].id,
        1,
        'VALID',
      ]);
    }
  });

  test('leaves the queue on an abort, and fails when the queue is closed', async () => {
    const [queue, [ada]] = [await newQueue(), await newPlayers(1)];
    const stopping = new AbortController();
    const aborted = clientOf(ada)
      .joinQueue(queue.id, stopping)
      .catch((error) => error);
    await waiting(queue, ada);
    stopping.abort('enough');
    expect([await aborted, (await queue.seatOf(ada)).status]).toEqual(['enough', 'OUT']);

    const refused = clientOf(ada)
      .joinQueue(queue.id)
      .catch((error) => error);
    await waiting(queue, ada);
    await server.admin.ok(`DELETE ${queue.path}`);
    expect(await refused).toMatchObject({ code: 'WRONG_STATUS' });
  });

  test('takes no match that lacks its seed, and calls none false for it', async () => {
    const [queue, [ada, ben]] = [await newQueue(), await newPlayers(2)];
    let wake;
    const asleep = new Promise((resolve) => (wake = resolve));
    const sleepyFetch = async (url, request) => {
      if (String(url).includes('/seat')) await asleep;
      return fetch(url, request);
    };
    const onPhone = clientOf(ada, { fetch: sleepyFetch })
      .joinQueue(queue.id)
      .catch((error) => error);
    await waiting(queue, ada);
    await ada.post(`${queue.path}/leave`);
    for (const player of [ada, ben]) await queue.join(player);

    wake();

    expect(await onPhone).toMatchObject({
      code: 'WRONG_STATUS',
      detail: expect.stringContaining('seed'),
    });
  });
});

describe('leaderboards', () => {
  const boardOnce = (queue, length, query) =>
    eventually(async () => {
      const rows = await queue.board(query);
      expect(rows).toHaveLength(length);
      return rows;
    });
  const gamesOf = async (player) => (await player.get(`/v1/players/${player.id}/stats`)).played;

  test("house rules count in the queue alone, usual ones in the game's too, and an unrated queue nowhere", async () => {
    const players = await newPlayers(2);
    const casual = await newQueue({ rated: false });
    const short = await newQueue({ game: 'greedy', options: { target: 500 } });
    const usual = await newQueue();
    const ends = [];
    for (const queue of [casual, short, usual])
      ends.push(await playOut(await queue.start(players), players));

    await boardOnce(usual, 2);
    const winner = ends[1].seats.find(({ place }) => place === 1);
    expect(await boardOnce(short, 2)).toContainEqual(
      expect.objectContaining({
        rank: 1,
        player: winner.player,
        played: 1,
        won: 1,
        bestScore: winner.score,
      }),
    );
    expect([await casual.board(), await gamesOf(players[0])]).toEqual([[], 1]);
  });

  test('a new season starts afresh, keeps the old one, and counts each match where it began', async () => {
    const queue = await newQueue();
    const [ada, ben, cy, di] = await newPlayers(4);
    const begun = await queue.start([ada, ben]);
    await queue.join(cy);

    const season = await server.admin.post(`${queue.path}/seasons`, { name: 'Spring' });
    await playOut(begun, [ada, ben]);
    const old = await boardOnce(queue, 2, 'season=1');
    expect(await queue.board()).toEqual([]);
    await playOut(await queue.join(di), [cy, di]);

    const idsOf = (rows) => rows.map((each) => (each.player ?? each).id).sort();
    expect(idsOf(await boardOnce(queue, 2))).toEqual(idsOf([cy, di]));
    expect([idsOf(old), await queue.board('season=1')]).toEqual([idsOf([ada, ben]), old]);
    expect((await ada.get(`${queue.path}/seasons`)).items).toMatchObject([
      { number: 2, name: 'Spring', endedAt: null },
      { number: 1, endedAt: season.startedAt },
    ]);
    expect((await ada.problem(`GET ${queue.path}/leaderboard?season=3`)).code).toBe('NOT_FOUND');
  });

  test('a walkover counts only against the leaver, and a ruling can take that back', async () => {
    const [queue, [ada, ben]] = [await newQueue(), await newPlayers(2)];
    const { id } = await queue.start([ada, ben]);
    await ben.post(`/v1/matches/${id}/resign`);
    expect(await boardOnce(queue, 1)).toMatchObject([{ player: { id: ben.id }, won: 0 }]);

    const dispute = await ben.post(`/v1/matches/${id}/disputes`, { seq: 0, reason: 'A slip' });
    await server.admin.post(`/v1/disputes/${dispute.id}/ruling`, {
      verdict: 'UPHELD',
      remedy: 'VOID',
    });
    await boardOnce(queue, 0);
  });

  test("a player's export holds their records, and a ban takes them off every board", async () => {
    const app = await server.newApp();
    const [queue, players] = [await newQueue({}, app), await newPlayers(2, app)];
    const [ada, ben] = players;
    const { id: matchId } = await playOut(await queue.start(players), players);
    await boardOnce(queue, 2);

    const { records } = await ada.get(`/v1/players/${ada.id}/export`);
    const ofKind = (kind) => records.filter((record) => record.kind === kind);
    expect(ofKind('queueSeat')).toMatchObject([{ queueId: queue.id, matchId }]);
    expect(ofKind('seasonRating')).toMatchObject([{ queueId: queue.id, season: 1, played: 1 }]);
    expect(ofKind('rating')).toMatchObject([{ game: 'snake-eyes', played: 1 }]);
    expect([...ofKind('ratingChange'), ...ofKind('seasonRatingChange')]).toMatchObject([
      { matchId },
      { matchId },
    ]);

    await app.ok(`PATCH /v1/players/${ada.id}`, { banned: true });
    const onlyBen = [{ rank: 1, player: { id: ben.id } }];
    expect(await queue.board()).toMatchObject(onlyBen);
    expect((await app.get('/v1/leaderboards/snake-eyes')).items).toMatchObject(onlyBen);
  });
});
