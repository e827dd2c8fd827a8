// A witness can stop a match. It cannot choose the dice, or make an honest operator look false.
import { auditOf } from '../../src/cli/audit/audit.command.js';
import { WitnessSource } from '../../src/cli/verify/witness-source.js';
import { verifyExport, Witness } from '../../src/client/index.js';
import { hashText } from '../../src/core/log/dice.js';
import { readReceipt } from '../../src/core/log/receipt.js';
import { findGame } from '../../src/games/catalogue.js';
import { loadMasterKeys } from '../../src/server/platform/secrets/master-keys.js';
import { readWitnessSettings } from '../../src/witness/settings.js';
import { DishonestOperator } from '../support/dishonest-operator.js';
import { eventually, playOne, playOut } from '../support/matches.js';
import { SHORT, useSdk } from '../support/sdk.js';
import { typesOf, useWitnessedServer } from '../support/witnessed.js';

const { server, witnessedMatch } = useWitnessedServer();
const { faults, connect } = useSdk(server);
const DAY_MS = 24 * 60 * 60 * 1000;

const keyOf = (witness) => loadMasterKeys(readWitnessSettings(witness.env), 'witness')[0];
const claimIn = ({ receipt }) => {
  const { kid, ...claim } = readReceipt(receipt);
  return claim;
};
const exported = ({ app, match }) => app.get(`/v1/matches/${match.id}/export`);
const asked = ({ witness, match }) => new Witness(witness.proxy.url).ask(match.id);

test.each([
  ['a link of its choosing', () => ({ link: hashText('six ones') })],
  ['no link', () => ({ link: null })],
  ['a receipt for another entry', (key, claim) => ({ receipt: key.sign({ ...claim, seq: 0 }) })],
  [
    'a receipt that would spoil the log',
    (key, claim) => ({ receipt: key.sign({ ...claim, note: 'hi' }) }),
  ],
])('one that answers with %s only delays the roll that was fixed', async (_, lie) => {
  const game = await witnessedMatch();
  const { witness, match, players, roll } = game;
  const log = await new DishonestOperator(server).take(match.id);
  let trueLink;
  witness.meddle = () => ({
    rewrite(answer) {
      trueLink = answer.link;
      Object.assign(answer, lie(keyOf(witness), claimIn(answer)));
    },
  });
  expect(await players[0].problem(roll, {})).toMatchObject({ code: 'UNAVAILABLE' });
  expect(typesOf((await exported(game)).entries).at(-1)).toBe('called');

  witness.meddle = undefined;
  await server.advanceUntil(async () => expect((await exported(game)).entries).toHaveLength(6));
  const file = await exported(game);
  expect(file.entries[5].roll.dice).toEqual(log.foresee(trueLink));
  expect(verifyExport(file, { witnesses: [await asked(game)] }).outcome).toBe('VALID');
});

test.each([
  ['stalls', { cutRequest: true }],
  ['cries fork', { answer: { status: 409, body: '{"code":"FORKED"}' } }],
])('one that %s forces a void, for which the report blames nobody', async (_, harm) => {
  const game = await witnessedMatch();
  const { witness, players, roll } = game;
  witness.meddle = ({ route }) => (route.startsWith('POST') ? harm : undefined);
  await players[0].problem(roll, {});
  await server.advance(DAY_MS);
  await server.advanceUntil(async () =>
    expect(typesOf((await exported(game)).entries).at(-1)).toBe('voided'),
  );
  const file = await exported(game);
  const { outcome, warnings } = verifyExport(file);
  expect([outcome, ...warnings.map(({ code }) => code)]).toEqual(
    expect.arrayContaining(['VALID', 'CALL_NOT_MADE', 'NOT_CLOSED']),
  );
  expect(verifyExport(file, { witnesses: [await asked(game)] }).outcome).toBe('UNREADABLE');
});

test('one that gives a false closing has it left out of the export', async () => {
  const game = await witnessedMatch(SHORT);
  const { witness, match, players } = game;
  witness.meddle = () => ({
    rewrite(answer) {
      if (answer.link === null)
        answer.receipt = keyOf(witness).sign({ ...claimIn(answer), seq: 1 });
    },
  });
  await playOut(match, players);
  expect(verifyExport(await exported(game))).toMatchObject({
    outcome: 'VALID',
    witnesses: [{ closed: false }],
  });
});

test.each([
  ['another entry', ({ entry }) => ({ ...entry, by: 'APP' })],
  [
    'a call after the end',
    ({ entry: { end, ...entry } }) => ({ ...entry, type: 'called', seq: 999 }),
  ],
])(
  'one that invents %s frames nobody: not in the verifier, the audit or the SDK',
  async (_, invent) => {
    const game = await witnessedMatch(SHORT);
    const { witness, match, players } = game;
    await playOut((await playOne(match, players)).match, players);
    await eventually(async () =>
      expect(await witness.record(match.id)).toMatchObject({ ended: true }),
    );
    witness.meddle = () => ({
      rewrite(answer) {
        const record = (answer.items ?? [answer]).find((each) => each.match === match.id);
        if (record) record.entry = invent(record);
      },
    });
    const unsettled = { outcome: 'UNREADABLE', check: 'WITNESS' };
    expect(
      verifyExport(await exported(game), { witnesses: [await asked(game)] }).fault,
    ).toMatchObject(unsettled);
    expect(
      await auditOf(server.db, findGame, [await WitnessSource.open(witness.proxy.url)]),
    ).toMatchObject({
      outcome: 'UNREADABLE',
      witnesses: [
        { findings: expect.arrayContaining([expect.objectContaining({ matchId: match.id })]) },
      ],
    });
    await connect({ key: players[0].credential, witnesses: [witness.proxy.url] }).open(match.id);
    expect(faults.splice(0)).toMatchObject([unsettled]);
  },
);

test('one that invents a match, or lists without end, does not fail the audit as false', async () => {
  const { witness, match, players } = await witnessedMatch();
  await playOne(match, players);
  const genuine = await witness.record(match.id);
  const id = '00000000-0000-4000-8000-000000000000';
  const invented = { ...genuine, match: id, entry: { ...genuine.entry, match: id } };
  const foreign = { ...invented, serverKey: witness.key };
  const audit = async (page) => {
    witness.meddle = ({ route }) =>
      route.includes('?') ? { rewrite: (answer) => Object.assign(answer, page) } : {};
    return auditOf(server.db, findGame, [await WitnessSource.open(witness.proxy.url)]);
  };
  expect(await audit({ items: [genuine, invented, foreign] })).toMatchObject({
    outcome: 'UNREADABLE',
    witnesses: [{ matches: 2, otherRecords: 1, findings: [{ matchId: id, kind: 'MISSING' }] }],
  });
  for (const items of [[], [foreign]]) {
    expect(await audit({ items })).toMatchObject({
      outcome: 'UNREADABLE',
      witnesses: [{ matches: 0 }],
    });
  }
  await expect(audit({ items: [], nextCursor: id })).rejects.toThrow('goes round in a circle');
});
