import { planImport } from '../../src/server/spreadsheets/plan/import-plan.js';
import { readResults } from '../../src/server/spreadsheets/read-results.js';
import { defaultRules } from '../../src/core/tournaments/rules.shapes.js';
import { newEntrant, newTable } from '../../src/core/tournaments/state.js';

const HEADER = 'round,table,player,score\n';
const FIRST_TABLE = `${HEADER}1,1,B,3\n1,1,A,5\n`;

/** Round 1 is seated: A with B, C with D, and a bye for E. An entrant's id is its name. */
function seated(format = 'TABLES', diceSource = 'PHYSICAL') {
  const tables = ['AB', 'CD'].map((ids, index) => ({
    ...newTable(ids, `${index + 1}`, [...ids]),
    matchId: diceSource === 'SERVER' ? `match ${ids}` : null,
  }));
  return {
    rules: defaultRules(format),
    diceSource,
    entrants: [...'ABCDE'].map((id) => newEntrant({ id, name: id, formerNames: [`Old ${id}`] })),
    applicants: [],
    rounds: [{ number: 1, isFinal: false, tables, byes: ['E'] }],
  };
}

async function plan(target, text) {
  let ids = 0;
  return planImport(target, await readResults(Buffer.from(text)), () => `new ${++ids}`);
}

/** Each round's tables in short: "A5 B3" has a result, and "C D" has none. */
const cards = ({ after }) =>
  after.rounds.map(({ tables }) =>
    tables.map(({ entrantIds, result }) =>
      entrantIds.map((id, seat) => id + (result?.[seat].score ?? '')).join(' '),
    ),
  );

describe('a file', () => {
  test('gives a seated table its result, and keeps its id and its order of play', async () => {
    const planned = await plan(seated('TABLES', 'SERVER'), FIRST_TABLE);
    expect(cards(planned)).toEqual([['A5 B3', 'C D']]);
    expect(planned.after.rounds[0].tables[0]).toMatchObject({ id: 'AB', resultSource: 'IMPORT' });
  });

  test('replaces a table that it gives again, and leaves the others', async () => {
    const { after } = await plan(seated('OPEN'), `${FIRST_TABLE}1,2,C,1\n1,2,D,2`);
    expect(cards(await plan(after, `${HEADER}1,1,A,6\n1,1,F,7`))).toEqual([['A6 new 17', 'C1 D2']]);
  });

  test('may swap seats, and bring the next round, with real dice', async () => {
    const text = `${HEADER}1,1,A,1\n1,1,C,2\n1,2,B,3\n1,2,D,4\n2,1,A,5\n2,1,E,6`;
    expect(cards(await plan(seated(), text))).toEqual([['A1 C2', 'B3 D4'], ['A5 E6']]);
  });

  test('of the wide shape follows the seating', async () => {
    const planned = await plan(seated(), 'player,R1\nD,4\nC,3\nB,2\nA,1\nE,');
    expect(cards(planned)).toEqual([['A1 B2', 'C3 D4']]);
  });

  test('knows entrants by their former names', async () => {
    expect(cards(await plan(seated(), `${HEADER}1,1,old a,5\n1,1,B,3`))).toEqual([
      ['A5 B3', 'C D'],
    ]);
  });

  test('puts a Final after the other rounds, and finds it there again', async () => {
    const text = `${HEADER}Final,1,A,5\nFinal,1,C,3`;
    const { after } = await plan((await plan(seated(), text)).after, text);
    expect(after.rounds).toMatchObject([{ isFinal: false }, { number: 2, isFinal: true }]);
  });

  test('without rounds is refused once it could mean more than one', async () => {
    const text = 'table,player,score\n1,A,5\n1,B,3';
    expect(cards(await plan(seated(), text))).toEqual([['A5 B3', 'C D']]);
    const { after } = await plan(seated(), `${HEADER}2,1,A,1\n2,1,C,2`);
    expect((await plan(after, text)).detail).toContain('needs a Round column');
  });

  test.each([
    [[], `${HEADER}1,1,A,5\n1,1,Bea,3`, [3], '"Bea" is not an entrant'],
    [[], `${HEADER}1,1,A,5\n1,1,C,3`, [3], 'another table or a bye in round 1'],
    [[], `${FIRST_TABLE}1,1,E,3`, [4], 'another table or a bye in round 1'],
    [[], `${FIRST_TABLE}1,1,Old A,3`, [3], 'at this table twice'],
    [[], `${HEADER}3,1,A,5\n3,1,B,3`, [2, 3], 'before there is a round 2'],
    [[], 'player,R1\nA,1\nB,2\nC,3', [4], 'Not everyone at table 2 has a score'],
    [['SWISS'], `${HEADER}2,1,A,5\n2,1,B,3\n2,1,C,1`, [2, 3, 4], 'seats two'],
    [['TABLES', 'SERVER'], `${HEADER}2,1,A,5\n2,1,B,3`, [2, 3], 'a file cannot seat it'],
    [['TABLES', 'SERVER'], `${HEADER}1,2,A,5\n1,2,B,3`, [2, 3], 'has a match with other players'],
  ])('is refused where it does not fit: %j %j', async (settings, text, rows, cause) => {
    expect((await plan(seated(...settings), text)).errors).toEqual(
      rows.map((row) => ({ row, detail: expect.stringContaining(cause) })),
    );
  });
});
