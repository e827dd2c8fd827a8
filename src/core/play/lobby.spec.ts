import { idOf, Table } from '../../../test/support/table.js';
import { greedy } from '../../games/greedy/greedy.game.js';
import { hashText, mixSeeds } from '../log/dice.js';

const [a, b, c] = [0, 1, 2].map((seat) => idOf(`player ${seat}`));
const START = { type: 'start' };
const join = (player, more) => ({ type: 'join', player, seedHash: null, bot: null, ...more });
const leave = (player) => ({ type: 'leave', player, reason: 'RESIGNED', by: 'PLAYER' });
const seated = (table) => table.lastEntry.seats.map(({ player }) => player);

function lobbyOf(commands, setup = {}, diceSource = 'SERVER') {
  const table = new Table(greedy, { lobby: true, diceSource, setup });
  for (const command of commands) table.do(command);
  return table;
}

describe('seats', () => {
  test('follow the order of joining, less those who left', () => {
    expect(seated(lobbyOf([join(c), join(b), join(a), leave(b), START]))).toEqual([c, a]);
  });

  test('a player who leaves and comes back joins last', () => {
    expect(seated(lobbyOf([join(a), join(b), leave(a), join(a), START]))).toEqual([b, a]);
  });

  test('reserved seats keep their order, and an absent player has no seed', () => {
    const seedHash = hashText('a seed');
    const table = lobbyOf([join(c, { seedHash }), START], { players: [b, c] });
    expect(table.lastEntry.seats).toEqual([
      { player: b, seedHash: null, bot: null },
      { player: c, seedHash, bot: null },
    ]);
    expect(table.match.mix).toBe(mixSeeds(table.match.id, [null, seedHash]));
  });

  test('a reserved seat can be declined, and taken after all', () => {
    const players = [a, b, c];
    expect(seated(lobbyOf([leave(b), START], { players }))).toEqual([a, c]);
    expect(seated(lobbyOf([leave(b), join(b), START], { players }))).toEqual(players);
  });

  test('leaving the lobby is logged without a seat', () => {
    const { lastEntry } = lobbyOf([join(a), leave(a)]);
    expect(lastEntry).toMatchObject({ type: 'left', player: a, seat: null, scores: [] });
  });
});

describe('refusals', () => {
  const twenty = Array.from({ length: 20 }, (_, n) => join(idOf(n)));
  const started = [join(a), join(b), START];
  const roll = { type: 'move', seat: 0, by: 'PLAYER', move: 'roll', input: {} };

  test.each([
    ['this player has already joined', 'WRONG_STATUS', [join(a)], join(a)],
    ['every seat is taken', 'MATCH_FULL', twenty, join(a)],
    ['this player is not in the lobby', 'WRONG_STATUS', [join(a)], leave(b)],
    ['a match needs at least two players to start', 'WRONG_STATUS', [join(a)], START],
    ['the match has not started', 'WRONG_STATUS', [join(a), join(b)], roll],
    ['the match has already started', 'WRONG_STATUS', started, join(c)],
    ['the match has already started', 'WRONG_STATUS', started, START],
  ])('%s', (detail, code, before, command) => {
    expect(lobbyOf(before).attempt(command)).toMatchObject({ detail, code });
  });

  test('a stranger cannot take a reserved seat', () => {
    expect(lobbyOf([], { players: [a, b] }).attempt(join(c)).code).toBe('MATCH_FULL');
  });

  test('a bot cannot throw physical dice', () => {
    const refusal = lobbyOf([], {}, 'PHYSICAL').attempt(join(a, { bot: 'CASUAL' }));
    expect(refusal.detail).toBe('a bot cannot throw physical dice');
  });
});
