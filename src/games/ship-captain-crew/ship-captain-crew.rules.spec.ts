import { Table } from '../../../test/support/table.js';
import { shipCaptainCrew } from './ship-captain-crew.game.js';

const tableOf = (options = {}, more = {}) => new Table(shipCaptainCrew, { options, ...more });
const NONE = null;

/** One turn for each cargo, given as its two dice. */
function turns(table, ...cargoes) {
  for (const cargo of cargoes) {
    if (cargo === NONE) table.rolls('11223', '11223', '11223');
    else table.rolls(`654${cargo}`).bank();
  }
  return table;
}

describe('a turn', () => {
  test.each([
    [['54321'], [], [5, 4, 3, 2, 1], null],
    [['64466'], [6], [4, 4, 6, 6], null],
    [['56155'], [6, 5], [1, 5, 5], null],
    [['45646'], [6, 5, 4], [4, 6], 10],
    [['61111', '4523'], [6, 5, 4], [2, 3], 5],
    [['65466', '12'], [6, 5, 4], [1, 2], 3],
  ])('%j sets aside %j', (rolls, setAside, dice, cargo) => {
    expect(tableOf().rolls(...rolls).state).toMatchObject({ setAside, dice, cargo });
  });

  test('ends by itself after the third roll', () => {
    const table = tableOf().rolls('61111', '5111', '423');
    expect(table.events).toEqual([
      { type: 'setAside', dice: [4] },
      { type: 'banked', cargo: 5 },
    ]);
    expect(table.turnSeat).toBe(1);
    expect(table.state.turns).toEqual([{ seat: 0, setAside: [6, 5, 4], dice: [2, 3], cargo: 5 }]);
  });

  test('has no cargo without a crew', () => {
    const table = tableOf().rolls('65111', '666', '566');
    expect([table.events, table.state.turns[0].cargo]).toEqual([[{ type: 'missed' }], null]);
  });

  test('`missPaysAnte` charges for a miss at once', () => {
    const table = turns(tableOf({ ante: 5, missPaysAnte: true }), NONE);
    expect(table.events).toEqual([{ type: 'missed' }, { type: 'missPaid', chips: 5 }]);
    expect([table.scores, table.state.pot]).toEqual([[-10, -5], 15]);
  });

  const fresh = () => tableOf();
  const either = () => tableOf({ cargoReroll: 'EITHER' });
  const cargo = () => either().rolls('65416');
  const naming = () => tableOf({ starterSetsAnte: true, ante: 5 });
  const named = () => naming().move('ante', { chips: 2 });
  test.each([
    ['no cargo yet: you still need a ship, a captain and a crew', fresh, 'bank', {}],
    ['no cargo yet: you still need a captain and a crew', () => fresh().rolls('64111'), 'bank', {}],
    ['no cargo yet: you still need a crew', () => either().rolls('65111'), 'keep', { dice: [1] }],
    ['this roll is of 2 dice, not 5', cargo, 'roll', { dice: [1, 1, 1, 1, 1] }],
    ['both cargo dice are rolled together', () => fresh().rolls('65416'), 'keep', { dice: [6] }],
    ['keep exactly one cargo die', cargo, 'keep', { dice: [1, 6] }],
    ['you cannot keep 5 from the cargo 1-6', cargo, 'keep', { dice: [5] }],
    ['you have kept a cargo die: now roll or bank', () => cargo().keep(6), 'keep', { dice: [1] }],
    ['the ante is fixed at 1', fresh, 'ante', { chips: 1 }],
    ['the ante is at most 5, not 6', naming, 'ante', { chips: 6 }],
    ["name this round's ante first", naming, 'roll', { dice: [1, 1, 1, 1, 1] }],
    ["name this round's ante first", naming, 'bank', {}],
    ["this round's ante is already 2", named, 'ante', { chips: 3 }],
  ])('refuses: %s', (words, given, move, input) => {
    expect(given().refusalOf(move, input)).toContain(words);
  });

  test('`EITHER` rolls the other die alone, and then frees both', () => {
    const table = cargo().keep(6).roll(3);
    expect(table.legalMoves).toEqual([
      { move: 'roll', input: {} },
      { move: 'keep', input: { dice: [3] } },
      { move: 'keep', input: { dice: [6] } },
      { move: 'bank', input: {}, points: 9 },
    ]);
    expect(table.roll(1, 1).events).toEqual([{ type: 'banked', cargo: 2 }]);
  });

  test('`EITHER` still allows a bank of both dice after the keep', () => {
    expect(cargo().keep(6).bank().events).toEqual([{ type: 'banked', cargo: 7 }]);
  });
});

