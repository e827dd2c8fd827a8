import type { Item, MatchView, OpenOptions } from 'rollbook/client';
import { inWords } from '../ui/words.js';

/** A game as the server lists it, with its options and presets. */
export type Game = Item<'GET /v1/games'>;

/** A private match's link holds a code: `invite` to join it, or `watch` to follow it. */
export function addressOf(matchId: string, codes: OpenOptions = {}): string {
  const { inviteCode, spectatorCode } = codes;
  const code = inviteCode ? `&invite=${inviteCode}` : spectatorCode && `&watch=${spectatorCode}`;
  return `/?match=${matchId}${code ?? ''}`;
}

export function titleOf({ game, preset }: MatchView, games: readonly Game[]): string {
  const name = games.find(({ id }) => id === game)?.name ?? game;
  return preset ? `${name} (${inWords(preset)})` : name;
}
