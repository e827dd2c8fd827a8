// The race to 15 for one seat, solved from 14 down by trying every roll in the real rules.
import { possibleRolls } from '../../core/kit/chances.js';
import { sum } from '../../core/kit/faces.js';
import { scoreOf, update } from '../../core/kit/turn-order.js';
import { roll, start } from './slam.rules.js';
import { ALL_DICE, fewerDiceOn, GOAL, slamNumbers } from './slam.scoring.js';
import type { SlamOptions, SlamPosition } from './slam.shapes.js';

/** By slam number, score and dice rolled: the mean turns that will follow the present one. */
export type SlamSolution = Map<number, Map<number, number>[]>;

function positionOn(score: number, slamNumber: number, options: SlamOptions): SlamPosition {
  const table = { turnSeat: 0, scores: [score, 0], places: [null, null], ending: null };
  const opening = start({ ...table, options, diceSource: 'SERVER' });
  return update(opening, { slamNumber, hasHit: [score > 0, false] });
}

function solveNumber(slamNumber: number, options: SlamOptions): Map<number, number>[] {
  const byScore: Map<number, number>[] = [];
  for (let score = GOAL - 1; score >= 0; score--) {
    const before = positionOn(score, slamNumber, options);
    const counts = new Set([ALL_DICE, fewerDiceOn(score, options) ?? ALL_DICE]);
    const choices = [...counts].map((count) => {
      let [turns, standsStill] = [0, 0];
      for (const { dice, chance } of possibleRolls(count)) {
        const { position } = roll(before, dice);
        const reached = scoreOf(position, 0);
        if (reached === GOAL) continue;
        if (position.turnSeat !== 0) turns += chance;
        if (reached === score) standsStill += chance;
        else turns += chance * fewest(byScore[reached]);
      }
      return { count, turns, standsStill };
    });
    // A roll that leaves the score as it was leads back here: best = turns + standsStill × best.
    const best = Math.min(...choices.map(({ turns, standsStill }) => turns / (1 - standsStill)));
    byScore[score] = new Map(
      choices.map(({ count, turns, standsStill }) => [count, turns + standsStill * best]),
    );
  }
  return byScore;
}

function fewest(byCount?: Map<number, number>): number {
  return Math.min(...(byCount?.values() ?? []));
}

export function solve(options: SlamOptions): SlamSolution {
  return new Map(slamNumbers(options).map((number) => [number, solveNumber(number, options)]));
}

/** The mean turns of a whole race, before the slam number is known. */
export function expectedTurns(solution: SlamSolution): number {
  return 1 + sum([...solution.values()].map(([onZero]) => fewest(onZero))) / solution.size;
}

/** The mean turns to finish, the present one included, for a seat that now rolls `count` dice. */
export function turnsToFinish(
  solution: SlamSolution,
  position: SlamPosition,
  count: number,
): number {
  const { slamNumber } = position.state;
  if (slamNumber === null) return expectedTurns(solution);
  return 1 + (solution.get(slamNumber)?.[scoreOf(position, position.turnSeat)]?.get(count) ?? NaN);
}
