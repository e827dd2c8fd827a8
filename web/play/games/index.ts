import type { GameId } from 'rollbook/client';
import type { GameUi } from './game-ui.js';
import { greedy } from './greedy.js';
import { plain } from './plain.js';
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

/** A game without a board of its own is still playable, from its legal moves. */
export function uiOf(game: string): GameUi {
  return (UIS[game as GameId] as GameUi | undefined) ?? plain;
}
