import { hashText } from '../../src/engine/dice.js';
import { readReceipt } from '../../src/engine/receipt.js';
import { Rollbook, RollbookError, verifyExport } from '../../src/client/index.js';
import { games } from '../../src/games/catalogue.js';
import { startProxy } from '../support/faulty-proxy.js';
import { eventually, greediestMove } from '../support/matches.js';
import { useServer } from '../support/server.js';

const server = useServer();
const SHORT = { options: { target: 1000 } };

const faults = [];
const cleanUps = [];
afterEach(() => {
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
  // A test that expects a fault takes it out of the list.
  expect(faults.splice(0)).toEqual([]);
});

function connect(options) {
  const onFault = (fault) => faults.push(fault);
  return new Rollbook({ url: server.url, key: server.publishable.credential, onFault, ...options });
}
const asAdmin = (options) => connect({ key: server.admin.credential, ...options });

async function through(meddle) {
  const proxy = await startProxy(server, meddle);
  cleanUps.push(proxy.close);
  return proxy;
}

function newStorage() {
  const items = new Map();
  return {
    items,
    getItem: async (key) => items.get(key),
    setItem: (key, text) => items.set(key, text),
  };
}

/** Ada, whose client has these options, hosts. Ben reaches the server directly. */
async function twoPlayers(options, order = SHORT, game = 'greedy') {
  const [ada, ben] = [await connect(options).signIn('Ada'), await connect().signIn('Ben')];
  const adas = await ada.create(game, order);
  await adas.join();
  const bens = await ben.join(adas.id, { inviteCode: adas.view.inviteCode });
  await adas.refresh();
  return { ada, ben, adas, bens };
}

function watch(match) {
  const updates = [];
  cleanUps.push(match.watch((update) => updates.push(update)));
  return updates;
}

const playBoth = ({ adas, bens }) =>
  Promise.all([adas, bens].map((each) => each.play(greediestMove)));
const logOf = async ({ id }) => (await server.admin.get(`/v1/matches/${id}/export`)).entries;
const isMove = ({ route }) => /^POST \/v1\/games\/.+\/matches\//.test(route);
const isStream = ({ route }) => route.includes('/stream');

