// Rows and columns that are worked out from several rounds, or from the players' columns.
import { answered, csv, expectAsked, fileOf, inShort, read } from '../../support/result-files.js';

describe('a row below a column for each player', () => {
  const games = 'Game,Ada,Bo,Cy | 1,224,301,265 | 2,193,257,166 | 3,299,184,202';
  const standings = 'Bo 2/3, Ada 1.5/3, Cy 1/3';
  const RIGHT = 'Ann 2/2, Bob 0/2';

  test('sums with no label are asked about', async () => {
    await expectAsked('Game,Ada,Bo | 1,90,70 | 2,80,20 | ,170,90', /Row 4 has the sum/, [
      'Ada 2/2, Bo 0/2',
      'Ada 3/3, Bo 0/3',
    ]);
  });

  test.each([
    ['averages', ',239,247,211', 'No, leave it out'],
    ['best scores and wins', ',299,301,265 | ,1,2,0', 'No, leave them out'],
  ])('%s with no label are asked about', async (_, foot, answer) => {
    expect(await answered(`${games} | ${foot}`, [answer])).toBe(standings);
  });

  test('a row of formulas is asked about, whatever its label', async () => {
    const best = (column, v) => ({ t: 'n', v, f: `MAX(${column}2:${column}4)` });
    const cells = { B5: best('B', 299), C5: best('C', 301), D5: best('D', 265) };
    const Sheet1 = { text: `${games} | 4,0,0,0`, cells };
    expect(await answered({ Sheet1 }, ['No, leave it out'])).toBe(standings);
  });

  test('a count of the wins is asked about', async () => {
    const file = 'Date,Ann,Bob | 6 Jan,41,35 | 13 Jan,44,30 | Total,85,65 | Games won,2,0';
    expect(await answered(file, ['Yes, leave them out'])).toBe(RIGHT);
  });

  test('the question says on which sheet the sums are', async () => {
    const week = 'Game,Ann,Bob | 1,41,35 | 2,44,30';
    const { doubt } = await read(
      fileOf({ 'Week 1': 'Game,Ann,Bob | 1,52,27 | 2,38,46', 'Week 2': `${week} | 3,85,65` }),
    );
    expect(doubt.question).toMatch(/^Sheet "Week 2": Row 4 has the sum/);
  });

  test('sums are asked about though other rows are skipped', async () => {
    const file = csv('Game,Ann,Bob | 1,41,35 | 2,44,30 | 3,85,65 | 4,99,98');
    const { doubt } = await read(file, { sheets: [{ skipRows: [5] }] });
    const [no, yes] = doubt.choices;
    expect(await inShort(file, no.layout)).toBe(RIGHT);
    expect(await inShort(file, yes.layout)).toBe('Ann 3/3, Bob 0/3');
  });

  test('a last game with no label counts once that is said', async () => {
    expect(await answered(`${games} | ,200,150,100`, ['Yes, a game'])).toBe(
      'Ada 2.5/4, Bo 2.5/4, Cy 1/4',
    );
  });

  test('dates that are left out throughout repeat the one above', async () => {
    const file = 'Date,Ada,Bo | 6 Jan,50,41 | ,33,62 | 13 Jan,57,40 | 20 Jan,44,39 | ,71,28';
    expect(await answered(file, [])).toBe('Ada 4/5, Bo 1/5');
  });
});

describe('a column that adds up the players', () => {
  test('is asked about', async () => {
    await expectAsked('Game,Ada,Bo,Pot | 1,90,70,160 | 2,80,20,100', /"Pot"/, [
      'Ada 2/2, Bo 0/2',
      expect.stringMatching(/^Pot /),
    ]);
  });
});

describe('a column that adds up some rounds', () => {
  test.each([
    'Name,6 Jan,13 Jan,January,3 Feb,10 Feb,February',
    'Name,Week 1,Week 2,Jan,Week 3,Week 4,Feb',
  ])("a month's subtotal is asked about under %s", async (header) => {
    const file = `${header} | Ada,50,41,91,33,62,95 | Bo,44,58,102,29,47,76`;
    expect(await answered(file, ['No, leave them out'])).toBe('Ada 3/4, Bo 1/4');
  });

  test('the subtotal of a month with one round so far is asked about with the last', async () => {
    const file =
      'Name,6 Jan,13 Jan,January,3 Feb,February | Ada,50,41,91,33,33 | Bo,44,58,102,29,29';
    expect(await answered(file, ['No, leave them out'])).toBe('Ada 2/3, Bo 1/3');
  });

  test('two headings for one round are both named', async () => {
    const file = csv('Name,Game 1,Game 2,Week 1 | Ada,50,41,91 | Bo,44,58,102');
    expect(await inShort(file)).toMatch(/"Game 1" and "Week 1" stand for the same round/);
  });
});
