import type { Game } from '../../core/kit/game.js';
import type { Strategy } from '../../core/kit/strategy.js';

/** Found by name, so that a new game needs no line here. */
export async function loadStrategy({ id }: Pick<Game, 'id'>): Promise<Strategy> {
  const module = (await import(`../../games/${id}/${id}.strategy.js`)) as { default: Strategy };
  return module.default;
}

/** Every game's strategy, loaded once. */
export class Strategies {
  constructor(private readonly byGame: ReadonlyMap<string, Strategy>) {}

  static async load(games: readonly Game[]): Promise<Strategies> {
    const byGame = new Map<string, Strategy>();
    for (const game of games) byGame.set(game.id, await loadStrategy(game));
    return new Strategies(byGame);
  }

  of({ id }: Game): Strategy {
    const strategy = this.byGame.get(id);
    if (!strategy) throw new Error(`the game ${id} is not registered`);
    return strategy;
  }
}
