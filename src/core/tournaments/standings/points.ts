import { groupBy } from '../collections.js';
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

export function pointsOf(rules: Rules, rounds: readonly PlayedRound[]): Points {
  const awards = rounds.flatMap((round) => awardsOf(rules, round));
  const denominator = leastCommonMultiple(awards.map((award) => award.denominator));
  const scaled = (award: Award): bigint =>
    award.numerator * (denominator / BigInt(award.denominator));
  const bestRounds = (own: Award[], count: number): bigint[] =>
    [...groupBy(own, ({ round }) => round).values()]
      .map((inRound) => sum(inRound.map(scaled)))
      .sort(highestFirst)
      .slice(0, count);

  const numerators = new Map<string, bigint>();
  for (const [entrantId, own] of groupBy(awards, (award) => award.entrantId)) {
    const counted = rules.bestOf === null ? own.map(scaled) : bestRounds(own, rules.bestOf);
    numerators.set(entrantId, sum(counted));
  }
  return { denominator, numeratorOf: (entrantId) => numerators.get(entrantId) ?? 0n };
}

function awardsOf(rules: Rules, round: PlayedRound): Award[] {
  const award = (entrantId: string, { numerator, denominator }: Fraction): Award => ({
    entrantId,
    round: round.number,
    numerator,
    denominator,
  });
  const forSeats = round.results.flatMap((seats) => {
    const byPlace = [...groupBy(seats, ({ place }) => place)];
    return byPlace.flatMap(([place, level]) => {
      const shared = placementPoints(rules, seats.length, place, level.length);
      return level.map((seat) =>
        award(seat.entrantId, rules.scoring === 'TOTAL' ? meanScore([seat]) : shared),
      );
    });
  });
  const forBye = byePoints(rules, round);
  return [...forSeats, ...round.byes.map((entrantId) => award(entrantId, forBye))];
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
  return meanScore(results.flatMap((seats) => seats.slice(0, 1)));
}

function meanScore(seats: readonly PlacedSeat[]): Fraction {
  const numerator = sum(seats.map(({ score }) => BigInt(score ?? 0)));
  return { numerator, denominator: Math.max(1, seats.length) };
}
