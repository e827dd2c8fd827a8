import {
  entrant,
  table,
  tournamentOf,
  withEntrant,
} from '../../../../test/support/paper-tournament.js';
import { nearestNumber } from './exact.js';
import { placeSeats } from './places.js';
import { standingsOf } from './standings.js';

const column = (tournament, field) =>
  Object.fromEntries(standingsOf(tournament).map((line) => [line.entrant.id, line[field]]));
const order = (tournament) =>
  standingsOf(tournament)
    .map(({ rank, entrant }) => `${rank}${entrant.id}`)
    .join(' ');
const open = (ids, rules, ...rounds) => tournamentOf('OPEN', ids, rules, rounds);

describe('places', () => {
  it.each([
    ['follow from scores, ties shared', { A: 5, B: 9, C: 9, D: -1 }, '1B 1C 3A 4D'],
    ['given win over scores', { A: { score: 9, place: 2 }, B: { score: 1, place: 1 } }, '1B 2A'],
    ['not given fill the gaps', { A: 1, B: { score: 0, place: 2 }, C: 7 }, '1C 2B 3A'],
    ['given as 1, 1, 2 skip', { A: { place: 1 }, B: { place: 1 }, C: { place: 2 } }, '1A 1B 3C'],
    ['with only a winner leave the rest level', { A: {}, B: { place: 1 }, C: {} }, '1B 2A 2C'],
  ])('%s', (_, seats, expected) => {
    const placed = placeSeats(table(seats).result);
    expect(placed.map(({ place, entrantId }) => place + entrantId).join(' ')).toBe(expected);
  });
});

describe('points', () => {
  it('are the share of opponents beaten, a tie counting half', () => {
    const tournament = open('ABCDEFG', {}, [
      table({ A: 4, B: 3, C: 2, D: 1 }),
      table({ E: 5, F: 5, G: 1 }),
    ]);
    const points = { A: 1, B: 2 / 3, C: 1 / 3, D: 0, E: 0.75, F: 0.75, G: 0 };
    expect(column(tournament, 'points')).toEqual(points);
  });

  it('come from `placePoints` for the sizes that it lists, shared on a tie', () => {
    const tournament = open('ABCDEF', { placePoints: { 4: [7, 5, 2.5, 1] } }, [
      table({ A: 4, B: 3, C: 3, D: 1 }),
      table({ E: 5, F: 1 }),
    ]);
    expect(column(tournament, 'points')).toEqual({ A: 7, B: 3.75, C: 3.75, D: 1, E: 1, F: 0 });
  });

  it('are compared exactly: 0.1 + 0.2 ties with 0.3', () => {
    const rules = { placePoints: { 2: [0.2, 0.1], 3: [0.3, 0, 0] }, tieBreaks: [] };
    const rounds = [[table({ A: 1, B: 0 }), table({ C: 1, D: 0, E: 0 })], [table({ A: 0, B: 1 })]];
    expect(order(open('ABCDE', rules, ...rounds))).toBe('1A 1B 1C 4D 4E');
  });

  it('count only the best rounds with `bestOf`, while the record counts all', () => {
    const rounds = [10, -5, 30].map((score) => [table({ A: score, B: 15 })]);
    const tournament = open('AB', { scoring: 'TOTAL', bestOf: 2 }, ...rounds);
    expect(standingsOf(tournament)).toMatchObject([
      { points: 40, totalScore: 35, played: 3, wins: 1, bestScore: 30, lastPlaces: 2 },
      { points: 30, totalScore: 45, played: 3, wins: 2, bestScore: 15, lastPlaces: 1 },
    ]);
  });

  it.each([
    [{}, 1],
    [{ placePoints: { 2: [3, 0] } }, 3],
    [{ scoring: 'TOTAL' }, 450],
  ])('for a bye are those of a win, with %j', (rules, points) => {
    const tables = [table({ A: 500, B: 100 }), table({ C: 400, D: 300 })];
    const tournament = tournamentOf('SWISS', 'ABCDEF', rules, [{ tables, byes: ['E'] }]);
    expect(column(tournament, 'points')).toMatchObject({ E: points, F: 0 });
    expect(column(tournament, 'wins')).toMatchObject({ E: 1, F: 0 });
  });

  it('stay right where the common denominator passes the largest number', () => {
    const ids = Array.from({ length: 800 }, (_, index) => `e${index}`);
    const isPrime = (n) => n > 1 && ids.every((_, d) => d < 2 || d >= n || n % d > 0);
    const opponentCounts = [...ids.keys()].filter(isPrime);
    const rounds = opponentCounts.map((count) => {
      const seats = ids.slice(0, count + 1).map((id, index) => [id, -index]);
      return [table(Object.fromEntries(seats))];
    });
    const [first, second] = standingsOf(open(ids, { tieBreaks: ['BUCHHOLZ'] }, ...rounds));
    expect(first.points).toBe(rounds.length);
    const lost = opponentCounts.reduce((total, count) => total + 1 / count, 0);
    expect(second.points).toBeCloseTo(rounds.length - lost, 10);
    expect(first.tieBreaks[0].value).toBeLessThan(second.tieBreaks[0].value);
  });

  it('are shown as the nearest number', () => {
    const huge = 7n ** 500n;
    for (let top = -40; top <= 40; top++) {
      for (let bottom = 1; bottom <= 40; bottom++) {
        expect(nearestNumber(BigInt(top) * huge, BigInt(bottom) * huge)).toBe(top / bottom);
      }
    }
  });
});

