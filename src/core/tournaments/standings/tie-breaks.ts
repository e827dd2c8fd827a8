import { groupBy, Tally } from '../collections.js';
import type { Entrant } from '../model.js';
import type { TieBreak } from '../rules.shapes.js';
import { leastCommonMultiple, nearestNumber, sum } from './exact.js';
import type { PlacedSeat } from './places.js';
import type { Points } from './points.js';
import type { EntrantRecord } from './records.js';

export interface Contender {
  readonly entrant: Entrant;
  readonly record: EntrantRecord;
}

interface Field {
  readonly tables: readonly (readonly PlacedSeat[])[];
  readonly points: Points;
  /** The groups that are still level when this tie-break's turn comes. */
  readonly levels: () => readonly (readonly Contender[])[];
}

/** `merit` is compared, highest first, and `value` is shown. */
type Measure = (contender: Contender) => { merit: bigint | number; value: number | null };

export const MEASURES: Record<TieBreak, (field: Field) => Measure> = {
  TOTAL_SCORE: () => highest(({ record }) => record.totalScore),
  WINS: () => highest(({ record }) => record.wins),
  BEST_GAME: () => highest(({ record }) => record.bestScore),
  HEAD_TO_HEAD: headToHead,
  BUCHHOLZ: buchholz,
  ROLL_OFF: () => rollOff,
  SCORE_DIFFERENCE: scoreDifference,
};

function highest(valueOf: (contender: Contender) => number | null): Measure {
  return (contender) => {
    const value = valueOf(contender);
    return { merit: value ?? -Infinity, value };
  };
}

function rollOff({ entrant }: Contender): ReturnType<Measure> {
  return { merit: -(entrant.rollOff ?? Infinity), value: entrant.rollOff };
}

function headToHead({ tables, levels }: Field): Measure {
  const levelOf = new Map(
    levels().flatMap((level) => level.map(({ entrant }) => [entrant.id, level] as const)),
  );
  const timesAbove = new Tally<string>();
  for (const seats of tables) {
    for (const rivals of groupBy(seats, ({ entrantId }) => levelOf.get(entrantId)).values()) {
      let below = rivals.length;
      for (const tied of groupBy(rivals, ({ place }) => place).values()) {
        below -= tied.length;
        for (const { entrantId } of tied) timesAbove.add(entrantId, below);
      }
    }
  }
  return highest(({ entrant }) => timesAbove.of(entrant.id));
}

function buchholz({ tables, points }: Field): Measure {
  const scale = leastCommonMultiple(tables.map((seats) => seats.length - 1));
  const totals = new Map<string, bigint>();
  for (const seats of tables) {
    const atTable = sum(seats.map(({ entrantId }) => points.numeratorOf(entrantId)));
    const perOpponent = scale / BigInt(seats.length - 1);
    for (const { entrantId } of seats) {
      const mean = (atTable - points.numeratorOf(entrantId)) * perOpponent;
      totals.set(entrantId, (totals.get(entrantId) ?? 0n) + mean);
    }
  }
  return ({ entrant }) => {
    const merit = totals.get(entrant.id) ?? 0n;
    return { merit, value: nearestNumber(merit, points.denominator * scale) };
  };
}

/** Over its tables, its score less the mean of its opponents'. Seats without a score are left out. */
function scoreDifference({ tables }: Field): Measure {
  const contests = tables
    .map((seats) => seats.filter(({ score }) => score !== null))
    .filter((seats) => seats.length > 1);
  const scale = leastCommonMultiple(contests.map((seats) => seats.length - 1));
  const totals = new Map<string, bigint>();
  for (const seats of contests) {
    const atTable = sum(seats.map(({ score }) => BigInt(score ?? 0)));
    const perOpponent = scale / BigInt(seats.length - 1);
    for (const { entrantId, score } of seats) {
      const own = BigInt(score ?? 0);
      const difference = own * scale - (atTable - own) * perOpponent;
      totals.set(entrantId, (totals.get(entrantId) ?? 0n) + difference);
    }
  }
  return ({ entrant }) => {
    const merit = totals.get(entrant.id) ?? 0n;
    return { merit, value: nearestNumber(merit, scale) };
  };
}
