import { countOf } from '../../core/kit/faces.js';

export const ALL_DICE = 6;

export interface Landing {
  inRing: number[];
  outside: number[];
}

/** Reads a throw of server dice: six faces, then for each of them the die that says where it lands. */
export function landingOf(drawn: readonly number[], accuracy: number): Landing {
  const landing: Landing = { inRing: [], outside: [] };
  drawn.slice(0, ALL_DICE).forEach((face, k) => {
    const staysIn = (drawn[ALL_DICE + k] ?? Infinity) <= accuracy;
    (staysIn ? landing.inRing : landing.outside).push(face);
  });
  return landing;
}

export function isSnakeEyes(inRing: readonly number[]): boolean {
  return countOf(inRing, 1) === ALL_DICE;
}
