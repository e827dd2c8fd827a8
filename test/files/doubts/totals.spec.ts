// Rows among the players that are worked out from the others, or are named as if they were.
import {
  answered,
  asked,
  csv,
  expectAsked,
  expectUnasked,
  inShort,
  read,
} from '../../support/result-files.js';
import { workbook } from '../../support/workbooks.js';

const WEEKS = 'Player,Week 1,Week 2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
const BOTH = 'Bob 1.5/2, Ann 1/2, Cat 0.5/2';
const any = expect.any(String);
const top = (name) => expect.stringMatching(new RegExp(`^${name} `));

describe("a row that is worked out from the players' scores", () => {
  const PLAYERS = 'Player,Week 1,Week 2 | Ada,900,300 | Bo,700,800 | Cy,500,100';
  const RIGHT = 'Bo 1.5/2, Ada 1.5/2, Cy 0/2';

  test.each([
    ['a sum under an unknown name', 'Pot,2100,1200', /"Pot" always has the sum/, top('Pot')],
    [
      'a sum above the best scores',
      'Pot,2100,1200 | To beat,900,800',
      /"Pot" always has the sum.*"To beat"/,
      top('Pot'),
    ],
    ['a sum that is a little out', 'Pot,2100,1170', /about the sum/, top('Pot')],
    ['an average under an unknown name', 'Par,700,400', /the average/, any],
    ['an average beside a total', 'Total,2100,1200 | Club average,700,400', /average of/, any],
    ['the best scores', 'To beat,900,800', /"To beat" always has the highest/, top('To beat')],
    ['the lowest scores', 'Spoon,500,100', /the lowest/, any],
    ['a count of the players', 'Turnout,3,3', /the count/, any],
  ])('is asked about as %s', async (_, rows, question, asPlayer) => {
    await expectAsked(`${PLAYERS} | ${rows}`, question, [RIGHT, asPlayer]);
  });

  test('is asked about as a sum at the top', async () => {
    await expectAsked(PLAYERS.replace(' | ', ' | Pot,2100,1200 | '), /"Pot"/, [RIGHT, top('Pot')]);
  });

  test.each([
    ['the best two', 'Pot,1600,1100', /"Pot" always has the best 2 of the scores above/, RIGHT],
    ['the sum of some', 'Pot,1200,900', /"Pot" always has the sum of some/, RIGHT],
    [
      'the sum of some, above a player with no points',
      'Reds,1200,900 | Di,0,0',
      /"Reds"/,
      expect.not.stringContaining('Reds'),
    ],
  ])('is asked about as %s', async (_, rows, question, without) => {
    await expectAsked(`${PLAYERS.replaceAll('Week ', 'R')} | ${rows}`, question, [without, any]);
  });

  test.each([
    ['a running sum', `${WEEKS} | To date,104,215`, BOTH],
    [
      'a count of those who came',
      'Player,R1,R2 | Ann,41,30 | Bob,35,44 | Cat,28, | Here,3,2',
      'Bob 1.5/2, Ann 1/2, Cat 0/1',
    ],
    [
      'the median',
      `${WEEKS} | Dan,10,20 | Middle,32,34`,
      'Bob 1.67/2, Ann 1.33/2, Cat 1/2, Dan 0/2',
    ],
  ])('is left out by one answer as %s', async (_, text, expected) => {
    expect(await answered(text, ['No, leave it out'])).toBe(expected);
  });

  test.each(['No. present', 'Heads'])('may be %s among small scores', async (name) => {
    const text = `Name,R1,R2,R3 | Ann,9,8,7 | Bob,6,7,5 | Cat,2,3,1 | Dan,1,0,0 | ${name},4,4,4`;
    expect(await answered(text, ['No, leave it out'])).toBe('Ann 3/3, Bob 2/3, Cat 1/3, Dan 0/3');
  });

  test.each([
    [
      {
        'Week 1': `Name,Score | Ann,41 | Bob,35 | Cat,28 |  | Winner: Ann,41`,
        'Week 2': `Name,Score | Ann,30 | Bob,44 | Cat,37 |  | Winner: Bob,44`,
      },
    ],
    [
      'Week,Name,Score | 1,Ann,4 | 1,Bob,3 | 1,Cat,2 | ,Ann wins,4 | 2,Ann,3 | 2,Bob,6 | 2,Cat,5 | ,Bob wins,6',
    ],
  ])('is left out under each of its names in %j', async (given) => {
    expect(await answered(given, ['No, leave them out'])).toBe(BOTH);
  });

  test.each([
    [`${WEEKS} | Max,41,44`, `"Max" always has the highest of the others' scores.`],
    [`${WEEKS} | Max,41,0`, `"Max" has either 0 or the highest of the others' scores.`],
    [
      `${WEEKS} | Team total,104,111 | Dan,50,60`,
      '"Team total" always has the sum of the scores above it.',
    ],
  ])('is described truly in %j', async (text, finding) => {
    expect((await read(csv(text))).doubt.question).toContain(finding);
  });

  test('is not a sum by chance', async () => {
    await expectUnasked('Player,R1 | Ada,6000 | Bo,4000 | Cy,10000');
  });

  test('is not a tie in small scores', async () => {
    await expectUnasked('Player,R1,R2 | Ada,3,3 | Bo,0,0 | Cy,3,3');
  });

  test('is not the leader on a scale of points', async () => {
    const text = 'Name,R1,R2,R3 | Ann,4,4,4 | Bob,3,3,3 | Cat,2,2,2 | Dan,1,1,1 | Eve,0,0,0';
    expect(await answered(text, [])).toMatch(/^Ann 3\/3, Bob 2.25\/3/);
  });

  test.each([
    ['Name,R1,R2,R3 | Ann,3,9,2 | Bob,1,6,0 | Max,3,9,10 | Cat,8,7,10', 'Max 2.17/3'],
    ['Name,R1,R2,R3 | Ann,9,9,2 | Bob,1,6,0 | Max,9,9,8 | Cat,8,7,8', 'Max 2.5/3'],
  ])('is not a Max among the players of %j', async (text, max) => {
    expect(await answered(text, [])).toContain(max);
  });
});

