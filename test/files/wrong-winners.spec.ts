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

test.each(['George Best', 'D', 'Win', 'Rolls'])(
  'a column headed %s may be a player',
  async (name) => {
    const file = `Date,Ada,Bo,${name} | 6 Jan,31,42,57 | 13 Jan,28,35,49`;
    expect(await answered(file, ["Yes, they are a player's"])).toBe(`${name} 2/2, Bo 1/2, Ada 0/2`);
  },
);

test('a column headed Tot may be a player, though it is named like a figure', async () => {
  const file = 'Date,Ada,Bo,Tot | 6 Jan,31,42,57 | 13 Jan,28,35,49';
  expect(await answered(file, ["Yes, they are a player's", 'Yes, a player'])).toBe(
    'Tot 2/2, Bo 1/2, Ada 0/2',
  );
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

describe('tables side by side, beside a Week column', () => {
  const lists =
    'Week,Player,Score,Player,Score | 1,Ada,50,Di,61 | 1,Bo,44,Ed,72 | 1,Cy,31,Flo,58 | ' +
    '2,Ada,47,Bo,66 | 2,Di,39,Cy,52 | 2,Flo,26,Ed,70';

  test.each([',Table 1,,Table 2,', ',Division A,,Division B,'])(
    'are asked about under %s',
    async (titles) => {
      expect(await answered(`${titles} | ${lists}`, ['No, each list is a table'])).toBe(
        'Ed 2/2, Ada 2/2, Bo 1/2, Di 1/2, Flo 0/2, Cy 0/2',
      );
    },
  );

  test('are a table a row without titles', async () => {
    expect(await answered(lists, [])).toBe('Ed 2/2, Bo 1/2, Di 1/2, Flo 1/2, Cy 1/2, Ada 0/2');
  });
});

describe('with a column for each player', () => {
  const games = 'Game,Ada,Bo,Cy | 1,224,301,265 | 2,193,257,166 | 3,299,184,202';
  const standings = 'Bo 2/3, Ada 1.5/3, Cy 1/3';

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

  test('a last game with no label counts once that is said', async () => {
    expect(await answered(`${games} | ,200,150,100`, ['Yes, a game'])).toBe(
      'Ada 2.5/4, Bo 2.5/4, Cy 1/4',
    );
  });

  test('dates that are left out throughout repeat the one above', async () => {
    const file = 'Date,Ada,Bo | 6 Jan,50,41 | ,33,62 | 13 Jan,57,40 | 20 Jan,44,39 | ,71,28';
    expect(await answered(file, [])).toBe('Ada 4/5, Bo 1/5');
  });

  test.each(['Mins', 'Turns'])('%s is no player', async (heading) => {
    const file = `Game,Ada,Bo,Cy,${heading} | 1,224,301,265,38 | 2,193,257,166,41 | 3,299,184,202,44`;
    expect(await answered(file, [])).toBe(standings);
  });
});

describe('a seat that nobody took', () => {
  const standings = 'Ada 1.5/2, Bo 1/2, Cy 0.5/2';

  const form = (name, score = 0) =>
    'Week,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4 | ' +
    `1,Ada,50,Bo,31,Cy,44,${name},${score} | 2,Ada,42,Bo,61,Cy,27,${name},${score}`;

  test('is empty as a dash on a form', async () => {
    expect(await answered(form('-'), [])).toBe(standings);
  });

  test.each(['nobody', 'x', '0', 'No 4th player'])('is asked about as %s with 0', async (name) => {
    expect(await answered(form(name), ['No, the seat was empty'])).toBe(standings);
    expect(await answered(form(name), ['Yes, a player'])).toContain(`${name} 0/2`);
  });

  test('is asked about as N/A with no score', async () => {
    expect(await answered(form('N/A', ''), ['No, the seat was empty'])).toBe(standings);
  });

  test('takes no game with it where it is the first of its row', async () => {
    const file =
      'Week,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Player 4,Score 4 | ' +
      '1,nobody,0,Ada,50,Bo,31,Cy,44 | 2,Ada,42,Bo,61,Cy,27,nobody,0 | ,Total,42,,111,,58,,44';
    expect(await answered(file, ['No, the seat was empty'])).toBe(standings);
  });

  test('is not a column of draws', async () => {
    const file = 'Week,Table,Player,Score,D,Points | 1,1,Ada,50,0,2 | 1,1,Bo,41,0,0';
    expect(await answered(file, [])).toBe('Ada 1/1, Bo 0/1');
  });

  test('is named in the fault where it has no score', async () => {
    const file = csv('Week,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3 | 1,Ada,50,Bo,31,X,');
    expect(await inShort(file)).toBe('2: "X" has neither a score nor a place.');
  });

  test('is not the loser of one game of two', async () => {
    const file = 'Week,Player 1,Score 1,Player 2,Score 2 | 1,Ada,10350,Bo,0';
    expect(await answered(file, [])).toBe('Ada 1/1, Bo 0/1');
  });

  test('is asked about as spare rows', async () => {
    const file = 'Name,Week 1,Week 2 | Ada,50,42 | Bo,31,61 | Cy,44,27 | Spare,0,0 | Spare,,';
    expect(await answered(file, ['No, the seat was empty'])).toBe(standings);
  });

  test.each([
    ['scores', 'Round,Player,Score | 1,Ada,50 | 1,Nobody,31', undefined],
    ['has a place', 'Round,Table,Player,Place | 1,1,Ada,1 | 1,1,Nobody,2', undefined],
    ['is in an export', 'Round,Table,Player,Score,Place | 1,1,Ada,50, | 1,1,Nobody,0,', undefined],
    ['is kept', 'Round,Player,Score | 1,Ada,50 | 1,Nobody,0', { keepNames: ['Nobody'] }],
  ])('is a player who %s', async (_, file, layout) => {
    expect(await inShort(csv(file), layout)).toBe('Ada 1/1, Nobody 0/1');
  });
});

test.each([
  ['Against', ['Yes, they are opponents'], 'Cy 1/1, Ada 1/1, Di 0/1, Bo 0/1'],
  ['Met', ['Yes, they are opponents'], 'Cy 1/1, Ada 1/1, Di 0/1, Bo 0/1'],
  ['Partner', [], 'Cy 1/1, Di 0.67/1, Ada 0.33/1, Bo 0/1'],
])('players who name each other under %s', async (heading, answers, standings) => {
  const file = `Week,Player,${heading},Score | 1,Ada,Bo,50 | 1,Bo,Ada,41 | 1,Cy,Di,77 | 1,Di,Cy,63`;
  expect(await answered(file, answers)).toBe(standings);
});

test('points that are a running total are asked about', async () => {
  const file =
    'Week,Name,Points,Tonight | 1,Ada,90,90 | 1,Bo,41,41 | 2,Ada,120,30 | 2,Bo,93,52 | ' +
    '3,Ada,145,25 | 3,Bo,137,44';
  expect(await answered(file, ['The score is "Tonight"'])).toBe('Bo 2/3, Ada 1/3');
});

test('a grand total is offered beside the parts of a score', async () => {
  const file =
    'Game,Table,Player,Upper score,Bonus,Lower score,Grand total | ' +
    '1,1,Ada,60,0,150,210 | 1,1,Bo,63,35,120,218 | 1,1,Cy,70,35,100,205';
  expect(await answered(file, ['Yes, the score is "Grand total"'])).toBe(
    'Bo 1/1, Ada 0.5/1, Cy 0/1',
  );
});

test.each([
  'Name,Wk 1 score,Wk 1 pts,Wk 2 score,Wk 2 pts',
  ',Week 1,,Week 2, | Name,Score,Points,Score,Points',
])("a round's points are ignored beside its score under %s", async (header) => {
  const { standings } = await read(csv(`${header} | Ada,4350,2,4000,2 | Bo,3100,1,2950,1`));
  expect(standings[0]).toMatchObject({ name: 'Ada', played: 2, totalScore: 8350 });
});

test.each([
  'Name,R1 opponent,R1 score,R2 opponent,R2 score',
  ',Week 1,,Week 2, | Name,Opponent,Score,Opponent,Score',
  'Name,vs,Week 1,vs,Week 2',
])('an opponent beside each round is asked about under %s', async (header) => {
  const file = `${header} | Ada,Bo,50,Cy,47 | Bo,Ada,41,Di,66 | Cy,Di,77,Ada,35 | Di,Cy,63,Bo,80`;
  expect(await answered(file, ['Yes, they are opponents'])).toBe('Ada 2/2, Di 1/2, Cy 1/2, Bo 0/2');
});

test.each([
  'Name,6 Jan,13 Jan,January,3 Feb,10 Feb,February',
  'Name,Week 1,Week 2,Jan,Week 3,Week 4,Feb',
])("a month's subtotal is asked about under %s", async (header) => {
  const file = `${header} | Ada,50,41,91,33,62,95 | Bo,44,58,102,29,47,76`;
  expect(await answered(file, ['No, leave them out'])).toBe('Ada 3/4, Bo 1/4');
});

test('two headings for one round are both named', async () => {
  const file = csv('Name,Game 1,Game 2,Week 1 | Ada,50,41,91 | Bo,44,58,102');
  expect(await inShort(file)).toMatch(/"Game 1" and "Week 1" stand for the same round/);
});

test('a house record is asked about', async () => {
  const file = 'Name,Week 1,Week 2 | Ada,50,41 | Bo,44,38 | Cy,29,33 | House record,52,57';
  expect(await answered(file, ['No, leave it out'])).toBe('Ada 2/2, Bo 1/2, Cy 0/2');
});

test('a visiting team under Against is nobody at the table', async () => {
  const file = 'Week,Player,Against,Score | 1,Ada,Crown,50 | 1,Bo,Crown,41';
  expect(await answered(file, [])).toBe('Ada 1/1, Bo 0/1');
});

test('the subtotal of a month with one round so far is asked about with the last', async () => {
  const file = 'Name,6 Jan,13 Jan,January,3 Feb,February | Ada,50,41,91,33,33 | Bo,44,58,102,29,29';
  expect(await answered(file, ['No, leave them out'])).toBe('Ada 2/3, Bo 1/3');
});

test('a fee is not asked about as a player', async () => {
  const file = 'Date,Ada,Bo,Fee | 6 Jan,31,42,10 | 13 Jan,28,35,10';
  expect(await answered(file, [])).toBe('Bo 2/2, Ada 0/2');
});
