import type { SeatedTable } from '../types.js';

/** Where somebody can be besides a table of the round, which goes by its id. */
export const ELSEWHERE = { NEW: 'A new table', BYE: 'A bye', OUT: 'Not playing' };

/** The new place of each entrant who moves. */
export type Moves = Record<string, string>;

export function arrivalsAt(place: string, moves: Moves): string[] {
  return Object.keys(moves).filter((entrantId) => moves[entrantId] === place);
}

/** Whoever comes takes the seat of somebody who left, so a swap keeps the playing order. */
export function seatsAfter({ id, entrantIds }: SeatedTable, moves: Moves): string[] {
  const arrivals = arrivalsAt(id, moves).filter((entrantId) => !entrantIds.includes(entrantId));
  const seats = entrantIds.flatMap((entrantId) =>
    (moves[entrantId] ?? id) === id ? entrantId : (arrivals.shift() ?? []),
  );
  return [...seats, ...arrivals];
}
