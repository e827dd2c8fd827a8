import type { Game } from '../../core/kit/game.js';
import { checkOptions, rollLimit } from './greedy.options.js';
import { bank, diceCount, keep, leave, legalMoves, roll, start } from './greedy.rules.js';
import { greedyShapes, type GreedyShapes } from './greedy.shapes.js';
import { greedyWords } from './greedy.words.js';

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
  rulesVersion: 2,
  earlierVersions: [
    {
      rulesVersion: 1,
      impliedOptions: {
        threeZilchPenalty: 500,
        lastRound: true,
        mustRollHotDice: false,
        diceCount: 6,
      },
    },
  ],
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
  checkOptions,
  rollLimit,
  likelyScores: ({ target }) => ({ least: -target, most: 2 * target + 10_000 }),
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
