import { defaultRules } from '../../src/core/tournaments/rules.shapes.js';
import { planImport } from '../../src/server/spreadsheets/plan/import-plan.js';
import { readResults } from '../../src/server/spreadsheets/read-results.js';
import { csv, fileOf, inShort, read } from '../support/result-files.js';
import { workbook } from '../support/workbooks.js';

const SCORES = 'Ann,41,30 | Bob,35,44 | Cat,28,37';
const WEEKS = `Player,Week 1,Week 2 | ${SCORES}`;
const BOTH = 'Bob 1.5/2, Ann 1/2, Cat 0.5/2';
const FIRST = 'Ann 1/1, Bob 0.5/1, Cat 0/1';
const ONE = 'Player,Score | Ann,41 | Bob,35 | Cat,28';
const TWO = 'Player,Score | Ann,30 | Bob,44 | Cat,37';
const SUMS = 'Player,Score | Bob,79 | Ann,71 | Cat,65';
const LISTS = 'Player,Score,Player,Score | Ann,41,Bob,44 | Bob,35,Cat,37 | Cat,28,Ann,30';
const GAMES = 'Round,Player 1,Score 1,Player 2,Score 2';

test.each([
  ['Date,Ann,Bob | 6 Jan,1,2 | 13 Jan,2,1 | 20 Jan,0,3', 'Bob 2/3, Ann 1/3'],
  ['Date,Ann,Bob | 6 Jan,0,3 | 13 Jan,1,2 | 20 Jan,2,1', 'Bob 2/3, Ann 1/3'],
  [`Team,Crown,2026 | Player,1,2 | ${SCORES}`, BOTH],
  [`Week 1,,Week 2, | ${LISTS.replace('Player', 'Name')}`, BOTH],
  [`Week 1,,Week 2, | ${LISTS}`, BOTH],
  [
    'Name,R1,Name,R2 | Ann,41,Bob,44 | Bob,35,Ann,30 | Total,76,Cat,37 | ,,Total,111',
    'Bob 1/2, Ann 1/2, Cat 0.5/1',
  ],
  ['Player,R1,Winner,R2,Winner | Ann,41,Ann,30,Bob | Bob,35,Ann,44,Bob | Cat,28,Ann,37,Bob', BOTH],
  [`${GAMES} | 1,Cat,0,Dan,0 | 1,Ann,3,Bob,1`, 'Ann 1/1, Cat 0.5/1, Dan 0.5/1, Bob 0/1'],
  ['Round,Player,Upper,Lower,Score | 1,Ann,11,30,41 | 1,Bob,15,20,35 | 1,Cat,8,20,28', FIRST],
  ['Player,Score,Bonus,Total | Ann,41,5,46 | Bob,35,0,35 | Cat,28,5,33', FIRST],
  ['Player,Score,Finish | Ann,41,1 | Bob,35,2 | Cat,28,3', FIRST],
  [{ Results: ONE, Standings: 'Player,Points | Ann,3 | Bob,2 | Cat,1' }, FIRST],
  [{ Overall: 'Player,Points | Ann,1 | Bob,2 | Cat,3', Crown: ONE }, FIRST],
])('%j is read with no question', async (given, expected) => {
  expect(await inShort(fileOf(given))).toBe(expected);
});

