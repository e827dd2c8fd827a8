import { type Game, MAX_ROLL_LIMIT } from '../../core/kit/game.js';
import { bank, diceCount, keep, leave, legalMoves, roll, start } from './greedy.rules.js';
import { type GreedyOptions, greedyShapes, type GreedyShapes } from './greedy.shapes.js';
import { greedyWords } from './greedy.words.js';

/** About ten times what ordinary play takes. High minimums and `LOSE_ALL` slow a match down. */
function rollLimit(options: GreedyOptions, seatCount: number): number {
  // With both, three zilches come so often that the rolls needed grow exponentially with the target.
  if (options.threeZilches === 'LOSE_ALL' && options.turnMinimum > 300) return MAX_ROLL_LIMIT;
  const length = Math.ceil(options.target / 10_000);
  const minimum = 1 + Math.ceil(Math.max(0, options.turnMinimum - 300) / 100);
  const opening = 1 + Math.floor(options.openingMinimum / 1000);
  const penalty = options.threeZilches === 'LOSE_ALL' ? 4 : 1;
  return 512 * seatCount * length * minimum * opening * penalty;
}

const everyPreset = {
  inherit: false,
  mustExceed: false,
  straight: 1500,
  threePairs: 1500,
  fourAndPair: 1500,
};

export const greedy: Game<GreedyShapes, 'greedy'> = {
  id: 'greedy',
  name: '10,000',
  rulesVersion: 1,
  shapes: greedyShapes,
  words: greedyWords,
  presets: {
    farkle: {
      ...everyPreset,
      threeOnes: 300,
      multiples: 'FLAT',
      twoTriples: 2500,
      openingMinimum: 500,
      turnMinimum: 0,
      threeZilches: 'NONE',
    },
    zilch: { ...everyPreset, multiples: 'DOUBLING', nothing: 500 },
  },
  rollLimit,
  start,
  legalMoves,
  diceCount,
  play(position, { move, input }, dice) {
    switch (move) {
      case 'roll':
        return roll(position, input, dice);
      case 'keep':
        return keep(position, input.dice);
      case 'bank':
        return bank(position);
    }
  },
  leave,
};
