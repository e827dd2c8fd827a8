import type { AnyGame } from '../core/kit/game.js';
import { Catalogue } from '../core/play/catalogue.js';
import * as registered from './index.js';

export type RegisteredGame = (typeof registered)[keyof typeof registered];
/** The id of a built-in game, or of one that is `Added`. */
export type GameId<Added extends AnyGame = never> = RegisteredGame['id'] | Added['id'];
export type ShapesOf<Id extends string, Added extends AnyGame = never> = Extract<
  RegisteredGame | Added,
  { id: Id }
>['shapes'];

/** What the SDK and the verifier know: the built-in games, and any that they are given. */
export function catalogueWith(added: readonly AnyGame[] = []): Catalogue {
  return new Catalogue([...Object.values(registered), ...added]);
}

export const { all: games, find: findGame } = catalogueWith();
