import { playOut } from '../../../test/support/export.js';
import { idOf, Table } from '../../../test/support/table.js';
import { greedy } from '../../games/greedy/greedy.game.js';
import { clockAction, deadlineOf } from './clock.js';

const MINUTE = 60_000;

function timed(setup = {}, more = {}) {
  return new Table(greedy, { diceSource: 'SERVER', setup: { moveSeconds: 60, ...setup }, ...more });
}

function wait(table, milliseconds) {
  table.now += milliseconds;
  return table;
}

const actionOf = (table) => clockAction(table.match, new Date(table.now).toISOString());
const timeOut = (player) => ({ type: 'leave', player, reason: 'TIMEOUT', by: 'CLOCK' });

/** Once the deadline has passed, the clock plays the whole turn without waiting again. */
function missTurn(table) {
  const seat = wait(table, MINUTE).turnSeat;
  while (table.turnSeat === seat) {
    const { move, input } = table.legalMoves.at(-1);
    table.do(table.moveCommand(move, input, 'CLOCK'));
  }
  return table;
}

function playTurn(table) {
  const seat = table.turnSeat;
  while (table.turnSeat === seat) playOut(table, 1);
  return table;
}

describe('the deadline', () => {
  test('exists only in play, with a clock', () => {
    const tables = [timed({ moveSeconds: null }), timed({}, { lobby: true }), timed().resign(0)];
    expect(tables.map(({ match }) => deadlineOf(match))).toEqual([null, null, null]);
  });

  test('restarts with a move, an undo or a leaving, but not with a ruling', () => {
    const table = timed({}, { diceSource: 'PHYSICAL', seats: 3 });
    const left = () => deadlineOf(table.match) - table.now;
    const ruling = { dispute: idOf('d'), by: idOf('key'), verdict: 'REJECTED', remedy: 'NONE' };
    wait(table, 1000).rolls('123346');
    expect(left()).toBe(MINUTE);
    wait(table, 1000).do({ type: 'undo', by: 'HOST' });
    expect(left()).toBe(MINUTE);
    wait(table, 1000).resign(2);
    expect(left()).toBe(MINUTE);
    wait(table, 1000).do({ type: 'rule', ...ruling });
    expect(left()).toBe(MINUTE - 1000);
  });

  test('does not stop a late move that comes before the clock acts', () => {
    expect(wait(timed(), 2 * MINUTE).move('roll').lastEntry.by).toBe('PLAYER');
  });
});

describe('the clock', () => {
  test('may not act a millisecond early', () => {
    const table = wait(timed(), MINUTE - 1);
    expect(table.attempt(table.moveCommand('roll', {}, 'CLOCK')).detail).toMatch('had no right');
    expect(actionOf(wait(table, 1))).toBe('PLAY');
  });

  test('plays a whole turn as one miss, and gives the next seat its full time', () => {
    const table = missTurn(timed());
    expect(table.match.seats.map(({ missed }) => missed)).toEqual([1, 0]);
    expect(actionOf(table)).toBeNull();
  });

  test('removes a seat that misses once more than `missedTurns`', () => {
    const table = wait(playTurn(missTurn(playTurn(missTurn(timed())))), MINUTE);
    expect(table.attempt(table.moveCommand('roll', {}, 'CLOCK')).detail).toMatch('had no right');
    expect(table.attempt(timeOut(table.players[1])).detail).toMatch('had no right');
    expect(table.do(timeOut(table.players[0])).places).toEqual([2, 1]);
  });

  test('forgets the misses of a player who comes back', () => {
    const table = playTurn(playTurn(playTurn(missTurn(timed({ missedTurns: 1 })))));
    expect(actionOf(wait(table, MINUTE))).toBe('PLAY');
  });

  test.each([
    [{ missedTurns: 0 }, 'SERVER'],
    [{}, 'PHYSICAL'],
  ])('removes at the first miss with %j and %s dice', (setup, diceSource) => {
    expect(actionOf(wait(timed(setup, { diceSource }), MINUTE))).toBe('REMOVE');
  });

  test('alone times a seat out, and never resigns one', () => {
    const table = wait(timed({ missedTurns: 0 }), MINUTE);
    const command = timeOut(table.players[0]);
    expect(table.attempt({ ...command, by: 'APP' }).detail).toMatch('only the clock');
    expect(table.attempt({ ...command, reason: 'RESIGNED' }).detail).toMatch('only the clock');
  });
});
