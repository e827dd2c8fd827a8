import type { Words } from '../../core/kit/words.js';
import type { SnakeEyesShapes } from './snake-eyes.shapes.js';

export const snakeEyesWords: Words<SnakeEyesShapes> = {
  summary: 'Toss six dice at a rope ring. Only those inside count.',
  howToPlay:
    'Teams take turns to throw six dice at a ring. The faces that stay inside are added to the ' +
    "team's score, and the first team to reach the target wins. Six 1s in the ring win at once.",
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
