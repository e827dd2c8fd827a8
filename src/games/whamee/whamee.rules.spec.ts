import { Table } from '../../../test/support/table.js';
import { resolveOptions } from '../../core/play/setup.js';
import { whamee } from './whamee.game.js';
import { CATEGORIES } from './whamee.shapes.js';

const JUNK = '11246';
const tableOf = (options = {}, more = {}) => new Table(whamee, { options, ...more });
const scratch = (table, category) => table.rolls(JUNK).bank({ category, scratch: true });

function worth(table, category) {
  return table.legalMoves.find(({ input }) => input.category === category && !input.scratch)
    ?.points;
}

describe('scoring', () => {
  test.each([
    ['11246', 'ONES', {}, 2, 2],
    ['22226', 'TWOS', {}, 8, 8],
    ['11246', 'THREES', {}, undefined, undefined],
    ['55546', 'FIVES', {}, 15, 15],
    ['66246', 'SIXES', {}, 18, 18],
    ['12345', 'STRAIGHT', {}, 30, 20],
    ['65432', 'STRAIGHT', { wrapStraight: false }, 30, 20],
    ['34561', 'STRAIGHT', {}, 30, 20],
    ['34561', 'STRAIGHT', { wrapStraight: false }, undefined, undefined],
    ['45612', 'STRAIGHT', {}, undefined, undefined],
    ['56123', 'STRAIGHT', {}, undefined, undefined],
    ['61234', 'STRAIGHT', {}, undefined, undefined],
    ['23455', 'STRAIGHT', {}, undefined, undefined],
    ['12345', 'STRAIGHT', { straightPoints: 25, firstRollBonus: 0 }, 25, 25],
    ['25252', 'FULL_HOUSE', {}, 40, 30],
    ['25252', 'FULL_HOUSE', { fullHousePoints: 1 }, 11, 1],
    ['22234', 'FULL_HOUSE', {}, undefined, undefined],
    ['22222', 'FULL_HOUSE', {}, undefined, undefined],
    ['33133', 'FOUR_OF_A_KIND', {}, 50, 40],
    ['33133', 'FOUR_OF_A_KIND', { fourOfAKindPoints: 45, fiveCountsAsFour: false }, 55, 45],
    ['33333', 'FOUR_OF_A_KIND', {}, 50, 40],
    ['33333', 'FOUR_OF_A_KIND', { fiveCountsAsFour: false }, undefined, undefined],
    ['33333', 'WHAMEE', {}, 70, 60],
    ['33333', 'WHAMEE', { whameePoints: 200, firstRollBonus: 100 }, 300, 200],
    ['33133', 'WHAMEE', {}, undefined, undefined],
  ])('%s in %s with %j: %s at once, %s later', (dice, category, options, first, later) => {
    const table = tableOf({ instantWin: false, ...options });
    expect(worth(table.rolls(dice), category)).toBe(first);
    expect(worth(table.rolls(dice), category)).toBe(later);
  });

  test('a bank after a keep uses all five dice, and still earns the bonus', () => {
    const table = tableOf().rolls('12345').keep(1).bank({ category: 'STRAIGHT' });
    expect(table.events).toEqual([{ type: 'banked', category: 'STRAIGHT', points: 30, bonus: 10 }]);
    expect(table.state.cards).toMatchObject([{ STRAIGHT: 30, ONES: null }, { STRAIGHT: null }]);
  });

  test('a scratch scores 0 even with dice that fit', () => {
    const table = scratch(tableOf(), 'ONES');
    expect(table.events).toEqual([{ type: 'scratched', category: 'ONES' }]);
    expect([table.scores, table.state.cards[0].ONES]).toEqual([[0, 0], 0]);
  });
});

