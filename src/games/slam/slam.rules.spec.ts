import { Table } from '../../../test/support/table.js';
import { resolveOptions } from '../../core/play/setup.js';
import { slam } from './slam.game.js';

const [MISS, SINGLE, PAIR, GRAND] = ['156', '456', '446', '444'];
const unset = (options = {}, more = {}) => new Table(slam, { options, ...more });
/** The slam number is 4. */
const tableOf = (options, more) => unset(options, more).roll(4);
const on = (score, options, more) => tableOf(options, more).rolls(...Array(score).fill(SINGLE));

describe('the set-up roll', () => {
  test('sets the number, and the same seat takes the first turn', () => {
    const table = tableOf();
    expect(table.events).toEqual([{ type: 'numberSet', slamNumber: 4 }]);
    expect(table).toMatchObject({ turnSeat: 0, scores: [0, 0], state: { slamNumber: 4 } });
  });

  test('is repeated until it shows 4 or more, with `bigNumber`', () => {
    const table = unset({ bigNumber: true }).roll(3);
    expect([table.events, table.state.slamNumber]).toEqual([[{ type: 'numberTooLow' }], null]);
    expect(table.roll(6).state.slamNumber).toBe(6);
  });

  test('draws one server die, and later rolls three', () => {
    const table = unset({}, { diceSource: 'SERVER' });
    expect(table.refusalOf('roll', { count: 1 })).toMatch('leave out count');
    expect(table.move('roll').lastEntry.roll.dice).toHaveLength(1);
    expect(table.move('roll').lastEntry.roll.dice).toHaveLength(3);
  });

  test('passes to the next seat when the first leaves', () => {
    expect(unset({}, { seats: 3 }).resign(0).roll(2).state).toMatchObject({
      slamNumber: 2,
      rolledBy: 1,
    });
  });
});

describe('one roll', () => {
  const [triples, big] = [{ otherTriples: true }, { bigNumber: true }];
  const reroll = { overshoot: 'REROLL' };
  test.each([
    [0, MISS, {}, 0, 1, 'missed'],
    [0, SINGLE, {}, 1, 0, 'SINGLE'],
    [0, PAIR, {}, 5, 0, 'SMALL_SLAM'],
    [0, PAIR, { pairPoints: 2 }, 2, 0, 'SMALL_SLAM'],
    [14, GRAND, {}, 15, 1, 'GRAND_SLAM'],
    [10, PAIR, {}, 15, 1, 'SMALL_SLAM'],
    [11, PAIR, {}, 11, 1, 'overshot'],
    [11, PAIR, reroll, 11, 0, 'overshot'],
    [0, '666', {}, 0, 1, 'missed'],
    [0, '666', triples, 5, 1, 'OTHER_TRIPLE'],
    [0, '666', { ...triples, pairPoints: 2 }, 5, 1, 'OTHER_TRIPLE'],
    [10, '666', triples, 15, 1, 'OTHER_TRIPLE'],
    [11, '666', triples, 11, 1, 'overshot'],
    [11, '666', { ...triples, ...reroll }, 11, 0, 'overshot'],
    [0, '136', {}, 0, 1, 'missed'],
    [0, '136', big, 1, 0, 'ADD_UP'],
    [0, '112', big, 1, 0, 'ADD_UP'],
    [0, '133', big, 1, 0, 'ADD_UP'],
    [0, '134', big, 2, 0, 'SINGLE_AND_ADD_UP'],
    [13, '134', big, 15, 1, 'SINGLE_AND_ADD_UP'],
    [14, '134', big, 15, 1, 'SINGLE'],
    [0, '222', big, 1, 0, 'ADD_UP'],
    [0, '222', { ...big, ...triples }, 5, 1, 'OTHER_TRIPLE'],
    [14, '222', { ...big, ...triples }, 14, 1, 'overshot'],
  ])('on %i, %s with %j leaves %i and seat %i on turn', (from, dice, options, to, turn, what) => {
    const { scores, turnSeat, events } = on(from, options, { seats: 3 }).rolls(dice);
    expect([scores[0], turnSeat, events[0].hit ?? events[0].type]).toEqual([to, turn, what]);
  });

  test('stays in the state after it has ended the turn', () => {
    expect(tableOf().rolls(MISS).state).toMatchObject({ dice: [1, 5, 6], rolledBy: 0 });
  });
});

