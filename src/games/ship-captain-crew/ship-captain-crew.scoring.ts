import { sum } from '../../core/kit/faces.js';

export const ALL_DICE = 5;
export const ROLLS_A_TURN = 3;
/** Ship, captain and crew, in the order in which they must be found. */
const SHIP_CAPTAIN_CREW = [6, 5, 4];

export interface Hand {
  setAside: number[];
  /** The dice that are not set aside. */
  dice: number[];
  cargo: number | null;
}

/** The hand that `showing` makes, for a turn that has already set `found` dice aside. */
export function handAfter(found: number, showing: readonly number[]): Hand {
  const setAside = SHIP_CAPTAIN_CREW.slice(0, found);
  const dice = [...showing];
  for (const face of SHIP_CAPTAIN_CREW.slice(found)) {
    if (!dice.includes(face)) return { setAside, dice, cargo: null };
    dice.splice(dice.indexOf(face), 1);
    setAside.push(face);
  }
  return { setAside, dice, cargo: sum(dice) };
}
