import { answered, inShort, read } from '../support/result-files.js';
import { workbook } from '../support/workbooks.js';

const night = (ada, bo, header = 'Table,Player,Score') => `${header} | 1,Ada,${ada} | 1,Bo,${bo}`;
const list = (ada, bo) => `Name,Points | Ada,${ada} | Bo,${bo}`;
const games = (ada, bo) => `Player,Game 1,Game 2 | Ada,${ada} | Bo,${bo}`;
const ONE_EACH = 'Ada 1/2, Bo 1/2';

test.each(
  Object.entries({
    'a sheet for each week, and the standings': [
      { Standings: list(1, 1), 'Week 1': night(90, 70), Wk2: night(50, 60) },
      ONE_EACH,
    ],
    'a sheet for each date, with only names and points': [
      { '13 Jan': list(50, 60), '6 Jan': list(90, 70), Rules: 'Be kind' },
      ONE_EACH,
    ],
    'sheets that differ in their columns': [
      { R1: night(90, 70), R2: 'Week two | Score,Name | 50,Ada | 60,Bo' },
      ONE_EACH,
    ],
    'a week that is still blank': [
      { R1: night(90, 70), R2: night(50, 60), R3: 'Table,Player,Score' },
      ONE_EACH,
    ],
    'several games each week': [
      { 'Week 1': games('90,80', '70,60'), 'Week 2': games('50,40', '30,45') },
      'Ada 3/4, Bo 1/4',
    ],
    'heats and a final': [{ Heats: night(90, 10), Final: night(50, 60) }, 'Bo 1/2, Ada 1/2'],
    'a summary that repeats the weeks': [
      { League: games('90,50', '70,60'), 'Week 1': night(90, 70) },
      ONE_EACH,
    ],
    'a hidden template beside the weeks': [
      { 'Week 1': night(90, 70), Template: { text: night(5, 60), hidden: true } },
      'Ada 1/1, Bo 0/1',
    ],
    'a hidden sheet called Results': [
      { Results: { text: night(5, 60), hidden: true }, Now: night(90, 70) },
      'Ada 1/1, Bo 0/1',
    ],
    'a merged score': [
      { S: { text: `${night(90, '')} | 1,Cy,10`, merges: ['C2:C3'] } },
      'Ada 0.75/1, Bo 0.75/1, Cy 0/1',
    ],
    'a merged table with its total': [
      { S: { text: 'Table,Player,Score | 1,Ada,90 | ,Bo,70 | ,Total,160', merges: ['A2:A4'] } },
      'Ada 1/1, Bo 0/1',
    ],
    'merged headings': [
      {
        S: {
          text: 'Player,Round 1,,Round 2, | ,Table,Score,Table,Score | Ada,1,90,1,50 | Bo,1,70,1,60',
          merges: ['A1:A2', 'B1:C1', 'D1:E1'],
        },
      },
      ONE_EACH,
    ],
    'a formula that gives empty text': [
      {
        S: {
          text: `${games('90,50', '70,60')} | Cy,,`,
          cells: { B4: { t: 's', v: '', f: 'IF(1,"")' } },
        },
      },
      `${ONE_EACH}, Cy 0/0`,
    ],
  }),
)('a workbook is read with %s', async (_, [sheets, expected]) => {
  expect(await inShort(workbook(sheets))).toBe(expected);
});

test('a hidden week beside other weeks is asked about', async () => {
  const sheets = { 'Week 1': { text: night(5, 60), hidden: true }, 'Week 2': night(90, 70) };
  expect(await answered(sheets, ['All of them'])).toBe('Bo 1/2, Ada 1/2');
  expect(await answered(sheets, ['Only "Week 2"'])).toBe('Ada 1/1, Bo 0/1');
});

test('a bad row is told with its sheet', async () => {
  const { errors } = await read(
    workbook({ R1: night(90, 'x'), R2: night(50, 60, 'Table,Who,Score') }),
  );
  expect(errors).toEqual([
    { sheet: 'R1', row: 3, detail: 'Sheet "R1": The score "x" is not a whole number.' },
    { sheet: 'R2', row: 1, detail: expect.stringContaining('no Player column') },
  ]);
});

test('one answer settles the same doubt in every week', async () => {
  const week = 'Pos,Player,Score | 1,Ada,20 | 2,Bo,70';
  const file = workbook({ 'Week 1': week, 'Week 2': week });
  expect(await inShort(file, (await read(file)).doubt.choices[0].layout)).toBe('Bo 2/2, Ada 0/2');
});

test.each([
  [false, 46028],
  [true, 46028 - 1462],
])('dates keep their day and their time (from 1904: %s)', async (date1904, day) => {
  const at = (time) => ({ t: 'n', v: day + time, z: 'd/m/yy h:mm' });
  const text = 'Date,Match,Player,Score | ,,Ada,90 | ,,Bo,70 | ,,Cy,50 | ,,Di,30';
  const cells = { A2: at(0), B2: at(18.5 / 24), B4: at(19.5 / 24) };
  const file = workbook({ S: { text, cells } }, { date1904 });
  expect(await inShort(file)).toBe('Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1');
  expect((await read(file)).notes).toContain('"6 Jan 2026" is round 1.');
});
