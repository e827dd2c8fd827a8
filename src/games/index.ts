// The built-in games' rules: the default list of the SDK and of the verifier.
export { greedy } from './greedy/greedy.game.js';
export { shipCaptainCrew } from './ship-captain-crew/ship-captain-crew.game.js';
export { slam } from './slam/slam.game.js';
export { snakeEyes } from './snake-eyes/snake-eyes.game.js';
export { whamee } from './whamee/whamee.game.js';
