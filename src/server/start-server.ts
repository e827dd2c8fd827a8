import { partsOf } from './built-in-games.js';
import { launch } from './launch.js';
import { readSettings } from './platform/settings.js';
import type { Server, ServerOptions } from './server-options.js';

/** Starts Rollbook in this process, with other games and Nest modules if any are given. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { games, builtInGames, modules, ...settings } = options;
  const parts = partsOf({ games, builtInGames, modules });
  const { url, keys, close } = await launch(readSettings(process.env, settings), parts);
  return { url, keys, close };
}
