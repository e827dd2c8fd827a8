import {
  entrant,
  randomFrom,
  table,
  tournamentOf,
  withEntrant,
  withRound,
} from '../../../../test/support/paper-tournament.js';
import { Refusal } from '../../kit/refusal.js';
import { standingsOf } from '../standings/standings.js';
import { isPlayedOut } from './completion.js';
import { History } from './history.js';
import { seatRound } from './seating.js';

const SIZES = Array.from({ length: 59 }, (_, index) => index + 2);
const idsOf = (tournament) => tournament.entrants.map(({ id }) => id);
const spread = (values) => Math.max(...values) - Math.min(...values);
const pairsOf = ({ tables }) => tables.map((ids) => ids.toSorted().join('')).sort();
const mostMeetings = ({ rounds }, ids) => {
  const history = new History(rounds);
  return Math.max(...ids.flatMap((id) => [...history.opponentsOf(id).values()]));
};

/** Plays to the end. With `churn`, entrants withdraw, come back, stay away and join late. */
function play(start, seed, { churn = false, onRound = () => {} } = {}) {
  const random = randomFrom(seed);
  let tournament = start;
  while (!isPlayedOut(tournament)) {
    if (tournament.rounds.length > 400) throw new Error('The tournament does not end.');
    const absent = [];
    if (churn && tournament.rounds.length < 8) {
      const someone = tournament.entrants[random(tournament.entrants.length)];
      const event = random(6);
      if (event === 0) absent.push(someone.id);
      else if (event === 1) {
        const late = entrant(`late${tournament.rounds.length}`);
        tournament = { ...tournament, entrants: [...tournament.entrants, late] };
      } else if (event < 5) {
        tournament = withEntrant(tournament, someone.id, { withdrawn: !someone.withdrawn });
      }
    }
    const draw = seatRound(tournament, { absent });
    if (draw instanceof Refusal) {
      const reason = isPlayedOut(tournament) ? /no further round/ : /needs 2|no fixture left/;
      expect(draw.detail).toMatch(reason);
      break;
    }
    onRound(tournament, draw, absent);
    tournament = withRound(tournament, draw, () => random(40) * 50);
  }
  return tournament;
}

/** By trying every pairing: those who could have the bye without a rematch, or [null] for "yes". */
function waysWithoutRematch(ids, history) {
  const canPair = ([first, ...rest]) =>
    first === undefined ||
    rest.some((id) => !history.timesMet(first, id) && canPair(rest.filter((x) => x !== id)));
  const byes = ids.length % 2 === 0 ? [null] : ids;
  return byes.filter((bye) => canPair(ids.filter((id) => id !== bye)));
}

function expectedPresent(tournament, absent) {
  const { rules, rounds } = tournament;
  const here = standingsOf(tournament)
    .filter((line) => !line.withdrawn && line.livesLeft !== 0 && !absent.includes(line.entrant.id))
    .map((line) => line.entrant.id);
  if (rules.format !== 'KNOCKOUT' || rounds.length === 0) return here;
  const { tables, byes } = rounds.at(-1);
  const bySeed = idsOf(tournament);
  const winners = tables.map(({ result }) => {
    const top = Math.max(...result.map(({ score }) => score));
    return bySeed.find((id) => result.some((seat) => seat.entrantId === id && seat.score === top));
  });
  return here.filter((id) => winners.includes(id) || byes.includes(id));
}

