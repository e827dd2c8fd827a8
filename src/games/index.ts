// One line for each game. The server, the verifier, the SDK's types and the tests all follow it.
export { greedy } from './greedy/greedy.game.js';
