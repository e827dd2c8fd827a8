import { expectMeanOf, playingFor, playUntil, solved } from '../../../test/support/solved.js';
import { greedy } from './greedy.game.js';
import strategy from './greedy.strategy.js';
import { diceLeftAfter, lookUp } from './greedy.turn.js';

const standard = solved(greedy, strategy);
const noInheriting = solved(greedy, strategy, { inherit: false });
const holding = (turnPoints, diceLeft, more) => ({
  phase: 'ROLL_OR_BANK',
  turnPoints,
  diceLeft,
  ...more,
});
const turnPassed = ({ turnSeat }) => turnSeat !== 0;

describe('the odds of 10,000', () => {
  it('counts the zilches of one to six dice', () => {
    const ways = standard.odds.zilchChance.map((chance, at) => chance * 6 ** (at + 1));
    expect(ways).toEqual([4, 16, 60, 204, 600, 1440].map((count) => expect.closeTo(count, 8)));
    expect(1 / standard.odds.zilchChance[5]).toBeCloseTo(32.4, 8);
  });

  it('zilches six dice 1 time in 43.2 with three pairs, and never with `nothing`', () => {
    const sixDice = (options) => solved(greedy, strategy, options).odds.zilchChance[5];
    expect(1 / sixDice({ threePairs: 1500 })).toBeCloseTo(43.2, 8);
    expect(sixDice({ nothing: 500 })).toBe(0);
  });

  it('counts hot dice: only 1s and 5s among two dice, and the four other triples among three', () => {
    expect(standard.odds.hotDiceChance.slice(0, 3)).toEqual(
      [2 / 6, 4 / 36, (8 + 4) / 216].map((chance) => expect.closeTo(chance, 12)),
    );
  });

  describe.each([
    ['default options', {}],
    ['farkle', {}, 'farkle'],
    ['zilch, where six dice always score', {}, 'zilch'],
    ['a high minimum', { turnMinimum: 1000, shortStraights: true, multiples: 'NONE' }],
    ['five dice that must be rolled when hot', { diceCount: 5, mustRollHotDice: true }],
  ])('with %s', (_, options, preset = undefined) => {
    const { odds, solution, at } = solved(greedy, strategy, options, preset);
    const solitaire = playingFor(greedy, ({ state, options }, { move, input, points = 0 }) => {
      if (move === 'bank') return points;
      if (move === 'roll') return lookUp(solution.meanBank, state.turnPoints, state.diceLeft);
      const held = state.turnPoints + points;
      const dice = diceLeftAfter(state.dice.length, input.dice.length, options);
      return Math.max(
        held >= options.turnMinimum && !(options.mustRollHotDice && dice === options.diceCount)
          ? held
          : 0,
        lookUp(solution.meanBank, held, dice),
      );
    });
    const start = at({ state: { opened: [true, true] } });
    const banked = (dice) =>
      playUntil(greedy, start, solitaire, dice, turnPassed).position.scores[0];

    it('agrees with turns played through the rules', () => {
      expectMeanOf(4000, banked, odds.expectedScore);
      expectMeanOf(2000, (dice) => banked(dice) === 0, odds.turnZilchChance);
    });
  });
});

describe('the expert at 10,000', () => {
  it('values a bank at its points when nobody can inherit them', () => {
    const { unit, moves } = noInheriting.adviceAt({ state: holding(600, 2) });
    expect(unit).toBe('POINTS');
    expect(moves.find(({ move }) => move === 'bank')).toMatchObject({ value: 600, best: true });
  });

  it('keeps a single 1 rather than all that scores, to roll five dice', () => {
    const state = { phase: 'KEEP', dice: [1, 5, 2, 3, 4, 4] };
    expect(standard.bestAt({ state })).toEqual({ move: 'keep', dice: [1] });
  });

  it('inherits a rich offer and declines a poor one', () => {
    const offered = (points, diceLeft) =>
      standard.bestAt({ state: { offer: { points, diceLeft } } });
    expect(offered(1000, 3)).toEqual({ move: 'roll', inherit: true });
    expect(offered(300, 1)).toEqual({ move: 'roll' });
  });

  it('rolls on rather than leave the next seat a rich offer', () => {
    const state = holding(1500, 4);
    expect(noInheriting.bestAt({ state }).move).toBe('bank');
    expect(standard.bestAt({ state }).move).toBe('roll');
  });

  it('banks sooner when a zilch would be its third', () => {
    const after = (zilches) => noInheriting.bestAt({ state: holding(700, 4, { zilches }) }).move;
    expect([after([0, 0]), after([2, 0])]).toEqual(['roll', 'bank']);
  });

  it('banks even six dice when a third zilch would cost it everything', () => {
    const { bestAt } = solved(greedy, strategy, {
      threeZilches: 'LOSE_ALL',
      inherit: false,
      target: 50_000,
    });
    const state = holding(1000, 6, { zilches: [2, 0] });
    expect(bestAt({ scores: [0, 0], state }).move).toBe('roll');
    expect(bestAt({ scores: [30_000, 0], state }).move).toBe('bank');
  });

  describe('on its last turn', () => {
    const chasing = (own, turnPoints, diceLeft) => ({
      scores: [own, 10_500],
      state: holding(turnPoints, diceLeft, { lastRoundAfter: 1 }),
    });

    it.each([
      ['a tie, which goes to the leader', 10_000, 500],
      ['a total far behind', 0, 5000],
      ['a hopeless total', -60_000, 300],
    ])('never banks %s', (_, own, turnPoints) => {
      expect(standard.bestAt(chasing(own, turnPoints, 1)).move).toBe('roll');
    });

    it('knows its exact chance, and banks a winning total', () => {
      expect(standard.adviceAt(chasing(10_000, 500, 1))).toMatchObject({
        unit: 'WIN_CHANCE',
        moves: [{ value: expect.closeTo(1 / 3, 12) }, { value: 0 }],
      });
      expect(standard.bestAt(chasing(10_000, 550, 6)).move).toBe('bank');
    });

    it('wins as often as it says it will', () => {
      const fields = { scores: [9000, 10_500], state: { lastRoundAfter: 1 } };
      const [{ value }] = standard.adviceAt(fields).moves;
      const player = (position) => standard.expert.move(position);
      const wins = (dice) =>
        playUntil(greedy, standard.at(fields), player, dice, turnPassed).position.places[0] === 1;
      expectMeanOf(600, wins, value);
    });

    it('builds a margin against a seat that has yet to play', () => {
      const state = holding(600, 5, { lastRoundAfter: 2 });
      expect(standard.bestAt({ scores: [10_000, 10_000, 10_500], state }).move).toBe('roll');
    });
  });
});
