import { verifyExport, Witness } from '../../src/client/index.js';
import { Keyring } from '../../src/server/matches/secrets/keyring.js';
import { hashEntry } from '../../src/core/log/canonical.js';
import { eventually, greediestMove } from '../support/matches.js';
import { RELEASES } from '../support/releases.js';
import { playBoth, SHORT, useSdk } from '../support/sdk.js';
import { signerOf } from '../support/export.js';
import { typesOf, useWitnessedServer } from '../support/witnessed.js';

const { server, newWitness } = useWitnessedServer();
const { faults, unsignedMoves, connect, through, twoPlayers, watch } = useSdk(server);

const isRoll = ({ route }) => route.endsWith('/roll');
const silence = (witness) => (witness.meddle = () => ({ cutRequest: true }));

/** `optionsFor` gives the options of Ada's client. */
async function witnessed(optionsFor = () => ({})) {
  const witness = await newWitness();
  const order = { ...SHORT, witnesses: [witness.id] };
  return { witness, ...(await twoPlayers(await optionsFor(witness), order)) };
}

it('plays out, signs each call, and hears from the witness that it saw the same end', async () => {
  const table = await witnessed(({ url }) => ({ witnesses: [url] }));
  const { adas, witness } = table;
  const [call, roll] = await adas.move('roll');
  expect([call.type, call.signature, roll.type, roll.signature]).toEqual([
    'called',
    expect.any(String),
    'move',
    undefined,
  ]);
  await playBoth(table);

  const seen = { key: witness.key, required: true, closed: true, record: 'AGREES' };
  expect(adas.witnessReport.witnesses).toMatchObject([seen]);
  expect(adas.verifiedRolls).toBe(adas.entries.filter((entry) => entry.roll).length);
  const witnesses = [await new Witness(witness.url).ask(adas.id)];
  const report = verifyExport(await adas.export(), { witnesses });
  expect(report).toMatchObject({ outcome: 'VALID', witnesses: [seen] });
  const choices = adas.entries.filter(({ type, seat }) => type === 'move' && seat === 0);
  expect(report.match.seats[0].signatures).toMatchObject({ signed: choices.length, unsigned: 0 });
});

it('takes the closing from the export for a witness that it knows by its keys alone', async () => {
  const { adas } = await witnessed(async (witness) => ({ witnesses: [await witness.keys()] }));
  await adas.resign();
  expect((await adas.askWitnesses()).witnesses).toMatchObject([{ closed: true, record: null }]);
});

it('asks again with the same idempotency key until the witness is back, and rolls once', async () => {
  const proxy = await through();
  const { adas, witness } = await witnessed(() => ({ url: proxy.url }));
  silence(witness);
  const rolled = adas.move('roll');
  await eventually(() => expect(proxy.seen.filter(isRoll).length).toBeGreaterThan(1));
  witness.meddle = undefined;
  expect(typesOf(await rolled)).toEqual(['called', 'move']);
  const keys = proxy.seen.filter(isRoll).map(({ headers }) => headers['idempotency-key']);
  expect([new Set(keys).size, adas.view.seq]).toEqual([1, 5]);
});

it('plays on through a silence that outlasts its retries, and learns who is not to blame', async () => {
  const table = await witnessed(({ url }) => ({ retries: 0, witnesses: [url] }));
  const { adas, witness } = table;
  witness.meddle = () => ({ dropAnswer: true });
  const played = playBoth(table);
  await eventually(() => expect(adas.witnessReport.witnesses[0].hasAnswered).toBe(true));
  expect(adas.view).toMatchObject({ awaitingWitness: true, turnSeat: null });
  witness.meddle = undefined;
  await server.advanceUntil(() => expect(adas.view.awaitingWitness).toBe(false));
  expect((await played)[0].status).toBe('FINISHED');
});

it("tells once of a roll that was called in the player's name", async () => {
  const { ada, adas } = await witnessed();
  await server.as(ada.key).post(`/v1/games/greedy/matches/${adas.id}/roll`);
  await adas.refresh();
  expect(typesOf(unsignedMoves.splice(0))).toEqual(['called']);
  const { notes } = verifyExport(await adas.export());
  expect(notes).toMatchObject([{ code: 'UNSIGNED', seqs: [4], rolls: [1] }]);
});

it('says before the player joins that a required witness is missing, and goes on checking', async () => {
  const [witness, stranger] = [await newWitness(), signerOf('another witness').keys];
  for (const [required, witnesses] of [
    [witness.url, []],
    [stranger, [witness.id]],
  ]) {
    const ada = await connect({ witnesses: [required] }).signIn('Ada');
    const match = await ada.create('greedy', { witnesses });
    expect(faults.splice(0)).toMatchObject([{ outcome: 'UNREADABLE', check: 'WITNESS' }]);
    expect([match.faultInWords, match.checking]).toEqual([
      expect.stringContaining('is not among'),
      'EVERYTHING',
    ]);
  }
});

it('doubts a match only for as long as its witness cannot be asked', async () => {
  const { adas, witness } = await witnessed(({ url }) => ({ witnesses: [url] }));
  await witness.pause();
  await adas.askWitnesses();
  expect(faults.splice(0)).toMatchObject([
    { outcome: 'UNREADABLE', message: expect.stringContaining('could not be asked') },
  ]);
  await witness.resume();
  await adas.askWitnesses();
  expect(adas.fault).toBeUndefined();
});

it.each([
  [
    'the server signed',
    (claim) => server.get(Keyring).receiptFor({ id: claim.match, head: claim }),
    'INVALID',
  ],
  ['the witness made up', (claim) => signerOf('witness').sign(claim), 'UNREADABLE'],
])('at the end, meets a record of another history that %s', async (_, sign, outcome) => {
  const { adas, witness } = await witnessed(({ proxy }) => ({ witnesses: [proxy.url] }));
  await adas.move('roll');
  const entry = { ...adas.entries[4], input: { inherit: true } };
  const serverReceipt = sign({ match: adas.id, seq: 4, hash: hashEntry(entry) });
  const rewrite = (record) => Object.assign(record, { entry, serverReceipt });
  witness.meddle = ({ route }) => route.includes('/witness/matches/') && { rewrite };
  await adas.resign();
  await eventually(() => expect(adas.fault).toMatchObject({ outcome, check: 'WITNESS' }));
  expect(faults.splice(0)).toHaveLength(1);
});

it('finds fault with a view that claims a witness which the log lacks', async () => {
  const rewrite = ({ match }) => match.witnesses.push({ key: 'k', name: 'The league' });
  const proxy = await through((exchange) => isRoll(exchange) && { rewrite });
  await (await twoPlayers({ url: proxy.url })).adas.move('roll');
  expect(faults.splice(0)).toMatchObject([{ outcome: 'INVALID', field: 'witnesses' }]);
});

it.each(RELEASES)('is never called false by the SDK of $version', async (release) => {
  const { Rollbook } = await release.sdk();
  const outcomes = [];
  const onFault = ({ outcome }) => outcomes.push(outcome);
  const app = new Rollbook({ url: server.url, key: server.publishable.credential, onFault });
  const witnesses = [(await newWitness()).id];
  const adas = await (await connect().signIn('Ada')).create('greedy', { ...SHORT, witnesses });
  await adas.join();
  const bens = await (await app.signIn('Ben')).join(adas.id, { inviteCode: adas.view.inviteCode });
  watch(bens);
  await Promise.all([adas, bens].map((each) => each.play(greediestMove)));
  expect(bens.view.status).toBe('FINISHED');
  expect(outcomes).toEqual(release.knowsWitnesses ? [] : ['UNREADABLE']);
});
