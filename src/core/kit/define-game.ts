import { isObject } from '../log/json.js';
import type { GameShapes } from './game.js';
import type { PlayableGame } from './strategy.js';

/** Gives the game as it is, with its types inferred from its shapes. */
export function defineGame<S extends GameShapes, const Id extends string>(
  game: PlayableGame<S, Id>,
): PlayableGame<S, Id> {
  return game;
}

/** Why a server could not play this, if so. A game in JavaScript has had no compiler to say. */
export function faultOfGame(given: unknown): string | undefined {
  if (!isObject(given)) return 'it is not an object';
  const { strategy, file } = given as Partial<PlayableGame>;
  if (typeof strategy?.casualMove !== 'function') return 'it needs strategy.casualMove';
  if (strategy.solver && !file) return 'it has a solver, so it needs `file: import.meta.url`';
  return undefined;
}
