// One turn of Whamee, solved backwards. Every handful of up to five dice has a number, so that a
// re-roll is two passes over arrays: the solver makes three thousand of them.
import { possibleRolls } from '../../core/kit/chances.js';
import { ascending, FACES, spell } from '../../core/kit/faces.js';
import { ALL_DICE } from './whamee.scoring.js';

/** The 252 hands of five dice come first, then ever fewer dice, and last none. */
const HANDFULS = [5, 4, 3, 2, 1, 0].flatMap((count) =>
  possibleRolls(count).map(({ dice }) => dice),
);
export const HANDS = HANDFULS.filter((dice) => dice.length === ALL_DICE);
const NUMBERS = new Map(HANDFULS.map((dice, number) => [spell(dice), number]));

export function numberOf(dice: readonly number[]): number {
  return NUMBERS.get(spell(ascending(dice))) ?? NaN;
}

/** Six numbers for each handful of under five dice: what it becomes with one more die. */
const WITH_ONE_MORE = Int16Array.from(
  HANDFULS.slice(HANDS.length).flatMap((dice) => FACES.map((face) => numberOf([...dice, face]))),
);
const keepAt = (link: number): number => HANDS.length + Math.trunc(link / FACES.length);

/** For every handful kept, the mean worth of the hand that rolling the other dice makes. */
function meanOfKeeps(hands: Float64Array): Float64Array {
  const means = new Float64Array(HANDFULS.length);
  means.set(hands);
  for (let link = 0; link < WITH_ONE_MORE.length; link++) {
    const keep = keepAt(link);
    means[keep] = (means[keep] ?? 0) + (means[WITH_ONE_MORE[link] ?? 0] ?? 0) / FACES.length;
  }
  return means;
}

/** For every hand, the most that it is worth: banked, or with the best of its keeps rolled on. */
function bestOfHands(banked: Float64Array, keeps: Float64Array): Float64Array {
  const best = keeps.slice();
  best.set(banked);
  for (let link = WITH_ONE_MORE.length - 1; link >= 0; link--) {
    const [larger, worth] = [WITH_ONE_MORE[link] ?? 0, best[keepAt(link)] ?? 0];
    if (worth > (best[larger] ?? 0)) best[larger] = worth;
  }
  return best.subarray(0, HANDS.length);
}

/**
 * What each keep is worth with `rollsLeft` rolls to come, by its number. `banked` gives each hand's
 * worth when banked, and `bankedNext` its worth when banked from the very next roll.
 */
export function valuesOfKeeps(
  rollsLeft: number,
  banked: Float64Array,
  bankedNext = banked,
): Float64Array {
  if (rollsLeft === 1) return meanOfKeeps(bankedNext);
  return meanOfKeeps(bestOfHands(bankedNext, valuesOfKeeps(rollsLeft - 1, banked)));
}
