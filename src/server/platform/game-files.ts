// Loading games from other people's files, for `--game` and for the solver's threads.
import { existsSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { faultOfGame } from '../../core/soundness/game-faults.js';
import type { AnyGame } from '../../core/kit/game.js';
import type { PlayableGame } from '../../core/kit/strategy.js';
import { isObject } from '../../core/log/json.js';
import { StartupError } from './errors.js';
import { packagePath } from './package-root.js';

/** Refuses games that could not be served, so that no request has to find that out. */
export function checkGames(games: readonly AnyGame[], beside: readonly AnyGame[] = []): void {
  const ids = new Set(beside.map(({ id }) => id));
  for (const game of games) {
    const fault = faultOfGame(game);
    if (fault) throw unusableGame(game, fault);
    if (ids.has(game.id)) throw unusableGame(game, 'another game has that id');
    ids.add(game.id);
    const { file } = game as PlayableGame;
    if (file && !existsSync(pathOf(file))) throw unusableGame(game, `there is no file ${file}`);
  }
}

export function unusableGame(game: AnyGame | undefined, fault: string): StartupError {
  return new StartupError(`the game ${game?.id ?? 'given'} cannot be used: ${fault}`);
}

const pathOf = (file: string): string =>
  file.startsWith('file:') ? fileURLToPath(file) : resolve(file);

let isKitLent = false;

/** Every game that the file exports. `file` is a path or a `file:` URL. Its code is run. */
export async function loadGameFile(file: string): Promise<PlayableGame[]> {
  const path = pathOf(file);
  if (!existsSync(path)) throw new StartupError(`there is no game file ${file}`);
  if (!isKitLent && !findsThisPackage(path)) {
    register(pathToFileURL(packagePath('bin/resolve-kit.js')));
    isKitLent = true;
  }
  const exported = (await import(pathToFileURL(path).href).catch((error: Error) => {
    throw new StartupError(`the game file ${file} failed to load: ${error.message}`);
  })) as object;
  const games = [...new Set(Object.values(exported).flat())].filter(isGame);
  if (games.length === 0) throw new StartupError(`${file} exports no game`);
  return games.map((game) => ({ ...game, file: path }));
}

function isGame(value: unknown): value is PlayableGame {
  return isObject(value) && 'id' in value && 'shapes' in value;
}

/** A lone file finds no `rollbook`, and another copy may not be of this version. */
function findsThisPackage(path: string): boolean {
  try {
    return createRequire(path).resolve('rollbook/package.json') === packagePath('package.json');
  } catch {
    return false;
  }
}
