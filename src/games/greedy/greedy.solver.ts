import { mustRoll } from './greedy.rules.js';
import type { GreedyOptions } from './greedy.shapes.js';
import {
  type ByState,
  diceCounts,
  largestKeep,
  lookUp,
  type Offers,
  offersOf,
  solveTurn,
  STEP,
  type ValueGrid,
  zilchChance,
} from './greedy.turn.js';

/** A leader may be well past the target, and the seat that chases it below 0. */
const REACH_PAST_TARGET = 20_000;

/** Under 1 roll in 5 is hot dice, so a run of this many is too rare to show in any figure. */
const LONGEST_HOT_RUN = 16;

export interface GreedySolution {
  /** By the number of dice rolled, less one. */
  offers: Offers[];
  /** For best solitaire play: the mean bank on rolling with so many turn points and dice. */
  meanBank: ValueGrid;
  /** The chance that best solitaire play zilches a fresh turn. */
  turnZilchChance: number;
  /** By minus the points still needed: the best chance of keeping them, on rolling. */
  reach: ValueGrid;
  /** The best chance that points held with hot dice get banked: 1, unless they must be rolled. */
  hotDiceSurvival: number;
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
 * so the worth of holding them is known exactly. With the option `nothing`, hot dice cannot zilch,
 * and are then always worth a further `freeRoll`. Hot dice that must be rolled play on past that
 * horizon, so it is moved out by the longest run of them.
 */
function endOfSolitaire(
  offers: readonly Offers[],
  options: GreedyOptions,
): { horizon: number; beyond: ByState } {
  const { diceCount, mustRollHotDice } = options;
  let freeRoll = 0;
  const beyond: ByState = (points, dice) => points + (dice === diceCount ? freeRoll : 0);
  const gain = (dice: number): number => meanOfBestKeep(offers, beyond)(dice);
  const risky = diceCounts(options).filter((dice) => zilchChance(offers, dice) > 0);
  if (!risky.includes(diceCount)) {
    while (gain(diceCount) - freeRoll > 1e-10) freeRoll = gain(diceCount);
  }
  const breakEven = Math.max(...risky.map((dice) => gain(dice) / zilchChance(offers, dice)));
  const forced = mustRollHotDice ? LONGEST_HOT_RUN * largestKeep(offers) : 0;
  const lastChoice = Math.max(Math.ceil(breakEven / STEP) * STEP, options.turnMinimum);
  return { horizon: lastChoice + forced, beyond };
}

/** A forced roll may zilch, or may offer nothing but hot dice again. */
function survivalOfHotDice(offers: readonly Offers[], options: GreedyOptions): number {
  if (!options.mustRollHotDice) return 1;
  const { diceCount } = options;
  const escape = meanOfBestKeep(offers, (_, dice) => Number(dice < diceCount))(diceCount);
  return escape / (escape + zilchChance(offers, diceCount));
}

/** Too small a prize for a zilch to change any choice, yet large enough to measure. */
const TRACE = 1e-5;

export function solve(options: GreedyOptions): GreedySolution {
  const { turnMinimum, target, diceCount } = options;
  const offers = diceCounts(options).map((count) => offersOf(count, options));
  const { horizon, beyond } = endOfSolitaire(offers, options);
  const bank: ByState = (points, dice) =>
    points >= turnMinimum && !mustRoll(options, dice) ? points : -Infinity;
  const solitaire = (zilch: number): ValueGrid =>
    solveTurn(offers, { zilch, bank, beyond }, 0, horizon);
  const meanBank = solitaire(0);
  // Whatever a zilch pays adds to the mean in proportion to its chance.
  const turnZilchChance =
    (lookUp(solitaire(TRACE), 0, diceCount) - lookUp(meanBank, 0, diceCount)) / TRACE;

  const hotDiceSurvival = survivalOfHotDice(offers, options);
  const secured: ByState = (_, dice) => (dice === diceCount ? hotDiceSurvival : 1);
  const allOrNothing = { zilch: 0, bank: () => 0, beyond: secured };
  const reach = solveTurn(offers, allOrNothing, -(target + REACH_PAST_TARGET), -STEP);
  return { offers, meanBank, turnZilchChance, reach, hotDiceSurvival };
}
