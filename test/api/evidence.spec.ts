import { games } from '../../src/games/catalogue.js';
import { disputableMatch, reason } from '../support/disputes.js';
import { movePath, playOne } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { changeFirstDie, changeRow, rewriteLog, unguarded } from '../support/tamper.js';

const server = useServer();
const played = (...given) => disputableMatch(server.admin, ...given);
const FIRST_ROLL = 4;

describe('evidence from an honest log', () => {
  it('recomputes the roll, and shows the scores and the entries around it', async () => {
    const { match, players, entries, complain } = await played(30);
    const { seq, seat, roll, scores } = entries.find((entry) => entry.roll && entry.seq > 15);
    const dispute = await complain({ roll: roll.n, receipt: match.receipt });
    expect(dispute).toMatchObject({
      status: 'OPEN',
      matchId: match.id,
      seq,
      roll: roll.n,
      reason,
      player: { id: players[0].id },
    });
    expect(dispute.evidence).toMatchObject({
      valid: true,
      outcome: 'VALID',
      summary: expect.stringContaining(`Roll ${roll.n} (${roll.dice.join('-')})`),
      seat,
      recordedDice: roll.dice,
      recomputedDice: roll.dice,
      scoresBefore: entries[seq - 1].scores,
      scoresAfter: scores,
      fault: null,
      savedReceipt: { seq: match.seq, contradicted: false },
      nearby: entries.slice(seq - 5, seq + 6),
    });
    expect((await complain({ seq })).roll).toBe(roll.n);
    expect((await playOne(match, players)).match.seq).toBe(match.seq + 1);
  });

  it.each(games)('holds for a whole match of $name', async ({ id: game }) => {
    const { evidence } = await (await played(400, { game })).complain({ roll: 1 });
    expect(evidence).toMatchObject({ valid: true, recomputedDice: evidence.recordedDice });
    expect(evidence.chance.faces).toBeGreaterThan(0);
  });

  it('gives the chance of a zilch, and does not vouch for physical dice', async () => {
    const { match, players, complain } = await played(0, { diceSource: 'PHYSICAL' });
    await players[0].post(movePath(match, 'roll'), { dice: [2, 2, 3, 3, 4, 6] });
    const { evidence } = await complain();
    expect(evidence).toMatchObject({
      valid: true,
      recomputedDice: null,
      summary: expect.stringContaining('by hand'),
    });
    expect(evidence.warnings.join()).toContain('not proven');
    expect(evidence.chance.faces).toBeCloseTo(180 / 6 ** 6, 12);
    expect(evidence.chance.outcome).toBeCloseTo(1440 / 6 ** 6, 12);
  });

  it('covers an entry that is no roll', async () => {
    const dispute = await (await played(0)).complain({ seq: 0 });
    expect(dispute).toMatchObject({
      roll: null,
      evidence: { valid: true, seat: null, recordedDice: null, chance: null },
    });
  });
});

