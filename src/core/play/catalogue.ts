import type { AnyGame, Game } from '../kit/game.js';
import { versionsOf } from './versions.js';

/** A set of games, each with all the versions of its rules. */
export class Catalogue<G extends Game = Game> {
  /** Each game's current rules. The engine treats all alike, so their own types are forgotten. */
  readonly all: readonly G[];
  readonly #versions = new Map<string, G[]>();

  constructor(games: readonly AnyGame[]) {
    this.all = [...new Set(games)] as G[];
    for (const game of this.all) {
      if (this.#versions.has(game.id)) throw new Error(`two games have the id "${game.id}"`);
      this.#versions.set(game.id, versionsOf(game) as G[]);
    }
  }

  /** A game's current rules, or the version that a log is pinned to. */
  readonly find = (id: string, rulesVersion?: number): G | undefined => {
    const known = this.#versions.get(id) ?? [];
    return rulesVersion === undefined
      ? known[0]
      : known.find((game) => game.rulesVersion === rulesVersion);
  };
}
