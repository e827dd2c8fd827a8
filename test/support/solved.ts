// A game with its options solved: for testing odds and advice without a server.
import { Expert } from '../../src/core/bots/expert.js';
import { playMove, seededDice } from '../../src/core/bots/simulation.js';
import { Mean } from '../../src/core/bots/statistics.js';
import { bestOf } from '../../src/core/kit/strategy.js';
import { openingPosition, resolveOptions } from '../../src/core/play/setup.js';

export function solved(game, strategy, overrides = {}, preset = undefined) {
  const options = resolveOptions(game, preset, overrides);
  const { solver } = strategy;
  // As it would come back from a worker thread.
  const solution = structuredClone(solver.solve(options));
  const expert = new Expert(game, solver, solution);

  /** The opening position with some of its fields, and of its state's, replaced. */
  const at = ({ state, seats = 2, ...fields } = {}) => {
    const opening = openingPosition(game, options, fields.scores?.length ?? seats, 'SERVER');
    return { ...opening, ...fields, state: { ...opening.state, ...state } };
  };
  const adviceAt = (fields) => expert.advise(at(fields));
  const bestAt = (fields) => {
    const { move, input } = adviceAt(fields).moves.find(({ best }) => best);
    return { move, ...input };
  };
  return { options, solution, odds: solver.odds(solution, options), expert, at, adviceAt, bestAt };
}

/** Plays seat 0 through the real rules until `isOver`, and gives the events. */
export function playUntil(game, start, player, dice, isOver) {
  const events = [];
  let position = start;
  do {
    const step = playMove(game, position, player(position), dice);
    events.push(...step.events);
    position = step.position;
  } while (!position.ending && !isOver(position, events));
  return { position, events };
}

/** Fails unless the mean of seeded trials is within four standard errors of the exact figure. */
export function expectMeanOf(trials, trial, exact) {
  const dice = seededDice(2024);
  const mean = new Mean();
  for (let n = 0; n < trials; n++) mean.add(Number(trial(dice)));
  expect(mean.standardError).toBeGreaterThan(0);
  expect(Math.abs(mean.value - exact)).toBeLessThan(4 * mean.standardError);
}

/** A player that takes the legal move which `value` rates highest. */
export function playingFor(game, value) {
  return (position) => bestOf(game.legalMoves(position), (move) => value(position, move));
}
