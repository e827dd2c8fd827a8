import type { PlayableGame } from '../../core/kit/strategy.js';
import type { Setup } from '../../core/log/entry.shapes.js';
import { Catalogue } from '../../core/play/catalogue.js';
import { optionsInForce } from '../../core/play/versions.js';
import { ApiError } from '../platform/errors.js';

/** The games that this node was started with. Inject it: no server code names a game. */
export class GameRegistry extends Catalogue<PlayableGame> {
  /** The rules that new matches are made from. */
  current(id: string): PlayableGame {
    const game = this.find(id);
    if (game) return game;
    throw new ApiError('UNAVAILABLE', `this node was started without the game ${id}`);
  }

  rulesOf({ game, rulesVersion }: Setup): PlayableGame {
    const rules = this.find(this.current(game).id, rulesVersion);
    if (rules) return rules;
    const detail = `this node lacks version ${rulesVersion} of the rules of ${game}`;
    throw new ApiError('UNAVAILABLE', detail);
  }

  /** Every option that the game has today, with its value in this match. */
  optionsOf({ game, rulesVersion, options }: Setup): Setup['options'] {
    return optionsInForce(this.find(game, rulesVersion), options);
  }
}
