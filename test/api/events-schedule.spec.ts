import { useServer } from '../support/server.js';
import { OpenEvent, verified } from '../support/tournaments.js';

const server = useServer();

const SCORES = { A: 6000, B: 5000, C: 4000, D: 3000, E: 2000, F: 1000 };
const inSeconds = (seconds) => new Date(server.clock.now() + seconds * 1000).toISOString();

/** Round 1 has seated itself. */
async function started(settings, names) {
  const event = await OpenEvent.open(server, { autoAdvance: true, ...settings }, names);
  await event.ok('PATCH ', { startsAt: inSeconds(0) });
  await server.catchUp();
  return { event, tables: (await event.ok('GET /rounds/1')).tables };
}

async function roundsAfter(event, ms = 0) {
  await server.advance(ms);
  return (await event.list('rounds')).length;
}

test('an event plays its rounds and its final with the organiser doing nothing', async () => {
  const settings = { rounds: 2, finalists: 2, tableSize: 3, scoring: 'TOTAL', breakSeconds: 300 };
  const { event } = await started(settings, 'ABCDEF');
  for (const round of [1, 2]) {
    await event.reportRound(SCORES);
    const { nextRoundAt } = await event.schedule();
    expect((await event.me('F')).next).toMatchObject({
      step: 'WAIT_FOR_ROUND',
      until: nextRoundAt,
    });
    expect(await event.status()).toBe('PLAYING');
    expect(await roundsAfter(event, 200_000)).toBe(round);
    expect(await roundsAfter(event, 100_000)).toBe(round + 1);
  }
  expect(await event.steps('ABC')).toEqual({ A: 'REPORT', B: 'REPORT', C: 'OUT' });
  await event.reportRound({ A: 1000, B: 2000 });
  expect(await event.steps('ABC')).toEqual({ A: 'FINISHED', B: 'WON', C: 'FINISHED' });
  expect((await event.me('B')).results.map(({ roundName }) => roundName)).toEqual([
    'Round 1',
    'Round 2',
    'Final',
  ]);
  expect(await roundsAfter(event, 3600_000)).toBe(3);
  expect(
    (await event.history()).filter((line) => line === 'The tournament is finished.'),
  ).toHaveLength(1);
  expect((await verified(await event.ok('GET /export'))).valid).toBe(true);
});

test('each round is seated once, on three nodes and through a restart', async () => {
  const event = await OpenEvent.open(
    server,
    { autoAdvance: true, breakSeconds: 60, startsAt: inSeconds(600) },
    'ABCD',
  );
  await server.pause();
  server.clock.jump(600_000);
  await server.resume();
  await Promise.all([server.addNode(), server.addNode()]);
  expect(await roundsAfter(event)).toBe(1);
  await event.reportRound(SCORES);
  expect(await roundsAfter(event, 60_000)).toBe(2);
  await event.reportRound(SCORES);
  await server.restart();
  expect(await roundsAfter(event)).toBe(2);
  expect(await roundsAfter(event, 60_000)).toBe(3);
  const seatings = (await event.list('history')).filter(({ summary }) =>
    /was seated/.test(summary),
  );
  expect(seatings.map(({ by }) => by)).toEqual([null, null, null]);
});

test('a start with too few says so, and then waits for the organiser', async () => {
  const event = await OpenEvent.open(server, { checkIn: true, startsAt: inSeconds(60) }, 'ABC');
  await event.as('A', 'POST /check-in');
  await server.advance(60_000);
  expect((await event.schedule()).hold).toMatchObject({
    reason: 'CANNOT_SEAT',
    detail: expect.stringContaining('needs 2 entrants, and has 1 checked in'),
  });
  await event.as('B', 'POST /check-in');
  expect(await roundsAfter(event, 60_000)).toBe(0);
  await event.as('C', 'POST /check-in');
  await event.ok('PATCH ', { startsAt: inSeconds(60) });
  expect(await roundsAfter(event, 60_000)).toBe(1);
  expect((await event.schedule()).hold).toBeNull();
});

test('when time is up, a card that nobody contests counts, and its absentee forfeits', async () => {
  const { event, tables } = await started(
    { roundSeconds: 1200, tableSize: 2, breakSeconds: 600 },
    'ABCDEF',
  );
  const [alone, clashing, late] = tables;
  const [[came, absent], [one, other], [slow]] = tables.map(({ seats }) =>
    seats.map(({ name }) => name),
  );
  const { next } = await event.report(came, alone, { [came]: 5000 });
  expect(next.until).toBe((await event.schedule()).roundEndsAt);
  await event.report(one, clashing, SCORES);
  await event.report(other, clashing, { [other]: 9000 });
  expect((await event.schedule()).hold).toMatchObject({ reason: 'CLASH', tableIds: [clashing.id] });
  await server.advance(1100_000);
  expect((await event.table(alone)).resultSource).toBeNull();

  await server.advance(100_000);
  expect((await event.column('forfeits'))[absent]).toBe(1);
  expect(await event.table(clashing)).toMatchObject({ resultSource: null, hasClash: true });
  await event.record(clashing, SCORES);
  expect(await event.schedule()).toMatchObject({
    isTimeUp: true,
    hold: { reason: 'NO_RESULT', tableIds: [late.id] },
  });

  // A card that comes later still leaves the others time to contest it.
  await event.report(slow, late, SCORES);
  await server.advance(30_000);
  expect((await event.table(late)).resultSource).toBeNull();
  await server.advance(30_000);
  expect((await event.table(late)).resultSource).toBe('PLAYERS');
  expect(await roundsAfter(event, 600_000)).toBe(2);
  expect(await event.schedule()).toMatchObject({ isTimeUp: false, hold: null });
});

