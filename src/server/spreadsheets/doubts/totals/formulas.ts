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

/** How far from 0 these numbers usually are. */
export function sizeOf(numbers: readonly number[]): number {
  return sum(numbers.map(Math.abs)) / (numbers.length || 1);
}

/** Whether numbers of these two sizes could be scores of the same game. */
export function isInScale(size: number, other: number): boolean {
  return size * 4 > other && other * 4 > size;
}

/** From 1, with no gap but after a tie. Places at several tables, such as 1, 1, 2, 2, count too. */
export function areRanks(numbers: readonly number[]): boolean {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted[0] === 1 && sorted.at(-1) !== 1 && sorted.every((rank, index) => rank <= index + 1);
}
