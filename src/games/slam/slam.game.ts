import type { Game } from '../../core/kit/game.js';
import {
  diceCount,
  leave,
  legalMoves,
  readThrow,
  roll,
  settleAtRollLimit,
  start,
} from './slam.rules.js';
import { slamShapes, type SlamShapes } from './slam.shapes.js';
import { slamWords } from './slam.words.js';

export const slam: Game<SlamShapes, 'slam'> = {
  id: 'slam',
  name: 'Slam',
  rulesVersion: 1,
  shapes: slamShapes,
  words: slamWords,
  // All but the loser finish on the same score.
  isRace: true,
  presets: { buck: { pairPoints: 2, otherTriples: true, overshoot: 'REROLL' } },
  // A seat takes about 30 rolls to finish, whatever the options.
  rollLimit: (_options, seatCount) => 256 * seatCount,
  likelyScores: () => ({ least: 0, most: 30 }),
  start,
  legalMoves,
  diceCount,
  readThrow,
  play: (position, _move, dice) => roll(position, dice),
  leave,
  settleAtRollLimit,
};
