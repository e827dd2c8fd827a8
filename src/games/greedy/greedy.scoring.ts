import { ascending, countOf, FACES, selections, without } from '../../core/kit/faces.js';
import { type GreedyOptions, MOST_DICE } from './greedy.shapes.js';

export interface Keep {
  dice: number[];
  points: number;
}

/** Loses to every real split, and stays so when points are added to it. */
const NO_SCORE = -Infinity;
const SHORT_STRAIGHTS = [
  { run: [1, 2, 3, 4, 5], points: 500 },
  { run: [2, 3, 4, 5, 6], points: 750 },
];

/** Every different keep that a roll allows. None means a zilch. */
export function keepsOf(roll: readonly number[], options: GreedyOptions): Keep[] {
  const keeps: Keep[] = [];
  for (const dice of selections(worthTrying(roll, options))) {
    const points = bestSplit(dice, options);
    if (points > 0) keeps.push({ dice, points });
  }
  const scoresAsNothing =
    keeps.length === 0 && roll.length === options.diceCount && options.nothing > 0;
  return scoresAsNothing ? [{ dice: ascending(roll), points: options.nothing }] : keeps;
}

/**
 * For speed, leaves out the dice that cannot score: all but 1s, 5s and three or more of a kind.
 * A new combination of other dice must be let through here, or it will never be offered.
 */
function worthTrying(roll: readonly number[], options: GreedyOptions): readonly number[] {
  const anyMayScore =
    options.shortStraights || (roll.length === MOST_DICE && allSixTogether(roll, options) > 0);
  if (anyMayScore) return roll;
  return roll.filter((face) => face === 1 || face === 5 || countOf(roll, face) >= 3);
}

/** The most that the dice are worth with every one of them in a combination. */
function bestSplit(dice: readonly number[], options: GreedyOptions): number {
  let best = faceByFace(dice, options);
  if (dice.length === MOST_DICE) best = Math.max(best, allSixTogether(dice, options) || NO_SCORE);
  if (options.shortStraights && dice.length >= 5) {
    for (const { run, points } of SHORT_STRAIGHTS) {
      const rest = without(dice, run);
      if (rest) best = Math.max(best, points + faceByFace(rest, options));
    }
  }
  return best;
}

function faceByFace(dice: readonly number[], options: GreedyOptions): number {
  let points = 0;
  for (const face of FACES) points += bestOfAKind(face, countOf(dice, face), options);
  return points;
}

function bestOfAKind(face: number, count: number, options: GreedyOptions): number {
  if (count === 0) return 0;
  let best = NO_SCORE;
  for (let size = 1; size <= count; size++) {
    const points = ofAKind(face, size, options);
    if (points > 0) best = Math.max(best, points + bestOfAKind(face, count - size, options));
  }
  return best;
}

/** The points for `size` dice of one face as a single combination; 0 if they make none. */
function ofAKind(face: number, size: number, options: GreedyOptions): number {
  if (size === 1) return face === 1 ? 100 : face === 5 ? 50 : 0;
  if (size === 2) return 0;
  const triple = face === 1 ? options.threeOnes : 100 * face;
  if (size === 3) return triple;
  switch (options.multiples) {
    case 'LINEAR':
      return triple * (size - 2);
    case 'DOUBLING':
      return triple * 2 ** (size - 3);
    case 'FLAT':
      return 1000 * (size - 3);
    case 'NONE':
      return 0;
  }
}

function allSixTogether(dice: readonly number[], options: GreedyOptions): number {
  const groups = FACES.map((face) => countOf(dice, face)).filter((count) => count > 0);
  if (groups.length === 6) return options.straight;
  if (groups.every((count) => count === 2)) return options.threePairs;
  if (groups.every((count) => count === 3)) return options.twoTriples;
  return groups.includes(4) && groups.includes(2) ? options.fourAndPair : 0;
}
