// The built-in games with their strategies, for the server, its solver threads and `simulate`.
import type { AnyPlayableGame } from '../core/kit/strategy.js';
import greedyStrategy from './greedy/greedy.strategy.js';
import * as rules from './index.js';
import shipCaptainCrewStrategy from './ship-captain-crew/ship-captain-crew.strategy.js';
import slamStrategy from './slam/slam.strategy.js';
import snakeEyesStrategy from './snake-eyes/snake-eyes.strategy.js';
import whameeStrategy from './whamee/whamee.strategy.js';

export const greedy: AnyPlayableGame = { ...rules.greedy, strategy: greedyStrategy };
export const shipCaptainCrew: AnyPlayableGame = {
  ...rules.shipCaptainCrew,
  strategy: shipCaptainCrewStrategy,
};
export const slam: AnyPlayableGame = { ...rules.slam, strategy: slamStrategy };
export const snakeEyes: AnyPlayableGame = { ...rules.snakeEyes, strategy: snakeEyesStrategy };
export const whamee: AnyPlayableGame = { ...rules.whamee, strategy: whameeStrategy };
