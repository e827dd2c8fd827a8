import { Table } from '../../../test/support/table.js';
import { resolveOptions } from '../../core/play/setup.js';
import { greedy } from './greedy.game.js';

const ZILCH = '223346';
const tableOf = (options = {}, more = {}) => new Table(greedy, { options, ...more });
const banks1000 = (table) => table.rolls('111234').keep(1, 1, 1).bank();
const banks500 = (table) => table.rolls('555234').keep(5, 5, 5).bank();

/** What keeping all of these dice is worth, when the rest of the roll is `rest`. */
function worth(dice, rest, setup) {
  const { legalMoves } = new Table(greedy, setup).rolls(dice + rest);
  return legalMoves.find(({ input }) => input.dice?.join('') === dice)?.points;
}

describe('scoring', () => {
  test.each([
    ['1', '23466', {}, 100],
    ['5', '23466', {}, 50],
    ['111', '234', {}, 1000],
    ['222', '346', {}, 200],
    ['3333', '24', {}, 600],
    ['33333', '2', {}, 900],
    ['111111', '', {}, 4000],
    ['122255', '', {}, 400],
    ['22', '2346', {}, undefined],
    ['111', '234', { threeOnes: 300 }, 300],
    ['1111', '23', { threeOnes: 300 }, 600],
    ['4444', '23', { multiples: 'DOUBLING' }, 800],
    ['44444', '2', { multiples: 'DOUBLING' }, 1600],
    ['444444', '', { multiples: 'DOUBLING' }, 3200],
    ['2222', '34', { multiples: 'FLAT' }, 1000],
    ['22222', '3', { multiples: 'FLAT' }, 2000],
    ['222222', '', { multiples: 'FLAT' }, 3000],
    ['1111', '23', { multiples: 'FLAT' }, 1100],
    ['2222', '34', { multiples: 'NONE' }, undefined],
    ['5555', '34', { multiples: 'NONE' }, 550],
    ['222222', '', { multiples: 'NONE' }, 400],
    ['123456', '', {}, undefined],
    ['123456', '', { straight: 1500 }, 1500],
    ['223344', '', { threePairs: 750 }, 750],
    ['222233', '', { threePairs: 750 }, undefined],
    ['222233', '', { fourAndPair: 1500 }, 1500],
    ['111155', '', { fourAndPair: 1500 }, 2100],
    ['222333', '', {}, 500],
    ['222333', '', { twoTriples: 2500 }, 2500],
    ['222222', '', { twoTriples: 2500 }, 800],
    ['223346', '', { nothing: 500 }, 500],
    ['122346', '', { nothing: 500 }, undefined],
    ['223344', '', { nothing: 500, threePairs: 50 }, 50],
    ['12345', '2', {}, undefined],
    ['12345', '2', { shortStraights: true }, 500],
    ['23456', '2', { shortStraights: true }, 750],
    ['123455', '', { shortStraights: true }, 550],
    ['123456', '', { shortStraights: true, straight: 800 }, 850],
  ])('%s beside "%s" with %j: %s', (dice, rest, options, points) => {
    expect(worth(dice, rest, { options })).toBe(points);
  });

  test('`nothing` needs all six dice', () => {
    const table = tableOf({ nothing: 500 }).rolls('122346').keep(1).rolls('22346');
    expect(table.events).toEqual([{ type: 'zilched', lost: 100 }]);
  });

  test('every different keep is listed once', () => {
    expect(tableOf().rolls('511234').legalMoves).toEqual([
      { move: 'keep', input: { dice: [1] }, points: 100 },
      { move: 'keep', input: { dice: [5] }, points: 50 },
      { move: 'keep', input: { dice: [1, 1] }, points: 200 },
      { move: 'keep', input: { dice: [1, 5] }, points: 150 },
      { move: 'keep', input: { dice: [1, 1, 5] }, points: 250 },
    ]);
  });
});

