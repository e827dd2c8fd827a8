import type { Game } from '../../core/kit/game.js';
import {
  checkSeats,
  diceCount,
  leave,
  readThrow,
  roll,
  settleAtRollLimit,
  start,
  teamOf,
} from './snake-eyes.rules.js';
import { snakeEyesShapes, type SnakeEyesShapes } from './snake-eyes.shapes.js';
import { snakeEyesWords } from './snake-eyes.words.js';

export const snakeEyes: Game<SnakeEyesShapes, 'snake-eyes'> = {
  id: 'snake-eyes',
  name: 'Snake Eyes',
  rulesVersion: 1,
  shapes: snakeEyesShapes,
  words: snakeEyesWords,
  presets: {},
  // Sixteen throws a point, for each team: room for people who nearly always miss the ring.
  rollLimit: ({ target, teams }) => 16 * target * teams,
  likelyScores: ({ target }) => ({ least: 0, most: 2 * target + 30 }),
  checkSeats,
  teamOf,
  // In a tournament, each entrant is a team.
  tableOptions: (seatCount) => ({ teams: seatCount }),
  start,
  legalMoves: () => [{ move: 'roll', input: {} }],
  diceCount,
  readThrow: (_position, _input, thrown) => readThrow(thrown),
  play: (position, _move, dice) => roll(position, dice),
  leave,
  settleAtRollLimit,
};
