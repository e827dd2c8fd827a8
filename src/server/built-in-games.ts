// The one file of the server that names the five games.
import type { PlayableGame } from '../core/kit/strategy.js';
import { GreedyModule } from '../games/greedy/greedy.module.js';
import * as playable from '../games/playable.js';
import { ShipCaptainCrewModule } from '../games/ship-captain-crew/ship-captain-crew.module.js';
import { SlamModule } from '../games/slam/slam.module.js';
import { SnakeEyesModule } from '../games/snake-eyes/snake-eyes.module.js';
import { WhameeModule } from '../games/whamee/whamee.module.js';
import { checkApiHolds } from './api-faults.js';
import type { Parts } from './app.module.js';
import type { ServedGame } from './game-api/game-module.js';
import { StartupError } from './platform/errors.js';
import { checkGames } from './platform/game-files.js';
import { packagePath } from './platform/package-root.js';
import type { Extensions } from './server-options.js';

const builtIn = { isBuiltIn: true, file: packagePath('dist/games/playable.js') };

const BUILT_IN_GAMES: readonly ServedGame[] = [
  { ...playable.greedy, ...builtIn, module: GreedyModule },
  { ...playable.shipCaptainCrew, ...builtIn, module: ShipCaptainCrewModule },
  { ...playable.slam, ...builtIn, module: SlamModule },
  { ...playable.snakeEyes, ...builtIn, module: SnakeEyesModule },
  { ...playable.whamee, ...builtIn, module: WhameeModule },
];

export function partsOf({ games: added = [], builtInGames = true, modules }: Extensions): Parts {
  if (!Array.isArray(added)) throw new StartupError('games: must be a list');
  const builtIn = builtInGames ? BUILT_IN_GAMES : [];
  const games = [...builtIn, ...(added as ServedGame[])];
  if (games.length === 0) throw new StartupError('games: give one, or keep the built-in games');
  checkGames(added, builtIn);
  checkApiHolds(added as PlayableGame[], builtIn as PlayableGame[]);
  return { games, modules };
}