describe('playing', () => {
  it.each(games)('two clients play $name out, and verify every roll', async ({ id }) => {
    const table = await twoPlayers({}, id === 'greedy' ? SHORT : {}, id);
    const [view] = await playBoth(table);
    const log = await logOf(view);
    expect(view.status).toBe('FINISHED');
    for (const match of [table.adas, table.bens]) {
      expect(match.entries).toEqual(log);
      expect(match.verifiedRolls).toBe(log.filter(({ roll }) => roll).length);
    }
    const { receipts, seeds } = table.bens.evidence;
    expect(verifyExport(await table.bens.export(), { receipts, seed: seeds[0] })).toMatchObject({
      valid: true,
      confirmed: { receipts: 2, seed: true },
    });
  });

  it('plays a bot with advice, disputes a roll and takes the rematch', async () => {
    const match = await (await connect().signIn('Ada')).create('slam');
    await match.join();
    await match.addBot('EXPERT');
    await match.play(async () => (await match.advice()).moves.find(({ best }) => best));
    expect(await match.dispute({ roll: 1, reason: 'Too lucky' })).toMatchObject({
      status: 'OPEN',
      evidence: { valid: true },
    });
    const rematch = await match.rematch();
    expect([match.mySeat, rematch.mySeat, rematch.view.status]).toEqual([0, 1, 'PLAYING']);
  });

  it('hears of a rematch that another player asked for, and joins it', async () => {
    const { adas, bens } = await twoPlayers();
    watch(bens);
    await adas.resign();
    const rematch = await adas.rematch();
    await eventually(() => expect(bens.view.rematchId).toBe(rematch.id));
    expect((await bens.rematch()).view).toMatchObject({ id: rematch.id, status: 'PLAYING' });
  });

  it('seats strangers by quick match, and keeps no seed that was not used', async () => {
    const [ada, ben] = [await connect().signIn('Ada'), await connect().signIn('Ben')];
    const first = await ada.quickMatch('whamee');
    expect((await ada.quickMatch('whamee')).evidence.seeds).toEqual([]);
    const second = await ben.quickMatch('whamee');
    expect(second.view).toMatchObject({ id: first.id, status: 'PLAYING' });
    expect(second.entries[1].seedHash).toBe(hashText(first.evidence.seeds[0]));
  });

  it('keeps score for physical dice, with undo, and calls no roll verified', async () => {
    const { adas } = await twoPlayers({}, { diceSource: 'PHYSICAL' });
    await adas.move('roll', { dice: [1, 1, 1, 2, 3, 4] });
    await adas.move('keep', { dice: [1] });
    await adas.undo();
    expect(adas.view.state).toMatchObject({ phase: 'KEEP', turnPoints: 0 });
    expect(adas.verifiedRolls).toBe(0);
  });

  it('acts for a player with a secret key, under their checks', async () => {
    const { ada, ben, adas } = await twoPlayers();
    const forBen = await asAdmin().actingFor(ben.player.id).open(adas.id);
    await expect(forBen.move('roll')).rejects.toMatchObject({ code: 'NOT_YOUR_TURN', status: 409 });
    const forAda = await asAdmin().actingFor(ada.player.id).open(adas.id);
    expect(await forAda.move('roll')).toMatchObject([{ seat: 0, by: 'APP' }]);
  });

  it('makes one move of a double click, and shows the position that it lost to', async () => {
    const { ada, adas } = await twoPlayers();
    const otherTab = await ada.open(adas.id);
    await adas.move('roll');
    await expect(otherTab.move('roll')).rejects.toMatchObject({ code: 'STALE_SEQ' });
    expect(otherTab.view).toEqual(adas.view);
  });

  it('tells a chooser that the match has moved on, and stops when asked to', async () => {
    const { adas, bens } = await twoPlayers();
    let stale;
    const undecided = (_, signal) => new Promise(() => (stale = signal));
    await expect(adas.play(undecided, { signal: AbortSignal.timeout(1) })).rejects.toThrow(
      /timeout/,
    );
    const played = adas.play(undecided);
    expect(stale.aborted).toBe(false);
    await bens.resign();
    expect([(await played).endReason, stale.aborted]).toEqual(['OTHERS_LEFT', true]);
  });

  it('ends play with an error once the token is revoked', async () => {
    const { ben, bens } = await twoPlayers();
    const refused = expect(bens.play(greediestMove)).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    await asAdmin().request('DELETE /v1/players/{playerId}/tokens', { playerId: ben.player.id });
    await refused;
  });
});

