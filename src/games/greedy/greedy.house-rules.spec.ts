import { expectMeanOf, playUntil, solved } from '../../../test/support/solved.js';
import { Table } from '../../../test/support/table.js';
import { playMatch, seededDice } from '../../core/bots/simulation.js';
import { possibleRolls } from '../../core/kit/chances.js';
import { MAX_ROLL_LIMIT } from '../../core/kit/game.js';
import { resolveOptions, rollLimitOf } from '../../core/play/setup.js';
import { RandomPlay } from '../../testing/conformance/random-play.js';
import { greedy } from './greedy.game.js';
import { keepsOf } from './greedy.scoring.js';
import strategy from './greedy.strategy.js';

const ALL_FOUR = { threeZilchPenalty: 1000, lastRound: false, mustRollHotDice: true, diceCount: 5 };
const tableOf = (options, more) => new Table(greedy, { options, ...more });
const movesOf = ({ legalMoves }) => legalMoves.map(({ move }) => move);
const holding = (turnPoints, diceLeft, more) => ({
  phase: 'ROLL_OR_BANK',
  turnPoints,
  diceLeft,
  ...more,
});

describe('the rules', () => {
  test.each([
    [1250, [{ type: 'penalised', lost: 1250 }], -1250],
    [0, [], 0],
  ])('a third zilch costs %i', (threeZilchPenalty, events, score) => {
    const table = tableOf({ threeZilchPenalty }).rolls(...Array(5).fill('223346'));
    expect([table.events.slice(1), table.scores]).toEqual([events, [score, 0]]);
  });

  test('without a last round, the bank that passes the target wins', () => {
    const table = tableOf({ lastRound: false, target: 1000 }, { seats: 3 });
    table.rolls('111234').keep(1, 1, 1).bank();
    expect(table.turnSeat).toBe(1);
    table.rolls('111534').keep(1, 1, 1, 5).bank();
    expect(table.events).toEqual([{ type: 'banked', points: 1050 }]);
    expect([table.places, table.lastEntry.end.reason]).toEqual([[2, 1, 3], 'PLAYED_OUT']);
    expect(table.state).toMatchObject({ offer: null, lastRoundAfter: null });
  });

  test('hot dice must be rolled, and a smaller keep avoids them', () => {
    const table = tableOf({ mustRollHotDice: true }).rolls('111555').keep(1, 1, 1, 5, 5, 5);
    expect(movesOf(table)).toEqual(['roll']);
    expect(table.refusalOf('bank')).toBe('after hot dice you must roll again');
    expect(movesOf(table.rolls('123466').keep(1))).toEqual(['roll', 'bank']);
    for (let moves = 0; moves < 3; moves++) table.do({ type: 'undo', by: 'HOST' });
    expect(table.keep(1, 1, 1, 5, 5).bank().scores).toEqual([1100, 0]);
  });

  test('five dice are rolled, come back hot and are inherited', () => {
    const table = tableOf({ diceCount: 5 });
    expect(table.refusalOf('roll', { dice: [1, 1, 1, 2, 3, 4] })).toMatch('5 dice, not 6');
    table.rolls('11155').keep(1, 1, 1, 5, 5);
    expect(table.events.at(-1)).toEqual({ type: 'hotDice' });
    expect(table.rolls('22255').state.kept).toEqual([]);
    expect(table.keep(2, 2, 2, 5, 5).bank().state).toMatchObject({
      diceLeft: 5,
      offer: { points: 1400, diceLeft: 5 },
    });
    table.move('roll', { inherit: true, dice: [1, 2, 3, 4, 6] }).keep(1);
    expect(table.state).toMatchObject({ turnPoints: 1500, diceLeft: 4 });
  });

  test('`nothing` takes all five dice, and no fewer', () => {
    const table = tableOf({ diceCount: 5, nothing: 500 }).rolls('22346').keep(2, 2, 3, 4, 6);
    expect(table.rolls('12346').keep(1).rolls('2346').events).toEqual([
      { type: 'zilched', lost: 600 },
    ]);
  });

  test.each([
    [undefined, { threeZilches: 'NONE', threeZilchPenalty: 1000 }, 'while threeZilches is NONE'],
    [undefined, { threeZilches: 'LOSE_ALL', threeZilchPenalty: 0 }, 'is LOSE_ALL'],
    ['farkle', { threeZilchPenalty: 500 }, 'set threeZilches to LOSE_500'],
    [undefined, { diceCount: 5, twoTriples: 2500 }, 'set twoTriples to 0'],
    ['zilch', { diceCount: 5 }, 'set straight, threePairs, fourAndPair to 0'],
  ])('preset %s with %j is refused', (preset, options, words) => {
    expect(resolveOptions(greedy, preset, options)).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringContaining(words),
    });
  });

  test('the options that a match shows can be given back', () => {
    const shown = resolveOptions(greedy, 'farkle');
    expect(resolveOptions(greedy, undefined, shown)).toEqual(shown);
  });
});

/** The mean of `worth` at the end of a best-played turn, by plain recursion and without the solver. */
function bestMean(options, worth, mostPoints) {
  const known = new Map();
  const rolls = (count) =>
    possibleRolls(count).map(({ dice, chance }) => ({ chance, keeps: keepsOf(dice, options) }));
  const byCount = Array.from({ length: options.diceCount + 1 }, (_, count) => rolls(count));
  function rolling(held, count) {
    if (held > mostPoints) return worth(held);
    const key = held + count;
    if (known.has(key)) return known.get(key);
    let mean = 0;
    for (const { chance, keeps } of byCount[count]) {
      let best = 0;
      for (const { dice, points } of keeps) {
        const left = count - dice.length;
        const mayBank =
          held + points >= options.turnMinimum && (left > 0 || !options.mustRollHotDice);
        const onward = rolling(held + points, left || options.diceCount);
        best = Math.max(best, onward, mayBank ? worth(held + points) : 0);
      }
      mean += chance * best;
    }
    known.set(key, mean);
    return mean;
  }
  return rolling(0, options.diceCount);
}

