// Sheets that hold more than their results, and cells that hold more than one thing.
import { csv, inShort, read } from '../support/result-files.js';

const PAIRS = 'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1';
const MERGED = 'Ada 1/1, Bo 0.67/1, Cy 0.33/1, Di 0/1';
const TWO_WEEKS = 'Ada 2/2, Bo 0/2';

const answers = async (text) => {
  const { doubt } = await read(csv(text));
  return Promise.all(doubt.choices.map(({ layout }) => inShort(csv(text), layout)));
};

describe('times beside a date', () => {
  const at = (a, b, c, d) =>
    `Date,Player,Score | ${a},Ada,90 | ${b},Bo,80 | ${c},Cy,70 | ${d},Di,60`;
  test.each([
    at('2026-01-06 18:30', '2026-01-06 18:30', '2026-01-06 19:30', '2026-01-06 19:30'),
    at('6 Jan 7pm', '', '6 Jan at 8.30 pm', '6 Jan 20:30:00'),
    'Date,Table,Player,Score | 6/1/26 18:30,1,Ada,90 | ,,Bo,80 | 6/1/26 19:30,1,Cy,70 | ,,Di,60',
    'Player,6 Jan 18:30,6 Jan 19:30 | Ada,90, | Bo,80, | Cy,,70 | Di,,60',
    'Player,Score | 6 Jan 18:30 | Ada,90 | Bo,80 | 6 Jan 19:30 | Cy,70 | Di,60',
  ])('tell the tables of %s apart', async (text) => {
    expect(await inShort(csv(text))).toBe(PAIRS);
    expect((await read(csv(text))).layout.times).toBe('TABLES');
  });

  test('are asked about under an unknown heading', async () => {
    const text = at('6/1 18:30', '6/1 18:30', '6/1 19:30', '6/1 19:30').replace('Date', 'Start');
    expect(await answers(text)).toEqual([PAIRS, MERGED]);
  });

  test('mean nothing where each seat has its own', async () => {
    const text = at('6 Jan 21:01', '6 Jan 21:02', '6 Jan 21:05', '6 Jan 21:10');
    expect(await inShort(csv(text))).toBe(MERGED);
  });

  test('are asked about where they may be when the scores were sent', async () => {
    const text = at('6 Jan 21:01', '6 Jan 21:01', '6 Jan 21:02', '6 Jan 21:02');
    expect(await answers(text)).toEqual([PAIRS, MERGED]);
  });
});

test.each([
  'Fixture,,Result,, | Date,Home,Score,Score,Away',
  'When,Hosts,,Visitors, | Date,Home,Score,Score,Away',
  'Date,Home,,Away, | ,Player,Score,Score,Player',
  'Tuesday league,,,,2026 | Date,Player 1,Score,Score,Player 2',
])('the dates under %s are rounds', async (header) => {
  const text = csv(`${header} | 13/1/26,Ada,90,70,Bo | 20/1/26,Bo,20,80,Ada`);
  expect(await inShort(text)).toBe(TWO_WEEKS);
  expect((await read(text)).layout.sheets[0].columns[0]).toBe('ROUND');
});

test.each([
  'Player,R1,R2,,Name,Total | Bo,70,20,,Ada,170 | Ada,90,80,,Bo,90',
  'Player,R1,R2,Pos,Name,Points | Bo,70,20,1,Ada,170 | Ada,90,80,2,Bo,90',
  'Name,R1,R2,,Name,Total | Bo,70,20,,Ada,170 | Ada,90,80,,Bo,90',
  'Rank,Name,Total,,Player,R1,R2 | 1,Ada,170,,Bo,70,20 | 2,Bo,90,,Ada,90,80',
  'Round,Player,Points,,Pos,Player,Total | 1,Bo,70,,1,Ada,170 | 1,Ada,90,,2,Bo,90 | 2,Bo,20 | 2,Ada,80',
  'Week,Home,Score,Score,Away,,Team,Points | 1,Bo,70,90,Ada,,Ada,6 | 2,Bo,20,80,Ada,,Bo,0',
  'Game,Ada,Bo,,Name,Total | 1,90,70,,Ada,170 | 2,80,20,,Bo,90',
  'Week,Home,Result,Away | 1,Ada,90-70,Bo | 2,Bo,20 – 80,Ada | 3,Ada,v,Bo',
  'Week,Player 1,Player 2,Score | 1,Ada,Bo,90:70 | 2,Bo,Ada,20:80',
  'Match,,Player,Result | Round,Table,Name,Score | 1,1,Ada,90 | 1,1,Bo,70 | 2,1,Ada,80 | 2,1,Bo,20',
])('%s is read with no question', async (text) => {
  expect(await inShort(csv(text))).toBe(TWO_WEEKS);
});

test('a third seat is not taken for standings', async () => {
  const text =
    'Round,Player,Score,,Player,Score,,Player,Score | 1,Ada,9,,Bo,8,,Cy,7 | 2,Cy,9,,Ada,8,,Bo,7';
  expect(await inShort(csv(text))).toBe('Ada 1.5/2, Cy 1/2, Bo 0.5/2');
});

test('one score where two are due is a bad row', async () => {
  const text = 'Home,Result,Away | Ada,90-70,Bo | Cy,52,Di';
  expect(await inShort(csv(text))).toBe('3: The result "52" is not two scores, such as 52-31.');
});

test.each([
  'Round,Player,Score | 1,Ada,90 | 1,Bo,70 | 2,Ada,80 | 2,Bo,20 |  | So far | Pos,Name,Total | 1,Ada,170 | 2,Bo,90',
  'Round,Player,Score | 1,Ada,90 | 1,Bo,70 | 2,Ada,80 | 2,Bo,20 | Season,Ada,170 | Season,Bo,90',
  'Player,R1,R2 | Ada,90,80 | Bo,70,20 |  | Standings |  | Ada,170 | Bo,90',
  'Player,Score | Week 1 | Ada,90 | Bo,70 | Name,Total | Ada,90 | Bo,70 | Week 2 | Ada,80 | Bo,20',
])('the standings within %s are left out by one answer', async (text) => {
  expect(await answers(text)).toEqual([TWO_WEEKS]);
});