describe("a table's total", () => {
  test("is asked about where it has the table's number", async () => {
    const file = 'Table,Player,Score | 1,Ada,90 | 1,Bo,70 | 1,Total,160';
    await expectAsked(file, /"Total"/, ['Ada 1/1, Bo 0/1', top('Total')]);
  });

  test.each([
    ['a list of seats', 'Table,Player,Score | 1,Ada,90 | 1,Bo,80 | 1,Cy,70 | 1,SUM,160'],
    [
      'an export',
      'Round,Table,Player,Score,Place | 1,1,Ada,90, | 1,1,Bo,80, | 1,1,Cy,70, | 1,1,SUM,170,',
    ],
  ])('is asked about though it misses a seat, in %s', async (_, text) => {
    await expectAsked(text, /"SUM"/, ['Ada 1/1, Bo 0.5/1, Cy 0/1', any]);
  });
});

const [TOP, FOOT] = ['Ann,5200 | Bob,3100 | Cat,4450', 'Dan,6100 | Eve,2750'];
const NIGHT = 'Dan 1/1, Ann 0.75/1, Cat 0.5/1, Bob 0.25/1, Eve 0/1';
const amid = (row) => `Player,Score | ${TOP} | ${row} | ${FOOT}`;
const below = (row) => `Player,Score | ${TOP} | ${FOOT} | ${row}`;
const formula = (text, cell, v, f) => ({ Night: { text, cells: { [cell]: { t: 'n', v, f } } } });
const sixth = (name) => `Dan 1/1, Ann 0.8/1, Cat 0.6/1, ${name} 0.4/1, Bob 0.2/1, Eve 0/1`;
const TABLES =
  'Round,Table,Player,Score | 1,1,Ann,5200 | 1,1,Bob,3100 | 1,2,Cat,4450 | 1,2,Dan,6100';
const PAIRS = 'Dan 1/1, Ann 1/1, Cat 0/1, Bob 0/1';

