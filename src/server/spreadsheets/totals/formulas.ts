// What a spreadsheet works out from a group of scores.

export interface Formula {
  /** As in "always has the sum of". */
  readonly words: string;
  readonly of: (scores: readonly number[]) => number;
}

export function sum(scores: readonly number[]): number {
  return scores.reduce((a, b) => a + b, 0);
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

/** An average may have been rounded either way. */
export function gives(formula: Formula, scores: readonly number[], score: number): boolean {
  return Math.abs(formula.of(scores) - score) < 1;
}
