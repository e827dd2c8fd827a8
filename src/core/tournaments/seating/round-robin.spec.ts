import {
  entrant,
  randomFrom,
  tournamentOf,
  withEntrant,
  withRound,
} from '../../../../test/support/paper-tournament.js';
import { isPlayedOut } from './completion.js';
import { History } from './history.js';
import { withByesAfterLeaving, withMakeUpByes } from './make-up-byes.js';
import { fieldOf, fixturesToCome } from './round-robin.js';
import { seatRound } from './seating.js';

const withLatecomer = (tournament, id) => ({
  ...tournament,
  entrants: [...tournament.entrants, entrant(id)],
});

function playRounds(tournament, count = 200) {
  for (let round = 0; round < count && !isPlayedOut(tournament); round++) {
    const draw = seatRound(tournament);
    const placed = [...draw.tables.flat(), ...draw.byes];
    expect(new Set(placed).size).toBe(placed.length);
    expect(fieldOf(tournament)).toEqual(expect.arrayContaining(placed));
    tournament = withRound(tournament, draw, () => 0);
  }
  return tournament;
}

/** How often each pair of those still in has met, each figure once. */
function meetings(tournament) {
  const [field, history] = [fieldOf(tournament), new History(tournament.rounds)];
  return [
    ...new Set(field.flatMap((a, at) => field.slice(at + 1).map((b) => history.timesMet(a, b)))),
  ];
}

/** How many tables and byes each of those still in has had, each figure once. */
function chances(tournament) {
  const history = new History(tournament.rounds);
  return [
    ...new Set(fieldOf(tournament).map((id) => history.tablesSat.of(id) + history.byes.of(id))),
  ];
}

it.each([...'ABCDE'])(
  'with five, and %s leaving after round 1, the rest all meet on equal terms',
  (id) => {
    const first = playRounds(tournamentOf('ROUND_ROBIN', 'ABCDE'), 1);
    const end = playRounds(withEntrant(first, id, { withdrawn: true }));
    expect(meetings(end)).toEqual([1]);
    expect(chances(end)).toHaveLength(1);
    expect(end.rounds).toHaveLength(first.rounds[0].byes.includes(id) ? 3 : 4);
  },
);

it('with six and a latecomer after round 2, all meet once on equal terms', () => {
  const end = playRounds(withLatecomer(playRounds(tournamentOf('ROUND_ROBIN', 6), 2), 'late'));
  expect(meetings(end)).toEqual([1]);
  expect(chances(end)).toEqual([6]);
  expect(end.rounds).toHaveLength(8);
});

it('meets every pair once whoever comes and goes, just as its fixtures foretell', () => {
  for (let seed = 0; seed < 80; seed++) {
    const random = randomFrom(seed);
    let tournament = tournamentOf('ROUND_ROBIN', seed === 0 ? 45 : 5 + random(9));
    for (let step = 0; step < 3; step++) {
      tournament = playRounds(tournament, random(3));
      const { id, withdrawn } = tournament.entrants[random(tournament.entrants.length)];
      tournament = random(2)
        ? withLatecomer(tournament, `late${step}`)
        : withEntrant(tournament, id, { withdrawn: !withdrawn });
    }
    const { draws } = fixturesToCome(tournament, Infinity);
    const end = playRounds(tournament);
    expect(meetings(end)).toEqual([1]);
    expect(chances(withMakeUpByes(end))).toHaveLength(1);
    const played = end.rounds.slice(tournament.rounds.length);
    expect(
      played.map(({ tables, byes }) => ({ tables: tables.map((t) => t.entrantIds), byes })),
    ).toEqual(draws);
  }
});

it('gives no byes for a whole cycle that a latecomer missed', () => {
  const first = playRounds(tournamentOf('ROUND_ROBIN', 4, { rounds: 20 }), 6);
  const caughtUp = playRounds(withLatecomer(first, 'late'), 4);
  expect(meetings(caughtUp).sort()).toEqual([1, 2]);
  expect(withMakeUpByes(caughtUp)).toBe(caughtUp);
});

it.each([
  ['is over', null],
  ['goes on', 20],
])('leaves a cycle that was stored with uneven byes as it is, in an event that %s', (_, rounds) => {
  const first = playRounds(tournamentOf('ROUND_ROBIN', 3, { rounds }), 3);
  const stored = playRounds(withLatecomer(first, 'late'), 3);
  const uneven = {
    ...stored,
    rounds: stored.rounds.map((round, at) => (at < 3 ? round : { ...round, byes: [] })),
  };
  const left = {
    ...uneven,
    entrants: uneven.entrants.map((entrant, at) => ({ ...entrant, withdrawn: at === 0 })),
  };
  expect(withMakeUpByes(left)).not.toBe(left);
  expect(withByesAfterLeaving(uneven, left)).toBe(left);
});

it('evens out a second cycle that a withdrawal ends', () => {
  const twice = playRounds(tournamentOf('ROUND_ROBIN', 3, { rounds: 20 }), 6);
  const before = playRounds(withLatecomer(twice, 'late'), 5);
  const history = new History(before.rounds);
  const entrants = before.entrants.map((entrant) => ({
    ...entrant,
    withdrawn: history.timesMet('late', entrant.id) === 1,
  }));
  const after = { ...before, entrants };
  expect(meetings(after)).toEqual([2]);
  expect(chances(after)).toHaveLength(2);
  expect(chances(withByesAfterLeaving(before, after))).toHaveLength(1);
});

it('finishes one cycle before it begins the next', () => {
  let tournament = playRounds(tournamentOf('ROUND_ROBIN', 6, { rounds: 16 }), 2);
  tournament = withLatecomer(tournament, 'late');
  while (!isPlayedOut(tournament)) {
    tournament = playRounds(tournament, 1);
    expect(
      Math.max(...meetings(tournament)) - Math.min(...meetings(tournament)),
    ).toBeLessThanOrEqual(1);
  }
});
