import { menuOf, readMove } from './menu.js';
import { moveInWords } from './words.js';

const moves = [
  { move: 'roll', input: {} },
  { move: 'roll', input: { inherit: true } },
  { move: 'keep', input: { dice: [1] }, points: 100 },
  { move: 'keep', input: { dice: [1, 5] }, points: 150 },
  { move: 'bank', input: { category: 'FULL_HOUSE' }, points: 30 },
  { move: 'bank', input: { category: 'FULL_HOUSE', scratch: true } },
  { move: 'bank', input: { category: 'STRAIGHT', scratch: true } },
  { move: 'ante', input: { chips: 12 } },
  { move: 'ante', input: { chips: 21 } },
];

it.each([
  ['4', 'keep 1-5'],
  [' 4) ', 'keep 1-5'],
  ['４', 'keep 1-5'],
  ['r', 'roll'],
  ['ROLL in', 'roll inherit'],
  ['k1', 'keep 1'],
  ['k 51', 'keep 1-5'],
  ['keep 5, 1', 'keep 1-5'],
  ['bank full', 'bank full house'],
  ['b FULL_HOUSE', 'bank full house'],
  ['bank full scratch', 'bank full house scratch'],
  ['ante 21', 'ante 21'],
])('reads "%s" as %s', (typed, meant) => {
  expect(moveInWords(readMove(typed, moves))).toBe(meant);
});

it.each(moves)('reads back $move $input as the menu shows it', (move) => {
  expect(menuOf(moves).join()).toContain(`${moves.indexOf(move) + 1}) ${moveInWords(move)}`);
  expect(readMove(moveInWords(move), moves)).toBe(move);
});

it.each(['0', '15', '1 5', 'keep 2', 'bank straight', 'bank s', 'jump'])(
  'refuses "%s"',
  (typed) => {
    expect(readMove(typed, moves).detail).toMatch(/not one of your moves/);
  },
);

it.each(['', 'keep', 'ante'])('does not guess at "%s"', (typed) => {
  expect(readMove(typed, moves).detail).toMatch(/more than one move/);
});

it('takes an empty line for the only move', () => {
  expect(readMove('', [moves[2]])).toBe(moves[2]);
});
