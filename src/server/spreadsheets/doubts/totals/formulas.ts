// What a spreadsheet works out from a group of scores.
import { sum } from '../../numbers.js';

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

export const OF_A_TEAM: readonly Formula[] = [
  SUM,
  AVERAGE,
  ...[2, 3, 4, 5, 6].map((count): Formula => ({
    words: `the best ${count}`,
    of: (scores) => sum(scores.toSorted((a, b) => b - a).slice(0, count)),
  })),
];

/** Of a whole table or row. Unlike a `Formula`, it is rounded as a cell would show it. */
export type Summary = (scores: readonly number[]) => number;

export const SUMMARIES: Record<string, Summary> = {
  sum,
  highest: (scores) => scores.reduce((a, b) => Math.max(a, b)),
  lowest: (scores) => scores.reduce((a, b) => Math.min(a, b)),
  average: (scores) => Math.round(sum(scores) / scores.length),
  count: (scores) => scores.length,
  median: (scores) => {
    const sorted = scores.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return Math.round(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
  },
};

/** An average may have been rounded either way. */
export function gives(formula: Formula, scores: readonly number[], score: number): boolean {
  return Math.abs(formula.of(scores) - score) < 1;
}
