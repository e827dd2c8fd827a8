import type { Game } from '../engine/game.js';
import type { Strategy } from '../engine/strategy.js';

/** Found by name, so that a new game needs no line here. */
export async function loadStrategy({ id }: Pick<Game, 'id'>): Promise<Strategy> {
  const module = (await import(`../games/${id}/${id}.strategy.js`)) as { default: Strategy };
  return module.default;
}
