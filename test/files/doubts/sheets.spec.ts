// Which sheets of a workbook count.
import { readResults } from '../../../src/server/spreadsheets/read-results.js';
import { answered, asked, expectAsked, inShort } from '../../support/result-files.js';
import { workbook } from '../../support/workbooks.js';

const night = (ada, bo, header = 'Table,Player,Score') => `${header} | 1,Ada,${ada} | 1,Bo,${bo}`;
const games = (ada, bo) => `Player,Game 1,Game 2 | Ada,${ada} | Bo,${bo}`;
const ONE = 'Player,Score | Ann,41 | Bob,35 | Cat,28';
const TWO = 'Player,Score | Ann,30 | Bob,44 | Cat,37';
const SUMS = 'Player,Score | Bob,79 | Ann,71 | Cat,65';
const FIRST = 'Ann 1/1, Bob 0.5/1, Cat 0/1';
const BOTH = 'Bob 1.5/2, Ann 1/2, Cat 0.5/2';
const ONE_EACH = 'Ada 1/2, Bo 1/2';

describe('a sheet for each round', () => {
  const list = (ada, bo) => `Name,Points | Ada,${ada} | Bo,${bo}`;

  test('is read by its week, without the standings', async () => {
    const file = { Standings: list(1, 1), 'Week 1': night(90, 70), Wk2: night(50, 60) };
    expect(await inShort(workbook(file))).toBe(ONE_EACH);
  });

  test('is read by its date, with only names and points', async () => {
    const file = { '13 Jan': list(50, 60), '6 Jan': list(90, 70), Rules: 'Be kind' };
    expect(await inShort(workbook(file))).toBe(ONE_EACH);
  });

  test('may differ from the others in its columns', async () => {
    const file = { R1: night(90, 70), R2: 'Week two | Score,Name | 50,Ada | 60,Bo' };
    expect(await inShort(workbook(file))).toBe(ONE_EACH);
  });

  test('may still be blank', async () => {
    const file = { R1: night(90, 70), R2: night(50, 60), R3: 'Table,Player,Score' };
    expect(await inShort(workbook(file))).toBe(ONE_EACH);
  });

  test('changes no standings while it has names and no scores', async () => {
    const file = {
      'Week 1': night(90, 70, 'Table,Name,Score'),
      'Week 2': night('', '', 'Table,Name,Score'),
    };
    expect(await inShort(workbook(file))).toBe('Ada 1/1, Bo 0/1');
  });

  test('may hold several games', async () => {
    const file = { 'Week 1': games('90,80', '70,60'), 'Week 2': games('50,40', '30,45') };
    expect(await inShort(workbook(file))).toBe('Ada 3/4, Bo 1/4');
  });

  test('may be the heats or the final', async () => {
    const file = { Heats: night(90, 10), Final: night(50, 60) };
    expect(await inShort(workbook(file))).toBe('Bo 1/2, Ada 1/2');
  });

  test('is asked about where it is named for a month', async () => {
    expect(await answered({ January: ONE, February: TWO }, ['All of them'])).toBe(BOTH);
  });

  test('is asked about where only some are named for a week', async () => {
    expect(await answered({ 'Week 1': ONE, Christmas: TWO }, ['All of them'])).toBe(BOTH);
  });
});

describe('a sheet that would be left out', () => {
  const Results = 'Player,Week 1,Week 2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
  const list = (ann, bob, cat) => `Player,Points | Ann,${ann} | Bob,${bob} | Cat,${cat}`;
  const WITH_THIRD = { 'All of them': 'Ann 2/3, Bob 1.5/3, Cat 1/3', 'Only "Results"': BOTH };

  test('is asked about by name', async () => {
    const file = { Spring: 'Player,R1 | Ada,90 | Bo,70', Autumn: 'Player,R1 | Ada,20 | Bo,60' };
    await expectAsked(file, /"Autumn" as well as in "Spring"/, [
      'Bo 1/2, Ada 1/2',
      'Ada 1/1, Bo 0/1',
      'Bo 1/1, Ada 0/1',
    ]);
  });

  test.each([
    ['other scores', { Replay: list(52, 33, 46) }, WITH_THIRD],
    ['other scores, though it is called Summary', { Summary: list(52, 33, 46) }, WITH_THIRD],
    ['small scores in another order', { Quiz: list(7, 4, 5) }, WITH_THIRD],
    ['another week', { More: 'Player,Week 3 | Ann,52 | Bob,33 | Cat,46' }, WITH_THIRD],
    ['other players', { B: 'Player,Week 1 | Dan,9 | Eve,8' }, { 'Only "B"': 'Dan 1/1, Eve 0/1' }],
    [
      'other scores in the order of the standings',
      { Replay: list(40, 45, 31) },
      { 'All of them': 'Bob 2.5/3, Ann 1.5/3, Cat 0.5/3' },
    ],
  ])('is asked about where it has %s', async (_, other, answers) => {
    expect((await asked({ Results, ...other })).byAnswer).toMatchObject(answers);
  });

  test.each([
    ['has the sums', { Sheet2: list(71, 79, 65) }],
    ['has the best scores', { Sheet2: list(41, 44, 37) }],
    ['has the places', { Sheet2: list(2, 1, 3) }],
    ['has league points', { Sheet2: list(4, 5, 3) }],
    ['is called Standings, with figures near the averages', { Standings: list(35, 43, 33) }],
    ['is called Standings, with points in another order', { Standings: list(6, 4, 5) }],
    ['is a draft of the results', { Draft: Results.replace('41', '14') }],
    ['is hidden', { Old: { text: list(52, 33, 46), hidden: true } }],
  ])('is not asked about where it %s', async (_, other) => {
    expect(await inShort(workbook({ Results, ...other }))).toBe(BOTH);
  });

  test('is named in the notes if it has names and scores', async () => {
    const Results = 'Round,Player,Score | 1,Ann,41 | 1,Bob,35';
    const file = workbook({ Results, Replay: TWO, Standings: SUMS });
    const { notes } = await readResults(file, { layout: { sheets: [{ name: 'Results' }] } });
    expect(notes).toEqual(['Only the sheet "Results" was read, not "Replay".']);
  });
});

