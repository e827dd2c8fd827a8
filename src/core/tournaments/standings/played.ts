import type { Round, SeatResult } from '../model.js';
import { type PlacedSeat, placeSeats } from './places.js';

export interface PlayedRound extends Round {
  /** Each table that has a result, best seat first. */
  readonly results: readonly (readonly PlacedSeat[])[];
}

/** An edit leaves every other table's result the same object, so its places are worked out once. */
const knownPlaces = new WeakMap<readonly SeatResult[], readonly PlacedSeat[]>();

export function withPlaces(round: Round): PlayedRound {
  const results = round.tables.flatMap(({ result }) => (result ? [placesOf(result)] : []));
  return { ...round, results };
}

function placesOf(result: readonly SeatResult[]): readonly PlacedSeat[] {
  const places = knownPlaces.get(result) ?? placeSeats(result);
  knownPlaces.set(result, places);
  return places;
}