describe('the odds', () => {
  test.each([
    { diceCount: 5 },
    { mustRollHotDice: true },
    ALL_FOUR,
    { ...ALL_FOUR, nothing: 500, shortStraights: true, turnMinimum: 1000 },
  ])('with %j agree with a plain recursion', (given) => {
    const { options, odds } = solved(greedy, strategy, given);
    expect(odds.expectedScore).toBeCloseTo(
      bestMean(options, (points) => points, 25_000),
      6,
    );
  });

  test('of five dice are those of the first five of six', () => {
    const { zilchChance, hotDiceChance } = solved(greedy, strategy, { diceCount: 5 }).odds;
    const ofSix = solved(greedy, strategy).odds;
    expect(zilchChance).toEqual(ofSix.zilchChance.slice(0, 5));
    expect(hotDiceChance).toEqual(ofSix.hotDiceChance.slice(0, 5));
  });
});

describe('the expert', () => {
  test.each(
    [{ mustRollHotDice: true }, { diceCount: 5 }, ALL_FOUR].map((each) => ({
      ...each,
      lastRound: true,
    })),
  )('knows its exact chance on a last turn with %j', (given) => {
    const { options, adviceAt } = solved(greedy, strategy, given);
    const [{ value }] = adviceAt({ scores: [8000, 10_500], state: { lastRoundAfter: 1 } }).moves;
    expect(value).toBeCloseTo(
      bestMean(options, (points) => Number(points > 2500), 12_000),
      8,
    );
  });

  test('wins at once where there is no last round, as the casual bot does', () => {
    const { adviceAt, at } = solved(greedy, strategy, { lastRound: false });
    const fields = { scores: [9700, 9950], state: holding(350, 5) };
    const { unit, moves } = adviceAt(fields);
    expect([unit, moves[1]]).toMatchObject(['WIN_CHANCE', { move: 'bank', value: 1, best: true }]);
    expect(strategy.casualMove(at(fields)).move).toBe('bank');
    expect(strategy.casualMove(at({ ...fields, scores: [9650, 9950] })).move).toBe('roll');
  });

  test('leaves a die out rather than risk a winning total on hot dice', () => {
    const { bestAt } = solved(greedy, strategy, ALL_FOUR);
    const state = { phase: 'KEEP', dice: [1, 1, 1, 5, 5] };
    expect(bestAt({ scores: [9000, 0], state })).toEqual({ move: 'keep', dice: [1, 1, 1, 5] });
  });

  test('wins after a forced roll as often as it says', () => {
    const { adviceAt, at, expert } = solved(greedy, strategy, ALL_FOUR);
    const fields = { scores: [9500, 0], state: holding(1000, 5) };
    const player = (position) => expert.move(position);
    const wins = (dice) =>
      playUntil(greedy, at(fields), player, dice, ({ turnSeat }) => turnSeat !== 0).position
        .places[0] === 1;
    expectMeanOf(1000, wins, adviceAt(fields).moves[0].value);
  });

  test('banks sooner the more a third zilch costs', () => {
    const state = holding(300, 5, { zilches: [2, 0] });
    const moveWith = (threeZilchPenalty) =>
      solved(greedy, strategy, { threeZilchPenalty, inherit: false }).bestAt({ state }).move;
    expect([moveWith(500), moveWith(10_000)]).toEqual(['roll', 'bank']);
  });
});

describe('the roll limit', () => {
  test.each([
    [{ lastRound: false, mustRollHotDice: true }, 1024],
    [{ diceCount: 5 }, 2048],
    [{ threeZilchPenalty: 1000 }, 2048],
    [ALL_FOUR, 4096],
    [{ threeZilchPenalty: 20_050 }, MAX_ROLL_LIMIT],
    [{ diceCount: 5, threeZilches: 'LOSE_ALL' }, MAX_ROLL_LIMIT],
  ])('with %j is %i', (given, limit) => {
    expect(rollLimitOf(greedy, resolveOptions(greedy, undefined, given), 2)).toBe(limit);
  });

  test('leaves casual bots room wherever it is under the cap', () => {
    const [random, dice] = [new RandomPlay(1), seededDice(1)];
    for (let played = 0; played < Number(process.env.CONFORMANCE_MATCHES ?? 40);) {
      const options = resolveOptions(greedy, undefined, {
        ...random.fieldsOf(greedy.shapes.options),
        ...{ straight: 0, threePairs: 0, fourAndPair: 0, twoTriples: 0, threeZilches: 'LOSE_500' },
        target: random.pick([500, 10_000]),
        threeZilchPenalty: random.pick([0, 150, 500, 700, 1200, 2000, 20_000]),
      });
      const limit = rollLimitOf(greedy, options, 2);
      if (limit === MAX_ROLL_LIMIT) continue;
      const { rolls } = playMatch(greedy, options, Array(2).fill(strategy.casualMove), dice);
      expect({ options, hasRoom: rolls < limit / 2 }).toEqual({ options, hasRoom: true });
      played++;
    }
  });
});
