import { disputableMatch, reason } from '../support/disputes.js';
import { playOut } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { changeFirstDie, changeRow } from '../support/tamper.js';
import { Event } from '../support/tournaments.js';
import { verdictOn } from '../support/verdict.js';

const server = useServer();
const AMEND = { verdict: 'UPHELD', remedy: 'AMEND' };
const rule = ({ id }, ruling) => server.admin.post(`/v1/disputes/${id}/ruling`, ruling);
const preview = ({ id }, ruling) => server.admin.post(`/v1/disputes/${id}/ruling/preview`, ruling);
const placesIn = ({ seats }) => seats.map(({ place }) => place);

describe('new scores alone', () => {
  it('leave a seat that resigned in its place, and rank the others', async () => {
    const input = { seatCount: 3, game: 'snake-eyes', options: { target: 11, teams: 3 } };
    const { match, players, complain } = await disputableMatch(server.admin, 0, input);
    const resigned = await players[0].post(`/v1/matches/${match.id}/resign`);
    expect((await playOut(resigned.match, players)).amended).toBe(false);
    for (const [scores, places] of [
      [
        [900, 20, 30],
        [3, 2, 1],
      ],
      [
        [900, 30, 20],
        [3, 1, 2],
      ],
    ]) {
      const ruled = await rule(await complain(), { ...AMEND, scores });
      expect([placesIn(ruled.match), ruled.match.amended]).toEqual([places, true]);
    }
    expect(verdictOn(await server.admin.get(`/v1/matches/${match.id}/export`))).toBe('VALID');
  });

  it('keep a seat that resigned with its team', async () => {
    const input = { seatCount: 3, game: 'snake-eyes', options: { target: 11 } };
    const { match, players, complain } = await disputableMatch(server.admin, 0, input);
    const resigned = await players[0].post(`/v1/matches/${match.id}/resign`);
    const before = placesIn(await playOut(resigned.match, players));
    const scores = before.map((place) => 50 * place);
    const ruled = await rule(await complain({ seq: 0 }), { ...AMEND, scores });
    expect(placesIn(ruled.match)).toEqual(before);
  });

  it('leave places that did not come from the scores', async () => {
    const input = { game: 'snake-eyes', options: { target: 11 } };
    const { match, players, complain } = await disputableMatch(server.admin, 0, input);
    await playOut(match, players);
    await rule(await complain(), { ...AMEND, scores: [50, 10], places: [2, 1] });
    const ruled = await rule(await complain(), { ...AMEND, scores: [60, 10] });
    expect(placesIn(ruled.match)).toEqual([2, 1]);
  });
});

describe('a preview', () => {
  it('stores nothing, and refuses what the ruling would', async () => {
    const { match, complain } = await disputableMatch(server.admin, 1);
    const dispute = await complain();
    expect(await preview(dispute, { verdict: 'UPHELD', remedy: 'VOID' })).toMatchObject({
      seq: match.seq,
      statusBefore: 'PLAYING',
      status: 'VOID',
      tournament: null,
    });
    expect((await server.admin.get(`/v1/matches/${match.id}`)).receipt).toBe(match.receipt);
    const refusal = (ruling) =>
      server.admin.problem(`POST /v1/disputes/${dispute.id}/ruling/preview`, ruling);
    expect((await refusal({ ...AMEND, places: [1, 2] })).detail).toContain('has ended');
    await rule(dispute, { verdict: 'REJECTED' });
    expect((await refusal({ verdict: 'UPHELD' })).detail).toContain('ruled on already');
  });

  /** A knockout whose final is seated, and a dispute over its first table. */
  async function knockout() {
    const players = await Promise.all([...'ABCD'].map((name) => server.admin.newPlayer(name)));
    const settings = { format: 'KNOCKOUT', tableSize: 2, game: 'snake-eyes', diceSource: 'SERVER' };
    const entrants = players.map(({ id }) => ({ playerId: id }));
    const event = await Event.create(server.admin, settings, entrants);
    const { tables } = await event.seat();
    for (const { matchId, seats } of tables) {
      const seated = seats.map(({ name }) => players.find((player) => player.name === name));
      for (const player of seated) await player.post(`/v1/matches/${matchId}/join`, { seed: 's' });
      await seated[1].post(`/v1/matches/${matchId}/resign`);
    }
    await event.seat();
    const [{ matchId, seats }] = tables;
    const dispute = await server.admin.post(`/v1/matches/${matchId}/disputes`, { seq: 0, reason });
    return { event, dispute, matchId, names: seats.map(({ name }) => name) };
  }

  it('tells what then happens to the standings and to a round that is seated', async () => {
    const { event, dispute, names } = await knockout();
    const [ranks, ruling] = [await event.column('rank'), { ...AMEND, places: [2, 1] }];
    const { seats, tournament } = await preview(dispute, ruling);
    expect(seats).toMatchObject([
      { placeBefore: 1, place: 2, left: false },
      { placeBefore: 2, place: 1, left: true },
    ]);
    expect(tournament).toMatchObject({ id: event.id, changes: { laterRounds: [2] } });
    expect(tournament.changes.summary.join()).toContain(`${names[1]} would now have gone on`);
    expect(await event.column('rank')).toEqual(ranks);

    await rule(dispute, ruling);
    const moves = tournament.changes.standings.map(({ entrant, rank }) => [entrant.name, rank]);
    expect(moves.length).toBeGreaterThan(0);
    expect(await event.column('rank')).toEqual({ ...ranks, ...Object.fromEntries(moves) });
  });

  it('and a void reach the table although an entry is damaged', async () => {
    const { event, dispute, matchId } = await knockout();
    await changeRow(server.db, matchId, 1, () => 'oops');
    const ruling = { verdict: 'UPHELD', remedy: 'VOID' };
    expect((await preview(dispute, ruling)).tournament.changes.summary[0]).toContain('no result');
    await rule(dispute, ruling);
    const [{ seats }] = (await event.ok('GET /rounds/1')).tables;
    expect(placesIn({ seats })).toEqual([null, null]);
  });
});

test('the list follows the latest check of a log, and the first finding is kept', async () => {
  const { match, entries, complain } = await disputableMatch(server.admin, 2);
  const [first] = [await complain(), await complain()];
  const listed = async () =>
    (await server.admin.get(`/v1/disputes?matchId=${match.id}`)).items.map(
      ({ evidence }) => evidence.valid,
    );
  await changeRow(server.db, match.id, 4, changeFirstDie);
  expect((await server.admin.get(`/v1/disputes/${first.id}`)).evidence.valid).toBe(false);
  expect(await listed()).toEqual([false, false]);

  const third = await complain();
  await changeRow(server.db, match.id, 4, (entry) => void (entry.roll = entries[4].roll));
  const { evidence } = await server.admin.get(`/v1/disputes/${third.id}`);
  expect(evidence.valid).toBe(true);
  expect(evidence.warnings.join()).toContain(third.evidence.summary);
  expect((await listed())[0]).toBe(true);
});
