import { verifyExport } from '../../src/client/index.js';
import { hashText } from '../../src/core/log/dice.js';
import { readReceipt } from '../../src/core/log/receipt.js';
import { games } from '../../src/games/catalogue.js';
import { eventually, greediestMove } from '../support/matches.js';
import { newStorage, playBoth, SHORT, useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { logOf } from '../support/waiting.js';

const server = useServer();
const { faults, cleanUps, connect, through, twoPlayers, watch } = useSdk(server);
const asAdmin = () => connect({ key: server.admin.credential });

describe('playing', () => {
  it.each(games)('two clients play $name out, and verify every roll', async ({ id }) => {
    const table = await twoPlayers({}, id === 'greedy' ? SHORT : {}, id);
    const [view] = await playBoth(table);
    const log = await logOf(server.admin, view);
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
    // The server in this process does need it, so the proxy answers instead.
    const proxy = await through(() => ({ answer: { status: 201, body: '{}' } }));
    await connect({ url: proxy.url }).request('POST /v1/tickets');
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
