// One line for each game. The server, the verifier, the SDK's types and the tests all follow it.
export { greedy } from './greedy/greedy.game.js';
export { shipCaptainCrew } from './ship-captain-crew/ship-captain-crew.game.js';
export { slam } from './slam/slam.game.js';
export { snakeEyes } from './snake-eyes/snake-eyes.game.js';
export { whamee } from './whamee/whamee.game.js';
