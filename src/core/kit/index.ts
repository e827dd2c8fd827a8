// `rollbook/game`: all that a game is written with.
export { z } from 'zod';
export * from './chances.js';
export {
  type AllShapes,
  defineGame,
  type GameDefinition,
  type GivenShapes,
} from './define-game.js';
export * from './faces.js';
export * from './game.js';
export * from './pot.js';
export { Refusal } from './refusal.js';
export {
  type DiceSource,
  eventShape,
  faceShape,
  facesShape,
  seatShape,
  wholeNumber,
} from './shapes.js';
export {
  type Appraisal,
  bestOf,
  type PlayableGame,
  type Solver,
  type Strategy,
} from './strategy.js';
export * from './turn-order.js';
export type { MoveWords, Sentence, Words } from './words.js';
