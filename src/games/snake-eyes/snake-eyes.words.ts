import type { Words } from '../../core/kit/words.js';
import type { SnakeEyesShapes } from './snake-eyes.shapes.js';

export const snakeEyesWords: Words<SnakeEyesShapes> = {
  summary: 'Toss six dice at a rope ring. Only those inside count.',
  rules: [
    [
      '{options.teams} teams take turns to throw six dice at a ring. Seats are dealt to the teams ' +
        'in order, and a team may be one player.',
      "The faces that stay inside are added to the team's score.",
      ['{diceSource=SERVER}Each die has {options.accuracy:chance/chances} in 6 of staying in.', ''],
    ],
    ['The first team to reach {options.target} wins. Six 1s in the ring win at once.'],
  ],
  scoring: [
    { what: 'A die in the ring', worth: 'Its face' },
    { what: 'A die outside', worth: '0' },
    { what: 'Six 1s in the ring: snake eyes', worth: 'The match' },
  ],
  prompt: [
    'Throw at the ring. The faces that stay in score, and a throw risks nothing.',
    ['{diceSource=PHYSICAL}Enter only the dice that stay in the ring.', ''],
  ],
  ending: [
    '{last.snakeEyesThrown=true}Snake eyes: six 1s in the ring win at once, whatever the scores.',
    'The first team to reach {options.target} wins.',
  ],
  options: { target: 'Target', teams: 'Teams', accuracy: 'Accuracy' },
  moves: { roll: { label: 'Throw', deed: 'rolled' } },
  events: {
    landed: ['{inRing} in the ring for {points}', 'none in the ring'],
    snakeEyesThrown: 'snake eyes thrown',
    targetReached: 'target reached',
  },
  status: ['Playing to {options.target}'],
  // A toss at the ring draws six more dice, which say only where the first six land.
  diceShown: 6,
};
