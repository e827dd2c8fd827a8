import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { standingsOfFile } from '../../src/server/spreadsheets/file-standings.js';
import { planImport } from '../../src/server/spreadsheets/plan/import-plan.js';
import { readResults } from '../../src/server/spreadsheets/read-results.js';
import { readWorkbook } from '../../src/server/spreadsheets/formats/workbook.js';
import { writeResults } from '../../src/server/spreadsheets/write-results.js';
import { defaultRules, tieBreakShape } from '../../src/core/tournaments/rules.shapes.js';
import { standingsOf } from '../../src/core/tournaments/standings/standings.js';

const AWKWARD_NAMES = [
  ...['=1+1', "'=x", "''=x", "'Tis", '+44', '-1', '@home', '＝1', '007', '1,000', 'a;=b'],
  ...['Tom "Dice" O’Hara', '"Ace"', '<b>&amp;', '_x0041_', 'Total', 'Player', 'bye', '-', '李 🎲'],
];

const optional = (arbitrary) => fc.option(arbitrary, { freq: 3 });
const seat = fc.record({
  score: fc.integer({ min: -2, max: 3 }),
  place: fc.integer({ min: 1, max: 2 }),
  given: fc.constantFrom('score', 'place', 'both', 'neither', 'forfeit'),
});

const roundOf = (ids, size) =>
  fc
    .record({
      present: fc.shuffledSubarray(ids, { minLength: 2 }),
      seats: fc.array(seat, { minLength: ids.length, maxLength: ids.length }),
      unplayed: optional(fc.nat(8)),
      isFinal: fc.constantFrom(false, false, true),
    })
    .map(({ present, seats, unplayed, isFinal }) => {
      const groups = present.flatMap((_, at) => (at % size ? [] : [present.slice(at, at + size)]));
      const resultOf = (entrantId, index) => {
        const { score, place, given } = seats[ids.indexOf(entrantId)];
        if (given === 'forfeit')
          return { entrantId, score: score || null, place: null, forfeit: true };
        if (given === 'neither' && index > 0) return { entrantId, score: null, place: null };
        return {
          entrantId,
          score: given === 'place' ? null : score,
          place: given === 'score' ? null : place,
        };
      };
      const tables = groups
        .filter((group) => group.length > 1)
        .map((entrantIds, index) => ({
          label: String(index + 1),
          matchId: null,
          entrantIds,
          result: index === unplayed ? null : entrantIds.map(resultOf),
        }));
      return { isFinal, tables, byes: groups.filter((group) => group.length === 1).flat() };
    });

const tournaments = fc
  .record({
    format: fc.constantFrom('TABLES', 'LIVES', 'KNOCKOUT', 'SWISS', 'OPEN'),
    names: fc.shuffledSubarray(AWKWARD_NAMES, { minLength: 3 }),
  })
  .chain(({ format, names }) =>
    fc.record({
      rules: fc
        .record({
          scoring: fc.constantFrom('PLACEMENT', 'TOTAL'),
          tieBreaks: fc.shuffledSubarray(tieBreakShape.options),
        })
        .map((chosen) => ({ ...defaultRules(format), lives: 1, ...chosen })),
      applicants: fc.constant([]),
      entrants: fc.tuple(
        ...names.map((name) =>
          fc.record({
            id: fc.constant(name),
            name: fc.constant(name),
            formerNames: fc.constant([]),
            formerIds: fc.constant([]),
            adjustments: fc.array(
              fc.record({
                id: fc.constant(name),
                points: fc.constantFrom(2, -0.25, 1.5, 1000),
                reason: fc.constantFrom('', '=Late', 'Host, twice'),
              }),
              { maxLength: 2 },
            ),
            seeding: optional(fc.integer({ min: 1, max: 2 })),
            rollOff: optional(fc.integer({ min: 1, max: 2 })),
            withdrawn: fc.boolean(),
          }),
        ),
      ),
      rounds: fc
        .array(roundOf(names, defaultRules(format).tableSize), { maxLength: 4 })
        .map((rounds) => rounds.map((round, index) => ({ ...round, number: index + 1 }))),
    }),
  );

const byName = (standings) => standings.map((line) => ({ ...line, entrant: line.entrant.name }));
const [EXAMPLE] = fc
  .sample(tournaments, { seed: 1, numRuns: 50 })
  .filter(({ entrants, rounds }) => entrants.length > 15 && rounds.length > 1);

describe.each(['csv', 'xlsx'])('an export as %s', (format) => {
  const holds = (check) =>
    fc.assert(
      fc.asyncProperty(tournaments, async (tournament) =>
        check(tournament, await writeResults(tournament, format)),
      ),
      { seed: 6, numRuns: 60 },
    );

  test('gives the same names and standings in a new tournament', () =>
    holds(async (tournament, bytes) => {
      const { standings, errors } = await standingsOfFile(bytes, tournament.rules);
      expect(errors).toBeUndefined();
      expect(byName(standings)).toEqual(byName(standingsOf(tournament)));
    }));

  test('changes nothing in its own tournament', () =>
    holds(async (tournament, bytes) => {
      const target = { ...tournament, diceSource: 'SERVER' };
      expect(planImport(target, await readResults(bytes), () => 'new').after).toEqual(target);
    }));
});

describe('a name that looks like a formula', () => {
  const entrants = AWKWARD_NAMES.map((name) => ({ ...EXAMPLE.entrants[0], id: name, name }));
  const tournament = { ...EXAMPLE, entrants };

  test('begins no cell of a CSV file', async () => {
    const text = (await writeResults(tournament, 'csv')).toString();
    expect(text).toContain(",'=1+1,");
    expect(text).not.toMatch(/,"?[=+@＝]|^[^,]*,[^,]*,"?-/m);
  });

  test('is text in a workbook, which also has the standings', async () => {
    const bytes = await writeResults(tournament, 'xlsx');
    expect(
      Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join(),
    ).not.toMatch(/<f[ >]/);
    const [, { name, rows }] = await readWorkbook(bytes);
    expect(name).toBe('Standings');
    expect(rows.slice(1).map((row) => row.slice(0, 3))).toEqual(
      standingsOf(tournament).map(({ rank, entrant, points }) => [rank, entrant.name, points]),
    );
  });
});
