// A whole card of Whamee, solved from the last turn back. A set of open categories is a bit mask.
import { firstRollBonusIn, pointsIn } from './whamee.scoring.js';
import { CATEGORIES, type WhameeCard, type WhameeOptions } from './whamee.shapes.js';
import { HANDS, numberOf, valuesOfKeeps } from './whamee.turn.js';

export const ALL_OPEN = 2 ** CATEGORIES.length - 1;
const NO_DICE = numberOf([]);

/** By category, then by hand. */
type Points = Float64Array[];

export interface WhameeSolution {
  points: Points;
  firstRollPoints: Points;
  /** By the categories that are open: the highest mean that they will yet score. */
  future: Float64Array;
}

/** What it is worth to score so many points in a category, given by its index. */
export type Worth = (category: number, points: number) => number;

export function openOn(card: WhameeCard): number {
  return CATEGORIES.reduce((open, name, at) => (card[name] === null ? open | (1 << at) : open), 0);
}

export function pointsToCome({ future }: WhameeSolution, open: number): Worth {
  return (category, points) => points + (future[open & ~(1 << category)] ?? NaN);
}

/** Each hand's worth in the best of the open categories. */
function banked(points: Points, open: number, worth: Worth): Float64Array {
  const best = new Float64Array(HANDS.length).fill(-Infinity);
  points.forEach((byHand, category) => {
    if ((open & (1 << category)) === 0) return;
    for (let hand = 0; hand < best.length; hand++) {
      const value = worth(category, byHand[hand] ?? 0);
      if (value > (best[hand] ?? 0)) best[hand] = value;
    }
  });
  return best;
}

/** What keeping some dice and rolling the rest is worth, with best play from there on. */
export function rollValueFor(
  { points, firstRollPoints }: WhameeSolution,
  { rerolls }: WhameeOptions,
  turn: { open: number; worth: Worth; rollsLeft?: number },
): (kept?: readonly number[]) => number {
  const { open, worth, rollsLeft = 1 + rerolls } = turn;
  const next = rollsLeft > rerolls ? banked(firstRollPoints, open, worth) : undefined;
  const values = valuesOfKeeps(rollsLeft, banked(points, open, worth), next);
  return (kept) => values[kept ? numberOf(kept) : NO_DICE] ?? NaN;
}

export function solve(options: WhameeOptions): WhameeSolution {
  const tabulate = (isFirstRoll: boolean): Points =>
    CATEGORIES.map((category) => {
      const bonus = isFirstRoll ? firstRollBonusIn(category, options) : 0;
      const points = Float64Array.from(HANDS, (dice) => pointsIn(category, dice, options));
      return points.map((each) => each && each + bonus);
    });
  const future = new Float64Array(ALL_OPEN + 1);
  const solution = { points: tabulate(false), firstRollPoints: tabulate(true), future };
  for (let open = 1; open <= ALL_OPEN; open++) {
    future[open] = rollValueFor(solution, options, { open, worth: pointsToCome(solution, open) })();
  }
  return solution;
}
