// What an operator with the master key and the database tries, and who catches it.
import { auditOf, describeAudit } from '../../src/cli/audit/audit.command.js';
import { WitnessSource } from '../../src/cli/verify/witness-source.js';
import { verifyExport, Witness } from '../../src/client/index.js';
import { hashText } from '../../src/core/log/dice.js';
import { findGame } from '../../src/games/catalogue.js';
import { DishonestOperator } from '../support/dishonest-operator.js';
import { eventually, playOne, playOut, startMatch } from '../support/matches.js';
import { newStorage, SHORT, useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { TestWitness, useWitness } from '../support/witness.js';

const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true', ROLLBOOK_LOG_LEVEL: 'silent' });
const league = useWitness();
const { faults, unsignedMoves, cleanUps, connect, twoPlayers } = useSdk(server);
const operator = new DishonestOperator(server);
const VOID = { type: 'void', by: 'APP' };
const TWO_HISTORIES = {
  outcome: 'INVALID',
  summary: expect.stringContaining('the operator signed two histories'),
};

beforeAll(async () => {
  const { url, token } = league;
  const { id } = await server.admin.post('/v1/witnesses', { url, token, name: 'The league' });
  await server.admin.ok('PATCH /v1/app', { witnesses: [id] });
});

const exported = (id) => server.admin.get(`/v1/matches/${id}/export`);
const alone = (file) => verifyExport(file);
const withLeague = async (file) =>
  verifyExport(file, { witnesses: [await new Witness(league.url).ask(file.entries[0].match)] });
const audit = async () => auditOf(server.db, findGame, [await WitnessSource.open(league.url)]);
const auditOn = async (id) =>
  (await audit()).witnesses[0].findings.find((each) => each.matchId === id);
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

/** A match before its first roll, and the operator's copy of it. */
async function started(order) {
  const { match, players } = await startMatch(server.admin, { ...SHORT, ...order });
  return { id: match.id, match, players, log: await operator.take(match.id) };
}

test('an honest server passes the audit', async () => {
  const { id, match, players } = await started();
  await playOut(match, players);
  expect(await withLeague(await exported(id))).toMatchObject({
    outcome: 'VALID',
    witnesses: [{ required: true, closed: true, record: 'AGREES' }],
  });
  expect(await audit()).toMatchObject({
    valid: true,
    witnesses: [{ matches: 1, otherRecords: 0, findings: [] }],
  });
});

describe('to foresee a roll', () => {
  test('is easy without a witness, and leaves no trace', async () => {
    const { id, match, players, log } = await started({ witnesses: [] });
    const { entries } = await playOne(match, players);
    expect(entries[0].roll.dice).toEqual(log.foresee());
    expect(alone(await exported(id)).outcome).toBe('VALID');
  });

  test('takes a link that is nowhere in the database', async () => {
    const { match, players, log } = await started();
    const tables = await server.db.plainQuery(
      'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()',
      [],
    );
    let dump = '';
    for (const { tablename } of tables) {
      dump += JSON.stringify(
        await server.db.plainQuery(`SELECT t::text FROM "${tablename}" t`, []),
      );
    }
    const { dice, witnesses } = (await playOne(match, players)).entries[1].roll;
    expect(log.foresee(witnesses[0].link)).toEqual(dice);
    expect(dump).toContain(log.match.setup.witnesses[0].commitment);
    expect(dump).not.toContain(witnesses[0].link);
  });
});

describe('to peek with a call, and then drop it', () => {
  /** The operator has seen the first roll, and the database has no call for it. */
  async function peeked() {
    const game = await started();
    const answer = await game.log.withCall().showTo(league);
    expect(answer).toHaveProperty('link');
    return { ...game, answer };
  }

  test('stops the match at its next call, and the record proves the fork', async () => {
    const { id, match, players } = await peeked();
    await server.advance(1000);
    await expect(playOne(match, players)).rejects.toThrow('voided before this roll');
    expect(await withLeague(await exported(id))).toMatchObject(TWO_HISTORIES);
    expect(await auditOn(id)).toMatchObject({ kind: 'FORKED', outcome: 'INVALID' });
  });

  test('shows as a missing entry while the match waits', async () => {
    const { id } = await peeked();
    expect(codesOf(await withLeague(await exported(id)))).toContain('NOT_NEWEST');
    expect(await auditOn(id)).toMatchObject({ kind: 'MISSING', outcome: 'INVALID' });
  });

  test("gives a link that fits no other call, for the witness's receipt goes with it", async () => {
    const { log, answer } = await peeked();
    const other = log.withCall({ by: 'APP' });
    expect(await other.showTo(league)).toMatchObject({ code: 'FORKED' });
    expect(alone(await operator.exportOf(other.withRoll(answer)))).toMatchObject({
      outcome: 'INVALID',
      fault: { check: 'WITNESS', field: 'roll.witnesses.0.receipt' },
    });
  });

  test('can end only in a void that everyone sees', async () => {
    const { id, log } = await peeked();
    const voided = log.withCall().with(VOID);
    expect(await voided.showTo(league)).toMatchObject({ link: null });
    await operator.install(voided);
    const found = await withLeague(await exported(id));
    expect([found.outcome, codesOf(found)]).toEqual([
      'VALID',
      expect.arrayContaining(['CALL_NOT_MADE']),
    ]);
    expect(await auditOn(id)).toMatchObject({ kind: 'VOIDED_WITH_CALL_OPEN', outcome: 'VALID' });
  });

  test('is caught by the SDK, which asks the witness at the end', async () => {
    const { adas } = await twoPlayers({ witnesses: [league.url] });
    await (await operator.take(adas.id)).withCall().showTo(league);
    await server.admin.post(`/v1/matches/${adas.id}/void`, {});
    await adas.refresh();
    await adas.askWitnesses();
    expect(faults.splice(0)).toMatchObject([{ outcome: 'INVALID', check: 'WITNESS' }]);
  });
});

describe('to fork', () => {
  test('a finished match gives a second ending that the witness will not close', async () => {
    const { id, match, players } = await started();
    await playOut(match, players);
    const [honest, log] = [await exported(id), await operator.take(id)];
    const resign = { type: 'leave', player: players[0].id, reason: 'RESIGNED', by: 'PLAYER' };
    const fork = log.upTo(5).with(resign);
    expect(await fork.showTo(league)).not.toHaveProperty('receipt');

    const file = await operator.exportOf(fork);
    expect([alone(file).outcome, codesOf(alone(file))[0]]).toEqual(['VALID', 'NOT_CLOSED']);
    expect(verifyExport(file, { witnesses: [await league.keys()] }).outcome).toBe('UNREADABLE');
    expect(await withLeague(file)).toMatchObject(TWO_HISTORIES);
    expect(alone({ ...file, witnesses: honest.witnesses })).toMatchObject({
      outcome: 'INVALID',
      fault: { field: 'witnesses.0.closing' },
    });

    await operator.install(fork);
    expect((await auditOf(server.db, findGame)).valid).toBe(true);
    expect(await auditOn(id)).toMatchObject({ kind: 'FORKED', outcome: 'INVALID' });
  });
});

describe('to skip or repeat a call', () => {
  test('is refused by the witness, and fails without it', async () => {
    const { log } = await started();
    const skipping = log.withCall({ n: 2 });
    expect(await skipping.showTo(league)).toMatchObject({ detail: 'entry 4 must call roll 1' });
    expect(alone(await operator.exportOf(skipping)).fault).toMatchObject({ check: 'DICE', seq: 4 });

    const called = log.withCall();
    const answer = await called.showTo(league);
    const again = { ...called.entries[4], seq: 5, prev: called.match.head.hash };
    const repeating = log.withCall();
    repeating.entries.push(again);
    expect(await repeating.showTo(league)).toMatchObject({ detail: 'entry 5 must call roll 2' });
    expect(alone(await operator.exportOf(repeating))).toMatchObject({
      outcome: 'INVALID',
      fault: { seq: 5 },
    });
    expect(alone(await operator.exportOf(called.withRoll(answer))).fault).toBeNull();
  });

  test('to read the whole chain ahead leaves a history that no true log can follow', async () => {
    const { id, match, players, log } = await started();
    const ahead = log.withCall();
    await ahead.showTo(league);
    ahead.entries.push({ ...ahead.entries[4], seq: 5, prev: ahead.match.head.hash, n: 2 });
    expect(await ahead.showTo(league)).toHaveProperty('link');
    await expect(playOne(match, players)).rejects.toThrow('voided before this roll');
    expect(await withLeague(await exported(id))).toMatchObject(TWO_HISTORIES);
  });

  test('or to roll with a link of its own, fails', async () => {
    const called = (await started()).log.withCall();
    const rigged = called.withRoll({ link: hashText('six ones'), receipt: called.receipt });
    expect(alone(await operator.exportOf(rigged))).toMatchObject({
      outcome: 'INVALID',
      fault: { check: 'WITNESS', field: 'roll.witnesses.0.link' },
    });
  });
});

test("to hide a match passes the database's own audit, and not the witness's", async () => {
  const { id, match, players } = await started();
  await playOut(match, players);
  await eventually(async () => expect(await league.record(id)).toMatchObject({ ended: true }));
  await server.catchUp();
  await operator.hide(id);
  expect((await auditOf(server.db, findGame)).valid).toBe(true);
  const found = await audit();
  expect(found.outcome).toBe('INVALID');
  expect(describeAudit(found)).toMatch(
    new RegExp(`FAILED: match ${id}\\n.+the database has no such match.+lost or hidden`),
  );
});

describe('to swap the witness', () => {
  test('for its own is seen by whoever requires the league, before they join', async () => {
    const puppet = await new TestWitness().start({}, server.db);
    cleanUps.push(() => puppet.stop());
    const { url, token } = puppet;
    const { id } = await server.admin.post('/v1/witnesses', { url, token, name: 'The league' });
    const ada = await connect({ witnesses: [league.url] }).signIn('Ada');
    const match = await ada.create('greedy', { witnesses: [id] });
    const lacking = { outcome: 'UNREADABLE', message: expect.stringContaining('is not among') };
    expect(match.fault).toMatchObject(lacking);
    expect((await withLeague(await exported(match.id))).fault).toMatchObject(lacking);
    faults.length = 0;
  });

  test.each([
    ['another', (created, own) => ({ ...created, witnesses: [own] }), 'INVALID'],
    ['none', ({ format, serverKey, witnesses, ...plain }) => plain, 'UNREADABLE'],
  ])(
    'for %s, in a match under way, contradicts the record and every receipt',
    async (_, swap, outcome) => {
      const { id, match, players, log } = await started();
      await playOne(match, players);
      const own = { key: log.key.x, commitment: hashText('its own chain') };
      const swapped = operator.recreate(log, (created) => swap(created, own)).with(VOID);
      const file = await operator.exportOf(swapped);
      expect(alone(file).outcome).toBe('VALID');
      expect((await withLeague(file)).outcome).toBe(outcome);
      expect(verifyExport(file, { receipts: [match.receipt] }).outcome).toBe('INVALID');
      await operator.install(swapped);
      expect(await auditOn(id)).toMatchObject({ kind: 'FORKED', outcome: 'INVALID' });
    },
  );
});

describe("to move in a player's name", () => {
  test('with a token that it minted is told to that player, and counted in the report', async () => {
    const { ada, adas } = await twoPlayers({ storage: newStorage() });
    const { token } = await server.admin.post(`/v1/players/${ada.player.id}/tokens`, {});
    await server.as(token).post(`/v1/matches/${adas.id}/resign`);
    await adas.refresh();
    expect(unsignedMoves.splice(0)).toMatchObject([{ type: 'left', by: 'PLAYER' }]);
    const [seat] = alone(await exported(adas.id)).match.seats;
    expect(seat.signatures).toMatchObject({ signed: 0, unsigned: 1 });
  });

  test("with the player's signature from another move is refused, and fails if it is forced in", async () => {
    const { ada, adas } = await twoPlayers();
    await adas.move('roll');
    const { signature } = adas.entries.find(({ type }) => type === 'called');
    const body = { expectedSeq: adas.view.seq, signature };
    expect(
      await server.as(ada.key).problem(`POST /v1/matches/${adas.id}/resign`, body),
    ).toMatchObject({
      detail: expect.stringContaining('signature'),
    });
    const resign = {
      type: 'leave',
      player: ada.player.id,
      reason: 'RESIGNED',
      by: 'PLAYER',
      signature,
    };
    await operator.install((await operator.take(adas.id)).with(resign));
    const falseSignature = { outcome: 'INVALID', field: 'signature' };
    expect(alone(await exported(adas.id)).fault).toMatchObject(falseSignature);
    await (await connect({ key: ada.key }).open(adas.id)).refresh();
    expect(faults.splice(0)).toMatchObject([falseSignature]);
  });
});
