import { groupBy } from '../collections.js';
import type { SeatResult } from '../model.js';

export interface PlacedSeat extends SeatResult {
  /** From 1. After a shared place the next is skipped: 1, 1, 3. */
  readonly place: number;
  /** How many seats have this place, this one included. */
  readonly sharedBy: number;
}

/** Best first. Those who forfeit share the last place, which is never the first. */
export function placeSeats(seats: readonly SeatResult[]): PlacedSeat[] {
  const placed = placePlayers(seats.filter(({ forfeit }) => !forfeit));
  const sharedBy = seats.length - placed.length;
  const place = placed.length === 0 ? seats.length : placed.length + 1;
  for (const { entrantId, forfeit } of seats) {
    if (forfeit) placed.push({ entrantId, score: null, place, sharedBy, forfeit });
  }
  return placed;
}

/** Places that were given stand, and the other seats fill the gaps by score. */
function placePlayers(seats: readonly SeatResult[]): PlacedSeat[] {
  const given = worstFirst(
    seats.filter(({ place }) => place !== null),
    ({ place }) => -(place ?? 0),
  );
  const byScore = worstFirst(
    seats.filter(({ place }) => place === null),
    ({ score }) => score ?? 0,
  );
  const placed: PlacedSeat[] = [];
  while (placed.length < seats.length) {
    const place = placed.length + 1;
    const isTaken = (given.at(-1)?.[0]?.place ?? Infinity) <= place;
    const level = (isTaken || byScore.length === 0 ? given : byScore).pop() ?? [];
    for (const { entrantId, score } of level) {
      placed.push({ entrantId, score, place, sharedBy: level.length });
    }
  }
  return placed;
}

/** A shared last place counts, but where all are level nobody is last. */
export function isLast({ place, sharedBy }: PlacedSeat, tableSize: number): boolean {
  return place > 1 && place + sharedBy > tableSize;
}

function worstFirst(seats: SeatResult[], merit: (seat: SeatResult) => number): SeatResult[][] {
  return [...groupBy(seats, merit)].sort(([a], [b]) => a - b).map(([, level]) => level);
}
