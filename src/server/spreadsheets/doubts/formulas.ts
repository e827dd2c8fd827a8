// What a spreadsheet works out from a group of scores.
import { sum } from '../numbers.js';

export interface Formula {
  /** As in "always has the sum of". */
  readonly words: string;
  readonly of: (scores: readonly number[]) => number;
}

export const SUM: Formula = { words: 'the sum', of: sum };
export const AVERAGE: Formula = {
  words: 'the average',
  of: (scores) => sum(scores) / scores.length,
};
export const HIGHEST: Formula = {
  words: 'the highest',
  of: (scores) => scores.reduce((a, b) => Math.max(a, b)),
};
export const COUNT: Formula = { words: 'the count', of: (scores) => scores.length };
const LOWEST: Formula = {
  words: 'the lowest',
  of: (scores) => scores.reduce((a, b) => Math.min(a, b)),
};
const MEDIAN: Formula = {
  words: 'the median',
  of: (scores) => {
    const sorted = scores.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
  },
};
export const BEST_FEW = [2, 3, 4, 5, 6].map((count): Formula => ({
  words: `the best ${count}`,
  of: (scores) => sum(scores.toSorted((a, b) => b - a).slice(0, count)),
}));

/** What may sum up a whole table or row. */
export const SUMMARIES: readonly Formula[] = [SUM, HIGHEST, LOWEST, AVERAGE, COUNT, MEDIAN];
/** What may be a team's score, or a season's. */
export const OF_A_TEAM: readonly Formula[] = [SUM, AVERAGE, ...BEST_FEW];

/** An average may have been rounded either way. */
export function gives(formula: Formula, scores: readonly number[], score: number): boolean {
  return Math.abs(formula.of(scores) - score) < 1;
}
