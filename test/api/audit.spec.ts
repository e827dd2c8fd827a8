// What is checked beyond one match: the count of all dice, a tournament, and a whole database.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROLLBOOK } from '../../scripts/local-server.mjs';
import { countOf, FACES } from '../../src/core/kit/faces.js';
import { verifyExport } from '../../src/core/verify/verify.js';
import { findGame } from '../../src/games/catalogue.js';
import { verifyTournament } from '../../src/core/verify/verify-tournament.js';
import { eventually, movePath, playOne, playOut, startMatch } from '../support/matches.js';
import { useServerOnDisk } from '../support/server.js';
import { changeFirstDie, changeRow } from '../support/tamper.js';
import { Event } from '../support/tournaments.js';

const server = useServerOnDisk();

async function facesInLogs() {
  const rolls = (await server.db.entry.findMany()).map(({ text }) => JSON.parse(text).roll);
  const dice = rolls.flatMap((roll) => (roll?.link ? roll.dice : []));
  return { dice: dice.length, faces: FACES.map((face) => countOf(dice, face)) };
}

async function expectFairness(more = {}, node = server) {
  const expected = { ...(await facesInLogs()), ...more };
  await eventually(async () =>
    expect(await node.nobody.get('/v1/fairness')).toMatchObject(expected),
  );
}

describe('/v1/fairness', () => {
  it('starts at nothing', async () => {
    await expectFairness({
      dice: 0,
      chiSquare: 0,
      pValue: 1,
      voidedMatches: 0,
      unseededMatches: 0,
    });
  });

  it('counts a match in play, and not again when it ends; nor physical dice at all', async () => {
    const physical = await startMatch(server.admin, { diceSource: 'PHYSICAL' });
    await physical.players[0].post(movePath(physical.match, 'roll'), { dice: [1, 1, 1, 1, 1, 1] });
    const { match, players } = await startMatch(server.admin, { options: { target: 1000 } });
    await expectFairness({ dice: 0 });
    const { match: rolled } = await playOne(match, players);
    await expectFairness({ dice: 6 });
    await playOut(rolled, players);
    await expectFairness();
  });

  it('counts matches that were voided or had no seed, and follows a ruling', async () => {
    const { admin } = server;
    const players = [(await admin.newPlayer()).id, (await admin.newPlayer()).id];
    const create = async () => (await admin.post('/v1/games/slam/matches', { players })).match.id;
    const [lobby, started] = [await create(), await create()];
    await admin.post(`/v1/matches/${started}/start`, {});
    for (const id of [lobby, started]) await admin.post(`/v1/matches/${id}/void`, {});
    await expectFairness({ voidedMatches: 1, unseededMatches: 1 });
    const dispute = await admin.post(`/v1/matches/${started}/disputes`, { seq: 2, reason: 'Why?' });
    await admin.post(`/v1/disputes/${dispute.id}/ruling`, {
      verdict: 'UPHELD',
      remedy: 'AMEND',
      places: [1, 2],
    });
    await expectFairness({ voidedMatches: 0, unseededMatches: 1 });
  });

  it('counts each die once while two nodes play and count, and after a restart', async () => {
    const nodes = [server, await server.addNode()];
    const play = async (game, index) => {
      const app = (await server.newApp()).at(nodes[index % 2]);
      const started = await startMatch(app, { game });
      let { match } = started;
      while (match.status === 'PLAYING') {
        ({ match } = await playOne(match, started.players));
        await nodes[match.seq % 2].nobody.get('/v1/fairness');
      }
    };
    await Promise.all(
      ['greedy', 'slam', 'whamee', 'snake-eyes', 'ship-captain-crew', 'slam'].map(play),
    );
    for (const node of nodes) await expectFairness({}, node);
    await server.restart();
    const { fairness } = await server.nobody.graphql('{ fairness { dice faces } }');
    expect(fairness).toEqual(await facesInLogs());
  });
});

