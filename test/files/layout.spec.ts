// A layout that is given with a file, and the answers that are offered as layouts.
import { csv, inShort, read } from '../support/result-files.js';
import { workbook } from '../support/workbooks.js';

const WEEKS = 'Player,Week 1,Week 2 | Ada,900,300 | Bo,700,800 | Cy,500,100';

describe('a layout', () => {
  const sheet = (own) => ({ sheets: [own] });
  test.each([
    ['Kuka:Tulos | Ada:90 | Bo:70', { delimiter: ':', ...sheet({ columns: ['PLAYER', 'SCORE'] }) }],
    ['Ada,90 | Bo,70', sheet({ columns: ['PLAYER', 'SCORE'] })],
    ['Player,R1 | Cy,5 | Player,R2 | Ada,90 | Bo,70', sheet({ headerRow: 3 })],
    ['Player,R1 | Ada,90 | Cy,ill | Bo,70', sheet({ skipRows: [3] })],
    ['Player,R1 | Ada,90 | Guest,95 | Bo,70', { skipNames: ['guest'] }],
    [
      'Table,Player,Score,Net | 1,Ada,10,90 | 1,Bo,20,70',
      sheet({ columns: [null, null, 'IGNORED', 'SCORE'] }),
    ],
  ])('reads %s by %j', async (text, layout) => {
    expect(await inShort(csv(text), layout)).toBe('Ada 1/1, Bo 0/1');
  });

  test('that names the Round column takes the role from a guessed one', async () => {
    const file = csv('Date,Go,Player,Score | 6 Jan,1,Ada,90 | ,,Bo,70 | ,2,Ada,20 | ,,Bo,30');
    expect(await inShort(file, sheet({ columns: [null, 'ROUND'] }))).toBe('Ada 1/2, Bo 1/2');
  });

  test('keeps its Round column where dates tell the tables apart', async () => {
    const night = (date) => `${date},1,1,Ada,90 | ,,,Bo,70 | ${date},1,2,Cy,45 | ,,,Di,60`;
    const file = csv(`Date,Go,Table,Player,Score | ${night('6 Jan')} | ${night('13 Jan')}`);
    const { doubt } = await read(file, sheet({ columns: [null, 'ROUND'] }));
    expect(doubt.question).toContain('differ in the column "Date"');
    expect(await inShort(file, doubt.choices[0].layout)).toBe('Ada 2/2, Di 2/2, Bo 0/2, Cy 0/2');
  });

  test('has its skipped rows named with their sheets', async () => {
    const file = workbook({
      'Week 1': 'Player,Score | Ada,90 | Bo,70',
      'Week 2': 'Player,Score | Ada,35 | Bo,50 | Total,85',
    });
    expect((await read(file)).notes).toContain(
      'These rows were taken for totals and ignored: 4 on "Week 2".',
    );
  });

  test.each([
    [{ encoding: 'klingon' }, 'no encoding "klingon"'],
    [sheet({ name: 'May' }), 'names the sheet "May"'],
    [sheet({ headerRow: 99 }), 'no row of column names'],
    [sheet({ columns: ['IGNORED'] }), 'no Player column'],
    [sheet({ columns: [null, 'SCORE'] }), 'hold results in different ways'],
    [sheet({ round: '0' }), 'The round "0" is not from 1'],
  ])('that does not fit is refused: %j', async (layout, cause) => {
    expect(await inShort(csv(WEEKS), layout)).toContain(cause);
  });
});

describe("last week's layout", () => {
  test("reads this week's accents, though its file was plain ASCII", async () => {
    const { layout } = await read(csv('Player,R1 | Ada,90 | Bo,70'));
    expect(await inShort(csv('Player,R1 | Zoë,90 | Bo,70'), layout)).toBe('Zoë 1/1, Bo 0/1');
  });

  test("does not hide this week's row of sums", async () => {
    const games = 'Date,Ada,Bo | 6 Jan,30,40 | 13 Jan,50,20';
    const { layout } = await read(csv(games));
    const { doubt } = await read(csv(`${games} | 20 Jan,80,60`), layout);
    expect(doubt.question).toMatch(/^Row 4 has the sum/);
  });
});

describe('an answer', () => {
  test('does not settle another doubt', async () => {
    const file = csv(
      'Round,Table,Pos,Player,Score | 1,1,1,Ada,20 | 1,1,2,Bo,70 | 1,1,,Total,90 | 2,1,1,Ada,0 | 2,1,2,Bo,0',
    );
    const questions = [];
    let outcome = await read(file);
    while (outcome.doubt && questions.length < 5) {
      questions.push(outcome.doubt.question);
      outcome = await read(file, outcome.doubt.choices[0].layout);
    }
    expect(questions.join()).toMatch(/^"Total".*"Pos".*has 0 in round 2/);
    expect(await inShort(file, outcome.layout)).toBe('Bo 1/1, Ada 0/1');
  });

  test('settles the same doubt in every week', async () => {
    const week = 'Pos,Player,Score | 1,Ada,20 | 2,Bo,70';
    const file = workbook({ 'Week 1': week, 'Week 2': week });
    expect(await inShort(file, (await read(file)).doubt.choices[0].layout)).toBe('Bo 2/2, Ada 0/2');
  });

  test('that leads only to bad rows is not offered', async () => {
    const { doubt } = await read(csv('Rank,Player,Score | 4,Ann,41 | 1,Bob,35'));
    expect(doubt.choices.map(({ label }) => label)).toEqual(['No, go by the scores']);
    expect(doubt.question).toMatch(/To answer "Yes, 1 is the winner", mend row 2 first/);
  });

  test('bad rows are told in place of a question that no answer settles', async () => {
    const scores = 'Ann,41,30 | Bob,35,44 | Cat,28,37';
    const { doubt, errors } = await read(
      csv(`Player,Week 1,Week 2 | ${scores} |  | Player,Week 3,Handicap | ${scores}`),
    );
    expect([doubt, errors.map(({ row }) => row)]).toEqual([undefined, [6, 7, 8, 9]]);
  });
});