test('a tie for going on holds a knockout until there is a roll-off, and puts nobody out', async () => {
  const { event, tables } = await started({ format: 'KNOCKOUT', tableSize: 2 }, 'ABCD');
  await event.reportRound({ A: 1000, D: 1000, B: 2000, C: 500 });
  expect(await roundsAfter(event, 60_000)).toBe(1);
  expect((await event.schedule()).hold).toMatchObject({
    reason: 'TIE',
    entrantIds: tables[0].entrantIds,
  });
  expect(await event.steps()).toEqual({
    A: 'AWAIT_ORGANISER',
    B: 'WAIT_FOR_ROUND',
    C: 'OUT',
    D: 'AWAIT_ORGANISER',
  });
  await event.ok('PUT /roll-off', { entrantIds: event.idsOf('DA') });
  expect(await roundsAfter(event)).toBe(2);
  expect(await event.steps('AD')).toEqual({ A: 'OUT', D: 'REPORT' });
});

test('a tie for the last seat of the final holds it, unless the organiser seats it', async () => {
  const { event } = await started({ rounds: 1, finalists: 2 }, 'ABCD');
  await event.reportRound({ A: 3000, B: 2000, C: 2000, D: 1000 });
  expect(await roundsAfter(event)).toBe(1);
  expect((await event.schedule()).hold).toMatchObject({
    reason: 'TIE',
    entrantIds: event.idsOf('BC'),
  });
  expect(await event.seat()).toMatchObject({
    isFinal: true,
    warnings: [{ code: 'TIE_FOR_GOING_ON' }],
  });
});

test('an open dispute holds the next round, which is then seated by its ruling', async () => {
  const { event, tables } = await started(
    { diceSource: 'SERVER', format: 'KNOCKOUT', tableSize: 2 },
    'ABCD',
  );
  expect((await event.me('A')).next).toMatchObject({
    step: 'TAKE_SEAT',
    matchId: tables[0].matchId,
  });
  await event.join(tables[0], 'A');
  expect(await event.steps('AD')).toEqual({ A: 'PLAY', D: 'TAKE_SEAT' });
  await event.join(tables[0], 'D');
  await event.join(tables[1], 'BC');
  await event.resign(tables[0], 'D');
  const complaint = { seq: 0, reason: 'My phone did that' };
  const { id } = await event.players.D.post(`/v1/matches/${tables[0].matchId}/disputes`, complaint);
  await event.resign(tables[1], 'C');
  expect(await roundsAfter(event, 60_000)).toBe(1);
  expect((await event.schedule()).hold).toMatchObject({
    reason: 'DISPUTE',
    tableIds: [tables[0].id],
  });

  const ruling = { verdict: 'UPHELD', remedy: 'AMEND', places: [2, 1] };
  await server.admin.post(`/v1/disputes/${id}/ruling`, ruling);
  expect(await roundsAfter(event, 2000)).toBe(2);
  expect(await event.steps()).toEqual({ A: 'OUT', B: 'TAKE_SEAT', C: 'OUT', D: 'TAKE_SEAT' });
});

test('a void match holds the round, and says so', async () => {
  const { event, tables } = await started({ diceSource: 'SERVER' }, 'AB');
  await server.admin.post(`/v1/matches/${tables[0].matchId}/void`);
  await server.catchUp();
  expect((await event.schedule()).hold).toMatchObject({ reason: 'NO_RESULT' });
  expect(await event.steps('A')).toEqual({ A: 'AWAIT_ORGANISER' });
  await event.ok(`POST /tables/${tables[0].id}/match`);
  expect((await event.schedule()).hold).toBeNull();
});

test('nobody wins a final that nobody came to', async () => {
  const { event } = await started({ format: 'KNOCKOUT' }, 'AB');
  await event.reportRound({});
  expect(await event.status()).toBe('FINISHED');
  expect(await event.steps()).toEqual({ A: 'OUT', B: 'OUT' });
});

test('a round that the organiser drops does not seat itself again', async () => {
  const { event } = await started({}, 'ABCD');
  await event.ok('DELETE /rounds/1');
  expect(await roundsAfter(event, 60_000)).toBe(0);
  await event.seat();
  await event.reportRound(SCORES);
  expect(await roundsAfter(event)).toBe(2);
  const { changes } = await event.ok('DELETE /rounds/2');
  expect(changes.summary).toContain('Seating rounds by itself changed from true to false.');
  expect(await roundsAfter(event, 60_000)).toBe(1);
  await event.ok('PATCH ', { autoAdvance: true });
  expect(await roundsAfter(event)).toBe(2);
});