describe('evidence from a database that was tampered with', () => {
  it.each([
    ['in one row', (id) => changeRow(server.db, id, FIRST_ROLL, changeFirstDie)],
    [
      'and chained afresh',
      (id) => rewriteLog(server.db, id, (log) => changeFirstDie(log[FIRST_ROLL])),
    ],
  ])('shows a die changed %s, even after the complaint', async (_, tamper) => {
    const { match, entries, complain } = await played();
    const { id } = await complain();
    await tamper(match.id);
    const { evidence } = await server.admin.get(`/v1/disputes/${id}`);
    const { dice } = entries[FIRST_ROLL].roll;
    expect(evidence).toMatchObject({
      valid: false,
      summary: expect.stringContaining('at roll 1 (entry 4), the dice are not'),
      recomputedDice: dice,
      recordedDice: dice.with(0, (dice[0] % 6) + 1),
      fault: { check: 'DICE', seq: FIRST_ROLL, field: 'roll.dice', expected: JSON.stringify(dice) },
    });

    const later = (await complain({ roll: 3 })).evidence;
    expect(later).toMatchObject({
      valid: false,
      scoresAfter: null,
      recomputedDice: later.recordedDice,
    });
  });

  const row = (seq, change) => (id) => changeRow(server.db, id, seq, change);
  const drop = (seq) => (matchId) =>
    unguarded(server.db, (tx) => tx.entry.deleteMany({ where: { matchId, seq } }));
  const blameTheApp = (entry) => void (entry.by = 'APP');
  const raiseScore = (id) => server.db.$executeRaw`
    UPDATE "Match" SET snapshot = jsonb_set(snapshot::jsonb, '{position,scores,0}', '9950')::text
    WHERE id = ${id}::uuid`;

  it.each([
    ['a change that the rules allow', row(6, blameTheApp), 6, 'row was changed'],
    ['such a change in the last row but one', row(14, blameTheApp), 14, 'row was changed'],
    [
      'such a change in the last row',
      row(15, blameTheApp),
      15,
      "not the one that the match's row is for",
    ],
    [
      'a changed link to the row before',
      row(6, (entry) => void (entry.prev = '0'.repeat(64))),
      6,
      'does not follow on from entry 5',
    ],
    ['a changed score', row(6, (entry) => void (entry.scores[1] += 50)), 6, 'scores are not'],
    [
      'a field given twice',
      row(6, (entry) => `{"seat":9,${JSON.stringify(entry).slice(1)}`),
      6,
      'canonical',
    ],
    ['text that is not JSON', row(FIRST_ROLL, () => 'oops'), FIRST_ROLL, 'not JSON'],
    ['a deleted row', drop(FIRST_ROLL), FIRST_ROLL, 'row is missing'],
    ['a deleted last row', drop(15), 15, 'ends with entry 14'],
    ['a log deleted whole', drop(undefined), 0, 'row is missing'],
    ['a score raised outside the log', raiseScore, null, 'not what its log adds up to'],
  ])('names the row with %s', async (_, tamper, seq, words) => {
    const { match, complain } = await played();
    await tamper(match.id);
    const { evidence } = await complain();
    expect(evidence).toMatchObject({
      valid: false,
      outcome: 'INVALID',
      fault: { seq },
      summary: expect.stringContaining(words),
    });
  });

  it('does not call a log false that it only cannot read', async () => {
    const { match, complain } = await played();
    const { id } = await complain();
    await rewriteLog(server.db, match.id, (log) => void (log[6].type = 'paused'));
    const listed = async () =>
      (await server.admin.get('/v1/disputes')).items.find((each) => each.id === id);
    const unchecked = { valid: false, outcome: 'UNREADABLE' };
    const { evidence } = await server.admin.get(`/v1/disputes/${id}`);
    expect(evidence).toMatchObject(unchecked);
    expect((await listed()).evidence).toMatchObject(unchecked);

    const asReleased = JSON.stringify({ ...evidence, outcome: undefined });
    await server.db.dispute.update({
      where: { id },
      data: { evidence: asReleased, laterOutcome: null },
    });
    expect((await listed()).evidence).toMatchObject(unchecked);

    expect((await complain({ roll: 1, receipt: match.receipt })).evidence.outcome).toBe('INVALID');
  });

  it('shows a rewrite that only a saved receipt contradicts', async () => {
    const { match, complain } = await played();
    await rewriteLog(server.db, match.id, (log) => blameTheApp(log[6]));
    expect((await complain()).evidence.valid).toBe(true);
    const { id, evidence } = await complain({ roll: 1, receipt: match.receipt });
    const finding = {
      valid: false,
      savedReceipt: { seq: match.seq, contradicted: true },
      fault: { check: 'SAVED' },
    };
    expect(evidence).toMatchObject({
      ...finding,
      summary: expect.stringContaining('contradicts a saved receipt'),
    });
    expect((await server.admin.get(`/v1/disputes/${id}`)).evidence).toMatchObject(finding);
  });

  it('takes a complaint about an entry that a restore lost, given its receipt', async () => {
    const { match, players, complain } = await played();
    const backup = await server.db.match.findFirst({ where: { id: match.id } });
    const { receipt } = await playOne(match, players);
    const seq = match.seq + 1;
    await drop(seq)(match.id);
    await server.db.match.update({ where: { id: match.id }, data: backup });
    expect((await complain({ seq, receipt })).evidence.summary).toContain('cut short');
  });
});