describe('a round', () => {
  test('the winner starts the next, until `pots` have been won', () => {
    const table = turns(tableOf({ pots: 2 }, { seats: 3 }), '11', '66', NONE);
    expect(table.events.slice(1)).toEqual([
      { type: 'potWon', seat: 1, chips: 3 },
      { type: 'anted', chips: 1 },
    ]);
    expect(table).toMatchObject({ turnSeat: 1, scores: [-2, 1, -2] });
    expect(table.state).toMatchObject({
      round: 2,
      potsWon: 1,
      turns: [],
      lastRound: { winner: 1 },
    });
    expect(turns(table, '11', '12', '13')).toMatchObject({ scores: [1, 1, -2], places: [1, 1, 3] });
  });

  test('after a tie the second to have set that cargo starts, and the pot stays', () => {
    const table = turns(tableOf({}, { seats: 4 }), '34', '11', '25', '16');
    expect(table.events).toContainEqual({ type: 'potStayed', tied: [0, 2, 3] });
    expect(table).toMatchObject({ turnSeat: 2, state: { pot: 8, lastRound: { winner: null } } });
    expect(turns(table, '11', '66', '66', '11').turnSeat).toBe(0);
  });

  test('a tie below the highest does not matter', () => {
    expect(turns(tableOf({}, { seats: 3 }), '11', '11', '12').places).toEqual([2, 2, 1]);
  });

  test('when nobody has cargo the starter stays', () => {
    const table = turns(tableOf(), '11', '11', NONE, NONE);
    expect(table.events).toContainEqual({ type: 'potStayed', tied: [] });
    expect(table).toMatchObject({ turnSeat: 1, state: { pot: 6 } });
  });

  test('`starterSetsAnte` opens each round with an ante, which a miss costs again', () => {
    const table = tableOf({ starterSetsAnte: true, ante: 3, missPaysAnte: true });
    expect(table.legalMoves.map(({ input }) => input.chips)).toEqual([1, 2, 3]);
    expect(table.scores).toEqual([0, 0]);
    turns(table.move('ante', { chips: 2 }), NONE, NONE);
    expect(table).toMatchObject({ scores: [-4, -4], state: { phase: 'ANTE', ante: null, pot: 8 } });
  });
});

describe('leaving', () => {
  const three = (options) => tableOf(options, { seats: 3 });

  test('the cargo of a seat that has left does not count', () => {
    const table = turns(turns(three(), '66').resign(0), '11', '12');
    expect(table).toMatchObject({ scores: [-1, -1, 2], places: [3, 2, 1] });
  });

  test('nor does it tie', () => {
    expect(turns(turns(three(), '66', '66').resign(1), '11').places).toEqual([1, 3, 2]);
  });

  test('if the starter has left the next seat starts, and the leaver antes no more', () => {
    const table = turns(turns(three(), NONE).resign(0), NONE, NONE);
    expect(table).toMatchObject({ turnSeat: 1, scores: [-1, -2, -2] });
  });

  test('in mid-turn costs no miss, and the next seat starts afresh', () => {
    const table = three({ missPaysAnte: true }).rolls('65111').resign(0);
    expect(table).toMatchObject({ turnSeat: 1, scores: [-1, -1, -1] });
    expect(table.state).toMatchObject({ setAside: [], dice: [], rollsLeft: 3 });
  });

  test('before naming the ante hands that to the next seat', () => {
    const table = three({ starterSetsAnte: true }).resign(0).move('ante', { chips: 1 });
    expect(table).toMatchObject({ turnSeat: 1, scores: [0, -1, -1], state: { starter: 1 } });
  });

  test("on the round's last turn brings the showdown", () => {
    expect(turns(three(), '11', '12').resign(2).lastEntry).toMatchObject({
      scores: [-1, 2, -1],
      end: { reason: 'PLAYED_OUT', places: [2, 1, 3] },
    });
  });

  test('the last seat left takes the pot', () => {
    expect(turns(three(), '66').resign(0).resign(2).lastEntry).toMatchObject({
      scores: [-1, 2, -1],
      end: { reason: 'OTHERS_LEFT', places: [3, 1, 2] },
    });
  });
});

test('the roll limit returns the present pot, and then ranks by balance', () => {
  const table = tableOf({ pots: 2, missPaysAnte: true }, { setup: { rollLimit: 5 } });
  turns(table, '11', '12', NONE);
  expect(table.events.at(-1)).toEqual({ type: 'potReturned', chips: 3 });
  expect(table.lastEntry).toMatchObject({
    scores: [-1, 1],
    end: { reason: 'ROLL_LIMIT', places: [2, 1] },
  });
});