describe.each([
  ['TABLES', { rounds: 5 }],
  ['TABLES', { rounds: 4, tableSize: 6 }],
  ['TABLES', { rounds: 4, tableSize: 2 }],
  ['LIVES', { lives: 1, tableSize: 3 }],
  ['LIVES', { lives: 2, tableSize: 2 }],
  ['KNOCKOUT', {}],
  ['KNOCKOUT', { tableSize: 2 }],
  ['SWISS', { rounds: 7 }],
  ['SWISS', { rounds: 4, tableSize: 4 }],
])('%s %j, for 2 to 60 entrants who come and go', (format, rules) => {
  it('seats everyone present once, at as few tables as it can, and ends', () => {
    for (const size of SIZES) {
      play(tournamentOf(format, size, rules), size, {
        churn: true,
        onRound(tournament, { tables, byes }, absent) {
          const { tableSize } = tournament.rules;
          const present = expectedPresent(tournament, absent);
          const sizes = tables.map(({ length }) => length);
          expect([...tables.flat(), ...byes].sort()).toEqual(present.sort());
          expect(byes).toHaveLength(tableSize === 2 ? present.length % 2 : 0);
          expect(tables).toHaveLength(Math.ceil((present.length - byes.length) / tableSize));
          expect(spread(sizes)).toBeLessThanOrEqual(1);
          expect(Math.min(...sizes)).toBeGreaterThanOrEqual(2);
        },
      });
    }
  });
});

describe.each(['SWISS', 'ROUND_ROBIN'])('%s', (format) => {
  function expectNoAvoidableFault(tournament, { tables, byes }) {
    const history = new History(tournament.rounds);
    const present = [...tables.flat(), ...byes];
    const hasRematch = tables.some(([a, b]) => history.timesMet(a, b) > 0);
    const fewestByes = (ids) => Math.min(...ids.map((id) => history.byes.of(id)));
    if (!hasRematch && (byes.length === 0 || fewestByes(byes) === fewestByes(present))) return;
    const ways = waysWithoutRematch(present, history);
    if (hasRematch) expect(ways).toEqual([]);
    // A round robin gives byes by its own rule, which round-robin.spec.ts checks.
    else if (format === 'SWISS') expect(fewestByes(byes)).toBe(fewestByes(ways));
  }

  it('has no rematch or second bye that could be avoided, to the very last round', () => {
    for (let seed = 0; seed < 220; seed++) {
      const start = tournamentOf(format, 2 + (seed % 11));
      play(start, seed, { churn: seed % 4 > 0, onRound: expectNoAvoidableFault });
    }
  });

  it.each([[17], [38], [60], [201]])('has none in 9 rounds of %i', (size) => {
    const start = tournamentOf(format, size, { rounds: 9 });
    play(start, size, { churn: true, onRound: expectNoAvoidableFault });
  });

  it('follows A-B, C-D and A-C, B-D with A-D, B-C', () => {
    const tournament = tournamentOf(format, 'ABCD', {}, [
      [table({ A: 1, B: 0 }), table({ C: 1, D: 0 })],
      [table({ A: 1, C: 0 }), table({ B: 1, D: 0 })],
    ]);
    expect(pairsOf(seatRound(tournament))).toEqual(['AD', 'BC']);
  });
});

describe('a round robin', () => {
  it('has everyone meet everyone once, and start half of the time', () => {
    for (const size of [...SIZES.slice(0, 20), 37, 60]) {
      const end = play(tournamentOf('ROUND_ROBIN', size), size);
      const history = new History(end.rounds);
      expect(end.rounds).toHaveLength(size - 1 + (size % 2));
      for (const id of idsOf(end)) {
        expect([...history.opponentsOf(id).values()]).toEqual(Array(size - 1).fill(1));
        expect(history.byes.of(id)).toBe(size % 2);
        expect(Math.abs(history.startBalance(id))).toBeLessThanOrEqual(1);
      }
    }
  });

  it('goes round again when a league has more weeks', () => {
    const end = play(tournamentOf('ROUND_ROBIN', 6, { rounds: 10 }), 1);
    const history = new History(end.rounds);
    expect(mostMeetings(end, idsOf(end))).toBe(2);
    expect(idsOf(end).map((id) => history.starts.of(id))).toEqual([5, 5, 5, 5, 5, 5]);
  });

  it('makes up the fixture that an absence missed, and gives no bye for it', () => {
    const start = tournamentOf('ROUND_ROBIN', 'ABCDEF');
    const first = seatRound(start, { absent: ['A'] });
    const end = play(
      withRound(start, first, () => 0),
      1,
    );
    expect(end.rounds).toHaveLength(6);
    expect(mostMeetings(end, idsOf(end))).toBe(1);
    expect(end.rounds.flatMap(({ tables }) => tables)).toHaveLength(15);
    expect(end.rounds.flatMap(({ byes }) => byes)).toEqual([]);
  });

  it("keeps the others' fixtures when one of an even field withdraws", () => {
    const start = tournamentOf('ROUND_ROBIN', 8);
    const first = withRound(start, seatRound(start), () => 0);
    const end = play(withEntrant(first, 'e3', { withdrawn: true }), 1);
    expect(end.rounds).toHaveLength(7);
    expect(mostMeetings(end, idsOf(end))).toBe(1);
  });
});

