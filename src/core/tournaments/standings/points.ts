import { groupBy } from '../collections.js';
import type { Entrant, Tournament } from '../model.js';
import type { Rules } from '../rules.shapes.js';
import { type Fraction, highestFirst, leastCommonMultiple, sum } from './exact.js';
import type { PlacedSeat } from './places.js';
import type { PlayedRound } from './played.js';

export interface Points {
  readonly denominator: bigint;
  numeratorOf(entrantId: string): bigint;
}

interface Award extends Fraction {
  readonly entrantId: string;
  readonly round: number;
}

const NOTHING: Fraction = { numerator: 0n, denominator: 1 };

export function pointsOf({ rules, entrants }: Tournament, rounds: readonly PlayedRound[]): Points {
  const awards = rounds.flatMap((round) => awardsOf(rules, round));
  const denominator = leastCommonMultiple([100, ...new Set(awards.map((one) => one.denominator))]);
  const scaled = (fraction: Fraction): bigint =>
    fraction.numerator * (denominator / BigInt(fraction.denominator));
  const counted = (own: Award[]): bigint[] => {
    if (rules.bestGames) return best(own.map(scaled), rules.bestGames);
    if (!rules.bestOf) return own.map(scaled);
    const byRound = [...groupBy(own, ({ round }) => round).values()];
    return best(
      byRound.map((inRound) => sum(inRound.map(scaled))),
      rules.bestOf,
    );
  };

  const awardsTo = groupBy(awards, ({ entrantId }) => entrantId);
  const numerators = new Map<string, bigint>();
  for (const entrant of entrants) {
    const adjusted = scaled({ numerator: BigInt(adjustmentOf(entrant)), denominator: 100 });
    numerators.set(entrant.id, sum(counted(awardsTo.get(entrant.id) ?? [])) + adjusted);
  }
  return { denominator, numeratorOf: (entrantId) => numerators.get(entrantId) ?? 0n };
}

/** Its bonuses less its penalties, in hundredths of a point. */
export function adjustmentOf({ adjustments = [] }: Entrant): number {
  return adjustments.reduce((total, { points }) => total + Math.round(points * 100), 0);
}

function best(points: bigint[], count: number): bigint[] {
  return points.sort(highestFirst).slice(0, count);
}

function awardsOf(rules: Rules, round: PlayedRound): Award[] {
  const forBye = byePoints(rules, round);
  const pointsFor = (seat: PlacedSeat, seats: readonly PlacedSeat[]): Fraction => {
    if (seat.forfeit) return NOTHING;
    if (rules.scoring === 'TOTAL') return isWalkover(seats) ? forBye : meanScore([seat]);
    return placementPoints(rules, seats.length, seat.place, seat.sharedBy);
  };
  const awards: Award[] = [];
  const award = (entrantId: string, { numerator, denominator }: Fraction): void => {
    awards.push({ entrantId, round: round.number, numerator, denominator });
  };
  for (const seats of round.results) {
    for (const seat of seats) award(seat.entrantId, pointsFor(seat, seats));
  }
  for (const entrantId of round.byes) award(entrantId, forBye);
  return awards;
}

/** The winner had nobody to play, and so has no score. */
function isWalkover([first, second]: readonly PlacedSeat[]): boolean {
  return first?.score === null && second?.forfeit === true;
}

function placementPoints(rules: Rules, size: number, place: number, sharedBy: number): Fraction {
  const listed = rules.placePoints?.[size]?.slice(place - 1, place - 1 + sharedBy);
  if (listed) {
    const hundredths = sum(listed.map((points) => BigInt(Math.round(points * 100))));
    return { numerator: hundredths, denominator: 100 * sharedBy };
  }
  const tied = sharedBy - 1;
  const beaten = size - place - tied;
  return { numerator: BigInt(2 * beaten + tied), denominator: 2 * (size - 1) };
}

/** A bye is worth a win. Where points are scores, that is what the round's winners averaged. */
function byePoints(rules: Rules, { results }: PlayedRound): Fraction {
  if (rules.scoring === 'PLACEMENT') return placementPoints(rules, 2, 1, 1);
  return meanScore(results.flatMap((seats) => (isWalkover(seats) ? [] : seats.slice(0, 1))));
}

function meanScore(seats: readonly PlacedSeat[]): Fraction {
  const numerator = sum(seats.map(({ score }) => BigInt(score ?? 0)));
  return { numerator, denominator: Math.max(1, seats.length) };
}
