import { countOf, FACES, sum } from '../../core/kit/faces.js';
import type { SlamHit, SlamOptions } from './slam.shapes.js';

export const ALL_DICE = 3;
export const GOAL = 15;
const TRIPLE_POINTS = 5;

export interface Hit {
  hit: SlamHit;
  points: number;
}

/** The faces that the set-up die may settle on. */
export function slamNumbers({ bigNumber }: SlamOptions): readonly number[] {
  return bigNumber ? [4, 5, 6] : FACES;
}

/** How many dice a seat on this score may roll in place of three, if it has that choice. */
export function fewerDiceOn(score: number, { fewerDice }: SlamOptions): number | undefined {
  return fewerDice && GOAL - score < ALL_DICE ? GOAL - score : undefined;
}

/** What a roll is worth to a seat on `score`, which may be more than it can use; null for a miss. */
export function hitOf(
  dice: readonly number[],
  slamNumber: number,
  score: number,
  options: SlamOptions,
): Hit | null {
  const showing = countOf(dice, slamNumber);
  if (showing === ALL_DICE) return { hit: 'GRAND_SLAM', points: GOAL - score };
  if (showing === 2) return { hit: 'SMALL_SLAM', points: options.pairPoints };
  if (options.otherTriples && countOf(dice, dice[0] ?? 0) === ALL_DICE) {
    return { hit: 'OTHER_TRIPLE', points: TRIPLE_POINTS };
  }
  const hasAddUp = options.bigNumber && addsUp(dice, slamNumber);
  if (showing === 0) return hasAddUp ? { hit: 'ADD_UP', points: 1 } : null;
  return hasAddUp && score + 2 <= GOAL
    ? { hit: 'SINGLE_AND_ADD_UP', points: 2 }
    : { hit: 'SINGLE', points: 1 };
}

/** Whether the seat rolls again after a hit that did not finish it. */
export function keepsTurn({ hit, points }: Hit, score: number, options: SlamOptions): boolean {
  return score + points > GOAL ? options.overshoot === 'REROLL' : hit !== 'OTHER_TRIPLE';
}

/** Whether two or three of the dice that do not show the number add up to it. */
function addsUp(dice: readonly number[], slamNumber: number): boolean {
  const others = dice.filter((face) => face !== slamNumber);
  const total = sum(others);
  return total === slamNumber || others.some((leftOut) => total - leftOut === slamNumber);
}
