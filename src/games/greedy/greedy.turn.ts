// A turn of 10,000, solved backwards: points only ever rise, so each state depends on richer ones.
import { possibleRolls } from '../../core/kit/chances.js';
import { keepsOf } from './greedy.scoring.js';
import { type GreedyOptions, MOST_DICE } from './greedy.shapes.js';

/** Every score is a multiple of this. */
export const STEP = 50;

/**
 * What the rolls of so many dice offer. A roll offers a list of keeps, the best for each number of
 * dice. Many lists begin alike, so they form a tree, parents first, whose root is the zilch.
 */
export type Offers = {
  parent: number;
  /** The keep that this list adds to its parent's. */
  points: number;
  diceLeft: number;
  /** That a roll offers exactly this list. */
  chance: number;
}[];

/** A figure for each number of points from `from` to `to` and each number of dice. */
export interface ValueGrid {
  from: number;
  to: number;
  cells: Float64Array;
}

export type ByState = (points: number, dice: number) => number;

/** What the ways of ending a turn are worth. */
export interface Stakes {
  zilch: number;
  /** -Infinity where the rules allow no bank. */
  bank: ByState;
  /** The worth of holding more points than the grid covers. */
  beyond: ByState;
}

function emptyGrid(from: number, to: number): ValueGrid {
  return { from, to, cells: new Float64Array(((to - from) / STEP + 1) * MOST_DICE) };
}

function cellOf({ from }: ValueGrid, points: number, dice: number): number {
  return (((points - from) / STEP) | 0) * MOST_DICE + dice - 1;
}

/** Points outside the grid read as its nearest row. */
export function lookUp(grid: ValueGrid, points: number, dice: number): number {
  const nearest = Math.max(grid.from, Math.min(points, grid.to));
  return grid.cells[cellOf(grid, nearest, dice)] ?? NaN;
}

/** Each number of dice that a roll can have. */
export function diceCounts({ diceCount }: GreedyOptions): number[] {
  return Array.from({ length: diceCount }, (_, at) => at + 1);
}

export function diceLeftAfter(rolled: number, kept: number, options: GreedyOptions): number {
  return rolled - kept || options.diceCount;
}

export function offersOf(count: number, options: GreedyOptions): Offers {
  const root = { parent: 0, points: 0, diceLeft: 0, chance: 0 };
  const offers = [root];
  for (const { dice, chance } of possibleRolls(count)) {
    const best = new Map<number, number>();
    for (const keep of keepsOf(dice, options)) {
      const diceLeft = diceLeftAfter(count, keep.dice.length, options);
      best.set(diceLeft, Math.max(keep.points, best.get(diceLeft) ?? 0));
    }
    let list = root;
    for (const [diceLeft, points] of best) {
      const parent = offers.indexOf(list);
      const known = offers.find(
        (each) => each.parent === parent && each.points === points && each.diceLeft === diceLeft,
      );
      list = known ?? { parent, points, diceLeft, chance: 0 };
      if (!known) offers.push(list);
    }
    list.chance += chance;
  }
  return offers;
}

export function zilchChance(offers: readonly Offers[], dice: number): number {
  return offers[dice - 1]?.[0]?.chance ?? NaN;
}

export function largestKeep(offers: readonly Offers[]): number {
  return offers.at(-1)?.reduce((most, { points }) => Math.max(most, points), 0) ?? 0;
}

/** Scratch space for the worth of each list's best keep. Six dice have 462 rolls of six keeps. */
const bestOfList = new Float64Array(462 * MOST_DICE).fill(-Infinity);

/** The mean worth of a roll from `held` points, where `holding` gives the worth after each keep. */
function meanOfRoll(offers: Offers, holding: ValueGrid, held: number, zilch: number): number {
  const { cells } = holding;
  const row = cellOf(holding, held, 1) - 1;
  let mean = zilch * (offers[0]?.chance ?? 0);
  for (let at = 1, list = offers[at]; list; list = offers[++at]) {
    const worth = cells[row + ((list.points / STEP) | 0) * MOST_DICE + list.diceLeft] ?? NaN;
    const earlier = bestOfList[list.parent] ?? NaN;
    const best = worth > earlier ? worth : earlier;
    bestOfList[at] = best;
    mean += list.chance * best;
  }
  return mean;
}

/** What rolling on is worth under best play for these stakes, from `from` to `to` turn points. */
export function solveTurn(
  offers: readonly Offers[],
  stakes: Stakes,
  from: number,
  to: number,
): ValueGrid {
  const rolling = emptyGrid(from, to);
  const holding = emptyGrid(from, to + largestKeep(offers));
  for (let held = holding.to; held >= from; held -= STEP) {
    for (let dice = 1; dice <= offers.length; dice++) {
      const cell = cellOf(holding, held, dice);
      if (held > to) {
        holding.cells[cell] = stakes.beyond(held, dice);
      } else {
        const mean = meanOfRoll(offers[dice - 1] ?? [], holding, held, stakes.zilch);
        rolling.cells[cell] = mean;
        holding.cells[cell] = Math.max(mean, stakes.bank(held, dice));
      }
    }
  }
  return rolling;
}
