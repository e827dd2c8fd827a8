import type { Words } from '../../core/kit/words.js';
import type { WhameeShapes } from './whamee.shapes.js';

export const whameeWords: Words<WhameeShapes> = {
  summary: 'Five dice, ten boxes to fill. Five alike is a Whamee.',
  howToPlay: [
    'Roll five dice. While you have rolls left, you may keep some and roll the others again.',
    'End each turn by scoring the dice in an open box of your card, or by scratching a box for 0. ' +
      'A combination on your first roll earns a bonus. After ten turns, the highest total wins.',
  ].join('\n\n'),
  options: {
    rerolls: 'Rerolls',
    instantWin: 'Instant win',
    wrapStraight: 'Wrap straight',
    fiveCountsAsFour: 'Five counts as four',
    straightPoints: 'Straight points',
    fullHousePoints: 'Full house points',
    fourOfAKindPoints: 'Four of a kind points',
    whameePoints: 'Whamee points',
    firstRollBonus: 'First roll bonus',
  },
  moves: {
    roll: { label: 'Roll', deed: 'rolled' },
    keep: { label: 'Keep', deed: 'kept' },
    bank: { label: 'Score', deed: ['{scratch=true}scratched', 'banked'] },
  },
  events: {
    kept: '',
    banked: '{category} for {points}',
    scratched: '{category}',
    wonInstantly: 'won instantly',
  },
  status: [
    ['Dice {dice:ascending}', ''],
    ['kept {kept:ascending}', ''],
    '{rollsLeft:roll/rolls} left',
  ],
};
