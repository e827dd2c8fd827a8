import { answered, csv, inShort, read } from '../support/result-files.js';

test("a final's places beside rounds of scores are asked about", async () => {
  const file = 'Player,Round 1,Round 2,Final | Ada,50,61,1 | Bo,42,55,2 | Cy,33,20,';
  expect(await answered(file, ['Places: 1 is the winner'])).toBe('Ada 3/3, Bo 1/3, Cy 0/2');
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

test.each(['George Best', 'D'])('a column headed %s may be a player', async (name) => {
  const file = `Date,Ada,Bo,${name} | 6 Jan,31,42,57 | 13 Jan,28,35,49`;
  expect(await answered(file, ["Yes, they are a player's"])).toBe(`${name} 2/2, Bo 1/2, Ada 0/2`);
});

test.each(['Team', 'Name'])(
  'two players beside a %s are not taken for opponents',
  async (heading) => {
    const file = `Round,${heading},Player 1,Player 2,Score 1,Score 2 | 1,Crown,Ada,Bo,41,35 | 1,Swan,Cy,Di,50,44`;
    const { standings } = await read(csv(file));
    expect(standings.map(({ name }) => name)).toEqual(['Swan', 'Crown']);
  },
);

test('a draw with no scores was played', async () => {
  const file = csv('Round,Player 1,Player 2,Winner | 1,Ada,Bo,Ada | 2,Ada,Bo,Draw | 3,Ada,Bo,');
  expect(await inShort(file)).toBe('Ada 1.5/2, Bo 0.5/2');
});

describe('tables under another heading', () => {
  const seats = (heading) =>
    `Round,${heading},Player,Score | 1,Red,Ada,50 | 1,Red,Bo,40 | 1,Blue,Cy,30 | 1,Blue,Di,21 | ` +
    '2,Red,Ada,55 | 2,Red,Cy,35 | 2,Blue,Bo,33 | 2,Blue,Di,17';

  test.each([
    ['Table name', []],
    ['Room', ['No, they are separate tables']],
    ['Corner', ['No, they are separate tables']],
  ])('are kept apart under %s', async (heading, answers) => {
    expect(await answered(seats(heading), answers)).toBe('Ada 2/2, Bo 1/2, Cy 1/2, Di 0/2');
  });

  test('are not the houses that players always belong to', async () => {
    const file =
      'Round,House,Player,Score | 1,Red,Ada,50 | 1,Red,Bo,40 | 1,Blue,Cy,30 | 1,Blue,Di,21';
    expect(await answered(file, [])).toBe('Ada 1/1, Bo 0.67/1, Cy 0.33/1, Di 0/1');
  });
});

test("the season's score so far is not the game's", async () => {
  const file =
    'Round,Table,Player,Points,Score (season) | 1,1,Ada,50,50 | 1,1,Bo,20,20 | 2,1,Ada,10,60 | 2,1,Bo,30,50';
  expect(await answered(file, [])).toBe('Ada 1/2, Bo 1/2');
});

test("last week's layout does not hide this week's row of sums", async () => {
  const games = 'Date,Ada,Bo | 6 Jan,30,40 | 13 Jan,50,20';
  const { layout } = await read(csv(games));
  const { doubt } = await read(csv(`${games} | 20 Jan,80,60`), layout);
  expect(doubt.question).toMatch(/^Row 4 has the sum/);
});
