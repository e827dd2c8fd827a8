import type { GameId } from 'rollbook/client';
import type { Game } from '../matches.js';
import type { GameUi } from './game-ui.js';
import { greedy } from './greedy.js';
import { plainUiOf } from './plain/board.js';
import { shipCaptainCrew } from './ship-captain-crew.js';
import { slam } from './slam.js';
import { snakeEyes } from './snake-eyes.js';
import { whamee } from './whamee.js';

const UIS: { [G in GameId]?: GameUi<G> } = {
  greedy,
  'ship-captain-crew': shipCaptainCrew,
  slam,
  'snake-eyes': snakeEyes,
  whamee,
};

/** A game without a board of its own gets a plain one. */
export function uiOf(game: Game): GameUi {
  return Object.hasOwn(UIS, game.id) ? (UIS[game.id as GameId] as GameUi) : plainUiOf(game);
}
