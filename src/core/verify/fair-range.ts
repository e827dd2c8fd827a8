// What to expect of fair dice, given how many were rolled.
import jStat from 'jstat';
import { z } from 'zod';
import { FACES, sum } from '../kit/faces.js';

const CONFIDENCE = 0.99;
/** Six faces can each be too high or too low, so each of those twelve gets a twelfth of the risk. */
const TAIL = (1 - CONFIDENCE) / 12;

// Counts are plain numbers: a server's total outgrows the 32 bits of a GraphQL Int.
export const fairRangeShape = z
  .object({
    expected: z.number().describe('A sixth of the dice rolled.'),
    low: z.number().describe('The lowest count of one face that is no surprise.'),
    high: z.number().describe('The highest count of one face that is no surprise.'),
    confidence: z
      .number()
      .describe('The least chance that fair dice keep all six counts in range.'),
  })
  .meta({ id: 'FairRange', description: 'The range that the face counts of fair dice stay in.' });

export type FairRange = z.infer<typeof fairRangeShape>;

/** From the exact binomial distribution, so it holds for a handful of dice too. */
export function fairRange(dice: number): FairRange {
  return {
    expected: dice / 6,
    low: lowestLikely(dice, 1 / 6),
    high: dice - lowestLikely(dice, 5 / 6),
    confidence: CONFIDENCE,
  };
}

/** The highest count of successes such that the chance of fewer is at most `TAIL`. */
function lowestLikely(trials: number, chance: number): number {
  let [low, high] = [0, Math.ceil(trials * chance)];
  while (low < high) {
    const count = Math.ceil((low + high) / 2);
    const chanceOfFewer = jStat.ibeta(1 - chance, trials - count + 1, count);
    if (chanceOfFewer <= TAIL) low = count;
    else high = count - 1;
  }
  return low;
}

/** Pearson's test of six face counts. `pValue` is the chance that fair dice are at least as uneven. */
export function frequencyTest(faces: readonly number[]): { chiSquare: number; pValue: number } {
  const expected = sum(faces) / FACES.length;
  const chiSquare = expected && sum(faces.map((count) => (count - expected) ** 2 / expected));
  return { chiSquare, pValue: 1 - jStat.chisquare.cdf(chiSquare, FACES.length - 1) };
}
