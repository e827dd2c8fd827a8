import { verifyExport } from '../../src/client/index.js';
import { canonicalJson } from '../../src/core/log/canonical.js';
import { Draft } from '../../src/server/matches/draft.js';
import { eventually, greediestMove, movePath } from '../support/matches.js';
import { RELEASES } from '../support/releases.js';
import { newStorage, playBoth, SHORT, useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { yacht } from '../support/yacht.js';

const server = useServer({}, { games: [yacht] });
const { faults, unsignedMoves, cleanUps, connect, through, twoPlayers, watch } = useSdk(server);

async function countsIn(match) {
  const report = verifyExport(await match.export(), { games: [yacht] });
  expect(report.outcome).toBe('VALID');
  return report.match.seats.map(({ signatures: { signed, unsigned } }) => [signed, unsigned]);
}

/** The operator's own server leaves a field out of each command, and signs the log that results. */
function serverDrops(field) {
  const honest = Draft.prototype.do;
  Draft.prototype.do = function (command) {
    return honest.call(this, { ...command, [field]: undefined });
  };
  const restore = () => (Draft.prototype.do = honest);
  cleanUps.push(restore);
  return restore;
}

it.each(['greedy', 'slam', 'ship-captain-crew', 'whamee', 'snake-eyes', 'yacht'])(
  'signs every move of %s',
  async (game) => {
    const { adas, bens } = await twoPlayers({ games: [yacht] }, {}, game);
    let made = 0;
    for (; made < 8 && adas.isMyTurn; made++) await adas.move(adas.view.legalMoves.at(-1));
    // One throw can end Snake Eyes.
    if (!adas.hasEnded) await adas.resign().then(() => made++);
    expect(await countsIn(adas)).toEqual([
      [made, 0],
      [0, 0],
    ]);
    // Ben lacks the rules of yacht.
    expect(faults.splice(0)).toEqual(game === 'yacht' ? [bens.fault] : []);
  },
);

it('signs a move as the log will spell it, and as scorekeeper only for its own seat', async () => {
  const { adas, bens } = await twoPlayers({}, { diceSource: 'PHYSICAL' });
  await adas.move('roll', { dice: [5, 1, 2, 3, 3, 4], inherit: false });
  await adas.move('keep', { dice: [5, 1] });
  await adas.move('roll', { dice: [2, 3, 4, 6], inherit: null });
  await adas.move('roll', { dice: [1, 2, 3, 3, 4, 6] });
  await bens.refresh();
  expect(unsignedMoves.splice(0)).toMatchObject([{ by: 'HOST', seat: 1 }]);
  expect(await countsIn(adas)).toEqual([
    [3, 0],
    [0, 1],
  ]);

  const order = { diceSource: 'PHYSICAL', options: { fewerDice: true } };
  const { adas: slam } = await twoPlayers({}, order, 'slam');
  while (slam.view.state.slamNumber === null)
    await slam.move('roll', { dice: [slam.view.turnSeat ? 1 : 6] });
  while (!slam.isMyTurn) await slam.move('roll', { dice: [2, 3, 4] });
  while (slam.view.seats[0].score < 13) await slam.move('roll', { dice: [6, 2, 3] });
  const [thrown] = await slam.move('roll', { dice: [2, 3] });
  expect(thrown).toMatchObject({ input: { count: 2 }, signature: expect.any(String) });
});

it('without the rules, signs what it can spell and owns up to the rest', async () => {
  const { adas } = await twoPlayers({}, { diceSource: 'PHYSICAL' }, 'yacht');
  faults.splice(0);
  watch(adas);
  await adas.move('roll', { dice: [6, 2, 3, 3, 1] });
  await adas.move('roll', { keep: [6, 1], dice: [2, 2, 2] });
  expect([await countsIn(adas), adas.unsignedMoves]).toEqual([
    [
      [1, 1],
      [0, 0],
    ],
    [],
  ]);
});

it('has a key for each match, kept apart from the evidence and found on a later visit', async () => {
  const storage = newStorage();
  const ada = await connect({ storage }).signIn('Ada');
  const first = await ada.quickMatch('slam');
  await (await connect().signIn('Ben')).quickMatch('slam');
  const resumed = await connect({ storage, key: ada.key }).open(first.id);
  await resumed.resign();
  const rematch = await resumed.rematch();
  await rematch.resign();
  expect(await countsIn(resumed)).toEqual([
    [1, 0],
    [0, 0],
  ]);
  expect(rematch.entries[2]).toMatchObject({ type: 'left', signature: expect.any(String) });
  expect(rematch.entries[1].key).not.toBe(first.entries[1].key);

  const { secretKeys } = JSON.parse(
    storage.items.get(`rollbook-secret/${first.id}/${ada.player.id}`),
  );
  const [secretKey] = Object.values(secretKeys);
  const handedOver = [
    storage.items.get(`rollbook/${first.id}/${ada.player.id}`),
    resumed.evidence,
    await resumed.export(),
  ];
  expect(secretKey).toHaveLength(64);
  expect(canonicalJson(handedOver)).not.toContain(secretKey);
});

it('signs in a second tab, for a secret key, and without crypto.subtle', async () => {
  Object.defineProperty(crypto, 'subtle', { value: undefined, configurable: true });
  cleanUps.push(() => delete crypto.subtle);
  const { id } = await server.admin.newPlayer();
  const app = connect({ key: server.admin.credential });
  const tab = await app.actingFor(id).create('greedy');
  await (await app.actingFor(id).join(tab.id)).addBot();
  await tab.refresh();
  expect(await tab.move('roll')).toMatchObject([{ by: 'APP', signature: expect.any(String) }]);
});

it('signs a resignation anew when the match has moved on', async () => {
  const { adas, bens } = await twoPlayers();
  await adas.move('roll');
  await bens.resign();
  expect(await countsIn(bens)).toEqual([
    [1, 0],
    [1, 0],
  ]);
});

it("tells at once of a move in the player's name, and again on a later visit", async () => {
  const { ada, adas, bens } = await twoPlayers({}, { moveSeconds: 60 });
  const otherDevice = await connect({ key: ada.key }).open(adas.id);
  watch(adas);
  await otherDevice.move('roll');
  await server.advance(61_000);
  await server.as(ada.key).post(`/v1/matches/${adas.id}/resign`);
  await eventually(() => expect(adas.hasEnded).toBe(true));
  await Promise.all([bens.refresh(), otherDevice.refresh()]);

  const told = [
    { move: 'roll', by: 'PLAYER' },
    { type: 'left', by: 'PLAYER' },
  ];
  expect(adas.entries).toContainEqual(expect.objectContaining({ by: 'CLOCK' }));
  expect([unsignedMoves.splice(0), adas.unsignedMoves]).toMatchObject([told, told]);
  expect([adas.isSigning, otherDevice.isSigning, adas.fault]).toEqual([true, false, undefined]);
  await ada.open(adas.id);
  expect(unsignedMoves.splice(0)).toMatchObject(told);
});

it('tells of a seat that was taken over with another key', async () => {
  const ada = await connect().signIn('Ada');
  const adas = await ada.create('greedy');
  await adas.join();
  await server.as(ada.key).post(`/v1/matches/${adas.id}/resign`);
  const taken = await connect({ key: ada.key }).join(adas.id);
  await taken.addBot();
  await taken.move('roll');
  await adas.refresh();
  expect(unsignedMoves.splice(0)).toMatchObject([
    { type: 'left' },
    { signature: expect.any(String) },
  ]);
});

it('finds fault with a key that was left out, on a later visit too', async () => {
  serverDrops('key');
  const ada = await connect().signIn('Ada');
  const { id } = await ada.quickMatch('whamee');
  await ada.open(id);
  const fault = { outcome: 'INVALID', check: 'SAVED', seq: 1, field: 'key' };
  expect(faults.splice(0)).toMatchObject([fault, fault]);
});

it('finds fault with a signature that was stripped, on a later visit too', async () => {
  const { ada, adas } = await twoPlayers();
  serverDrops('signature');
  await adas.move('roll');
  await ada.open(adas.id);
  const fault = { outcome: 'INVALID', check: 'SAVED', seq: 4, field: 'signature' };
  expect(faults.splice(0)).toMatchObject([fault, fault]);
  expect(unsignedMoves.splice(0)).toHaveLength(1);
});

it('does not send a move unsigned because the server says that its signature is false', async () => {
  const body = JSON.stringify({ code: 'VALIDATION_FAILED', detail: 'signature: is false' });
  const proxy = await through((sent) => sent.body.signature && { answer: { status: 400, body } });
  const { adas } = await twoPlayers({ url: proxy.url });
  await expect(adas.move('roll')).rejects.toMatchObject({ code: 'VALIDATION_FAILED' });
});

it('gives no key when told not to sign', async () => {
  const { adas } = await twoPlayers({ signMoves: false });
  await server.admin.post(movePath(adas.view, 'roll'));
  await adas.refresh();
  expect([adas.entries[1].key, adas.isSigning]).toEqual([undefined, false]);
});

describe.each(RELEASES)('beside release $version', (release) => {
  it('plays unsigned, with the same seed, at a server that knows no keys', async () => {
    const { paths } = release.json('openapi.json');
    const known = JSON.stringify(paths['/v1/matches/{matchId}/join']).includes('"key"');
    const body = JSON.stringify({ code: 'VALIDATION_FAILED', detail: 'unknown field "key"' });
    const proxy = await through(
      (sent) => !known && sent.body.key && { answer: { status: 400, body } },
    );
    const table = await twoPlayers({ url: proxy.url });
    await playBoth(table);
    const joins = proxy.seen.filter(({ route }) => route.endsWith('/join'));
    expect([...new Set(joins.map((sent) => sent.body.seed))]).toEqual(table.adas.evidence.seeds);
    expect([table.adas.isSigning, table.adas.evidence.refusedSeeds]).toEqual([known, []]);
  });

  it('is verified by that SDK, live and from its export', async () => {
    const old = await release.sdk();
    const onFault = (fault) => faults.push(fault);
    const app = new old.Rollbook({ url: server.url, key: server.publishable.credential, onFault });
    const adas = await (await connect().signIn('Ada')).create('greedy', { ...SHORT, seatCount: 3 });
    const { inviteCode } = adas.view;
    await adas.join();
    await adas.resign();
    await adas.join();
    const bens = await (await app.signIn('Ben')).join(adas.id, { inviteCode });
    await (await (await connect().signIn('Cy')).join(adas.id, { inviteCode })).resign();
    await Promise.all([adas, bens].map((each) => each.play(greediestMove)));

    expect(bens.entries.filter(({ signature }) => signature).length).toBeGreaterThan(2);
    expect(bens.verifiedRolls).toBe(adas.verifiedRolls);
    expect(old.verifyExport(await bens.export(), bens.evidence).outcome).toBe('VALID');
  });
});
