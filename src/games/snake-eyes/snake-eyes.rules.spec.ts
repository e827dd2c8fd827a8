import { Table } from '../../../test/support/table.js';
import { snakeEyes } from './snake-eyes.game.js';
import { landingOf } from './snake-eyes.scoring.js';

const tableOf = (seats, options = {}, more = {}) =>
  new Table(snakeEyes, { seats, options, ...more });

/** The seats that make the next throws, all of which miss. */
function throwers(table, count) {
  return Array.from({ length: count }, () => table.roll().lastEntry.seat);
}

describe('teams', () => {
  test('take turns, and so do their members, however uneven', () => {
    expect(throwers(tableOf(5), 8)).toEqual([0, 1, 2, 3, 4, 1, 0, 3]);
    expect(throwers(tableOf(4, { teams: 3 }), 7)).toEqual([0, 1, 2, 3, 1, 2, 0]);
  });

  test('share a score', () => {
    const table = tableOf(3).rolls('25', '1', '4');
    expect(table.events).toEqual([{ type: 'landed', team: 0, inRing: [4], points: 4 }]);
    expect(table.scores).toEqual([11, 1, 11]);
    expect(table.state).toEqual({
      teams: [
        { seats: [0, 2], throwers: [0, 2], score: 11, place: null },
        { seats: [1], throwers: [1], score: 1, place: null },
      ],
      lastThrow: { seat: 2, inRing: [4], outside: [] },
    });
  });

  test('need a player each', () => {
    expect(() => tableOf(2, { teams: 3 })).toThrow('3 teams need at least 3 players, not 2');
  });
});

describe('winning', () => {
  test('takes the target exactly, and not a point less', () => {
    expect(tableOf(2, { target: 11 }).rolls('65').places).toEqual([1, 2]);
    expect(tableOf(2, { target: 11 }).rolls('64').places).toEqual([null, null]);
  });

  test.each([11, 15, 21])('takes %i points or more', (target) => {
    const table = tableOf(2, { target });
    for (let score = 1; score < target; score++) table.rolls('1', '');
    expect(table.turnSeat).toBe(0);
    expect(table.rolls('3').events.at(-1)).toEqual({ type: 'targetReached' });
    expect(table).toMatchObject({ scores: [target + 2, 0], places: [1, 2] });
  });

  test('no other target is allowed', () => {
    expect(() => tableOf(2, { target: 12 })).toThrow('options.target: must be 11, 15 or 21');
  });

  test('six 1s win from behind, and places count teams', () => {
    const table = tableOf(8, { teams: 4 }).rolls('66', '66', '2', '111111');
    expect(table.events.at(-1)).toEqual({ type: 'snakeEyesThrown' });
    expect(table.places).toEqual([2, 2, 4, 1, 2, 2, 4, 1]);
  });

  test('five 1s do not', () => {
    expect(tableOf(2).rolls('11111')).toMatchObject({ turnSeat: 1, scores: [5, 0] });
  });

  test('the roll limit ranks teams, not seats', () => {
    const table = tableOf(6, { teams: 3 }, { setup: { rollLimit: 3 } }).rolls('2', '3', '1');
    expect(table.lastEntry.end).toMatchObject({ reason: 'ROLL_LIMIT', places: [2, 1, 3, 2, 1, 3] });
    expect(table.state.teams.map(({ place }) => place)).toEqual([2, 1, 3]);
  });
});

describe('a throw', () => {
  test.each([
    [1, [6]],
    [3, [4, 5, 6]],
    [6, [1, 2, 3, 4, 5, 6]],
  ])('at accuracy %i keeps %j', (accuracy, inRing) => {
    expect(landingOf([1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1], accuracy).inRing).toEqual(inRing);
  });

  test('of server dice draws twelve', () => {
    const table = tableOf(2, { accuracy: 2 }, { diceSource: 'SERVER' }).move('roll');
    const { dice } = table.lastEntry.roll;
    expect(dice).toHaveLength(12);
    expect(table.state.lastThrow).toEqual({
      seat: 0,
      inRing: dice.slice(0, 6).filter((_, k) => dice[6 + k] <= 2),
      outside: dice.slice(0, 6).filter((_, k) => dice[6 + k] > 2),
    });
  });

  test('of physical dice lists six at most', () => {
    expect(tableOf(2).refusalOf('roll', { dice: Array(7).fill(1) })).toMatch('six dice at most');
  });
});

describe('leaving', () => {
  test('on turn passes the throw to the next team', () => {
    expect(throwers(tableOf(6).resign(0), 6)).toEqual([1, 2, 3, 4, 5, 2]);
  });

  test('off turn drops the seat from its order', () => {
    expect(throwers(tableOf(4).resign(1), 4)).toEqual([0, 3, 2, 3]);
  });

  test("still gets the seat its team's score and place, and happens once", () => {
    const table = tableOf(4).resign(2);
    expect(table.places).toEqual([null, null, null, null]);
    expect(() => table.resign(2)).toThrow('seat 2 is no longer playing');
    expect(table.rolls('6666')).toMatchObject({ scores: [24, 0, 24, 0], places: [1, 2, 1, 2] });
  });

  test('a team leaves with its last member, and takes the worst place among teams', () => {
    const table = tableOf(6, { teams: 3 }).rolls('', '66').resign(1).resign(4);
    expect(table.places).toEqual([null, 3, null, null, 3, null]);
    expect(throwers(table, 4)).toEqual([2, 3, 5, 0]);
  });

  test('the match ends when one team is left', () => {
    const table = tableOf(5).rolls('', '66').resign(0).resign(1).resign(3);
    expect(table.lastEntry.end).toMatchObject({ reason: 'OTHERS_LEFT', places: [1, 2, 1, 2, 1] });
  });
});