describe('a sheet that sums up the others', () => {
  test('is asked about as the last of unnamed sheets', async () => {
    expect(
      await answered({ Sheet1: ONE, Sheet2: TWO, Sheet3: SUMS }, [
        'All but the totals in "Sheet3"',
      ]),
    ).toBe(BOTH);
  });

  test('is asked about as the first of unnamed sheets', async () => {
    expect(
      await answered({ Sheet1: SUMS, Sheet2: ONE, Sheet3: TWO }, [
        'All but the totals in "Sheet1"',
      ]),
    ).toBe(BOTH);
  });

  test('is left out where it is called Standings', async () => {
    const file = { Results: ONE, Standings: 'Player,Points | Ann,3 | Bob,2 | Cat,1' };
    expect(await inShort(workbook(file))).toBe(FIRST);
  });

  test('is left out where it is called Overall', async () => {
    const file = { Overall: 'Player,Points | Ann,1 | Bob,2 | Cat,3', Crown: ONE };
    expect(await inShort(workbook(file))).toBe(FIRST);
  });

  test('counts no week twice where it repeats them', async () => {
    const file = { League: games('90,50', '70,60'), 'Week 1': night(90, 70) };
    expect(await inShort(workbook(file))).toBe(ONE_EACH);
  });
});

describe('a copied sheet', () => {
  const copied = { 'Week 1': ONE, 'Week 1 (2)': TWO };

  test('may be the next round', async () => {
    expect(await answered(copied, ['Both: "Week 1 (2)" is round 2'])).toBe(BOTH);
  });

  test('may be left out', async () => {
    expect(await answered(copied, ['"Week 1"'])).toBe(FIRST);
  });
});

describe('a hidden sheet', () => {
  test('is asked about as a week beside other weeks', async () => {
    const sheets = { 'Week 1': { text: night(5, 60), hidden: true }, 'Week 2': night(90, 70) };
    expect(await answered(sheets, ['All of them'])).toBe('Bo 1/2, Ada 1/2');
    expect(await answered(sheets, ['Only "Week 2"'])).toBe('Ada 1/1, Bo 0/1');
  });

  test('is left out as a template beside the weeks', async () => {
    const file = { 'Week 1': night(90, 70), Template: { text: night(5, 60), hidden: true } };
    expect(await inShort(workbook(file))).toBe('Ada 1/1, Bo 0/1');
  });

  test('is left out though it is called Results', async () => {
    const file = { Results: { text: night(5, 60), hidden: true }, Now: night(90, 70) };
    expect(await inShort(workbook(file))).toBe('Ada 1/1, Bo 0/1');
  });
});

describe("a week's sheet that is last week's with one more column", () => {
  const first = 'Player,Week 1 | Ada,90 | Bo,70';

  test('is asked about', () =>
    expectAsked(
      { 'Week 1': first, 'Week 2': 'Player,Week 1,Week 2 | Ada,90,20 | Bo,70,80' },
      /"Week 2" has the scores of "Week 1" again/,
      ['Bo 1/2, Ada 1/2', 'Ada 2/3, Bo 1/3'],
    ));

  test('is not, if its scores are its own', async () => {
    const weeks = {
      'Week 1': 'Player,G1 | Ada,90 | Bo,70',
      'Week 2': 'Player,G1,G2 | Ada,60,20 | Bo,55,80',
    };
    expect(await answered(weeks, [])).toBe('Ada 2/3, Bo 1/3');
  });
});

describe('beside the games', () => {
  const text = 'Round,Table,Player,Score | 1,1,Ada,90 | 1,1,Bo,80 | 1,2,Cy,70 | 1,2,Di,60';
  const PAIRED = 'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1';

  test('a summary of their scores is not read, though it comes first', async () => {
    const Summary = 'Player,Round 1 | Ada,90 | Bo,80 | Cy,70 | Di,60';
    expect(await answered({ Summary, Games: text }, [])).toBe(PAIRED);
  });

  test("a summary of the weeks' scores is not read either", async () => {
    const Overall = 'Player,Week 1,Week 2 | Ada,90,35 | Bo,80,25 | Cy,70,45 | Di,60,15';
    const week = (...scores) =>
      `Table,Player,Score | 1,Ada,${scores[0]} | 1,Bo,${scores[1]} | 2,Cy,${scores[2]} | 2,Di,${scores[3]}`;
    const file = { Overall, 'Week 1': week(90, 80, 70, 60), 'Week 2': week(35, 25, 45, 15) };
    expect(await answered(file, [])).toBe('Ada 2/2, Cy 2/2, Bo 0/2, Di 0/2');
  });

  test('standings do not pass for a game where those are hidden', async () => {
    const Standings = 'Pos,Name,Total | 1,Ada,90 | 2,Cy,70 | 3,Bo,80 | 4,Di,60';
    expect(await answered({ Standings, Data: { text, hidden: true } }, ['Only "Data"'])).toBe(
      PAIRED,
    );
  });
});
