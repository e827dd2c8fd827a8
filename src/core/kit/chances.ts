// Exact chances, for solvers.
import { FACES } from './faces.js';

export interface PossibleRoll {
  /** Faces ascending. */
  dice: number[];
  chance: number;
}

const rollsByCount: PossibleRoll[][] = [[{ dice: [], chance: 1 }]];

/** Every different roll of so many dice. Order does not matter, so six dice have 462. */
export function possibleRolls(count: number): readonly PossibleRoll[] {
  return (rollsByCount[count] ??= possibleRolls(count - 1).flatMap(({ dice, chance }) =>
    FACES.filter((face) => face >= (dice.at(-1) ?? 1)).map((face) => {
      const alike = 1 + dice.filter((die) => die === face).length;
      return { dice: [...dice, face], chance: (chance * count) / alike / FACES.length };
    }),
  ));
}

/** The mean of `value` over all rolls of so many dice. */
export function meanOverRolls(count: number, value: (dice: number[]) => number): number {
  let mean = 0;
  for (const { dice, chance } of possibleRolls(count)) mean += chance * value(dice);
  return mean;
}

export function chanceOfRoll(count: number, happens: (dice: number[]) => boolean): number {
  return meanOverRolls(count, (dice) => Number(happens(dice)));
}
