import { expectMeanOf, playUntil, solved } from '../../../test/support/solved.js';
import { whamee } from './whamee.game.js';
import { CATEGORIES } from './whamee.shapes.js';
import strategy from './whamee.strategy.js';

const standard = solved(whamee, strategy, { instantWin: false });
const generala = solved(whamee, strategy, { instantWin: false }, 'generala');
const cardWithOpen = (...open) =>
  Object.fromEntries(CATEGORIES.map((name) => [name, open.includes(name) ? null : 0]));
const showing = (dice, cards, rollsLeft = 1) => ({ phase: 'CHOOSE', dice, cards, rollsLeft });

describe('the odds of Whamee', () => {
  it('makes five alike in three rolls as often as the classic count says', () => {
    expect(generala.odds.whameeChance).toBeCloseTo(2_783_176 / 6 ** 10, 12);
    expect(generala.odds.firstRollWhameeChance).toBeCloseTo(1 / 1296, 12);
  });

  it('expects of sixes alone what five dice with four tries each give', () => {
    const cards = [cardWithOpen('SIXES'), cardWithOpen('SIXES')];
    const [{ value }] = standard.adviceAt({ state: { cards } }).moves;
    expect(value).toBeCloseTo(30 * (1 - (5 / 6) ** 4), 9);
  });

  it.each([
    ['default options', standard],
    ['generala', generala],
  ])('agrees with cards played through the rules, with %s', (_, { odds, expert, at }) => {
    const alone = at({ seats: 1 });
    const total = (dice) =>
      playUntil(
        whamee,
        alone,
        (position) => expert.move(position),
        dice,
        () => false,
      ).position.scores[0];
    expectMeanOf(100, total, odds.expectedScore);
  });
});

describe('the expert at Whamee', () => {
  it('draws to a straight when that is all it has left', () => {
    const cards = [cardWithOpen('STRAIGHT'), cardWithOpen('ONES')];
    const { moves } = standard.adviceAt({ state: showing([2, 3, 4, 5, 5], cards) });
    expect(moves.find(({ best }) => best)).toMatchObject({
      input: { dice: [2, 3, 4, 5] },
      value: expect.closeTo(20 / 3, 9),
    });
  });

  it("plays the match's last turn to pass the leader", () => {
    const cards = [cardWithOpen(), cardWithOpen('SIXES')];
    const state = showing([6, 6, 6, 6, 1], cards);
    const { unit, moves } = standard.adviceAt({ turnSeat: 1, scores: [125, 100], state });
    expect(unit).toBe('WIN_CHANCE');
    expect(moves.find(({ best }) => best).value).toBeCloseTo(1 / 6, 12);
    expect(moves.find(({ points }) => points === 24).value).toBe(0);
  });
});
