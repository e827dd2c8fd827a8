// Places, ranks and columns that name the winner.
import {
  answered,
  asked,
  csv,
  expectAsked,
  expectUnasked,
  fileOf,
  inShort,
  read,
} from '../../support/result-files.js';

const top = (name) => expect.stringMatching(new RegExp(`^${name} `));
const ANN = 'Ann 1/1, Bob 0.5/1, Cat 0/1';
const BOB = 'Bob 1/1, Ann 0.5/1, Cat 0/1';
const CAT = 'Cat 1/1, Ann 0.5/1, Bob 0/1';
const SEATS = 'Table,Player,Score';
const GAMES = 'Round,Player 1,Score 1,Player 2,Score 2';

describe('a position or rank beside the scores', () => {
  const table = (n, places) => ` | ${n},${places[0]},A${n},90 | ${n},${places[1]},B${n},70`;

  test('is asked about where it is the seat', async () => {
    const file = 'Table,Pos,Name,Points | 1,1,Ada,20 | 1,2,Bo,70';
    await expectAsked(file, /"Pos" does not follow/, [top('Bo'), top('Ada')]);
  });

  test("is asked about where it is the season's", async () => {
    const file = 'Table,Rank,Name,Score | 1,1,Ada,90 | 1,4,Bo,20 | 2,2,Cy,70 | 2,3,Di,50';
    await expectAsked(file, /"Rank"/, ['Ada 1/1, Cy 1/1, Di 0/1, Bo 0/1']);
  });

  test('is asked about where it is a point of the compass', async () => {
    const file = 'Position,Player,Score | N,Ann,41 | E,Bob,35 | S,Cat,28';
    expect(await answered(file, ['Yes, ignore that column'])).toBe(ANN);
  });

  test.each([
    ['a Place overrules the scores', 'Table,Place,Player,Score | 1,1,Ada,20 | 1,2,Bo,70'],
    ['a Position settles a tie', 'Table,Position,Player,Score | 1,2,Ada,70 | 1,1,Bo,70'],
    [
      'one table among many has a ruling',
      `Table,Rank,Player,Score${[1, 2, 3, 4].map((n) => table(n, '12')).join('')}${table(5, '21')}`,
    ],
  ])('is not asked about where %s', async (_, text) => {
    await expectUnasked(text);
  });
});

describe('numbers that may be places', () => {
  test('are asked about under weeks', async () => {
    const file = 'Player,Week 1,Week 2 | Ada,1,1 | Bo,2,3 | Cy,3,2';
    await expectAsked(file, /places or scores/, [top('Ada'), top('Bo')]);
  });

  test('are asked about under Result', async () => {
    await expectAsked('Table,Player,Result | 1,Ada,1 | 1,Bo,2', /places or scores/, [
      top('Ada'),
      top('Bo'),
    ]);
  });

  test('are asked about in a final beside rounds of scores', async () => {
    const file = 'Player,Round 1,Round 2,Final | Ada,50,61,1 | Bo,42,55,2 | Cy,33,20,';
    expect(await answered(file, ['Places: 1 is the winner'])).toBe('Ada 3/3, Bo 1/3, Cy 0/2');
  });

  test('are asked about as the ranks of a roster', async () => {
    expect(
      await answered('Rank,Name,Club | 1,Ann,Crown | 2,Bob,Swan', ['No, only enter the names']),
    ).toBe('Ann 0/0, Bob 0/0');
  });

  test('are scores under Points', async () => {
    const file = 'Table,Player,Points | 1,Ada,1 | 1,Bo,2 | 2,Cy,2 | 2,Di,1';
    await expectUnasked(file);
  });

  test.each([
    'Date,Ann,Bob | 6 Jan,1,2 | 13 Jan,2,1 | 20 Jan,0,3',
    'Date,Ann,Bob | 6 Jan,0,3 | 13 Jan,1,2 | 20 Jan,2,1',
  ])('are scores where one game has a 0: %s', async (text) => {
    expect(await inShort(csv(text))).toBe('Bob 2/3, Ann 1/3');
  });
});

