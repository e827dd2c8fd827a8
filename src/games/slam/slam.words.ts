import { potWords } from '../../core/kit/pot.js';
import type { Words } from '../../core/kit/words.js';
import type { SlamShapes } from './slam.shapes.js';

export const slamWords: Words<SlamShapes> = {
  summary: 'Hit the slam number, and land on exactly 15.',
  rules: [
    [
      [
        '{options.bigNumber=true}One die is rolled until it shows 4, 5 or 6: that is the slam number.',
        'One die sets the slam number.',
      ],
      'Then roll three dice, and score for those that show it. Roll again for as long as you score.',
    ],
    [
      'You must land on exactly 15.',
      [
        '{options.overshoot=REROLL}A roll that would pass it scores nothing, and you roll again.',
        'A roll that would pass it scores nothing, and ends your turn.',
      ],
      ['{options.fewerDice=true}On 13 you may roll only two dice, and on 14 only one.', ''],
    ],
    [
      [
        'Everyone pays {options.ante:chip/chips} into a pot. A miss on the first roll of a turn ' +
          'costs 1 more. Until your first hit, so does every miss, and you roll again. The first ' +
          'to finish wins, and takes the pot.',
        'Players take their places in the order that they finish.',
      ],
    ],
  ],
  scoring: [
    { what: 'One die shows the number', worth: '1' },
    { what: 'Two do: a small slam', worth: '{options.pairPoints}' },
    { what: 'Three do: a grand slam', worth: 'Straight to 15' },
    { what: 'Other dice add up to the number', worth: ['{options.bigNumber=true}1', ''] },
    {
      what: 'Three of another face, which end the turn',
      worth: ['{options.otherTriples=true}5', ''],
    },
  ],
  prompt: [
    [
      'Roll for {slamNumber}s, and land on exactly 15.',
      'Roll one die. Its face is the slam number, which everyone then tries to hit.',
    ],
    [
      '{slamNumber=null}',
      '{options.ante=0}A miss ends your turn, but you keep your points.',
      '{onTurn.hasHit=false}Until your first hit, each miss costs 1 chip.',
      '{turnRolls=0}A miss now ends your turn and costs 1 chip.',
      'A miss ends your turn, but you keep your points.',
    ],
  ],
  ending: [
    '{last.potWon=true}The first to land on exactly 15 wins, and takes the pot.',
    'Places go by the order of landing on exactly 15.',
  ],
  options: {
    otherTriples: 'Other triples',
    fewerDice: 'Fewer dice',
    bigNumber: 'Big number',
    ante: 'Ante',
    pairPoints: 'Pair points',
    overshoot: 'Overshoot',
  },
  moves: {
    roll: { label: 'Roll', choice: ['Roll only {count:die/dice}', 'Roll'], deed: 'rolled' },
  },
  events: {
    numberSet: 'the slam number is {slamNumber}',
    numberTooLow: 'number too low',
    scored: '{hit} for {points}',
    overshot: 'overshot',
    missed: 'missed',
    finished: 'finished {place:ordinal}',
    ...potWords,
  },
  status: ['Playing to 15', ['slam number {slamNumber}', 'slam number not set'], ['pot {pot}', '']],
};