describe('a Swiss', () => {
  it('seats tables of four by standing, with few repeats', () => {
    const start = tournamentOf('SWISS', 32, { tableSize: 4, rounds: 4 });
    let repeats = 0;
    play(start, 1, {
      onRound(tournament, { tables }) {
        const history = new History(tournament.rounds);
        const points = new Map(
          standingsOf(tournament).map((line) => [line.entrant.id, line.points]),
        );
        const totalAt = (some) => some.flat().reduce((total, id) => total + points.get(id), 0);
        expect(tables.map(({ length }) => length)).toEqual(Array(8).fill(4));
        if (tournament.rounds.length > 0) {
          expect(totalAt(tables.slice(0, 2))).toBeGreaterThan(2 * totalAt(tables.slice(-2)));
        }
        for (const ids of tables)
          for (const a of ids) for (const b of ids) repeats += history.timesMet(a, b) / 2;
      },
    });
    // Of the 192 meetings.
    expect(repeats).toBeLessThanOrEqual(3);
  });

  it('opens with the top half against the bottom half, and then pairs winners', () => {
    const start = tournamentOf('SWISS', 'ABCDEFGH');
    const draw = seatRound(start);
    expect(pairsOf(draw)).toEqual(['AE', 'BF', 'CG', 'DH']);
    const next = seatRound(withRound(start, draw, (id) => Number('AFCH'.includes(id))));
    expect(next.tables.map((ids) => ids.filter((id) => 'AFCH'.includes(id)).length)).toEqual([
      2, 2, 0, 0,
    ]);
  });

  it('keeps starts within two of even', () => {
    for (const size of SIZES.filter((size) => size >= 10)) {
      const end = play(tournamentOf('SWISS', size, { rounds: 6 }), size);
      const history = new History(end.rounds);
      const balances = idsOf(end).map((id) => Math.abs(history.startBalance(id)));
      expect(Math.max(...balances)).toBeLessThanOrEqual(2);
    }
  });

  it('gives nothing for leaving and rejoining: no points, and not the next bye', () => {
    let tournament = withEntrant(tournamentOf('SWISS', 'ABCDEFG'), 'G', { withdrawn: true });
    for (let round = 0; round < 2; round++) {
      tournament = withRound(tournament, seatRound(tournament), (id) => id.charCodeAt(0));
    }
    tournament = withEntrant(tournament, 'G', { withdrawn: false });
    expect(standingsOf(tournament).at(-1)).toMatchObject({ entrant: { id: 'G' }, points: 0 });
    expect(seatRound(tournament).byes).not.toContain('G');
  });
});

