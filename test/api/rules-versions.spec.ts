// The house rules of 10,000 are its version 2. Whatever uses none of them stays open to release 1.0.0.
import { readFileSync } from 'node:fs';
import { Audit } from '../../src/client/audit.js';
import { publicKeysOf } from '../../src/client/signing-keys.js';
import { verifyTournament } from '../../src/core/verify/verify-tournament.js';
import { verifyExport } from '../../src/core/verify/verify.js';
import { findGame } from '../../src/games/catalogue.js';
import { forged } from '../support/export.js';
import { eventually, movePath, playOut, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const server = useServer();
const ALL_FOUR = { threeZilchPenalty: 1000, lastRound: false, mustRollHotDice: true, diceCount: 5 };
const released = JSON.parse(readFileSync('test/released/1.0.0/tournament.json', 'utf8'));
const onlyVersion1 = (id, version) => (version === 1 ? findGame(id, 1) : undefined);
const exportOf = ({ id }) => server.admin.get(`/v1/matches/${id}/export`);
const outcomes = (file) =>
  [findGame, onlyVersion1].map((known) => verifyExport(file, { findGame: known }).outcome);

test('an ordinary match is logged as the release logged it, and shows every option', async () => {
  const { match, players } = await startMatch(server.admin, { options: { target: 1000 } });
  const file = await exportOf(await playOut(match, players));
  const { rulesVersion, options, rollLimit } = released.matches[0].entries[0];
  expect(file.entries[0]).toMatchObject({ rulesVersion, rollLimit });
  expect(file.entries[0].options).toEqual(options);
  expect(outcomes(file)).toEqual(['VALID', 'VALID']);
  expect(match.options).toMatchObject({ ...options, diceCount: 6, lastRound: true });
});

test('a preset keeps its name and version 1, in a quick match too', async () => {
  const player = await server.admin.newPlayer();
  const { match } = await player.post('/v1/games/greedy/quick-match', { preset: 'farkle' });
  expect([match.preset, (await exportOf(match)).entries[0].rulesVersion]).toEqual(['farkle', 1]);
  const changed = await startMatch(server.admin, {
    preset: 'farkle',
    options: { lastRound: false },
  });
  expect(changed.match.preset).toBeNull();
});

test.each(Object.entries(ALL_FOUR))(
  '%s: %s makes version 2, and its rematch',
  async (name, value) => {
    const { match, players } = await startMatch(server.admin, {
      options: { target: 500, [name]: value },
    });
    await players[0].post(movePath(match, 'roll'));
    await players[1].post(`/v1/matches/${match.id}/resign`);
    expect(outcomes(await exportOf(match))).toEqual(['VALID', 'UNREADABLE']);
    const { entries } = await players[0].post(`/v1/matches/${match.id}/rematch`);
    expect(entries[0]).toMatchObject({ rulesVersion: 2, options: { [name]: value } });
  },
);

test('a match with a house rule does not count for the records, and an ordinary one does', async () => {
  const { match, players } = await startMatch(server.admin, { options: { diceCount: 5 } });
  await players[0].post(`/v1/matches/${match.id}/resign`);
  const ordinary = await startMatch(server.admin, { players });
  await players[0].post(`/v1/matches/${ordinary.match.id}/resign`);
  await eventually(async () => {
    const stats = await server.admin.get(`/v1/players/${players[0].id}/stats`);
    expect(stats).toMatchObject({ played: 1, won: 0 });
  });
});

test('contradictory options are refused everywhere, and are invalid in a log', async () => {
  const order = { preset: 'farkle', options: { diceCount: 5 } };
  for (const [route, more] of [
    ['POST /v1/games/greedy/matches'],
    ['POST /v1/games/greedy/odds'],
    ['POST /v1/tournaments', { name: 'Night', game: 'greedy', format: 'TABLES' }],
  ]) {
    const { detail } = await server.admin.problem(route, { ...order, ...more });
    expect(detail).toMatch('five dice cannot make a combination of six');
  }
  const file = await exportOf((await startMatch(server.admin, { options: ALL_FOUR })).match);
  const lie = forged(file, (log) => (log[0].options.straight = 1500));
  expect(verifyExport(lie, { findGame }).fault).toMatchObject({ check: 'RULES', seq: 0 });
});

test("a dispute gives a roll's chance with five dice", async () => {
  const { match, players } = await startMatch(server.admin, {
    options: ALL_FOUR,
    diceSource: 'PHYSICAL',
  });
  await players[0].post(movePath(match, 'roll'), { dice: [2, 2, 3, 4, 6] });
  const dispute = await players[0].post(`/v1/matches/${match.id}/disputes`, {
    roll: 1,
    reason: 'Odd',
  });
  expect(dispute.evidence.chance.outcome).toBeCloseTo(600 / 6 ** 5, 12);
});

test('the SDK holds a view to the options that its version implies, where it shows them', async () => {
  const { match } = await startMatch(server.admin);
  const { entries, keys } = await exportOf(match);
  const faultWith = (options) => {
    const audit = new Audit(match.id, findGame, () => {});
    for (const entry of entries) audit.addEntry(entry);
    audit.checkView({ ...match, options }, publicKeysOf(keys));
    return audit.fault?.field;
  };
  const views = [match.options, entries[0].options, { ...match.options, lastRound: false }];
  expect(views.map(faultWith)).toEqual([undefined, undefined, 'options.lastRound']);
});

describe("an online tournament's export", () => {
  const verdicts = (file) =>
    [findGame, onlyVersion1].map((known) => {
      const verifyMatch = (match, onStep) => verifyExport(match, { findGame: known, onStep });
      return verifyTournament(file, known, verifyMatch).outcome;
    });

  async function exportWith(options) {
    const guests = ['A', 'B'].map((name) => ({ name, guest: true }));
    const event = await Event.create(server.admin, { diceSource: 'SERVER', options }, guests);
    await event.seat();
    return event.ok('GET /export');
  }

  test("has exactly its matches' options, as the release demands", async () => {
    const file = await exportWith({ target: 1000 });
    expect([file.options, file.matches[0].entries[0].options]).toEqual([
      released.options,
      released.options,
    ]);
    expect(verdicts(file)).toEqual(['VALID', 'VALID']);
    const claiming = (more) => verdicts({ ...file, options: { ...file.options, ...more } })[0];
    expect(claiming({ diceCount: 5 })).toBe('INVALID');
  });

  test('with house rules is of version 2', async () => {
    const file = await exportWith(ALL_FOUR);
    expect(file.matches[0].entries[0]).toMatchObject({ rulesVersion: 2, options: ALL_FOUR });
    expect(verdicts(file)).toEqual(['VALID', 'UNREADABLE']);
  });
});
