import { expectMeanOf, playUntil, solved } from '../../../test/support/solved.js';
import { snakeEyes } from './snake-eyes.game.js';
import strategy from './snake-eyes.strategy.js';

describe.each([1, 3, 6])('the odds of Snake Eyes with accuracy %i', (accuracy) => {
  const { odds, at } = solved(snakeEyes, strategy, { accuracy });

  it('match the closed forms', () => {
    expect(odds.expectedScore).toBeCloseTo(3.5 * accuracy, 9);
    expect(odds.inRingChance[0]).toBeCloseTo((1 - accuracy / 6) ** 6, 12);
    expect(odds.snakeEyesChance).toBeCloseTo((accuracy / 36) ** 6, 15);
  });

  it('agree with throws through the rules', () => {
    const points = (dice) =>
      playUntil(snakeEyes, at(), strategy.casualMove, dice, () => true).position.scores[0];
    expectMeanOf(3000, points, odds.expectedScore);
  });
});
