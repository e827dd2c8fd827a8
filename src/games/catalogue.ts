import type { Game } from '../core/kit/game.js';
import { versionsOf } from '../core/play/versions.js';
import * as registered from './index.js';

export type RegisteredGame = (typeof registered)[keyof typeof registered];
export type GameId = RegisteredGame['id'];
export type ShapesOf<Id extends GameId> = Extract<RegisteredGame, { id: Id }>['shapes'];

// The engine treats every game alike, so here each one's own types are forgotten.
export const games = Object.values(registered) as unknown as readonly Game[];

const versions = new Map(games.map((game) => [game.id, versionsOf(game)]));

/** A game's current rules, or the version that a log is pinned to. */
export function findGame(id: string, rulesVersion?: number): Game | undefined {
  const known = versions.get(id) ?? [];
  return rulesVersion === undefined
    ? known[0]
    : known.find((game) => game.rulesVersion === rulesVersion);
}
