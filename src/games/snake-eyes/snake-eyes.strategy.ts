import type { Strategy } from '../../core/kit/strategy.js';
import { oddsOfThrow, oddsShape, type SnakeEyesOdds } from './snake-eyes.odds.js';
import type { SnakeEyesShapes } from './snake-eyes.shapes.js';

/** There is nothing to decide, so the odds of a throw are the whole solution. */
export default {
  casualMove: () => ({ move: 'roll', input: {} }),
  solver: {
    oddsShape,
    solve: oddsOfThrow,
    odds: (odds: SnakeEyesOdds) => odds,
    appraise: (odds: SnakeEyesOdds) => ({ unit: 'POINTS', valueOf: () => odds.expectedScore }),
  },
} satisfies Strategy<SnakeEyesShapes>;