describe('a row that is named like a figure', () => {
  test.each([
    amid('Committee total,7950'),
    amid('Team A avg,3975'),
    amid('Total (juniors),5850'),
    amid('Par,4000'),
    below('Target score,5000'),
    amid('Total Crown,9200'),
    amid('Crown Ladies,7950'),
    below(' | Reds,9200'),
  ])('is asked about in %j', async (text) => {
    expect((await asked(text)).byAnswer).toMatchObject({ 'No, leave it out': NIGHT });
  });

  test.each([
    ['it may be a player', amid('Below Par,4000'), { 'Yes, a player': sixth('Below Par') }],
    ['there are two', amid('Ladies,12400 | Gents,9200'), { 'No, leave them out': NIGHT }],
    [
      'one of two is a player',
      amid('Below Par,4000 | Target,5000'),
      { 'Only "Below Par" is a player': sixth('Below Par') },
    ],
    [
      'there are several weeks',
      WEEKS.replace('Bob', 'Par,33,38 | Bob'),
      { 'No, leave it out': BOTH },
    ],
    [
      'it has a seat at a table',
      `${TABLES} | 1,2,Ladies total,9650`,
      { 'No, leave it out': PAIRS },
    ],
  ])('is asked about where %s', async (_, text, answers) => {
    expect((await asked(text)).byAnswer).toMatchObject(answers);
  });

  test.each([
    ["last year's scores below the total", `${WEEKS} | Total,104,111 | Last year,39,33`],
    ['the possible scores at the foot', `${WEEKS} | Possible,60,80`],
    [
      'the possible scores at the top',
      'Player,R1,R2 | Out of,60,60 | Ann,41,30 | Bob,35,44 | Cat,28,37',
    ],
  ])('is left out by one answer as %s', async (_, text) => {
    expect(await answered(text, ['No, leave it out'])).toBe(BOTH);
  });

  test('a house record is asked about', async () => {
    const file = 'Name,Week 1,Week 2 | Ada,50,41 | Bo,44,38 | Cy,29,33 | House record,52,57';
    expect(await answered(file, ['No, leave it out'])).toBe('Ada 2/2, Bo 1/2, Cy 0/2');
  });

  test('a par is asked about in a league where most names have a word such as Ladies', async () => {
    const file =
      'Team,Week 1 | Crown Ladies,41 | Swan Ladies,35 | Plough Ladies,28 | Bell Ladies,47 | Par,39';
    const { doubt } = await read(csv(file));
    expect(doubt.question).toMatch(/^"Par" is named like a figure/);
  });

  test.each(['Total Eclipse', 'Crown Ladies', 'Target Practice', 'George Best', 'Parminder'])(
    'is not a player called %s',
    async (name) => {
      expect(await inShort(csv(amid(`${name},3600`)))).toBe(sixth(name));
    },
  );

  test('is not a player called Max or Total Recall', async () => {
    const file = 'Player,R1,R2 | Ada,900,300 | Max,700,800 | Total Recall,500,100';
    await expectUnasked(file);
  });

  test('is not a player below a gap', async () => {
    expect(await inShort(csv(below(' | Flo,3600')))).toBe(sixth('Flo'));
  });

  test('is not one of teams that are all named so', async () => {
    const file = 'Team,Score | Ladies,41 | Gents,35 | Juniors,28';
    expect(await inShort(csv(file))).toBe('Ladies 1/1, Gents 0.5/1, Juniors 0/1');
  });

  test('is not a Par in an export', async () => {
    const file = 'Round,Table,Player,Score,Place | 1,1,Ann,41, | 1,1,Par,35, | 1,1,Cat,28,';
    expect(await inShort(csv(file))).toBe('Ann 1/1, Par 0.5/1, Cat 0/1');
  });
});

describe('a score that is a formula', () => {
  test('is asked about where it draws on other players', async () => {
    const file = formula(amid('Reds,3975'), 'B5', 3975, 'AVERAGE(B2,B7)');
    expect((await asked(file)).byAnswer).toMatchObject({ 'No, leave it out': NIGHT });
  });

  test('is asked about even in an export', async () => {
    const file = formula(
      `${TABLES.replace('Score', 'Score,Place')} | 1,2,Reds,9650`,
      'D6',
      9650,
      'D2+D4',
    );
    expect((await asked(file)).byAnswer).toMatchObject({ 'No, leave it out': PAIRS });
  });

  test.each(['1200+2400', 'SUM(C5:E5)', 'SUM(Throws!B2:B9)'])("is a player's as %s", async (f) => {
    expect(await inShort(workbook(formula(amid('Flo,3600'), 'B5', 3600, f)))).toBe(sixth('Flo'));
  });
});

test.each([
  'Player,Week 1,Week 2 | Ada,310,125 | Bo,240,374 | Cy,185,260 | Kitty,12,20',
  'Date,Ada,Bo,Cy,Kitty | 6 Jan,310,240,185,12 | 13 Jan,125,374,260,20',
])('a Kitty that is always far behind is asked about: %s', async (file) => {
  expect(await answered(file, ['No, leave it out'])).toBe('Bo 1.5/2, Ada 1/2, Cy 0.5/2');
});
