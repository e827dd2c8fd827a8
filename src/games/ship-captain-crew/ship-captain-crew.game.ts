import type { Game } from '../../core/kit/game.js';
import { leave, settleAtRollLimit, start } from './ship-captain-crew.rounds.js';
import { ante, bank, diceCount, keep, legalMoves, roll } from './ship-captain-crew.rules.js';
import { ROLLS_A_TURN } from './ship-captain-crew.scoring.js';
import { shipCaptainCrewShapes, type ShipCaptainCrewShapes } from './ship-captain-crew.shapes.js';
import { shipCaptainCrewWords } from './ship-captain-crew.words.js';

export const shipCaptainCrew: Game<ShipCaptainCrewShapes, 'ship-captain-crew'> = {
  id: 'ship-captain-crew',
  name: '6-5-4',
  rulesVersion: 1,
  shapes: shipCaptainCrewShapes,
  words: shipCaptainCrewWords,
  presets: {},
  // A pot takes under two rounds on average. This allows eight, and forty more for a run of ties.
  rollLimit: ({ pots }, seatCount) => ROLLS_A_TURN * seatCount * (8 * pots + 40),
  likelyScores: ({ ante, pots }, seatCount) => {
    const most = 20 * ante * pots * seatCount;
    return { least: -most, most };
  },
  start,
  legalMoves,
  diceCount,
  play(position, { move, input }, dice) {
    switch (move) {
      case 'ante':
        return ante(position, input.chips);
      case 'roll':
        return roll(position, dice);
      case 'keep':
        return keep(position, input.dice);
      case 'bank':
        return bank(position);
    }
  },
  leave,
  settleAtRollLimit,
};
