import type { Item, MatchView } from 'rollbook/client';
import { inWords } from '../ui/words.js';

/** A game as the server lists it, with its options and presets. */
export type Game = Item<'GET /v1/games'>;

export function addressOf(matchId: string, inviteCode?: string | null): string {
  return `/?match=${matchId}${inviteCode ? `&invite=${inviteCode}` : ''}`;
}

export function titleOf({ game, preset }: MatchView, games: readonly Game[]): string {
  const name = games.find(({ id }) => id === game)?.name ?? game;
  return preset ? `${name} (${inWords(preset)})` : name;
}
