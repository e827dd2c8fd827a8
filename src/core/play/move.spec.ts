import { Table } from '../../../test/support/table.js';
import { greedy } from '../../games/greedy/greedy.game.js';

const physical = () => new Table(greedy);
const server = (setup) => new Table(greedy, { diceSource: 'SERVER', setup });
const ROLL = { type: 'move', seat: 0, by: 'PLAYER', move: 'roll', input: {} };
const thrown = [1, 5, 2, 3, 3, 6];

test.each([
  ["it is seat 0's turn, not seat 1's", 'NOT_YOUR_TURN', server, { seat: 1 }],
  ['seat 0 is not a bot', 'NOT_YOUR_TURN', server, { by: 'BOT' }],
  ['the host moves for others only with physical dice', 'NOT_YOUR_TURN', server, { by: 'HOST' }],
  ['10,000 has no move "constructor"', 'VALIDATION_FAILED', server, { move: 'constructor' }],
  ['inherit: ', 'VALIDATION_FAILED', server, { input: { inherit: 'yes' } }],
  ['"count"', 'VALIDATION_FAILED', server, { input: { count: 2 } }],
  ['dice: the server rolls the dice in this match', 'VALIDATION_FAILED', server, { thrown }],
  ['dice: this match uses physical dice', 'VALIDATION_FAILED', physical, {}],
])('refuses: %s', (words, code, given, changes) => {
  const refusal = given().attempt({ ...ROLL, ...changes });
  expect(refusal).toMatchObject({ code, detail: expect.stringContaining(words) });
});

test('nobody moves for a bot', () => {
  const table = new Table(greedy, { diceSource: 'SERVER', lobby: true });
  for (const player of table.players) {
    table.do({ type: 'join', player, seedHash: null, bot: 'CASUAL' });
  }
  expect(table.do({ type: 'start' }).attempt(ROLL).detail).toMatch('is a bot');
  expect(table.do({ ...ROLL, by: 'BOT' }).lastEntry.by).toBe('BOT');
});

test('the log leaves out defaults and sorts kept faces, but not the faces thrown', () => {
  const table = physical().do({ ...ROLL, input: { inherit: false }, thrown });
  expect([table.lastEntry.input, table.lastEntry.roll]).toEqual([{}, { n: 1, dice: thrown }]);
  expect(table.keep(5, 1).lastEntry.input).toEqual({ dice: [1, 5] });
});

test('a server roll reveals its own link, and the last one leaves no next link', () => {
  const table = server({ rollLimit: 1 }).do(ROLL);
  expect(table.lastEntry).toMatchObject({
    roll: { n: 1, link: table.links[1] },
    end: { reason: 'ROLL_LIMIT', nextLink: null },
  });
  expect(table.attempt(ROLL)).toMatchObject({ code: 'WRONG_STATUS', detail: 'the match is over' });
});