describe('joining', () => {
  it('holds the receipt before it gives a seed, and never gives a refused seed again', async () => {
    const host = await (
      await connect().signIn('Host')
    ).create('greedy', { seatCount: 3, visibility: 'PUBLIC' });
    const storage = newStorage();
    const held = [];
    const proxy = await through(async ({ route }) => {
      if (!route.endsWith('/join')) return;
      held.push(
        JSON.parse([...storage.items.values()][0]).lobbyReceipts.map(
          (each) => readReceipt(each).seq,
        ),
      );
      await host.join();
    });
    const match = await (await connect({ url: proxy.url, storage }).signIn('Ada')).join(host.id);
    const [refused, accepted] = proxy.seen
      .filter(({ route }) => route.endsWith('/join'))
      .map(({ body }) => body);
    expect(held).toEqual([[0], [0, 1]]);
    expect([refused.expectedSeq, accepted.expectedSeq]).toEqual([0, 1]);
    expect(accepted.seed).not.toBe(refused.seed);
    expect(match.evidence.seeds).toEqual([accepted.seed]);
  });

  it('needs no crypto.randomUUID, which a page on plain HTTP lacks', async () => {
    Object.defineProperty(crypto, 'randomUUID', { value: undefined, configurable: true });
    cleanUps.push(() => delete crypto.randomUUID);
    const proxy = await through();
    await connect({ url: proxy.url }).signIn('Ada');
    expect(proxy.seen[0].headers['idempotency-key']).toMatch(/^[0-9a-f-]{36}$/);
  });

  it('reports a seed that was swapped on its way', async () => {
    const swapSeed = (url, init) =>
      fetch(url, { ...init, body: init.body?.replace(/"seed":"\w+"/, '"seed":"chosen"') });
    await twoPlayers({ fetch: swapSeed });
    expect(faults.splice(0)).toMatchObject([{ check: 'SAVED', seq: 1, field: 'seedHash' }]);
  });

  it('comes back after a page refresh with its seat, receipts and seed', async () => {
    const storage = newStorage();
    const ada = await connect({ storage }).signIn('Ada');
    const watching = await ada.create('greedy');
    const playing = await ada.join(watching.id);
    await playing.addBot();
    await watching.refresh();
    const again = await connect({ key: ada.key, storage }).join(playing.id);
    expect(again.isMyTurn).toBe(true);
    expect(again.evidence).toEqual(playing.evidence);
    expect(again.evidence.seeds).toHaveLength(2);
  });
});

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

    const log = await logOf(adas);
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

  it('plays on across a restart of the server', async () => {
    const table = await twoPlayers({ retries: 50 });
    const updates = watch(table.bens);
    await eventually(() => expect(updates.at(-1).connection).toBe('LIVE'));
    await server.pause();
    const played = playBoth(table);
    await server.resume();
    await played;
    expect(table.bens.entries).toEqual(await logOf(table.bens));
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
    let old;
    const rewrite = (view) => Object.assign(view, old);
    const proxy = await through(
      ({ route }) => /^GET \/v1\/matches\/[^/]+$/.test(route) && { rewrite },
    );
    const { ada, adas } = await twoPlayers({ url: proxy.url, storage });
    old = adas.view;
    await adas.move('roll');
    await adas.refresh();
    await ada.open(adas.id);
    const cutShort = { check: 'SAVED', seq: 4, message: expect.stringContaining('cut short') };
    expect(faults.splice(0)).toMatchObject([cutShort, cutShort]);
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

describe('any operation', () => {
  it('walks every page of a list', async () => {
    const ids = [];
    for await (const { id } of connect().list('GET /v1/games', { limit: 2 })) ids.push(id);
    expect(ids).toEqual(games.map(({ id }) => id).sort());
  });

  it("streams a player's news", async () => {
    const { ada, adas } = await twoPlayers();
    const news = ada.stream('GET /v1/me/stream');
    expect((await news.next()).value).toMatchObject({ reason: 'MY_TURN', match: { id: adas.id } });
    await news.return();
  });

  it.each([
    [{ url: 'localhost:3000' }, /url: must be an address/],
    [{ key: 'rb_pk_…' }, /key: holds a character/],
    [{ keys: 'none' }, /keys: must be a JSON Web Key Set/],
  ])('refuses the option %j', (options, cause) => {
    expect(() => connect(options)).toThrow(cause);
  });

  it.each([
    ['', 'VALIDATION_FAILED'],
    ['..', 'VALIDATION_FAILED'],
    ['../games', 'NOT_FOUND'],
  ])('keeps the id "%s" from reaching another route', async (id, code) => {
    await expect(connect().open(id)).rejects.toMatchObject({ code });
  });
});

it('verifies the bytes of a saved file, and says when they are not JSON', async () => {
  const { adas } = await twoPlayers();
  const saved = Buffer.from(`\ufeff${JSON.stringify(await adas.export())}`, 'utf16le');
  expect(verifyExport(await new Blob([saved]).arrayBuffer()).outcome).toBe('VALID');
  expect(verifyExport(Buffer.from('{')).summary).toMatch(/cannot be read: it is not JSON/);
});
