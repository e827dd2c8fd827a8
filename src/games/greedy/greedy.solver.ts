// A turn of 10,000, solved backwards: points only ever rise, so each state depends on richer ones.
import { possibleRolls } from '../../engine/chances.js';
import { bestOf } from '../../engine/strategy.js';
import { ALL_DICE, keepsOf } from './greedy.scoring.js';
import type { GreedyOptions } from './greedy.shapes.js';

/** Every score is a multiple of this. */
export const STEP = 50;
export const DICE_COUNTS = [1, 2, 3, 4, 5, 6];
/** A leader may be well past the target, and the seat that chases it below 0. */
const REACH_PAST_TARGET = 20_000;

/** The rolls that offer the same choice: the best keep for each number of dice. */
interface Outcome {
  chance: number;
  keeps: { points: number; diceLeft: number }[];
  /** For each keep, how many cells of a table it leads on from the start of the present row. */
  jumps: number[];
}

/** By the number of dice rolled, less one. */
export type Outcomes = Outcome[][];

export interface GreedySolution {
  outcomes: Outcomes;
  /** For best solitaire play: the mean bank on rolling with so many turn points and dice. */
  meanBank: Table;
  /** The chance that best solitaire play zilches a fresh turn. */
  turnZilchChance: number;
  /** The best chance of keeping so many more points on rolling so many dice. */
  reach: Table;
}

/** A figure for each number of points from `from` to `to` and each number of dice. */
export interface Table {
  from: number;
  to: number;
  cells: Float64Array;
}

type ByState = (points: number, dice: number) => number;

/** What the ways of ending a turn are worth. */
export interface Stakes {
  zilch: number;
  /** -Infinity where the rules allow no bank. */
  bank: ByState;
  /** The worth of holding more points than the table covers. */
  beyond: ByState;
}

const cellOf = ({ from }: Pick<Table, 'from'>, points: number, dice: number): number =>
  Math.trunc((points - from) / STEP) * ALL_DICE + dice - 1;

/** Points outside the table read as its nearest row. */
export function lookUp(table: Table, points: number, dice: number): number {
  const nearest = Math.max(table.from, Math.min(points, table.to));
  return table.cells[cellOf(table, nearest, dice)] ?? NaN;
}

function emptyTable(from: number, to: number): Table {
  return { from, to, cells: new Float64Array(((to - from) / STEP + 1) * ALL_DICE) };
}

export function diceLeftAfter(rolled: number, kept: number): number {
  return rolled - kept || ALL_DICE;
}

function outcomesOf(count: number, options: GreedyOptions): Outcome[] {
  const outcomes = new Map<string, Outcome>();
  for (const { dice, chance } of possibleRolls(count)) {
    const best = new Map<number, number>();
    for (const keep of keepsOf(dice, options)) {
      const diceLeft = diceLeftAfter(count, keep.dice.length);
      best.set(diceLeft, Math.max(keep.points, best.get(diceLeft) ?? 0));
    }
    const keeps = [...best].map(([diceLeft, points]) => ({ points, diceLeft }));
    const jumps = keeps.map(({ points, diceLeft }) => cellOf({ from: 0 }, points, diceLeft));
    const key = jumps.toSorted((a, b) => a - b).join();
    outcomes.set(key, { keeps, jumps, chance: chance + (outcomes.get(key)?.chance ?? 0) });
  }
  return [...outcomes.values()];
}

/** The mean worth of a roll, given that of a zilch and of each keep. */
function meanOfRoll(outcomes: Outcomes, dice: number, zilch: number, afterKeep: ByState): number {
  let mean = 0;
  for (const { chance, keeps } of outcomes[dice - 1] ?? []) {
    let best = keeps.length === 0 ? zilch : -Infinity;
    for (const { points, diceLeft } of keeps) best = Math.max(best, afterKeep(points, diceLeft));
    mean += chance * best;
  }
  return mean;
}

export function zilchChance(outcomes: Outcomes, dice: number): number {
  return meanOfRoll(outcomes, dice, 1, () => 0);
}

export function hotDiceChance(outcomes: Outcomes, dice: number): number {
  return meanOfRoll(outcomes, dice, 0, (_, diceLeft) => Number(diceLeft === ALL_DICE));
}

/**
 * What rolling on is worth under best play for these stakes, from `from` to `to` turn points. An
 * expert calls it for every move, which is why its inner loop reads nothing but arrays.
 */