describe('a turn', () => {
  test('shows what is kept and what is left', () => {
    expect(tableOf().rolls('152336').keep(5, 1).state).toMatchObject({
      phase: 'ROLL_OR_BANK',
      dice: [2, 3, 3, 6],
      kept: [1, 5],
      diceLeft: 4,
      turnPoints: 150,
    });
  });

  test('hot dice may be banked, and pass on six dice', () => {
    const table = tableOf().rolls('111555').keep(1, 1, 1, 5, 5, 5);
    expect(table.events).toContainEqual({ type: 'hotDice' });
    expect(table.bank().state.offer).toEqual({ points: 1500, diceLeft: 6 });
  });

  test('the opening minimum holds for the first bank alone', () => {
    const table = tableOf({ openingMinimum: 1000 }).rolls('555234').keep(5, 5, 5);
    expect(table.refusalOf('bank')).toBe(
      'your first bank needs at least 1000 points, and you have 500',
    );
    banks500(banks1000(table.rolls('234', ZILCH)).rolls(ZILCH));
    expect(table.scores).toEqual([1500, 0]);
  });

  const fresh = () => tableOf();
  const rolled = () => fresh().rolls('115234');
  const kept = () => rolled().keep(1);
  test.each([
    ['roll before you keep', fresh, 'keep', { dice: [1] }],
    ['there is nothing to bank: roll first', fresh, 'bank', {}],
    ['there are no points to inherit', fresh, 'roll', { inherit: true, dice: [1] }],
    ['keep at least one scoring die first', rolled, 'roll', { dice: [1] }],
    ['keep at least one scoring die first', rolled, 'bank', {}],
    ['keep at least one scoring die first', rolled, 'keep', { dice: [] }],
    ['you cannot keep 5-5 from 1-1-5-2-3-4', rolled, 'keep', { dice: [5, 5] }],
    ['every die you keep must score, and in 1-2 not all do', rolled, 'keep', { dice: [2, 1] }],
    ['you have kept from this roll: now roll or bank', kept, 'keep', { dice: [5] }],
    ['a bank needs at least 300 points, and you have 100', kept, 'bank', {}],
    ['this roll is of 5 dice, not 2', kept, 'roll', { dice: [1, 2] }],
  ])('refuses: %s', (words, given, move, input) => {
    expect(given().refusalOf(move, input)).toBe(words);
  });
});

describe('inheriting', () => {
  test('a zilch loses the inherited points, and the banker keeps theirs', () => {
    const table = banks500(tableOf()).move('roll', { inherit: true, dice: [2, 3, 4] });
    expect(table.events).toEqual([
      { type: 'inherited', points: 500 },
      { type: 'zilched', lost: 500 },
    ]);
    expect([table.scores, table.state.offer]).toEqual([[500, 0], null]);
  });

  test('a plain roll declines the offer', () => {
    const { state } = banks500(tableOf()).rolls('123346');
    expect(state).toMatchObject({ turnPoints: 0, offer: null });
  });

  test('the offer holds in the last round', () => {
    expect(banks1000(tableOf({ target: 500 })).state.offer).toEqual({ points: 1000, diceLeft: 3 });
  });

  test.each([{ inherit: false }, { openingMinimum: 500 }])(
    'there is no offer with %j',
    (options) => {
      expect(banks1000(tableOf(options)).legalMoves).toEqual([{ move: 'roll', input: {} }]);
    },
  );

  test('a seat that has met the opening minimum gets the offer', () => {
    expect(banks500(banks1000(tableOf({ openingMinimum: 500 }))).state.offer.points).toBe(500);
  });

  test('the offer lapses when its seat leaves, but not when the banker does', () => {
    const offered = () => banks500(tableOf({}, { seats: 3 }));
    expect(offered().resign(1).state.offer).toBeNull();
    expect(offered().resign(0).state.offer).toEqual({ points: 500, diceLeft: 3 });
  });
});

