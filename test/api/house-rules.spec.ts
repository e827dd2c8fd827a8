// A later release adds an option to 10,000, as docs/rules-versions.md says. All that is stored lives on.
import { readdirSync, readFileSync } from 'node:fs';
import { wholeNumber } from '../../src/core/kit/shapes.js';
import { addScore } from '../../src/core/kit/turn-order.js';
import { greedy as released } from '../../src/games/greedy/greedy.game.js';
import strategy from '../../src/games/greedy/greedy.strategy.js';
import { Catalogue } from '../../src/core/play/catalogue.js';
import { verifyExport } from '../../src/core/verify/verify.js';
import { findGame as findReleased } from '../../src/games/catalogue.js';
import { MatchWriter } from '../../src/server/matches/match-writer.js';
import { eventually, movePath, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';

const later = {
  ...released,
  rulesVersion: released.rulesVersion + 1,
  earlierVersions: [
    { rulesVersion: released.rulesVersion, impliedOptions: { bankBonus: 0 } },
    ...(released.earlierVersions ?? []),
  ],
  shapes: {
    ...released.shapes,
    options: released.shapes.options.extend({
      bankBonus: wholeNumber(0, 500, 50).default(0).describe('Extra points for each bank.'),
    }),
  },
  rollLimit: (options, seatCount) => released.rollLimit(options, seatCount) + options.bankBonus,
  play(position, move, dice) {
    const step = released.play(position, move, dice);
    if (move.move !== 'bank' || !step.position) return step;
    const { turnSeat, options } = position;
    return { ...step, position: addScore(step.position, turnSeat, options.bankBonus) };
  },
};
const findGame = new Catalogue([later]).find;

const games = [{ ...later, strategy: { casualMove: strategy.casualMove } }];
const server = useServer({}, { games, builtInGames: false });
const exportOf = ({ id }) => server.admin.get(`/v1/matches/${id}/export`);
const byOldRelease = (file) => verifyExport(file, { findGame: findReleased });

/** A match in play that the earlier release made. */
async function oldMatch(order) {
  const players = [await server.admin.newPlayer(), await server.admin.newPlayer()];
  const { id: appId } = await server.admin.get('/v1/app');
  const { record } = await server
    .get(MatchWriter)
    .create({ appId, game: released, players: players.map(({ id }) => id), ...order });
  const { match } = await server.admin.post(`/v1/matches/${record.id}/start`);
  return { match, players };
}

async function rollAndKeep({ match, players: [player] }) {
  await player.post(movePath(match, 'roll'), { dice: [5, 5, 5, 2, 3, 4] });
  await player.post(movePath(match, 'keep'), { dice: [5, 5, 5] });
}

async function scoreAfterBank({ match, players: [player] }) {
  return (await player.post(movePath(match, 'bank'))).match.seats[0].score;
}

test.each(readdirSync('test/recorded/greedy'))('the old log %s verifies', (name) => {
  const file = JSON.parse(readFileSync(`test/recorded/greedy/${name}`, 'utf8'));
  expect(verifyExport(file, { findGame }).fault).toBeNull();
});

test('a new match plays by the option, and an old verifier passes no judgement on it', async () => {
  const order = { diceSource: 'PHYSICAL', options: { bankBonus: 50 } };
  const table = await startMatch(server.admin, order);
  await rollAndKeep(table);

  expect(await scoreAfterBank(table)).toBe(550);
  const file = await exportOf(table.match);
  expect(verifyExport(file, { findGame }).outcome).toBe('VALID');
  expect(byOldRelease(file).outcome).toBe('UNREADABLE');
});

test('a match in play goes on from its snapshot, and both verifiers accept it', async () => {
  const table = await oldMatch({ diceSource: 'PHYSICAL' });
  await rollAndKeep(table);
  await server.restart();

  expect(await scoreAfterBank(table)).toBe(500);
  const file = await exportOf(table.match);
  expect(verifyExport(file, { findGame }).outcome).toBe('VALID');
  expect(byOldRelease(file).outcome).toBe('VALID');

  file.entries[0].options.bankBonus = 50;
  expect(verifyExport(file, { findGame }).fault).toMatchObject({ check: 'RULES', seq: 0 });
});

test('an old match shows the option, counts for the records, and has a rematch', async () => {
  const { match, players } = await oldMatch();
  const shown = await server.admin.graphql(
    'query($id: ID!) { match(id: $id) { ... on GreedyMatch { options { bankBonus } } } }',
    { id: match.id },
  );
  expect(shown.match.options).toEqual({ bankBonus: 0 });

  await players[1].post(`/v1/matches/${match.id}/resign`);
  await eventually(async () => {
    const stats = await server.admin.get(`/v1/players/${players[1].id}/stats`);
    expect(stats).toMatchObject({ played: 1, won: 0 });
  });
  const { entries } = await players[0].post(`/v1/matches/${match.id}/rematch`);
  const [first] = (await exportOf(match)).entries;
  expect([entries[0].rulesVersion, entries[0].options]).toEqual([1, first.options]);
});

test.each([
  [{}, 1],
  [{ bankBonus: 0, diceCount: 6 }, 1],
  [{ diceCount: 5 }, released.rulesVersion],
  [{ bankBonus: 50 }, later.rulesVersion],
])('a new match with %j is logged as version %i', async (options, rulesVersion) => {
  const file = await exportOf((await startMatch(server.admin, { options })).match);
  expect(file.entries[0].rulesVersion).toBe(rulesVersion);
  expect(verifyExport(file, { findGame }).outcome).toBe('VALID');
  expect(byOldRelease(file).outcome).toBe(options.bankBonus ? 'UNREADABLE' : 'VALID');
});
