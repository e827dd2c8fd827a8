// How often the expert beats the casual bot. The dice are seeded, so every run gives these rates.
// `node bench/bots.bench.mjs 2000` plays fewer matches.
import { duel, playersOf } from '../dist/core/bots/simulation.js';
import { resolveOptions } from '../dist/core/play/setup.js';
import * as games from '../dist/games/playable.js';
import { report } from './support/report.mjs';

const matches = Number(process.argv[2] ?? 20_000);
const GAMES_OF_SKILL = ['greedy', 'ship-captain-crew', 'whamee'];

const rows = [];
for (const game of Object.values(games)) {
  const { strategy } = game;
  if (!strategy.solver) continue;
  const options = resolveOptions(game);
  const players = playersOf(game, strategy, options, ['EXPERT', 'CASUAL']);
  const { value, standardError } = duel(game, options, players, { matches, seed: 1 });
  rows.push(
    { name: `${game.name}: the expert wins`, value: 100 * value, unit: '%' },
    { name: `${game.name}: standard error`, value: 100 * standardError, unit: '%' },
    {
      name: `${game.name}: lead over an even match`,
      value: (value - 0.5) / standardError,
      unit: 'errors',
      atLeast: GAMES_OF_SKILL.includes(game.id) ? 3 : undefined,
    },
  );
}
report(`Expert against casual, ${matches.toLocaleString('en')} matches, seats swapped`, rows);
