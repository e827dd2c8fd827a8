import type { Words } from '../../core/kit/words.js';
import type { WhameeShapes } from './whamee.shapes.js';

export const whameeWords: Words<WhameeShapes> = {
  summary: 'Five dice, ten boxes to fill. Five alike is a Whamee.',
  rules: [
    [
      'Roll five dice. You then have {options.rerolls:reroll/rerolls}: keep any dice, and roll the others again.',
    ],
    [
      'End each turn by scoring the dice in an open box of your card. Or scratch a box, which ' +
        'fills it with 0 for good. After ten turns, the highest total wins.',
    ],
    [
      [
        "{options.instantWin=true}Five alike on a turn's first roll win the match at once, whatever " +
          'the scores, unless you have scratched your Whamee box.',
        '',
      ],
    ],
  ],
  scoring: [
    { what: 'Ones to Sixes', worth: 'Sum of that face' },
    {
      what: [
        '{options.wrapStraight=true}Straight: 1 to 5, 2 to 6, or 3-4-5-6-1',
        'Straight: 1 to 5, or 2 to 6',
      ],
      worth: '{options.straightPoints}',
    },
    { what: 'Full house: three alike and a pair', worth: '{options.fullHousePoints}' },
    {
      what: ['{options.fiveCountsAsFour=true}Four of a kind, or five', 'Four of a kind, not five'],
      worth: '{options.fourOfAKindPoints}',
    },
    { what: 'Whamee: five alike', worth: '{options.whameePoints}' },
    {
      what: "Any of those four on a turn's first roll",
      worth: ['{options.firstRollBonus} more', ''],
    },
  ],
  prompt: [
    [
      '{phase=OPEN}Roll all five dice.',
      '{phase=CHOOSE}Keep some dice and roll the others, which may come out worse. Or score them on the card.',
      '{phase=ROLL_OR_BANK}Roll the rest, or score the dice on the card.',
      'No rolls are left. Score the dice on the card, or scratch a box: it is then 0 for good.',
    ],
  ],
  ending: [
    "{last.wonInstantly=true}A Whamee: five alike on a turn's first roll win at once, whatever the scores.",
    'Every box is filled, and the highest total wins.',
  ],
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
    bank: {
      label: 'Score',
      choice: ['{scratch=true}Scratch {category}', 'Score {category}'],
      deed: ['{scratch=true}scratched', 'banked'],
    },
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