describe('fewer dice', () => {
  const fewerDice = { fewerDice: true };

  test.each([
    [12, [{}]],
    [13, [{}, { count: 2 }]],
    [14, [{}, { count: 1 }]],
  ])('on %i', (score, inputs) => {
    expect(on(score, fewerDice).legalMoves.map(({ input }) => input)).toEqual(inputs);
  });

  test('the number of dice thrown is logged as `count`', () => {
    const table = on(13, fewerDice).rolls('41');
    expect(table.lastEntry).toMatchObject({ input: { count: 2 }, scores: [14, 0] });
    expect(table.rolls('4').places).toEqual([1, 2]);
  });

  test('two dice may add up, and two alike are no triple', () => {
    const options = { ...fewerDice, otherTriples: true, bigNumber: true };
    expect(on(13, options).rolls('22').events).toMatchObject([{ hit: 'ADD_UP' }]);
  });

  test.each([
    ['roll one die first, to set the slam number', () => unset(), { dice: [1, 2, 3] }],
    ['this roll is of 3 dice, not 2', () => on(13), { dice: [1, 2] }],
    ['this roll is of 3 dice, not 0', () => on(0), { dice: [] }],
    ['this roll is of 3 dice, not 4', () => on(0), { dice: [1, 2, 3, 4] }],
    ['on 14 you roll 3 dice or 1, not 2', () => on(14, fewerDice), { dice: [1, 2] }],
    ['count is 2, but you threw 3 dice', () => on(13, fewerDice), { count: 2, dice: [1, 2, 3] }],
  ])('refuses: %s', (words, given, input) => {
    expect(given().refusalOf('roll', input)).toBe(words);
  });
});

describe('places', () => {
  test('follow the order of finishing, and a finished seat is skipped', () => {
    const table = tableOf({}, { seats: 4 }).rolls(MISS, GRAND, MISS, GRAND, MISS);
    expect(table.turnSeat).toBe(2);
    expect(table.rolls(GRAND).events.at(-1)).toEqual({ type: 'finished', place: 3 });
    expect(table.lastEntry.end).toMatchObject({ reason: 'PLAYED_OUT', places: [4, 1, 3, 2] });
  });

  test('the one seat left after a resignation takes the best free place', () => {
    const table = tableOf({}, { seats: 3 }).rolls(GRAND, PAIR).resign(1);
    expect(table.lastEntry.end).toMatchObject({ reason: 'OTHERS_LEFT', places: [1, 3, 2] });
    expect(table.scores).toEqual([15, 5, 0]);
  });

  test('a seat that has finished cannot resign', () => {
    const table = tableOf({}, { seats: 3 }).rolls(GRAND);
    expect(() => table.resign(0)).toThrow('seat 0 is no longer playing');
  });

  test('the roll limit ranks those who have not finished', () => {
    const table = tableOf({}, { seats: 3, setup: { rollLimit: 4 } }).rolls(GRAND, MISS, SINGLE);
    expect(table.lastEntry.end).toMatchObject({ reason: 'ROLL_LIMIT', places: [1, 3, 2] });
    expect(table.events).toEqual([{ type: 'scored', hit: 'SINGLE', points: 1 }]);
  });
});

describe('playing for a pot', () => {
  const ante = { ante: 10 };

  test('each miss before the first hit costs a chip, and the seat rolls again', () => {
    const table = tableOf(ante).rolls(MISS, MISS);
    expect(table.events).toEqual([{ type: 'missed' }, { type: 'missPaid', chips: 1 }]);
    expect(table).toMatchObject({ turnSeat: 0, state: { chips: [-12, -10], pot: 22 } });
  });

  test("later, only a miss on the turn's first roll costs, and it ends the turn", () => {
    const table = tableOf(ante).rolls(SINGLE, MISS, SINGLE, MISS, MISS, SINGLE, MISS);
    expect(table).toMatchObject({ turnSeat: 0, state: { chips: [-11, -10] } });
  });

  test.each([
    ['END_TURN', [PAIR]],
    ['REROLL', [PAIR, MISS]],
  ])('a roll that passes 15 is a hit, with %s', (overshoot, turn) => {
    const table = on(11, { ...ante, overshoot }).rolls(MISS, SINGLE, MISS, ...turn);
    expect(table).toMatchObject({ turnSeat: 1, state: { chips: [-10, -10] } });
  });

  test('the first to finish takes the pot, and the rest are ranked by score', () => {
    const table = tableOf(ante, { seats: 4 }).rolls(SINGLE, MISS, SINGLE, MISS, GRAND);
    expect(table.events.at(-1)).toEqual({ type: 'potWon', seat: 2, chips: 40 });
    expect(table).toMatchObject({ places: [2, 2, 1, 4], state: { chips: [-10, -10, 30, -10] } });
  });

  test('the last seat left takes the pot', () => {
    const table = tableOf(ante, { seats: 3 }).resign(2);
    expect(table.state.pot).toBe(30);
    expect(table.resign(0).state).toMatchObject({ chips: [-10, 20, -10], pot: 0 });
  });

  test('the roll limit returns it, also to a seat that has left', () => {
    const table = tableOf(ante, { seats: 3, setup: { rollLimit: 2 } }).resign(2);
    expect(table.rolls(MISS).events.at(-1)).toEqual({ type: 'potReturned', chips: 31 });
    expect(table).toMatchObject({ places: [1, 1, 3], state: { chips: [0, 0, 0], pot: 0 } });
  });
});

describe('options', () => {
  test('the preset buck', () => {
    const changes = { pairPoints: 2, otherTriples: true, overshoot: 'REROLL' };
    expect(resolveOptions(slam, 'buck')).toEqual({ ...resolveOptions(slam), ...changes });
  });

  test('a pair is worth 2 or 5', () => {
    expect(() => unset({ pairPoints: 3 })).toThrow('options.pairPoints: must be 2 or 5');
  });
});
