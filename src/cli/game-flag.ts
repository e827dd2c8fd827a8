import type { PlayableGame } from '../core/kit/strategy.js';
import { games as builtIn } from '../games/catalogue.js';
import { StartupError } from '../server/platform/errors.js';
import { checkGames, loadGameFile } from '../server/platform/game-files.js';

export interface GameFlag {
  /** Files that export other people's games. */
  game?: string[];
}

export async function addedGames({ game: files = [] }: GameFlag): Promise<PlayableGame[]> {
  try {
    const games: PlayableGame[] = [];
    for (const file of new Set(files)) games.push(...(await loadGameFile(file)));
    checkGames(games, builtIn);
    return games;
  } catch (error) {
    // 2, as for a mistyped flag: from `verify` and `audit`, 1 says that a log is false.
    throw new StartupError(`--game: ${(error as Error).message}`, 2);
  }
}