describe('tables', () => {
  it('seats 17 entrants 4-4-3-3-3', () => {
    const { tables } = seatRound(tournamentOf('TABLES', 17));
    expect(tables.map(({ length }) => length).sort()).toEqual([3, 3, 3, 4, 4]);
  });

  it.each([
    [38, 4, 4],
    [16, 4, 5],
    [14, 4, 4],
    [20, 4, 5],
    [25, 5, 5],
    [9, 3, 4],
  ])(
    'has %i entrants at tables of %i meet nobody twice in %i rounds',
    (size, tableSize, rounds) => {
      const end = play(tournamentOf('TABLES', size, { tableSize, rounds }), 1);
      expect(mostMeetings(end, idsOf(end))).toBe(1);
    },
  );

  it('lets nobody start twice more than another', () => {
    for (const size of SIZES) {
      const end = play(tournamentOf('TABLES', size, { rounds: 6 }), size);
      const history = new History(end.rounds);
      expect([size, spread(idsOf(end).map((id) => history.starts.of(id))) <= 1]).toEqual([
        size,
        true,
      ]);
    }
  });

  it('gives the same draw every time', () => {
    const start = tournamentOf('TABLES', 23, { rounds: 4 });
    expect(play(start, 1)).toEqual(play(start, 1));
  });

  it('seats the best who are present as finalists, also after the last round', () => {
    const tournament = tournamentOf('TABLES', 'ABCDEF', { rounds: 1 }, [
      [table({ A: 10, B: 50, C: 30 }), table({ D: 60, E: 20, F: 40 })],
    ]);
    expect(seatRound(tournament)).toMatchObject({ code: 'WRONG_STATUS' });
    expect(pairsOf(seatRound(tournament, { finalists: 3, absent: ['B'] }))).toEqual(['CDF']);
    expect(seatRound(tournament, { finalists: 7 }).detail).toMatch(/^finalists: 7 .* 6/);
  });
});

describe('a knockout', () => {
  const favourite = (id) => -id.charCodeAt(0);

  it('of three gets past its bye', () => {
    const start = tournamentOf('KNOCKOUT', 'ABC', { tableSize: 2 });
    expect(seatRound(start)).toEqual({ tables: [['B', 'C']], byes: ['A'] });
    const semi = withRound(start, seatRound(start), favourite);
    expect(isPlayedOut(semi)).toBe(false);
    expect(pairsOf(seatRound(semi))).toEqual(['AB']);
    expect(isPlayedOut(withRound(semi, seatRound(semi), favourite))).toBe(true);
  });

  it('keeps the top seeds apart until the final', () => {
    const start = tournamentOf('KNOCKOUT', 'HGFEDCBA', { tableSize: 2 });
    start.entrants.forEach((one, index) => (one.seeding = 8 - index));
    expect(pairsOf(seatRound(start))).toEqual(['AH', 'BG', 'CF', 'DE']);
    expect(pairsOf(seatRound(withRound(start, seatRound(start), favourite)))).toEqual(['AD', 'BC']);
  });

  it('takes `advancing` from each table, and settles a tie by roll-off, then by seeding', () => {
    const tournament = tournamentOf('KNOCKOUT', 'ABCDEFGH', { advancing: 2 }, [
      [table({ A: 9, B: 5, C: 5, D: 1 }), table({ E: 9, F: 5, G: 5, H: 1 })],
    ]);
    expect(pairsOf(seatRound(withEntrant(tournament, 'G', { rollOff: 1 })))).toEqual(['ABEG']);
  });

  it('puts nobody out at a table without a result', () => {
    const unplayed = { entrantIds: ['C', 'D'], result: null };
    const tournament = tournamentOf('KNOCKOUT', 'ABCD', {}, [[table({ A: 1, B: 0 }), unplayed]]);
    expect(pairsOf(seatRound(tournament))).toEqual(['ACD']);
  });
});

it('plays three lives down to one entrant, who ranks first', () => {
  for (const size of [2, 3, 7, 20]) {
    const [first, ...others] = standingsOf(play(tournamentOf('LIVES', size), size));
    expect(first.livesLeft).toBeGreaterThan(0);
    expect(others.map(({ lastPlaces }) => lastPlaces)).toEqual(others.map(() => 3));
  }
});

it('seats nothing in an OPEN tournament', () => {
  expect(seatRound(tournamentOf('OPEN', 4))).toMatchObject({ code: 'WRONG_STATUS' });
});
