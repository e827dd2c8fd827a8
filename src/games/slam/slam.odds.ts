import { z } from 'zod';
import { chanceOfRoll } from '../../core/kit/chances.js';
import { sum } from '../../core/kit/faces.js';
import { ALL_DICE, type Hit, hitOf, slamNumbers } from './slam.scoring.js';
import type { SlamOptions } from './slam.shapes.js';
import { expectedTurns, type SlamSolution } from './slam.solver.js';

export const oddsShape = z.object({
  expectedTurns: z
    .number()
    .describe('The fewest turns to finish on average, the last included, over all slam numbers.'),
  missChance: z.number().describe('That a roll of three dice is worth nothing.'),
  tenMissesChance: z.number().describe('That ten such rolls in a row all are.'),
  smallSlamChance: z.number().describe('That exactly two of three dice show the number.'),
  grandSlamChance: z.number().describe('That all three do.'),
});

export function odds(solution: SlamSolution, options: SlamOptions): z.output<typeof oddsShape> {
  const numbers = slamNumbers(options);
  const chanceOf = (hit: Hit['hit'] | undefined, inARow = 1): number => {
    const chances = numbers.map((number) =>
      chanceOfRoll(ALL_DICE, (dice) => hitOf(dice, number, 0, options)?.hit === hit),
    );
    return sum(chances.map((chance) => chance ** inARow)) / numbers.length;
  };
  return {
    expectedTurns: expectedTurns(solution),
    missChance: chanceOf(undefined),
    tenMissesChance: chanceOf(undefined, 10),
    smallSlamChance: chanceOf('SMALL_SLAM'),
    grandSlamChance: chanceOf('GRAND_SLAM'),
  };
}