it("a tournament's export verifies through no-shows, rulings, corrections and erasure", async () => {
  const { admin } = server;
  const players = await Promise.all([...'ABCDEFGH'].map((name) => admin.newPlayer(name)));
  const entrants = players.map(({ id }) => ({ playerId: id }));
  const event = await Event.create(admin, { game: 'slam', diceSource: 'SERVER' }, entrants);
  const verified = async () =>
    verifyTournament(await event.ok('GET /export?format=json'), findGame, (match, onStep) =>
      verifyExport(match, { findGame, onStep }),
    );
  const { tables } = await event.seat({});
  expect((await verified()).fault).toBeNull();

  await admin.post(`/v1/matches/${tables[0].matchId}/resign`, { seat: 1 });
  for (const { matchId } of tables)
    await playOut((await admin.post(`/v1/matches/${matchId}/start`, {})).match, players);
  const { id } = await admin.post(`/v1/matches/${tables[0].matchId}/disputes`, {
    roll: 1,
    reason: 'Why?',
  });
  await admin.post(`/v1/disputes/${id}/ruling`, {
    verdict: 'UPHELD',
    remedy: 'AMEND',
    scores: [1, 2, 77],
  });
  expect((await verified()).fault).toBeNull();
  await eventually(async () => {
    expect((await event.column('totalScore'))[tables[0].seats[3].name]).toBe(77);
    expect(await verified()).toMatchObject({
      fault: null,
      notes: [],
      tournament: { results: { fromMatches: 2 } },
    });
  });

  await event.record(tables[1], Object.fromEntries(players.map(({ name }) => [name, 99])));
  await admin.ok(`DELETE /v1/players/${players[0].id}`);
  const { fault, notes, tournament } = await verified();
  expect(fault).toBeNull();
  expect(notes.join()).toContain("table 2, the organiser's result counts");
  expect(tournament.results).toEqual({ fromMatches: 1, typed: 1 });
});

describe('rollbook audit', () => {
  function run(env, ...flags) {
    return new Promise((resolve) => {
      execFile(process.execPath, [ROLLBOOK, 'audit', ...flags], { env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
  }

  /** Without the master key, and with the server stopped, as the embedded database needs. */
  async function audit(...flags) {
    const { DATABASE_URL, ROLLBOOK_DATA_DIR } = server.env;
    await server.pause();
    const answer = await run({ DATABASE_URL, ROLLBOOK_DATA_DIR }, ...flags);
    await server.resume();
    return answer;
  }

  it('passes an honest database, with many matches and a long log', async () => {
    const { players, ...long } = await startMatch(server.admin, { options: { target: 100_000 } });
    for (let { match } = long; match.seq < 520;) ({ match } = await playOne(match, players));
    for (let made = 0; made < 9; made++) await server.admin.post('/v1/games/slam/matches', {});
    const counts = {
      matches: await server.db.match.count(),
      entries: await server.db.entry.count(),
    };
    const { code, stdout } = await audit('--json');
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { valid: true, ...counts, faults: [] }]);
  });

  it('names a changed row, and a log whose match was deleted', async () => {
    const { match, players } = await startMatch(server.admin);
    await playOne(match, players);
    await changeRow(server.db, match.id, 4, changeFirstDie);
    const { id } = (await server.admin.post('/v1/games/slam/matches', {})).match;
    await server.db.match.delete({ where: { id } });
    const { code, stdout } = await audit();
    expect(code).toBe(1);
    expect(stdout).toContain(
      `FAILED: match ${match.id}\nAt Player 0's roll 1 (entry 4), the dice are not`,
    );
    expect(stdout).toMatch(/The log shows [\d-]+, where the true dice are [\d-]+\./);
    expect(stdout).toContain(
      `FAILED: match ${id}\nThe log is there, but the match's row is missing`,
    );
    expect(stdout).toContain('2 matches did not verify');
  });

  it('does not pass a database that is not there, or make one', async () => {
    const folder = join(tmpdir(), `rollbook-absent-${process.pid}`);
    const answer = await run({ ROLLBOOK_DATA_DIR: folder });
    expect(answer).toMatchObject({ code: 2, stderr: expect.stringContaining('no data folder') });
    expect(existsSync(folder)).toBe(false);
  });
});
