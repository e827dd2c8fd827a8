import type { AnyGame } from '../core/kit/game.js';
import { Catalogue } from '../core/play/catalogue.js';
import * as registered from './index.js';

export type RegisteredGame = (typeof registered)[keyof typeof registered];
export type GameId = RegisteredGame['id'];
export type ShapesOf<Id extends GameId> = Extract<RegisteredGame, { id: Id }>['shapes'];

/** What the SDK and the verifier know: the built-in games, and any that they are given. */
export function catalogueWith(added: readonly AnyGame[] = []): Catalogue {
  return new Catalogue([...Object.values(registered), ...added]);
}

export const { all: games, find: findGame } = catalogueWith();