describe('a column that says who won', () => {
  const THREE = 'Round,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Winner';
  const byColumn = (yes) => ({ 'Yes, go by that column': yes, 'No, go by the scores': ANN });

  test.each([
    [
      'places under Finish',
      `${SEATS},Finish | 1,Ann,41,2 | 1,Bob,35,1 | 1,Cat,28,3`,
      byColumn(BOB),
    ],
    [
      'ordinals under any heading',
      `${SEATS},Ended | 1,Ann,41,2nd | 1,Bob,35,3rd | 1,Cat,28,1st`,
      byColumn(CAT),
    ],
    ['a name beside a table', `${THREE} | 1,Ann,41,Bob,35,Cat,28,Cat`, byColumn(CAT)],
    [
      'a name beside the first seat',
      `${SEATS},Winner | 1,Ann,41,Cat | 1,Bob,35, | 1,Cat,28,`,
      byColumn(CAT),
    ],
    ['yes or no', `${SEATS},Won? | 1,Ann,41,no | 1,Bob,35,yes | 1,Cat,28,no`, byColumn(BOB)],
    [
      'a place beyond the last',
      `${SEATS},Finish | 1,Ann,41,2 | 1,Bob,35,1 | 1,Cat,28,5`,
      { 'No, go by the scores': ANN },
    ],
    [
      'places beside a round',
      'Player,R1,R1 Finish | Ann,41,2 | Bob,35,1 | Cat,28,3',
      byColumn(BOB),
    ],
    [
      'a place beside each seat',
      'Round,Player 1,Score 1,Finish 1,Player 2,Score 2,Finish 2 | 1,Ann,41,2,Bob,35,1',
      { 'Yes, 1 is the winner': 'Bob 1/1, Ann 0/1' },
    ],
    [
      'a name beside a column for each player',
      'Date,Ann,Bob,Cat,Winner | 6 Jan,41,35,28,Bob',
      byColumn(BOB),
    ],
  ])('is asked about where it goes against the scores with %s', async (_, text, answers) => {
    expect((await asked(text)).byAnswer).toMatchObject(answers);
  });

  test.each([
    ['places', 'Player,Score,Finish | Ann,41,2 | Bob,41,1'],
    ['a name', `${GAMES},Winner | 1,Ann,41,Bob,41,Bob`],
  ])('is asked about where it settles a tie with %s', async (_, text) => {
    expect(await answered(text, ['Yes, go by that column'])).toBe('Bob 1/1, Ann 0/1');
  });

  test.each([
    ['places at a table that agree', `${SEATS},Finish | 1,Ann,41,1 | 1,Bob,35,2 | 1,Cat,28,3`],
    ['places in a list that agree', 'Player,Score,Finish | Ann,41,1 | Bob,35,2 | Cat,28,3'],
    ['places beside a round that agree', 'Player,R1,R1 Finish | Ann,41,1 | Bob,35,2 | Cat,28,3'],
    ['a name that agrees', `${THREE} | 1,Ann,41,Bob,35,Cat,28,Ann`],
    ['a cross that agrees', `${SEATS},Winner | 1,Ann,41,x | 1,Bob,35, | 1,Cat,28,`],
    ['counts of games won', 'Player,Points,Won,Lost | Ann,9,3,0 | Bob,4,1,1 | Cat,0,0,3'],
    ['lanes', `${SEATS},Lane | 1,Ann,41,2 | 1,Bob,35,1 | 1,Cat,28,3`],
    ['finishing times', `${SEATS},Finish time | 1,Ann,41,21:05 | 1,Bob,35,21:01 | 1,Cat,28,21:09`],
  ])('is not asked about for %s', async (_, text) => {
    expect(await inShort(csv(text))).toBe(ANN);
  });

  test('is not asked about where one beside each round agrees', async () => {
    const file =
      'Player,R1,Winner,R2,Winner | Ann,41,Ann,30,Bob | Bob,35,Ann,44,Bob | Cat,28,Ann,37,Bob';
    expect(await inShort(csv(file))).toBe('Bob 1.5/2, Ann 1/2, Cat 0.5/2');
  });

  test('a draw with no scores was played', async () => {
    const file = csv('Round,Player 1,Player 2,Winner | 1,Ada,Bo,Ada | 2,Ada,Bo,Draw | 3,Ada,Bo,');
    expect(await inShort(file)).toBe('Ada 1.5/2, Bo 0.5/2');
  });

  test('a winner who did not play is a fault', async () => {
    const columns = ['ROUND', 'PLAYER', 'SCORE', 'PLAYER', 'SCORE', 'PLACE'];
    const file = csv(`${GAMES},Winner | 1,Ann,41,Bob,41,Cat`);
    expect(await inShort(file, { sheets: [{ columns }] })).toMatch(
      /^2: The winner "Cat" is neither/,
    );
  });
});