describe('three zilches', () => {
  const zilches = (table, count) => table.rolls(...Array(count).fill(ZILCH));

  test.each([
    ['LOSE_500', [500, -500]],
    ['LOSE_ALL', [0, 0]],
    ['NONE', [1000, 0]],
  ])('%s', (threeZilches, scores) => {
    expect(zilches(banks1000(tableOf({ threeZilches })), 6).scores).toEqual(scores);
  });

  test('the count restarts after the third', () => {
    expect(zilches(tableOf(), 10).scores).toEqual([-500, -500]);
    expect(zilches(tableOf(), 11).events.at(-1)).toEqual({ type: 'penalised', lost: 500 });
  });

  test('the count restarts after a bank', () => {
    expect(zilches(banks500(zilches(tableOf(), 4)), 2).scores).toEqual([500, -500]);
  });
});

describe('the last round', () => {
  test('`mustExceed: false` starts it on the target exactly', () => {
    const table = banks1000(tableOf({ target: 1000, mustExceed: false }));
    expect(table.events).toEqual([{ type: 'banked', points: 1000 }, { type: 'lastRoundBegan' }]);
    expect(table.rolls(ZILCH).lastEntry.end).toMatchObject({
      reason: 'PLAYED_OUT',
      places: [1, 2],
    });
  });

  test('a tie for first is counted from the seat that passed the target', () => {
    const table = tableOf({ target: 500 }, { seats: 4 }).rolls(ZILCH, ZILCH);
    banks500(banks1000(banks1000(banks1000(table))));
    expect(table.places).toEqual([2, 4, 1, 2]);
  });

  test('leaves nothing to inherit once it is over', () => {
    const table = banks500(banks1000(tableOf({ target: 500 })));
    expect([table.places, table.state.offer]).toEqual([[1, 2], null]);
  });

  test('goes on when the seat that began it leaves', () => {
    const table = banks1000(tableOf({ target: 500 }, { seats: 3 })).resign(0);
    expect(banks500(table.rolls(ZILCH)).places).toEqual([3, 2, 1]);
  });

  test('ends when the last seat to play leaves', () => {
    const table = banks1000(tableOf({ target: 500 }, { seats: 3 }));
    expect(table.rolls(ZILCH).resign(2).lastEntry.end).toMatchObject({
      reason: 'PLAYED_OUT',
      places: [1, 2, 3],
    });
  });
});

describe('interruptions', () => {
  test('a seat that leaves on turn loses its unbanked points', () => {
    const table = tableOf({}, { seats: 3 }).rolls('111234').keep(1, 1, 1).resign(0);
    expect(table).toMatchObject({ turnSeat: 1, scores: [0, 0, 0], places: [3, null, null] });
    expect(table.state).toMatchObject({ phase: 'OPEN', turnPoints: 0, diceLeft: 6 });
  });

  test('a seat that leaves off turn does not disturb the turn', () => {
    const table = tableOf({}, { seats: 3 }).rolls('111234').resign(1).keep(1, 1, 1).bank();
    expect(table).toMatchObject({ turnSeat: 2, scores: [1000, 0, 0] });
  });

  test('the roll limit ranks by what has been banked', () => {
    const table = banks500(tableOf({}, { seats: 3, setup: { rollLimit: 2 } })).rolls('111111');
    expect(table.lastEntry.end).toMatchObject({ reason: 'ROLL_LIMIT', places: [1, 2, 2] });
  });

  test('two seats at the default options may use 1,024 rolls', () => {
    expect(tableOf().match.setup.rollLimit).toBe(1024);
  });
});

describe('options', () => {
  const both = { inherit: false, mustExceed: false, straight: 1500, threePairs: 1500 };
  test.each([
    [
      'farkle',
      { threeOnes: 300, multiples: 'FLAT', twoTriples: 2500, openingMinimum: 500 },
      { turnMinimum: 0, threeZilches: 'NONE' },
    ],
    ['zilch', { multiples: 'DOUBLING' }, { nothing: 500 }],
  ])('the preset %s', (preset, some, more) => {
    const expected = { ...resolveOptions(greedy), ...both, fourAndPair: 1500, ...some, ...more };
    expect(resolveOptions(greedy, preset)).toEqual(expected);
  });

  test('points are multiples of 50', () => {
    expect(resolveOptions(greedy, undefined, { target: 1025 }).detail).toBe(
      'options.target: must be a multiple of 50 from 500 to 100,000',
    );
  });
});
