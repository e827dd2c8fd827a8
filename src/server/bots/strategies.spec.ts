// The conformance suite has what holds for every game's strategy.
import { strategyOf } from '../../../test/support/strategies.js';
import { duel, playersOf } from '../../core/bots/simulation.js';
import { resolveOptions } from '../../core/play/setup.js';
import { findGame } from '../../games/catalogue.js';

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
