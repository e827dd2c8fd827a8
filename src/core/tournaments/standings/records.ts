import { groupBy, Tally } from '../collections.js';
import { isLast } from './places.js';
import type { PlayedRound } from './played.js';

/** What an entrant did, over all rounds, whatever `bestOf` counts. */
export interface EntrantRecord {
  readonly totalScore: number;
  readonly played: number;
  readonly wins: number;
  readonly bestScore: number | null;
  readonly lastPlaces: number;
  readonly forfeits: number;
}

export function recordsOf(rounds: readonly PlayedRound[]): (entrantId: string) => EntrantRecord {
  const tables = rounds.flatMap(({ results }) => results);
  const seatsByEntrant = groupBy(tables.flat(), ({ entrantId }) => entrantId);
  const byes = new Tally(rounds.flatMap((round) => round.byes));
  const lastPlaces = lastPlacesOf(rounds);
  return (entrantId) => {
    const seats = seatsByEntrant.get(entrantId) ?? [];
    const scores = seats.map(({ score }) => score).filter((score) => score !== null);
    return {
      totalScore: scores.reduce((total, score) => total + score, 0),
      played: seats.length,
      wins: seats.filter(({ place }) => place === 1).length + byes.of(entrantId),
      bestScore: scores.length > 0 ? scores.reduce((a, b) => Math.max(a, b)) : null,
      lastPlaces: lastPlaces.of(entrantId),
      forfeits: seats.filter(({ forfeit }) => forfeit).length,
    };
  };
}

export function lastPlacesOf(rounds: readonly PlayedRound[]): Tally<string> {
  const last = rounds
    .flatMap(({ results }) => results)
    .flatMap((seats) => seats.filter((seat) => isLast(seat, seats.length)));
  return new Tally(last.map(({ entrantId }) => entrantId));
}