export function solveTurn(outcomes: Outcomes, stakes: Stakes, from: number, to: number): Table {
  const rolling = emptyTable(from, to);
  const holding = emptyTable(from, to + largestKeep(outcomes));
  const { cells } = holding;
  for (let held = holding.to; held > to; held -= STEP) {
    for (const dice of DICE_COUNTS) cells[cellOf(holding, held, dice)] = stakes.beyond(held, dice);
  }
  for (let held = to; held >= from; held -= STEP) {
    const row = cellOf(holding, held, 1);
    for (let column = 0; column < ALL_DICE; column++) {
      let mean = 0;
      for (const { chance, jumps } of outcomes[column] ?? []) {
        let best = jumps.length === 0 ? stakes.zilch : -Infinity;
        for (let keep = 0; keep < jumps.length; keep++) {
          const worth = cells[row + (jumps[keep] ?? 0)] ?? NaN;
          if (worth > best) best = worth;
        }
        mean += chance * best;
      }
      rolling.cells[row + column] = mean;
      cells[row + column] = Math.max(mean, stakes.bank(held, column + 1));
    }
  }
  return rolling;
}

function largestKeep(outcomes: Outcomes): number {
  let largest = 0;
  for (const { keeps } of outcomes[ALL_DICE - 1] ?? []) {
    for (const { points } of keeps) largest = Math.max(largest, points);
  }
  return largest;
}

/**
 * Turn points have no cap, but past some horizon any roll that can zilch loses more than it gains,
 * so the worth of holding them is known exactly. With the option `nothing`, six dice cannot zilch,
 * and hot dice are then always worth a further `freeRoll`.
 */
function solitaireEnd(outcomes: Outcomes): { horizon: number; beyond: ByState } {
  let freeRoll = 0;
  const beyond: ByState = (points, dice) => points + (dice === ALL_DICE ? freeRoll : 0);
  const gain = (dice: number): number => meanOfRoll(outcomes, dice, 0, beyond);
  const risky = DICE_COUNTS.filter((dice) => zilchChance(outcomes, dice) > 0);
  if (!risky.includes(ALL_DICE)) {
    while (gain(ALL_DICE) - freeRoll > 1e-10) freeRoll = gain(ALL_DICE);
  }
  const breakEven = Math.max(...risky.map((dice) => gain(dice) / zilchChance(outcomes, dice)));
  return { horizon: Math.ceil(breakEven / STEP) * STEP, beyond };
}

/** The chance that a fresh turn zilches, when played as `rolling` and its stakes imply. */
function zilchChanceOfTurn(outcomes: Outcomes, rolling: Table, { bank, beyond }: Stakes): number {
  const { to } = rolling;
  const worth: ByState = (points, dice) =>
    points > to
      ? beyond(points, dice)
      : Math.max(bank(points, dice), lookUp(rolling, points, dice));
  const risk = emptyTable(0, to);
  const riskOfHolding: ByState = (points, dice) =>
    points > to || worth(points, dice) === bank(points, dice) ? 0 : lookUp(risk, points, dice);

  for (let held = to; held >= 0; held -= STEP) {
    for (const dice of DICE_COUNTS) {
      let total = zilchChance(outcomes, dice);
      for (const { chance, keeps } of outcomes[dice - 1] ?? []) {
        if (keeps.length === 0) continue;
        const best = bestOf(keeps, ({ points, diceLeft }) => worth(held + points, diceLeft));
        total += chance * riskOfHolding(held + best.points, best.diceLeft);
      }
      risk.cells[cellOf(risk, held, dice)] = total;
    }
  }
  return lookUp(risk, 0, ALL_DICE);
}

function solveReach(outcomes: Outcomes, most: number): Table {
  const reach = emptyTable(STEP, most);
  for (let needed = STEP; needed <= most; needed += STEP) {
    for (const dice of DICE_COUNTS) {
      reach.cells[cellOf(reach, needed, dice)] = meanOfRoll(outcomes, dice, 0, (gain, diceLeft) =>
        gain >= needed ? 1 : lookUp(reach, needed - gain, diceLeft),
      );
    }
  }
  return reach;
}

export function solve(options: GreedyOptions): GreedySolution {
  const { turnMinimum, target } = options;
  const outcomes = DICE_COUNTS.map((count) => outcomesOf(count, options));
  const { horizon, beyond } = solitaireEnd(outcomes);
  const bank: ByState = (points) => (points >= turnMinimum ? points : -Infinity);
  const solitaire = { zilch: 0, bank, beyond };
  const meanBank = solveTurn(outcomes, solitaire, 0, Math.max(horizon, turnMinimum));
  return {
    outcomes,
    meanBank,
    turnZilchChance: zilchChanceOfTurn(outcomes, meanBank, solitaire),
    reach: solveReach(outcomes, target + REACH_PAST_TARGET),
  };
}
