import { z } from 'zod';
import { chanceOfRoll } from '../../core/kit/chances.js';
import { ALL_DICE, isWhamee } from './whamee.scoring.js';
import { CATEGORIES, type WhameeCategory, type WhameeOptions } from './whamee.shapes.js';
import { ALL_OPEN, rollValueFor, type WhameeSolution } from './whamee.solver.js';

const chanceOfMaking = (combination: string): z.ZodNumber =>
  z.number().describe(`That a turn played for nothing else makes ${combination}.`);

export const oddsShape = z.object({
  expectedScore: z
    .number()
    .describe('The highest mean total of ten turns, bonus included, without instant wins.'),
  straightChance: chanceOfMaking('a straight'),
  fullHouseChance: chanceOfMaking('a full house'),
  fourOfAKindChance: chanceOfMaking('four of a kind'),
  whameeChance: chanceOfMaking('five alike'),
  firstRollWhameeChance: z.number().describe("That a turn's first roll is five alike."),
});

export function odds(solution: WhameeSolution, options: WhameeOptions): z.output<typeof oddsShape> {
  const chanceOf = (category: WhameeCategory): number =>
    rollValueFor(solution, options, {
      open: 1 << CATEGORIES.indexOf(category),
      worth: (_, points) => Number(points > 0),
    })();
  return {
    expectedScore: solution.future[ALL_OPEN] ?? NaN,
    straightChance: chanceOf('STRAIGHT'),
    fullHouseChance: chanceOf('FULL_HOUSE'),
    fourOfAKindChance: chanceOf('FOUR_OF_A_KIND'),
    whameeChance: chanceOf('WHAMEE'),
    firstRollWhameeChance: chanceOfRoll(ALL_DICE, isWhamee),
  };
}
