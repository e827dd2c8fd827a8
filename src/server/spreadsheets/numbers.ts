// What the size and the order of some numbers say of them.

export function sum(scores: readonly number[]): number {
  return scores.reduce((a, b) => a + b, 0);
}

/** Small scores, such as wins or match points, are often equal by chance. Larger ones seldom are. */
export function isLargeScore(score: number | null): boolean {
  return Math.abs(score ?? 0) > 12;
}

/** How far from 0 these numbers usually are. */
export function sizeOf(numbers: readonly number[]): number {
  return sum(numbers.map(Math.abs)) / (numbers.length || 1);
}

/** Whether numbers of these two sizes could be scores of the same game. */
export function isInScale(size: number, other: number): boolean {
  return size * 4 > other && other * 4 > size;
}

/** As money is beside dice scores. */
export function isFarBelow(number: number, score: number): boolean {
  return number * 20 < score;
}

/** From 1, with no gap but after a tie. Places at several tables, such as 1, 1, 2, 2, count too. */
export function areRanks(numbers: readonly number[]): boolean {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted[0] === 1 && sorted.at(-1) !== 1 && sorted.every((rank, index) => rank <= index + 1);
}

/** Whether more than half pass the test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}
