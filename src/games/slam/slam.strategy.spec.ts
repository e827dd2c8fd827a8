import { expectMeanOf, playUntil, solved } from '../../../test/support/solved.js';
import { slam } from './slam.game.js';
import strategy from './slam.strategy.js';

describe('the odds of Slam', () => {
  it('counts the misses and slams among 216 rolls', () => {
    expect(solved(slam, strategy).odds).toMatchObject({
      missChance: expect.closeTo(125 / 216, 12),
      smallSlamChance: expect.closeTo(15 / 216, 12),
      grandSlamChance: expect.closeTo(1 / 216, 12),
    });
  });

  it.each([
    ['default options', {}],
    ['buck', {}, 'buck'],
    ['every variation', { otherTriples: true, fewerDice: true, bigNumber: true, ante: 1 }],
  ])('agrees with races through the rules, with %s', (_, options, preset = undefined) => {
    const { odds, expert, at } = solved(slam, strategy, options, preset);
    const player = (position) => expert.move(position);
    const turnsToFinish = (dice) => {
      let [position, turns] = [at(), 0];
      for (; !position.ending; turns++) {
        const turn = { ...position, turnSeat: 0 };
        ({ position } = playUntil(slam, turn, player, dice, ({ turnSeat }) => turnSeat !== 0));
      }
      return turns;
    };
    expectMeanOf(2500, turnsToFinish, odds.expectedTurns);
  });
});

describe('the expert at Slam', () => {
  it('prefers three dice on 14, where 76 rolls of 216 finish, to one', () => {
    const { adviceAt } = solved(slam, strategy, { fewerDice: true });
    const threeDice = 216 / 76;
    expect(adviceAt({ scores: [14, 0], state: { slamNumber: 2 } })).toMatchObject({
      unit: 'TURNS',
      moves: [
        { input: {}, value: expect.closeTo(-threeDice, 9), best: true },
        { input: { count: 1 }, value: expect.closeTo(-(1 + (5 / 6) * threeDice), 9) },
      ],
    });
  });
});