describe('a turn', () => {
  test('dice kept earlier are free again after every roll', () => {
    const table = tableOf().rolls('66123').keep(6, 6).rolls('555');
    expect(table.state).toMatchObject({ dice: [6, 6, 5, 5, 5], kept: [], rollsLeft: 2 });
    expect(table.keep(5, 5, 5).rolls('12').rolls('23456').state.dice).toEqual([2, 3, 4, 5, 6]);
  });

  test.each([1, 2, 3])('allows %i re-rolls', (rerolls) => {
    const table = tableOf({ rerolls }).rolls(...Array(rerolls).fill(JUNK));
    expect(table.legalMoves[0].move).toBe('roll');
    expect(new Set(table.rolls(JUNK).legalMoves.map(({ move }) => move))).toEqual(
      new Set(['bank']),
    );
  });

  const fresh = () => tableOf();
  const rolled = () => fresh().rolls(JUNK);
  const spent = () => rolled().rolls(JUNK, JUNK, JUNK);
  const secondTurn = () => scratch(scratch(fresh(), 'ONES'), 'TWOS').rolls(JUNK);
  test.each([
    ['roll before you keep', fresh, 'keep', { dice: [1] }],
    ['there is nothing to bank: roll first', fresh, 'bank', { category: 'ONES', scratch: true }],
    ['keep one to four dice', rolled, 'keep', { dice: [] }],
    ['keep one to four dice', rolled, 'keep', { dice: [1, 1, 2, 4, 6] }],
    ['you cannot keep 2-2 from 1-1-2-4-6', rolled, 'keep', { dice: [2, 2] }],
    ['you have kept from this roll', () => rolled().keep(1), 'keep', { dice: [2] }],
    ['this roll is of 4 dice, not 1', () => rolled().keep(1), 'roll', { dice: [2] }],
    ['you have no re-rolls left', spent, 'roll', { dice: [1, 2, 3, 4, 5] }],
    ['you have no re-rolls left', spent, 'keep', { dice: [1] }],
    ['1-1-2-4-6 scores nothing in FIVES: scratch it', rolled, 'bank', { category: 'FIVES' }],
    ['you have already used ONES', secondTurn, 'bank', { category: 'ONES' }],
    ['you have already used ONES', secondTurn, 'bank', { category: 'ONES', scratch: true }],
  ])('refuses: %s', (words, given, move, input) => {
    expect(given().refusalOf(move, input)).toContain(words);
  });
});

describe('five alike', () => {
  test('on the first roll win even after WHAMEE was scored, and the rest rank by score', () => {
    const table = tableOf({}, { seats: 3 }).rolls(JUNK, '22222').bank({ category: 'WHAMEE' });
    scratch(table, 'ONES').rolls('66661').bank({ category: 'FOUR_OF_A_KIND' }).rolls('33333');
    expect(table.events).toEqual([{ type: 'wonInstantly' }]);
    expect(table).toMatchObject({ scores: [60, 0, 50], places: [1, 3, 2] });
  });

  test('on a later roll do not win', () => {
    expect(tableOf().rolls(JUNK, '22222').turnSeat).toBe(0);
  });
});

describe('the end', () => {
  function nineTurnsEach(seats) {
    const table = tableOf({}, { seats });
    for (const category of CATEGORIES.slice(1)) {
      for (let seat = 0; seat < seats; seat++) scratch(table, category);
    }
    return table;
  }
  const ones = (table, dice) => table.rolls(dice).bank({ category: 'ONES' });

  test('comes after ten turns each, and the highest total wins', () => {
    const table = ones(ones(ones(nineTurnsEach(3), '11234'), '12344'), '11234');
    expect(table.lastEntry.end).toMatchObject({ reason: 'PLAYED_OUT', places: [1, 3, 1] });
  });

  test('comes when the only seat with a turn to go leaves', () => {
    const table = ones(ones(nineTurnsEach(3), '12344'), '11234').resign(2);
    expect(table.lastEntry.end).toMatchObject({ reason: 'PLAYED_OUT', places: [2, 1, 3] });
  });

  test('at the roll limit leaves the last roll unscored', () => {
    const table = ones(tableOf({}, { setup: { rollLimit: 2 } }), JUNK).rolls('12345');
    expect(table.lastEntry).toMatchObject({ scores: [2, 0], end: { reason: 'ROLL_LIMIT' } });
  });
});

test('leaving passes on a fresh turn, or off turn changes nothing but the places', () => {
  const kept = () => tableOf({}, { seats: 3 }).rolls(JUNK).keep(1);
  expect(kept().resign(0)).toMatchObject({ turnSeat: 1, state: { kept: [], rollsLeft: 4 } });
  expect(kept().resign(1)).toMatchObject({ places: [null, 3, null], state: kept().state });
});

test('the preset generala', () => {
  const changes = { rerolls: 2, whameePoints: 50, firstRollBonus: 5 };
  expect(resolveOptions(whamee, 'generala')).toEqual({ ...resolveOptions(whamee), ...changes });
});
