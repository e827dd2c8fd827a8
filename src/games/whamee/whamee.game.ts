import type { Game } from '../../core/kit/game.js';
import { bank, diceCount, keep, leave, legalMoves, roll, start } from './whamee.rules.js';
import { whameeShapes, type WhameeShapes } from './whamee.shapes.js';
import { whameeWords } from './whamee.words.js';

/** Five dice of each face. */
const ALL_NUMBER_BOXES = 5 * (1 + 2 + 3 + 4 + 5 + 6);

export const whamee: Game<WhameeShapes, 'whamee'> = {
  id: 'whamee',
  name: 'Whamee',
  rulesVersion: 1,
  shapes: whameeShapes,
  words: whameeWords,
  presets: { generala: { rerolls: 2, whameePoints: 50, firstRollBonus: 5 } },
  // Four times what ten full turns take, because a roll that is undone still counts.
  rollLimit: ({ rerolls }, seatCount) => 40 * (1 + rerolls) * seatCount,
  likelyScores: (options) => {
    const { straightPoints, fullHousePoints, fourOfAKindPoints, whameePoints } = options;
    const combinations = straightPoints + fullHousePoints + fourOfAKindPoints + whameePoints;
    return { least: 0, most: ALL_NUMBER_BOXES + combinations + 4 * options.firstRollBonus };
  },
  start,
  legalMoves,
  diceCount,
  play(position, { move, input }, dice) {
    switch (move) {
      case 'roll':
        return roll(position, dice);
      case 'keep':
        return keep(position, input.dice);
      case 'bank':
        return bank(position, input.category, input.scratch);
    }
  },
  leave,
};
