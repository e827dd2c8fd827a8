import type { BadRow } from '../../file-refusal.js';

/** A check may try each as a header, which is slow. */
const MOST_BAD_ROWS = 500;

export function firstBadRows(faults: readonly BadRow[]): Set<number> {
  return new Set(faults.slice(0, MOST_BAD_ROWS).map(({ row }) => row));
}
