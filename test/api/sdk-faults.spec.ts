import { setTimeout as sleep } from 'node:timers/promises';
import { RollbookError } from '../../src/client/index.js';
import { eventually, greediestMove } from '../support/matches.js';
import { newStorage, playBoth, useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { logOf } from '../support/waiting.js';

const server = useServer();
const { faults, connect, through, twoPlayers, watch } = useSdk(server);
const isMove = ({ route }) => /^POST \/v1\/games\/.+\/matches\//.test(route);
const isStream = ({ route }) => route.includes('/stream');

describe('on a bad network', () => {
  it('finishes with no move lost or doubled, and reports the die that was changed', async () => {
    const changeDie = (message) => {
      for (const entry of [message.entry, ...(message.entries ?? [])]) {
        if (entry?.roll?.n === 3) entry.roll.dice[0] = (entry.roll.dice[0] % 6) + 1;
      }
    };
    const harms = [{ dropAnswer: true }, { cutRequest: true }, {}, {}];
    let moves = 0;
    const proxy = await through((exchange) => ({
      rewrite: changeDie,
      cutAfter: 3,
      ...(isMove(exchange) && harms[moves++ % harms.length]),
    }));
    const { adas, bens } = await twoPlayers({ url: proxy.url }, { options: { target: 5000 } });
    const updates = watch(adas);
    const chosen = [];
    const choose = (view) => {
      const { move, input } = greediestMove(view);
      chosen.push({ seq: view.seq + 1, move, input });
      return { move, input };
    };
    const [view] = await Promise.all([adas.play(choose), bens.play(greediestMove)]);

    const log = await logOf(server.admin, adas);
    expect(view.status).toBe('FINISHED');
    expect(log.filter(({ seat }) => seat === 0)).toMatchObject(chosen);
    const heard = updates.flatMap(({ entries }) => entries.map(({ seq }) => seq));
    expect(heard).toEqual(log.slice(4).map(({ seq }) => seq));
    expect(moves).toBeGreaterThan(chosen.length);
    expect(proxy.seen.filter(isStream).length).toBeGreaterThan(1);

    const { seq, roll } = log.find((entry) => entry.roll?.n === 3);
    expect(faults.splice(0)).toMatchObject([
      { check: 'DICE', seq, field: 'roll.dice', expected: roll.dice },
    ]);
    expect([adas.fault.seq, adas.verifiedRolls, bens.fault]).toEqual([seq, 2, undefined]);
  });

  it('notices a connection that is open but dead', async () => {
    let streams = 0;
    const proxy = await through((exchange) => ({ muted: isStream(exchange) && streams++ === 0 }));
    const { adas, bens } = await twoPlayers({ url: proxy.url, silenceMs: 1000 });
    const updates = watch(adas);
    await bens.resign();
    await eventually(() => expect(adas.hasEnded).toBe(true));
    expect(updates.map(({ connection }) => connection).join()).toContain('CONNECTING,LIVE');
  });

  it('comes back from a silence over a network that is slow', async () => {
    let streams = 0;
    const proxy = await through(async (exchange) => {
      if (streams > 0) await sleep(400);
      return { muted: isStream(exchange) && streams++ === 0 };
    });
    const { adas } = await twoPlayers({ url: proxy.url, silenceMs: 1000 });
    const updates = watch(adas);
    await eventually(() =>
      expect(updates.map(({ connection }) => connection).join()).toContain('LIVE,CONNECTING,LIVE'),
    );
  });

  it('pauses between tries for no longer than its `silenceMs` allows', async () => {
    // The usual pauses would outlast the wait.
    let streams = 0;
    const proxy = await through((exchange) => ({
      cutRequest: isStream(exchange) && streams++ < 20,
    }));
    const { adas } = await twoPlayers({ url: proxy.url, silenceMs: 400 });
    const updates = watch(adas);
    await eventually(() => expect(updates.map(({ connection }) => connection)).toContain('LIVE'));
  });

  it.each([
    [
      'has no body to read',
      (response, text) => ({
        ok: response.ok,
        status: response.status,
        headers: response.headers,
        json: async () => JSON.parse(text),
      }),
    ],
    ['holds a body back until it ends', (response, text) => new Response(text, response)],
  ])('polls where fetch %s', async (_, answerOf) => {
    const buffering = async (...request) => {
      const response = await fetch(...request);
      return answerOf(response, await response.text());
    };
    const { adas, bens } = await twoPlayers({ fetch: buffering });
    const updates = watch(adas);
    await bens.resign();
    await eventually(() =>
      expect(updates.at(-1)).toMatchObject({ connection: 'POLLING', view: { status: 'FINISHED' } }),
    );
    expect(updates.flatMap(({ entries }) => entries)).toMatchObject([{ type: 'left' }]);
  });

  it('fails a stream whose answer has no body', async () => {
    const client = connect({ fetch: async () => ({ ok: true, status: 200 }) });
    await expect(client.stream('GET /v1/me/stream').next()).rejects.toThrow('cannot stream');
  });

  it('plays on across a restart of the server', async () => {
    const table = await twoPlayers({ retries: 50 });
    const updates = watch(table.bens);
    await eventually(() => expect(updates.at(-1).connection).toBe('LIVE'));
    await server.pause();
    const played = playBoth(table);
    await server.resume();
    await played;
    expect(table.bens.entries).toEqual(await logOf(server.admin, table.bens));
  });

  it('waits as long as Retry-After says, and sends the same idempotency key', async () => {
    const times = [];
    const body = JSON.stringify({ code: 'RATE_LIMITED', detail: 'slow down' });
    const answer = { status: 429, headers: { 'retry-after': '1' }, body };
    const proxy = await through(() => times.push(Date.now()) === 1 && { answer });
    await connect({ url: proxy.url }).signIn('Ada');
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
    const [first, second] = proxy.seen.map(({ headers }) => headers['idempotency-key']);
    expect(second).toBe(first);
  });

  it.each([
    ['a gateway that fails', { answer: { status: 502, body: '<h1>Bad Gateway</h1>' } }, 3],
    ['a cut connection', { cutRequest: true }, 3],
    ['some other web site', { answer: { status: 404, body: 'Not here' } }, 1],
  ])('gives up on %s', async (_, harm, tries) => {
    const proxy = await through(() => harm);
    const failure = await connect({ url: proxy.url, retries: 2 })
      .signIn('Ada')
      .catch((error) => error);
    expect(failure).toBeInstanceOf(RollbookError);
    expect(failure).toMatchObject({ code: 'NETWORK', detail: expect.stringContaining(proxy.url) });
    expect(proxy.seen).toHaveLength(tries);
  });

  it('gives up on a server that never answers, or when the app aborts', async () => {
    const { url } = await through(() => new Promise(() => {}));
    await expect(
      connect({ url, retries: 0, timeoutMs: 50 }).request('GET /v1/games'),
    ).rejects.toThrow('silent for 0.05 s');
    const signal = AbortSignal.timeout(50);
    await expect(connect({ url }).request('GET /v1/games', {}, { signal })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });
});

describe('with a server that lies', () => {
  const flip = (text) => `${text.slice(0, -8)}${text.at(-8) === 'A' ? 'B' : 'A'}${text.slice(-7)}`;
  it.each([
    [
      'the dice shown',
      ({ match }) => (match.state.dice = [1, 1, 1, 1, 1, 1, 1]),
      { field: 'state.dice' },
    ],
    ['a score shown', ({ match }) => (match.seats[1].score = 50), { field: 'seats.1.score' }],
    ['the moves on offer', ({ match }) => match.legalMoves.pop(), { field: 'legalMoves' }],
    [
      'the commitment shown',
      ({ match }) => (match.commitment = '0'.repeat(64)),
      { field: 'commitment' },
    ],
    ['a signature', ({ match }) => (match.receipt = flip(match.receipt)), { check: 'CHAIN' }],
    ['a link', ({ entries }) => (entries[0].roll.link = '0'.repeat(64)), { field: 'roll.link' }],
  ])('reports a change to %s', async (_, rewrite, fault) => {
    const proxy = await through((exchange) => isMove(exchange) && { rewrite });
    const { adas } = await twoPlayers({ url: proxy.url });
    const before = adas.evidence;
    await adas.move('roll');
    expect(faults.splice(0)).toMatchObject([{ outcome: 'INVALID', ...fault }]);
    expect(adas.evidence).toEqual(before);
  });

  it('takes a field from a later release for no lie', async () => {
    const rewrite = ({ match }) => Object.assign(match.seats[0], { avatar: 'fox' });
    const proxy = await through((exchange) => isMove(exchange) && { rewrite });
    const { adas } = await twoPlayers({ url: proxy.url });
    await adas.move('roll');
    expect([adas.fault, adas.verifiedRolls]).toEqual([undefined, 1]);
  });

  it('reports a log that was cut short, while playing and on a later visit', async () => {
    const storage = newStorage();
    const old = {};
    const rewrite = (view) => Object.assign(view, old);
    const proxy = await through(
      ({ route }) => /^GET \/v1\/matches\/[^/]+$/.test(route) && { rewrite },
    );
    const { ada, adas } = await twoPlayers({ url: proxy.url, storage });
    Object.assign(old, adas.view);
    await adas.move('roll');
    await adas.refresh();
    await ada.open(adas.id);
    const cutShort = { check: 'SAVED', seq: 4, message: expect.stringContaining('cut short') };
    expect(faults.splice(0)).toMatchObject([cutShort, cutShort]);
  });

  it('gives no second seed to a server that calls a join stale while the log stands still', async () => {
    const body = JSON.stringify({ code: 'STALE_SEQ', detail: 'expectedSeq: the match moved on' });
    const isJoin = ({ route }) => route.endsWith('/join');
    const proxy = await through(
      (exchange) => isJoin(exchange) && { answer: { status: 409, body } },
    );
    const storage = newStorage();
    const ada = await connect({ url: proxy.url, storage }).signIn('Ada');
    const match = await ada.create('greedy');
    await expect(match.join()).rejects.toMatchObject({ code: 'STALE_SEQ' });

    const sent = proxy.seen.filter(isJoin).map(({ body }) => body.seed);
    expect(sent).toHaveLength(1);
    expect(faults.splice(0)).toMatchObject([{ outcome: 'INVALID', field: 'seq' }]);
    expect(match.faultInWords).toContain('yet it had not');
    expect((await ada.open(match.id)).evidence).toMatchObject({ seeds: [], refusedSeeds: sent });
  });

  it('trusts only the keys that were pinned', async () => {
    await twoPlayers({ keys: await server.nobody.get('/.well-known/jwks.json') });
    expect(faults).toEqual([]);
    await twoPlayers({ keys: { keys: [] } });
    expect(faults.splice(0)).toMatchObject([
      { message: expect.stringContaining('not among the public keys') },
    ]);
  });
});
