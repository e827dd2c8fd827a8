import { idOf, Table } from '../../../test/support/table.js';
import { greedy } from '../../games/greedy/greedy.game.js';

const tableOf = (setup) => new Table(greedy, setup);
const banked = (setup) => tableOf(setup).rolls('555234').keep(5, 5, 5).bank();
const finished = () => banked().resign(1);
const UNDO = { type: 'undo', by: 'HOST' };
const VOID = { type: 'void', by: 'APP' };

describe('leaving', () => {
  test('takes the worst free place, whatever the score', () => {
    const table = banked({ seats: 4 }).resign(0).resign(2);
    expect(table).toMatchObject({ scores: [500, 0, 0, 0], places: [4, null, 3, null] });
    expect(table.resign(1).lastEntry.end).toMatchObject({
      reason: 'OTHERS_LEFT',
      places: [4, 2, 3, 1],
    });
  });

  test('reveals the roll that the leaver walked away from', () => {
    const table = tableOf({ diceSource: 'SERVER' }).move('roll').resign(0);
    expect(table.lastEntry.end.nextLink).toBe(table.links[2]);
  });

  test.each([
    ['seat 1 is no longer playing', () => tableOf({ seats: 3 }).resign(1), 1],
    ['this player has no seat', () => tableOf(), 5],
    ['the match is over', finished, 0],
  ])('refuses: %s', (detail, given, seat) => {
    const player = idOf(`player ${seat}`);
    const command = { type: 'leave', player, reason: 'RESIGNED', by: 'PLAYER' };
    expect(given().attempt(command)).toMatchObject({ detail, code: 'WRONG_STATUS' });
  });
});

describe('undo', () => {
  test('takes back one move after another, and the log keeps them all', () => {
    const table = banked();
    const bank = table.lastEntry.seq;
    expect(table.do(UNDO).lastEntry).toMatchObject({ undoes: bank, scores: [0, 0] });
    expect(table).toMatchObject({ turnSeat: 0, state: { turnPoints: 500 } });
    expect(table.do(UNDO).do(UNDO).lastEntry.undoes).toBe(bank - 2);
    expect(table.match.position).toEqual(tableOf().match.position);
    expect(table.entries).toHaveLength(bank + 4);
  });

  test('skips moves that are already undone', () => {
    const table = tableOf().rolls('155234');
    const roll = table.lastEntry.seq;
    expect(table.keep(1).do(UNDO).keep(5).do(UNDO).do(UNDO).lastEntry.undoes).toBe(roll);
  });

  test('never frees a roll number', () => {
    expect(tableOf().rolls('155234').do(UNDO).rolls('155236').lastEntry.roll.n).toBe(2);
  });

  test.each([
    ['there is no move to take back', () => tableOf(), UNDO],
    ['there is no move to take back since a seat left', () => banked({ seats: 3 }).resign(2), UNDO],
    ['only the host or the app may undo', () => banked(), { ...UNDO, by: 'PLAYER' }],
    ['the match is over', finished, UNDO],
    [
      'only moves with physical dice can be taken back',
      () => tableOf({ diceSource: 'SERVER' }).move('roll'),
      UNDO,
    ],
  ])('refuses: %s', (detail, given, command) => {
    expect(given().attempt(command).detail).toBe(detail);
  });
});

describe('voiding', () => {
  test('ends the match without places, and reveals the next link', () => {
    const table = tableOf({ diceSource: 'SERVER', seats: 3 }).resign(2).do(VOID);
    expect(table.lastEntry.end).toEqual({
      reason: 'VOIDED',
      places: null,
      nextLink: table.links[1],
    });
    expect(table).toMatchObject({ turnSeat: null, places: [null, null, null] });
    expect(table.attempt(VOID).detail).toBe('the match is void');
  });

  test('is for the app, or for the clock in a lobby', () => {
    const byClock = { ...VOID, by: 'CLOCK' };
    expect(tableOf({ lobby: true }).do(byClock).match.status).toBe('VOID');
    expect(tableOf().attempt(byClock).detail).toMatch('only the app');
    expect(tableOf().attempt({ ...VOID, by: 'HOST' }).detail).toMatch('only the app');
  });
});

describe('a ruling', () => {
  const referee = { type: 'rule', dispute: idOf('dispute'), by: idOf('key'), verdict: 'UPHELD' };
  const ruling = (remedy, more) => ({ ...referee, remedy, ...more });

  test('without a remedy leaves play as it is', () => {
    const table = banked().do(ruling('NONE', { verdict: 'REJECTED' }));
    expect(table.match).toMatchObject({ status: 'PLAYING', position: banked().match.position });
  });

  test('may void a match in play, or after its one end', () => {
    expect(banked().do(ruling('VOID')).lastEntry.end.reason).toBe('VOIDED');
    const table = finished().do(ruling('VOID'));
    expect([table.match.status, table.lastEntry.end]).toEqual(['VOID', undefined]);
  });

  test.each([
    [{ places: [2, 1] }, { places: [2, 1], scores: [500, 0] }],
    // Seat 1 resigned, so no score puts it first.
    [{ scores: [500, 600] }, { places: [1, 2], scores: [500, 600] }],
  ])('amends %j', (given, result) => {
    const table = finished().do(ruling('AMEND', given));
    expect(table).toMatchObject({ ...result, lastEntry: result });
  });

  test('may give a result to a match that was voided in play', () => {
    const table = banked().do(VOID);
    table.do(ruling('AMEND', { places: [1, 2] }));
    expect([table.match.status, table.places]).toEqual(['FINISHED', [1, 2]]);
  });

  test.each([
    ['a rejected complaint has none', finished, ruling('VOID', { verdict: 'REJECTED' })],
    ['go only with the remedy AMEND', finished, ruling('NONE', { places: [1, 2] })],
    ['has ended can be amended', () => banked(), ruling('AMEND', { places: [1, 2] })],
    ['AMEND needs places, scores or both', finished, ruling('AMEND')],
    ['scores: give 2', finished, ruling('AMEND', { scores: [1] })],
    ['places: give 2', finished, ruling('AMEND', { places: [1, 2, 3] })],
    ['with someone first', finished, ruling('AMEND', { places: [2, 2] })],
    ['from 1 to at most 2', finished, ruling('AMEND', { places: [1, 3] })],
  ])('refuses: %s', (words, given, command) => {
    expect(given().attempt(command).detail).toContain(words);
  });
});
