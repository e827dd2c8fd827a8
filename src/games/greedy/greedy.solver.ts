import {
  DICE_COUNTS,
  type ByState,
  lookUp,
  type Offers,
  offersOf,
  solveTurn,
  STEP,
  type ValueGrid,
  zilchChance,
} from './greedy.turn.js';
import { ALL_DICE } from './greedy.scoring.js';
import type { GreedyOptions } from './greedy.shapes.js';

/** A leader may be well past the target, and the seat that chases it below 0. */
const REACH_PAST_TARGET = 20_000;

export interface GreedySolution {
  /** By the number of dice rolled, less one. */
  offers: Offers[];
  /** For best solitaire play: the mean bank on rolling with so many turn points and dice. */
  meanBank: ValueGrid;
  /** The chance that best solitaire play zilches a fresh turn. */
  turnZilchChance: number;
  /** By minus the points still needed: the best chance of keeping them, on rolling. */
  reach: ValueGrid;
}

/** The mean over one roll of what its best keep is worth, counting 0 for a zilch. */
export function meanOfBestKeep(
  offers: readonly Offers[],
  worth: ByState,
): (dice: number) => number {
  const grid = solveTurn(offers, { zilch: 0, bank: worth, beyond: worth }, 0, 0);
  return (dice) => lookUp(grid, 0, dice);
}

export function chanceToReach({ reach }: GreedySolution, needed: number, dice: number): number {
  return lookUp(reach, -needed, dice);
}

/**
 * Turn points have no cap, but past some horizon any roll that can zilch loses more than it gains,
 * so the worth of holding them is known exactly. With the option `nothing`, six dice cannot zilch,
 * and hot dice are then always worth a further `freeRoll`.
 */
function endOfSolitaire(offers: readonly Offers[]): { horizon: number; beyond: ByState } {
  let freeRoll = 0;
  const beyond: ByState = (points, dice) => points + (dice === ALL_DICE ? freeRoll : 0);
  const gain = (dice: number): number => meanOfBestKeep(offers, beyond)(dice);
  const risky = DICE_COUNTS.filter((dice) => zilchChance(offers, dice) > 0);
  if (!risky.includes(ALL_DICE)) {
    while (gain(ALL_DICE) - freeRoll > 1e-10) freeRoll = gain(ALL_DICE);
  }
  const breakEven = Math.max(...risky.map((dice) => gain(dice) / zilchChance(offers, dice)));
  return { horizon: Math.ceil(breakEven / STEP) * STEP, beyond };
}

/** Too small a prize for a zilch to change any choice, yet large enough to measure. */
const TRACE = 1e-5;

export function solve(options: GreedyOptions): GreedySolution {
  const { turnMinimum, target } = options;
  const offers = DICE_COUNTS.map((count) => offersOf(count, options));
  const { horizon, beyond } = endOfSolitaire(offers);
  const bank: ByState = (points) => (points >= turnMinimum ? points : -Infinity);
  const solitaire = (zilch: number): ValueGrid =>
    solveTurn(offers, { zilch, bank, beyond }, 0, Math.max(horizon, turnMinimum));
  const meanBank = solitaire(0);
  // Whatever a zilch pays adds to the mean in proportion to its chance.
  const turnZilchChance =
    (lookUp(solitaire(TRACE), 0, ALL_DICE) - lookUp(meanBank, 0, ALL_DICE)) / TRACE;

  const allOrNothing = { zilch: 0, bank: () => 0, beyond: () => 1 };
  const reach = solveTurn(offers, allOrNothing, -(target + REACH_PAST_TARGET), -STEP);
  return { offers, meanBank, turnZilchChance, reach };
}