test.each([
  [{ January: ONE, February: TWO }, 'All of them', BOTH],
  [{ Sheet1: ONE, Sheet2: TWO, Sheet3: SUMS }, 'All but the totals in "Sheet3"', BOTH],
  [{ Sheet1: SUMS, Sheet2: ONE, Sheet3: TWO }, 'All but the totals in "Sheet1"', BOTH],
  [{ 'Week 1': ONE, Christmas: TWO }, 'All of them', BOTH],
  [{ 'Week 1': ONE, 'Week 1 (2)': TWO }, 'Both: "Week 1 (2)" is round 2', BOTH],
  [{ 'Week 1': ONE, 'Week 1 (2)': TWO }, '"Week 1"', FIRST],
  [`Crown,,Swan, | ${LISTS.replaceAll('Player', 'Name')}`, 'No, each list is a round', BOTH],
  [
    'Team,Crown,Swan,Pld,Pts | Ann,41,30,2,71 | Bob,35,44,2,79 | Cat,28,37,2,65',
    'Yes, each column is a round',
    BOTH,
  ],
  [LISTS, 'No, each list is a round', BOTH],
  [
    'Team,Crown,Swan,Pts | Ann,41,30,71 | Bob,35,44,79 | Cat,28,37,65',
    'Yes, each column is a round',
    BOTH,
  ],
  [
    'Player,Score,Bonus,Total | Ann,41,0,41 | Bob,35,10,45',
    'The score is "Total"',
    'Bob 1/1, Ann 0/1',
  ],
  ['Player,Score,Hcp,Net | Ann,41,9,32 | Bob,35,1,34', 'The score is "Net"', 'Bob 1/1, Ann 0/1'],
  [
    `${GAMES} | 1,Ann,410,Bob,350 | 1,Cat,0,Dan,0`,
    'Not played yet',
    'Ann 1/1, Bob 0/1, Cat 0/0, Dan 0/0',
  ],
  [`${WEEKS} | To date,104,215`, 'No, leave it out', BOTH],
  [`${WEEKS} | Total,104,111 | Last year,39,33`, 'No, leave it out', BOTH],
  [`${WEEKS} | Possible,60,80`, 'No, leave it out', BOTH],
  [`Player,R1,R2 | Out of,60,60 | ${SCORES}`, 'No, leave it out', BOTH],
  [
    'Player,R1,R2 | Ann,41,30 | Bob,35,44 | Cat,28, | Here,3,2',
    'No, leave it out',
    'Bob 1.5/2, Ann 1/2, Cat 0/1',
  ],
  [
    `${WEEKS} | Dan,10,20 | Middle,32,34`,
    'No, leave it out',
    'Bob 1.67/2, Ann 1.33/2, Cat 1/2, Dan 0/2',
  ],
  [`${WEEKS} | Winner,Ann,Bob`, 'Yes, leave it out', BOTH],
  [`Player,R1,R2 | Date,6 Jan,13 Jan | ${SCORES}`, 'Yes, leave it out', BOTH],
  ['Player,Score,Finish | Ann,41,2 | Bob,41,1', 'Yes, go by that column', 'Bob 1/1, Ann 0/1'],
  [`${GAMES},Winner | 1,Ann,41,Bob,41,Bob`, 'Yes, go by that column', 'Bob 1/1, Ann 0/1'],
  ['Rank,Name,Club | 1,Ann,Crown | 2,Bob,Swan', 'No, only enter the names', 'Ann 0/0, Bob 0/0'],
  ['Position,Player,Score | N,Ann,41 | E,Bob,35 | S,Cat,28', 'Yes, ignore that column', FIRST],
  [
    'First,Last,R1,R2 | Ann,Lee,41,50 | Ann,Fox,35,44',
    'Yes, it holds surnames',
    'Ann Lee 2/2, Ann Fox 0/2',
  ],
  [
    'First,Last,Score | Ann,Lee,41 | Ann,Fox,35',
    'Under "First" and "Last" together',
    'Ann Lee 1/1, Ann Fox 0/1',
  ],
])('%j is settled by the answer: %s', async (given, answer, expected) => {
  const file = fileOf(given);
  const { doubt } = await read(file);
  expect(doubt?.choices.map(({ label }) => label)).toContain(answer);
  const { layout } = doubt.choices.find(({ label }) => label === answer);
  expect(await inShort(file, layout)).toBe(expected);
});

test('a winner who did not play is a fault', async () => {
  const columns = ['ROUND', 'PLAYER', 'SCORE', 'PLAYER', 'SCORE', 'PLACE'];
  const file = csv(`${GAMES},Winner | 1,Ann,41,Bob,41,Cat`);
  expect(await inShort(file, { sheets: [{ columns }] })).toMatch(/^2: The winner "Cat" is neither/);
});

test('a table named Final is noted', async () => {
  const { notes } = await read(csv('Round,Table,Player,Score | 3,Final,Ann,20 | 3,Final,Bob,21'));
  expect(notes).toContainEqual(expect.stringMatching(/named Final .* round 3/));
});

test('an answer that leads only to bad rows is not offered', async () => {
  const { doubt } = await read(csv('Rank,Player,Score | 4,Ann,41 | 1,Bob,35'));
  expect(doubt.choices.map(({ label }) => label)).toEqual(['No, go by the scores']);
  expect(doubt.question).toMatch(/To answer "Yes, 1 is the winner", mend row 2 first/);
});

test('bad rows are told in place of a question that no answer settles', async () => {
  const { doubt, errors } = await read(csv(`${WEEKS} |  | Player,Week 3,Handicap | ${SCORES}`));
  expect([doubt, errors.map(({ row }) => row)]).toEqual([undefined, [6, 7, 8, 9]]);
});

test('games that are listed in another order keep their tables', async () => {
  let ids = 0;
  const plan = async (target, rows) =>
    planImport(target, await readResults(Buffer.from(csv(`${GAMES} | ${rows}`))), () => `${++ids}`);
  const empty = {
    rules: defaultRules('OPEN'),
    diceSource: 'PHYSICAL',
    entrants: [],
    applicants: [],
    rounds: [],
  };
  const first = await plan(empty, '1,Ann,41,Bob,35 | 1,Cat,28,Dan,39');
  const next = await plan(
    { ...empty, ...first.after },
    '1,Ed,5,Flo,6 | 1,Cat,28,Dan,39 | 1,Ann,41,Bob,35',
  );
  expect(next.warnings).toEqual([]);
  expect(next.after.rounds[0].tables).toEqual([
    ...first.after.rounds[0].tables,
    expect.objectContaining({ label: '3' }),
  ]);
});

test('a sheet of names and scores is named in the notes when it is left out', async () => {
  const Results = 'Round,Player,Score | 1,Ann,41 | 1,Bob,35';
  const file = workbook({ Results, Replay: TWO, Standings: SUMS });
  const { notes } = await readResults(file, { layout: { sheets: [{ name: 'Results' }] } });
  expect(notes).toEqual(['Only the sheet "Results" was read, not "Replay".']);
});
