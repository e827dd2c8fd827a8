// What holds for every game's strategy, whatever its options.
import { z } from 'zod';
import { strategyOf } from '../../../test/support/strategies.js';
import { Expert } from '../../core/bots/expert.js';
import { duel, playersOf, playMatch, seededDice } from '../../core/bots/simulation.js';
import { resolveOptions } from '../../core/play/setup.js';
import { findGame, games } from '../../games/catalogue.js';

/** Each option at one of its extremes or choices, as the dice decide. */
function unusualOptions(game, dice) {
  const { properties } = z.toJSONSchema(game.shapes.options);
  const fields = Object.entries(game.shapes.options.shape).map(([name, field]) => {
    const { minimum, maximum, type, default: usual } = properties[name];
    const choices =
      field.unwrap().options ?? (type === 'boolean' ? [true, false] : [minimum, maximum, usual]);
    const valid = choices.filter(
      (choice) => choice !== undefined && field.safeParse(choice).success,
    );
    return [name, valid[dice(1)[0] % valid.length]];
  });
  return resolveOptions(game, undefined, Object.fromEntries(fields));
}

describe.each(games.map((game) => [game.name, game]))('the strategy of %s', (_, game) => {
  it.each([1, 2, 3])('makes only legal moves under unusual options, seed %i', async (seed) => {
    const dice = seededDice(seed);
    const options = unusualOptions(game, dice);
    const seatCount = [3, 10].find((count) => !game.checkSeats?.(options, count));
    const strategy = strategyOf(game);
    const players = Array(seatCount).fill(strategy.casualMove);
    const { solver } = strategy;
    const faults = [];
    if (solver) {
      const solution = structuredClone(solver.solve(options));
      solver.oddsShape.strict().parse(solver.odds(solution, options));
      const expert = new Expert(game, solver, solution);
      players[1] = (position) => {
        const { moves } = expert.advise(position);
        faults.push(...moves.filter(({ value }) => !Number.isFinite(value)));
        return moves.find(({ best }) => best);
      };
    }
    // A move that the rules refuse throws.
    const { position } = playMatch({ ...game, rollLimit: () => 400 }, options, players, dice);
    expect(position.places).toContain(1);
    expect(faults).toEqual([]);
  });

  it('finishes ordinary matches well within the roll limit', async () => {
    const { casualMove } = strategyOf(game);
    const dice = seededDice(5);
    const play = () => playMatch(game, resolveOptions(game), [casualMove, casualMove], dice);
    const endings = Array.from({ length: 30 }, () => play().position.ending);
    expect(new Set(endings)).toEqual(new Set(['PLAYED_OUT']));
  });
});

it.each([
  ['greedy', 80],
  ['whamee', 150],
  ['ship-captain-crew', 20_000],
])('lets the expert at %s beat the casual bot by three standard errors', async (id, matches) => {
  const game = findGame(id);
  const options = resolveOptions(game);
  const players = playersOf(game, strategyOf(game), options, ['EXPERT', 'CASUAL']);
  const wins = duel(game, options, players, { matches, seed: 1 });
  expect(wins.value - 0.5).toBeGreaterThan(3 * wins.standardError);
});
