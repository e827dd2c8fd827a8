import { deal } from './draw.js';

/** Multiplication in the field of four elements, where addition is exclusive or. */
const TIMES_IN_FOUR = [
  [0, 0, 0, 0],
  [0, 1, 2, 3],
  [0, 2, 3, 1],
  [0, 3, 1, 2],
];

/**
 * The first round's tables, with each seat moving on by its own number of tables a round. With four
 * tables, or a prime number, and no more seats than tables, that gives as many rounds without a
 * repeat as there are tables. A search that looks one round ahead misses these in small fields.
 */
export function latticeOf(ids: readonly string[], tableSize: number, round: number): string[][] {
  const first = deal(ids, tableSize);
  const count = first.length;
  const moved = (table: number, seat: number): number =>
    count === 4
      ? table ^ (TIMES_IN_FOUR[seat % 4]?.[round % 4] ?? 0)
      : (table + seat * round) % count;

  const tables = first.map((): string[] => []);
  for (let seat = 0; seat < tableSize; seat++) {
    first.forEach((seated, table) =>
      tables[moved(table, seat)]?.push(...seated.slice(seat, seat + 1)),
    );
  }
  return tables;
}
