import { potWords } from '../../core/kit/pot.js';
import type { Words } from '../../core/kit/words.js';
import type { SlamShapes } from './slam.shapes.js';

export const slamWords: Words<SlamShapes> = {
  summary: 'Hit the slam number, and land on exactly 15.',
  howToPlay: [
    'One die sets the slam number. Then roll three dice: one that shows the number scores 1, two ' +
      'are a small slam, and three are a grand slam, which takes you straight to 15.',
    'Roll again for as long as you score. You must land on exactly 15, so a roll that would pass ' +
      'it scores nothing. Players take their places as they finish.',
  ].join('\n\n'),
  options: {
    otherTriples: 'Other triples',
    fewerDice: 'Fewer dice',
    bigNumber: 'Big number',
    ante: 'Ante',
    pairPoints: 'Pair points',
    overshoot: 'Overshoot',
  },
  moves: { roll: { label: 'Roll', deed: 'rolled' } },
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
