// A tournament as plain data: all that seating and standings read.
import type { Rules } from './rules.shapes.js';

/** A bonus, or below zero a penalty. */
export interface Adjustment {
  readonly id: string;
  readonly points: number;
  readonly reason: string;
}

export interface Entrant {
  readonly id: string;
  readonly name: string;
  /** 1 is the strongest. Those without follow, in the order of entry. */
  readonly seeding: number | null;
  readonly withdrawn: boolean;
  /** Its position in the roll-off, from 1. */
  readonly rollOff: number | null;
  readonly adjustments?: readonly Adjustment[];
  /** The tournament that it qualified from. */
  readonly groupId?: string | null;
}

export interface SeatResult {
  readonly entrantId: string;
  readonly score: number | null;
  /** As given. `placeSeats` works out those that were not. */
  readonly place: number | null;
  /** Last, with no points and no win, whatever the score. Left out unless it is true. */
  readonly forfeit?: true;
}

export interface Table {
  /** In playing order. */
  readonly entrantIds: readonly string[];
  /** One for each of `entrantIds`. */
  readonly result: readonly SeatResult[] | null;
}

export interface Round {
  readonly number: number;
  /** Seated with `finalists`, who rank above everyone else. */
  readonly isFinal: boolean;
  readonly tables: readonly Table[];
  readonly byes: readonly string[];
}

export interface Tournament {
  readonly rules: Rules;
  /** In the order of entry. */
  readonly entrants: readonly Entrant[];
  /** By ascending number. */
  readonly rounds: readonly Round[];
}

/** Everyone with a seat or a bye. */
export function entrantIdsOf({ tables, byes }: Pick<Round, 'tables' | 'byes'>): string[] {
  return [...tables.flatMap((table) => table.entrantIds), ...byes];
}

/** Strongest first. */
export function bySeeding(entrants: readonly Entrant[]): Entrant[] {
  return entrants.toSorted((a, b) => lowestFirst(a.seeding, b.seeding));
}

/** Compares positions that count from 1. A missing one comes last. */
export function lowestFirst(a: number | null, b: number | null): number {
  return (a ?? Number.MAX_SAFE_INTEGER) - (b ?? Number.MAX_SAFE_INTEGER);
}

export function seatCountOf({ rounds }: Tournament): number {
  let count = 0;
  for (const { tables } of rounds) for (const { entrantIds } of tables) count += entrantIds.length;
  return count;
}

export function forfeitOf(entrantId: string): SeatResult {
  return { entrantId, score: null, place: null, forfeit: true };
}

export function hasForfeit({ result }: Pick<Table, 'result'>): boolean {
  return result?.some(({ forfeit }) => forfeit) ?? false;
}
