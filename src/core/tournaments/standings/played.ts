import type { Round } from '../model.js';
import { type PlacedSeat, placeSeats } from './places.js';

export interface PlayedRound extends Round {
  /** Each table that has a result, best seat first. */
  readonly results: readonly (readonly PlacedSeat[])[];
}

export function withPlaces(round: Round): PlayedRound {
  const results = round.tables.flatMap(({ result }) => (result ? [placeSeats(result)] : []));
  return { ...round, results };
}
