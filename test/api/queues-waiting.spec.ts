import { generateKeyPairSync } from 'node:crypto';
import { hashText } from '../../src/core/log/dice.js';
import { Presence } from '../../src/server/presence/presence.js';
import { eventually, greediestMove } from '../support/matches.js';
import { playersOf, queuesOn } from '../support/queues.js';
import { newStorage, useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { verdictOn } from '../support/verdict.js';
import { logOf, matchOnce } from '../support/waiting.js';

const server = useServer();
const { newPlayers, newQueue, ratedPlayers } = queuesOn(server);
const sdk = useSdk(server);
afterEach(closeStreams);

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

    await eventually(() => {
      for (const node of [server, ...server.otherNodes])
        expect(node.get(Presence).isOnline(online.id)).toBe(true);
    });
    // Twice, as a pairing that is under way may judge by what it read before the latest jump.
    for (let asked = 0; asked < 2; asked++) {
      await server.advance(15_000);
      await queue.seatOf(asking);
    }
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
