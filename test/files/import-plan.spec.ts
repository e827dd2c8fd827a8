import { planImport, planInSteps } from '../../src/server/spreadsheets/plan/import-plan.js';
import { readResults } from '../../src/server/spreadsheets/read-results.js';
import { defaultRules } from '../../src/core/tournaments/rules.shapes.js';
import { newEntrant, newTable } from '../../src/core/tournaments/state.js';
import { csv } from '../support/result-files.js';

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

describe('planning', () => {
  const OPPONENTS =
    'Round,Player,Opponent,Score | 1,Ada,Bo,90 | 1,Cy,Di,70 | 1,Bo,Ada,80 | 1,Di,Cy,60';
  const tables = [newTable('a', '1', ['Di', 'Cy']), newTable('b', '2', ['Ada', 'Bo'])];
  const target = {
    rules: defaultRules('TABLES'),
    diceSource: 'PHYSICAL',
    entrants: ['Ada', 'Bo', 'Cy', 'Di'].map((id) => newEntrant({ id, name: id })),
    applicants: [],
    rounds: [{ number: 1, isFinal: false, tables, byes: [] }],
  };
  const file = (text) => readResults(Buffer.from(csv(text)));

  test('gives pairs of opponents the tables at which they were seated', async () => {
    const { after } = planImport(target, await file(OPPONENTS), () => 'new');
    const scores = after.rounds[0].tables.map(({ result }) => result.map(({ score }) => score));
    expect(scores).toEqual([
      [60, 70],
      [90, 80],
    ]);
  });

  test('can be left after the entrants and after each round', async () => {
    const rounds = await file('Player,R1,R2,R3 | Ada,9,8,7 | Bo,5,6,4');
    expect([...planInSteps({ ...target, rounds: [] }, rounds, () => 'new')]).toHaveLength(4);
  });
});

describe('a later file', () => {
  let ids = 0;

  const empty = { rules: defaultRules('OPEN'), diceSource: 'PHYSICAL' };
  const planAfter = async (text, before?, layout?) =>
    planImport(
      { ...empty, entrants: [], applicants: [], rounds: [], ...before?.after },
      await readResults(Buffer.from(csv(text)), { layout }),
      () => `${++ids}`,
    );
  const SEATS = 'Table,Player,Score';
  const HEAT = `Round,${SEATS} | 1,1,Ann,41 | 1,1,Bob,35 | 1,1,Cat,28`;

  test('has its final weighed against the rounds that are stored', async () => {
    const final = `Round,${SEATS} | 2,Final,Bob,20 | 2,Final,Cat,21`;
    expect((await planAfter(final)).doubt).toBeUndefined();
    expect((await planAfter(final, await planAfter(HEAT))).doubt.question).toMatch(/named Final/);
  });

  test('with no rounds keeps its final as one round when it is imported again', async () => {
    const file = `${SEATS} | 1,Ann,41 | 1,Bob,35 | Final,Ann,20 | Final,Bob,21`;
    const first = await planAfter(file, undefined, { finalTables: 'FINAL' });
    expect(first.after.rounds.map(({ isFinal }) => isFinal)).toEqual([false, true]);
    expect((await planAfter(file, first, { finalTables: 'FINAL' })).after).toEqual(first.after);
  });

  test('keeps the tables of games that it lists in another order', async () => {
    const header = 'Round,Player 1,Score 1,Player 2,Score 2';
    const first = await planAfter(`${header} | 1,Ann,41,Bob,35 | 1,Cat,28,Dan,39`);
    const next = await planAfter(
      `${header} | 1,Ed,5,Flo,6 | 1,Cat,28,Dan,39 | 1,Ann,41,Bob,35`,
      first,
    );
    expect(next.warnings).toEqual([]);
    expect(next.after.rounds[0].tables).toEqual([
      ...first.after.rounds[0].tables,
      expect.objectContaining({ label: '3' }),
    ]);
  });
});

test.each([
  ['other pairs', '1,1,A,5\n1,1,C,3\n1,2,B,5\n1,2,D,3', 2],
  ['a latecomer', '1,1,A,5\n1,1,B,3\n1,1,F,1', 0],
])('seated tables have a warning only if players are exchanged: %s', async (_, rows, count) => {
  const { warnings } = await plan(seated('OPEN'), HEADER + rows);
  expect(warnings.map(({ code }) => code)).toEqual(Array(count).fill('TABLE_REPLACED'));
});