describe('under Winner and Loser', () => {
  test.each([
    'Round,Loser,Winner,Score | 1,Bo,Ada,52-31',
    'Round,Winner,Loser,Score | 1,Ada,Bo,52-31',
  ])('the winner has the first score of %j', async (text) => {
    expect((await read(csv(text))).standings[0]).toMatchObject({ name: 'Ada', totalScore: 52 });
  });

  test('a winner with the lower score is a bad row', async () => {
    const file = csv('Round,Winner,Score,Loser,Score | 1,Ada,52,Bo,31 | 2,Ada,20,Bo,44');
    expect(await inShort(file)).toMatch(/^3: The winner "Ada" has a lower score/);
  });
});

describe('a place that is left empty beside a level score', () => {
  const file = (...places) =>
    `Table,Place,Player,Score | 1,${places[0]},Ada,60 | 1,${places[1]},Bo,60 | 1,${places[2]},Cy,30`;

  test('is shared where the next place skips it', async () => {
    expect(await answered(file(1, '', 3), [])).toBe('Ada 0.75/1, Bo 0.75/1, Cy 0/1');
  });

  test('is lost where only the winner has one', async () => {
    expect(await answered(file(1, '', ''), [])).toBe('Ada 1/1, Bo 0.5/1, Cy 0/1');
  });
});

test('a tie that is merged under Finish is asked about', async () => {
  const text = 'Table,Player,Score,Finish | 1,Ada,60,1 | 1,Bo,50, | 1,Cy,30,3';
  const file = { S: { text, merges: ['D2:D3'] } };
  expect(await answered(file, ['Yes, go by that column'])).toBe('Ada 0.75/1, Bo 0.75/1, Cy 0/1');
});

test('places under an unknown heading are offered as places', async () => {
  const file = 'Round,Table,Player,Finished | 1,1,Ada,2 | 1,1,Bo,1';
  expect(await answered(file, ['Yes, "Finished" is the place: 1 is the winner'])).toBe(
    'Bo 1/1, Ada 0/1',
  );
});

describe("places under an unknown heading on each week's sheet", () => {
  const week = 'Finished,Name | 1,Ada | 2,Bo';
  const file = { 'Week 1': week, 'Week 2': week };

  test('are offered as places', async () => {
    expect(await answered(file, ['Yes, "Finished" is the place: 1 is the winner'])).toBe(
      'Ada 2/2, Bo 0/2',
    );
  });

  test('are all read by a layout that names no sheet', async () => {
    expect(await inShort(fileOf(file), { sheets: [{ columns: ['PLACE', 'PLAYER'] }] })).toBe(
      'Ada 2/2, Bo 0/2',
    );
  });
});

test.each(['Final (14 Feb)', 'Final - 20 Jan', 'Week 3 - Final'])(
  '%s is the final',
  async (heading) => {
    const file = `Name,Week 1,Week 2,${heading} | Ada,50,61,40 | Bo,40,52,55 | Cy,30,33,`;
    expect(await answered(file, [])).toBe('Bo 2/3, Ada 2/3, Cy 0/2');
  },
);
