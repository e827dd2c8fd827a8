import { z } from 'zod';
import { ZILCHES_FOR_PENALTY } from './greedy.rules.js';
import type { GreedyOptions } from './greedy.shapes.js';
import { type GreedySolution, meanOfBestKeep } from './greedy.solver.js';
import { diceCounts, lookUp, zilchChance } from './greedy.turn.js';

export const oddsShape = z.object({
  zilchChance: z
    .array(z.number())
    .describe('That one roll cannot score, for 1 to `diceCount` dice.'),
  hotDiceChance: z
    .array(z.number())
    .describe('That every die of a roll scores, for 1 to `diceCount` dice.'),
  expectedScore: z
    .number()
    .describe(
      'The highest mean banked in a fresh turn. `turnMinimum` applies, but no opening, target, inheriting or penalty.',
    ),
  turnZilchChance: z.number().describe('That a turn played for that mean ends in a zilch.'),
  threeZilchesChance: z.number().describe('That three such turns in a row all do.'),
});

export function odds(solution: GreedySolution, options: GreedyOptions): z.output<typeof oddsShape> {
  const { offers, meanBank, turnZilchChance } = solution;
  const counts = diceCounts(options);
  return {
    zilchChance: counts.map((dice) => zilchChance(offers, dice)),
    hotDiceChance: counts.map(
      meanOfBestKeep(offers, (_, dice) => Number(dice === options.diceCount)),
    ),
    expectedScore: lookUp(meanBank, 0, options.diceCount),
    turnZilchChance,
    threeZilchesChance: turnZilchChance ** ZILCHES_FOR_PENALTY,
  };
}
