// A turn of 6-5-4, solved backwards for whatever each cargo is worth.
import { possibleRolls } from '../../core/kit/chances.js';
import { spell, sum } from '../../core/kit/faces.js';
import { ALL_DICE, handAfter, ROLLS_A_TURN } from './ship-captain-crew.scoring.js';
import type { ShipCaptainCrewOptions as Options } from './ship-captain-crew.shapes.js';

/** Stands for a turn that ends without cargo. */
export const NO_CARGO = 0;
const BEST_CARGO = 12;

export interface Solution {
  /** By cargo: the chance of ending a turn with at least that much, when playing for it. */
  reach: number[];
}

interface Ending {
  /** The rolls that lead to the same hand, taken together. */
  chance: number;
  found: number;
  /** Empty without cargo. */
  cargo: number[];
}

const endingsByStart = new Map<string, Ending[]>();

function endingsOf(found: number, kept: readonly number[]): Ending[] {
  const key = `${found} ${spell(kept)}`;
  const known = endingsByStart.get(key);
  if (known) return known;
  const endings = new Map<string, Ending>();
  for (const { dice, chance } of possibleRolls(ALL_DICE - found - kept.length)) {
    const hand = handAfter(found, [...kept, ...dice]);
    const ending = { found: hand.setAside.length, cargo: hand.cargo === null ? [] : hand.dice };
    const name = `${ending.found} ${spell(ending.cargo)}`;
    endings.set(name, { ...ending, chance: chance + (endings.get(name)?.chance ?? 0) });
  }
  endingsByStart.set(key, [...endings.values()]);
  return [...endings.values()];
}

/** What a roll is worth, with `found` dice set aside, `kept` held, and best play from there on. */
export type RollValue = (rollsLeft: number, found: number, kept?: readonly number[]) => number;

export function rollValueFor(options: Options, worth: (cargo: number) => number): RollValue {
  const known: number[] = [];
  const rolling: RollValue = (rollsLeft, found, kept = []) => {
    const key = (rollsLeft * 4 + found) * 7 + (kept[0] ?? 0);
    return (known[key] ??= sum(
      endingsOf(found, kept).map((ending) => ending.chance * holding(rollsLeft - 1, ending)),
    ));
  };
  const holding = (rollsLeft: number, { found, cargo }: Ending): number => {
    if (rollsLeft === 0) return worth(sum(cargo));
    if (cargo.length === 0) return rolling(rollsLeft, found);
    const keeps = options.cargoReroll === 'EITHER' ? cargo : [];
    return Math.max(
      worth(sum(cargo)),
      rolling(rollsLeft, found),
      ...keeps.map((face) => rolling(rollsLeft, found, [face])),
    );
  };
  return rolling;
}

/** The most that a fresh turn is worth. */
export function turnValue(options: Options, worth: (cargo: number) => number): number {
  return rollValueFor(options, worth)(ROLLS_A_TURN, 0);
}

export function solve(options: Options): Solution {
  const reach = Array.from({ length: BEST_CARGO + 1 }, (_, least) =>
    turnValue(options, (cargo) => Number(cargo >= least)),
  );
  return { reach };
}