describe('tie-breaks', () => {
  // A and B have 1 point each, C has 2 and D none.
  const rounds = [
    [table({ A: 10, B: 60 }), table({ C: 5, D: 1 })],
    [table({ A: 55, D: 2 }), table({ B: 0, C: 9 })],
  ];

  it.each([
    ['TOTAL_SCORE', '1C 2A 3B 4D', 65, 60],
    ['WINS', '1C 2A 2B 4D', 1, 1],
    ['BEST_GAME', '1C 2B 3A 4D', 55, 60],
    ['HEAD_TO_HEAD', '1C 2B 3A 4D', 0, 1],
    ['BUCHHOLZ', '1C 2B 3A 4D', 1, 3],
    ['ROLL_OFF', '1C 2B 3A 4D', null, 2],
  ])('%s gives %s', (name, expected, A, B) => {
    const entrants = ['A', entrant('B', { rollOff: 2 }), 'C', entrant('D', { rollOff: 1 })];
    const tournament = open(entrants, { tieBreaks: [name] }, ...rounds);
    expect(order(tournament)).toBe(expected);
    expect(column(tournament, 'tieBreaks')).toMatchObject({
      A: [{ name, value: A }],
      B: [{ name, value: B }],
    });
  });

  it('count head to head only among those whom earlier ones left level', () => {
    const cycle = [[table({ A: 5, B: 1 })], [table({ B: 5, C: 2 })], [table({ C: 4, A: 3 })]];
    expect(order(open('ABC', { tieBreaks: ['HEAD_TO_HEAD'] }, ...cycle))).toBe('1A 1B 1C');
    const rules = { tieBreaks: ['TOTAL_SCORE', 'HEAD_TO_HEAD'] };
    expect(order(open('ABC', rules, ...cycle))).toBe('1A 2B 3C');
  });

  it("take the mean of a larger table's opponents for Buchholz, and nothing for a bye", () => {
    const round = { tables: [table({ A: 3, B: 2, C: 1 })], byes: ['D'] };
    const values = standingsOf(open('ABCD', { tieBreaks: ['BUCHHOLZ'] }, round)).map(
      ({ entrant, tieBreaks }) => [entrant.id, tieBreaks[0].value],
    );
    expect(Object.fromEntries(values)).toEqual({ A: 0.25, B: 0.5, C: 0.75, D: 0 });
  });

  it('list those still level by name', () => {
    expect(order(open(['Zed', 'émile', 'Dora'], {}))).toBe('1Dora 1émile 1Zed');
  });
});

describe('before points', () => {
  it('finalists rank first, by their final table', () => {
    const heat = [table({ A: 9, B: 8, C: 7, D: 6 })];
    const final = { isFinal: true, tables: [table({ A: 1, D: 2 })] };
    expect(order(tournamentOf('TABLES', 'ABCD', {}, [heat, heat, final]))).toBe('1D 2A 3B 4C');
  });

  it('a knockout ranks by the round reached and by its final, though the winner goes home', () => {
    const tournament = tournamentOf('KNOCKOUT', 'ABCDEF', { scoring: 'TOTAL' }, [
      [table({ A: 900, D: 800 }), table({ B: 50, E: 40 }), table({ C: 9, F: 1 })],
      [table({ A: 1, B: 2, C: 3 })],
    ]);
    expect(order(tournament)).toBe('1C 2B 3A 4D 5E 6F');
    expect(order(withEntrant(tournament, 'C', { withdrawn: true }))).toBe('1C 2B 3A 4D 5E 6F');
  });

  it('lives rank by the round reached, and a table that is all level costs none', () => {
    const tournament = tournamentOf('LIVES', 'ABC', { lives: 1, scoring: 'TOTAL' }, [
      [table({ A: 99, B: 99, C: 99 })],
      [table({ A: { score: 500, place: 3 }, B: 90, C: 2 })],
      [table({ B: 1, C: 2 })],
    ]);
    expect(order(tournament)).toBe('1C 2B 3A');
    expect(column(tournament, 'livesLeft')).toEqual({ A: 0, B: 0, C: 1 });
  });
});
