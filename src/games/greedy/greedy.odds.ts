import { z } from 'zod';
import { ZILCHES_FOR_PENALTY } from './greedy.rules.js';
import { ALL_DICE } from './greedy.scoring.js';
import { type GreedySolution, meanOfBestKeep } from './greedy.solver.js';
import { DICE_COUNTS, lookUp, zilchChance } from './greedy.turn.js';

export const oddsShape = z.object({
  zilchChance: z.array(z.number()).describe('That one roll cannot score, for 1 to 6 dice.'),
  hotDiceChance: z.array(z.number()).describe('That every die of a roll scores, for 1 to 6 dice.'),
  expectedScore: z
    .number()
    .describe(
      'The highest mean banked in a fresh turn. `turnMinimum` applies, but no opening, target, inheriting or penalty.',
    ),
  turnZilchChance: z.number().describe('That a turn played for that mean ends in a zilch.'),
  threeZilchesChance: z.number().describe('That three such turns in a row all do.'),
});

export function odds(solution: GreedySolution): z.output<typeof oddsShape> {
  const { offers, meanBank, turnZilchChance } = solution;
  return {
    zilchChance: DICE_COUNTS.map((dice) => zilchChance(offers, dice)),
    hotDiceChance: DICE_COUNTS.map(meanOfBestKeep(offers, (_, dice) => Number(dice === ALL_DICE))),
    expectedScore: lookUp(meanBank, 0, ALL_DICE),
    turnZilchChance,
    threeZilchesChance: turnZilchChance ** ZILCHES_FOR_PENALTY,
  };
}
