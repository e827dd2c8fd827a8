// Which numbers are scores.
import {
  answered,
  asked,
  csv,
  expectAsked,
  expectUnasked,
  inShort,
  read,
} from '../../support/result-files.js';

const BOTH = 'Bob 1.5/2, Ann 1/2, Cat 0.5/2';
const ANN = 'Ann 1/1, Bob 0.5/1, Cat 0/1';

describe('scores under another heading', () => {
  const FIRST_WEEK = 'Ann,41 | Bob,35 | Cat,28';
  const SECOND_WEEK = 'Ann,30 | Bob,44 | Cat,37';
  const WEEKS = 'Player,Week 1,Week 2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
  const SEATS = '1,1,Ann,41 | 1,1,Bob,35 | 1,1,Cat,28 | 2,1,Ann,30 | 2,1,Bob,44 | 2,1,Cat,37';
  const TONIGHT = 'Yes, the score is "Tonight"';
  const TOTAL = 'Yes, the score is "Total"';

  const sheets = (header, [first, second] = ['Week 1', 'Week 2']) => ({
    [first]: `${header} | ${FIRST_WEEK}`,
    [second]: `${header} | ${SECOND_WEEK}`,
  });

  test.each([
    [sheets('Name,Tonight'), [TONIGHT]],
    [sheets('Name,Total'), [TOTAL]],
    [sheets('Who,Score'), ['Under "Who"']],
    [{ Players: 'Name | Ann | Bob | Cat', ...sheets('Name,Tonight') }, [TONIGHT]],
    [{ Totals: 'Name,Total | Bob,79 | Ann,71 | Cat,65', ...sheets('Name,Total') }, [TOTAL]],
    [{ ...sheets('Name,Score'), 'Week 2': `Name,Tonight | ${SECOND_WEEK}` }, [TONIGHT]],
    [
      { ...sheets('Name,Score', ['Week 1', 'Xmas']), Xmas: `Name,Tonight | ${SECOND_WEEK}` },
      ['All of them', TONIGHT],
    ],
    [{ Games: WEEKS, Phones: 'Name,Extension | Ann,4410 | Bob,4415' }, []],
    [sheets('Name,Tonight', ['Crown', 'Swan']), ['All of them', TONIGHT]],
    [sheets('Who,Score', ['Crown', 'Swan']), ['All of them', 'Under "Who"']],
    [
      {
        'Week 1': 'Name,B/F,Scored,Total | Ann,0,41,41 | Bob,0,35,35 | Cat,0,28,28',
        'Week 2': 'Name,B/F,Scored,Total | Ann,41,30,71 | Bob,35,44,79 | Cat,28,37,65',
      },
      ['Yes, the score is "Scored"'],
    ],
    [`Round,Table,Player,Total | ${SEATS}`, [TOTAL]],
    [{ Players: 'Name | Ann | Bob', Games: `Round,Table,Player,Total | ${SEATS}` }, [TOTAL]],
    [{ Subs: 'Week,Name,Amount | 1,Ann,20 | 1,Bob,15', Games: WEEKS }, []],
    [`Round,Table,Player,Pins | ${SEATS}`, ['Yes, the score is "Pins"']],
  ])('count on every sheet of %j after %j', async (given, answers) => {
    expect(await answered(given, answers)).toBe(BOTH);
  });

  test('are not looked for in a roster of ages and fees', async () => {
    const roster = 'Name,Age,Total paid | Ann,41,20 | Bob,35,15';
    expect(await answered(roster, [])).toBe('Ann 0/0, Bob 0/0');
  });

  test.each([
    'Round,Player,Opponent,For,Against,Result | 1,Ann,Bob,7,4,W | 1,Bob,Ann,4,7,L',
    'Round,Player,Opponent,For,Against | 1,Ann,Bob,7,4 | 1,Bob,Ann,4,7',
  ])('are those under For in %j', async (text) => {
    expect((await read(csv(text))).standings).toMatchObject([
      { name: 'Ann', points: 1, totalScore: 7 },
      { name: 'Bob', points: 0, totalScore: 4 },
    ]);
  });
});

describe('a rival to the column of scores', () => {
  test('is asked about beside league points', async () => {
    const file = 'Table,Player,Points,Dice total | 1,Ada,3,70 | 1,Bo,0,20 | 2,Cy,3,90 | 2,Di,0,60';
    await expectAsked(file, /"Dice total" and "Points"/, [
      'Cy 1/1, Ada 1/1, Di 0/1, Bo 0/1',
      'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1',
    ]);
  });

  test('a grand total is offered beside the parts of a score', async () => {
    const file =
      'Game,Table,Player,Upper score,Bonus,Lower score,Grand total | ' +
      '1,1,Ada,60,0,150,210 | 1,1,Bo,63,35,120,218 | 1,1,Cy,70,35,100,205';
    expect(await answered(file, ['Yes, the score is "Grand total"'])).toBe(
      'Bo 1/1, Ada 0.5/1, Cy 0/1',
    );
  });

  test('is not a part of the score', async () => {
    const file = 'Round,Player,Upper,Lower,Score | 1,Ann,11,30,41 | 1,Bob,15,20,35 | 1,Cat,8,20,28';
    expect(await inShort(csv(file))).toBe(ANN);
  });

  test.each([
    'Name,Wk 1 score,Wk 1 pts,Wk 2 score,Wk 2 pts',
    ',Week 1,,Week 2, | Name,Score,Points,Score,Points',
  ])("a round's points are ignored beside its score under %s", async (header) => {
    const { standings } = await read(csv(`${header} | Ada,4350,2,4000,2 | Bo,3100,1,2950,1`));
    expect(standings[0]).toMatchObject({ name: 'Ada', played: 2, totalScore: 8350 });
  });
});

describe('a running score', () => {
  test('points that are a running total are asked about', async () => {
    const file =
      'Week,Name,Points,Tonight | 1,Ada,90,90 | 1,Bo,41,41 | 2,Ada,120,30 | 2,Bo,93,52 | ' +
      '3,Ada,145,25 | 3,Bo,137,44';
    expect(await answered(file, ['The score is "Tonight"'])).toBe('Bo 2/3, Ada 1/3');
  });

  test("the season's score so far is not the game's", async () => {
    const file =
      'Round,Table,Player,Points,Score (season) | 1,1,Ada,50,50 | 1,1,Bo,20,20 | 2,1,Ada,10,60 | 2,1,Bo,30,50';
    expect(await answered(file, [])).toBe('Ada 1/2, Bo 1/2');
  });

  test("a season's total on each row is ignored", async () => {
    const file =
      'Round,Player,Points,Total | 1,Ada,90,170 | 1,Bo,70,130 | 2,Ada,80,170 | 2,Bo,60,130';
    expect(await inShort(csv(file))).toBe('Ada 2/2, Bo 0/2');
  });
});

describe('rounds under unknown headings', () => {
  test.each([
    ['alone', 'Team,Crown,Swan,Points | Ann,41,30,9 | Bob,35,44,6 | Cat,28,37,4'],
    [
      'and games played',
      'Team,Crown,Swan,Pld,Points | Ann,41,30,2,9 | Bob,35,44,2,6 | Cat,28,37,2,4',
    ],
    [
      'and a reference',
      'Ref,Team,Crown,Swan,Points | 9001,Ann,41,30,9 | 9002,Bob,35,44,6 | 9003,Cat,28,37,4',
    ],
  ])('are asked about beside league points %s', async (_, text) => {
    expect((await asked(text)).byAnswer).toMatchObject({
      'Yes, each column is a round': BOTH,
      'No, count only "Points"': ANN,
    });
  });

  test.each([
    ['alone', 'Team,Crown,Swan,Pts | Ann,41,30,71 | Bob,35,44,79 | Cat,28,37,65'],
    [
      'and games played',
      'Team,Crown,Swan,Pld,Pts | Ann,41,30,2,71 | Bob,35,44,2,79 | Cat,28,37,2,65',
    ],
  ])('are asked about beside their sum %s', async (_, text) => {
    expect(await answered(text, ['Yes, each column is a round'])).toBe(BOTH);
  });

  test.each([
    ['counts of turns', 'Player,Turns,Busts,Score | Ann,9,3,4100 | Bob,9,4,3500 | Cat,8,6,2800'],
    ['ages and ratings', 'Player,Age,Rating,Score | Ann,30,35,41 | Bob,52,40,35 | Cat,47,38,28'],
  ])('are not seen in %s', async (_, text) => {
    expect(await inShort(csv(text))).toBe(ANN);
  });
});

describe('a score with an adjustment', () => {
  test('is asked about where a bonus changes the winner', async () => {
    const file = 'Player,Score,Bonus,Total | Ann,41,0,41 | Bob,35,10,45';
    expect(await answered(file, ['The score is "Total"'])).toBe('Bob 1/1, Ann 0/1');
  });

  test('is asked about where a handicap changes the winner', async () => {
    const file = 'Player,Score,Hcp,Net | Ann,41,9,32 | Bob,35,1,34';
    expect(await answered(file, ['The score is "Net"'])).toBe('Bob 1/1, Ann 0/1');
  });

  test('is not where the order stays the same', async () => {
    const file = 'Player,Score,Bonus,Total | Ann,41,5,46 | Bob,35,0,35 | Cat,28,5,33';
    expect(await inShort(csv(file))).toBe(ANN);
  });
});

describe('numbers that would be ignored', () => {
  const top = (name) => expect.stringMatching(new RegExp(`^${name} `));

  test('are asked about under a Final that everyone has', async () => {
    const file = 'Player,R1,R2,Final | Ada,900,800,200 | Bo,700,600,950';
    await expectAsked(file, /"Final" look like scores/, [top('Bo'), top('Ada')]);
  });

  test('are asked about in a round with an odd name', async () => {
    const file = 'Player,R1,Xmas cup,R2 | Ada,900,100,800 | Bo,700,600,500';
    await expectAsked(file, /"Xmas cup"/, ['Ada 2/3, Bo 1/3', 'Ada 2/2, Bo 0/2']);
  });

  test('are asked about beside a roster', async () => {
    const file = 'Name,Spring,Summer | Ada,900,800 | Bo,700,600';
    await expectAsked(file, /"Spring", "Summer"/, [
      'Ada 2/2, Bo 0/2',
      'Ada 1/1, Bo 0/1',
      'Ada 1/1, Bo 0/1',
      'Ada 0/0, Bo 0/0',
    ]);
  });

  test('are not where they are worked out from the rounds', async () => {
    const file = 'Player,R1,R2,Top,Σ,Lane | Ada,900,300,900,1200,1 | Bo,700,800,800,1500,2';
    await expectUnasked(file);
  });
});

describe('a score with a mark', () => {
  test('is asked about', async () => {
    await expectAsked('Player,R1 | Ada,45* | Bo,30', /"45\*" has a mark/, ['Ada 1/1, Bo 0/1']);
  });
});

describe('a later stage beside one Score column', () => {
  const ROWS = 'Ada,1,90,40 | Bo,1,70, | Cy,2,85,55 | Di,2,60,';

  test.each(['Table,Score,Final', 'Heat,Score,Final', 'Heat,Heat score,Final score'])(
    'is asked about under %s',
    async (headings) => {
      const file = `Player,${headings} | ${ROWS}`;
      expect(await answered(file, ['Yes, each column is a round'])).toBe(
        'Cy 2/2, Ada 1/2, Bo 0/1, Di 0/1',
      );
    },
  );

  test('can be left out', async () => {
    const file = `Player,Table,Score,Final | ${ROWS}`;
    expect(await answered(file, ['No, leave them out'])).toBe('Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1');
  });

  test('does not push the first round out', async () => {
    const file =
      'Player,Heat,Score,Semi-final,Final | Ada,1,90,40,33 | Bo,1,70,20, | Cy,2,85,55,30 | Di,2,60,,';
    expect(await answered(file, ['Yes, each column is a round'])).toBe(
      'Ada 2.5/3, Cy 2/3, Bo 0/2, Di 0/1',
    );
  });

  test('is no doubt beside numbered rounds and their Points', async () => {
    const file =
      'Player,Points,Week 1,Week 2,Final | Ada,60,90,40,33 | Bo,30,70,20, | Cy,50,85,55,30';
    expect(await answered(file, [])).toBe('Ada 2.5/3, Cy 1.5/3, Bo 0/2');
  });
});

describe('scores in brackets', () => {
  test("are asked about where they are each player's worst", async () => {
    const file = 'Player,Week 1,Week 2,Week 3 | Ada,50,(30),45 | Bo,(20),25,48';
    await expectAsked(file, /in brackets/, ['Ada 2/3, Bo 1/3', 'Bo 2/3, Ada 1/3']);
  });

  test('are asked about beside guests, and a score that is really below 0', async () => {
    const file = 'Player,Week 1,Week 2 | Cy,-5, | Di,33, | Ed,,21 | Ada,50,(30) | Bo,(20),25';
    expect((await read(csv(file))).doubt.question).toContain('in brackets');
  });

  test('are below 0 where only one of several players has any', async () => {
    const file = 'Player,Week 1,Week 2 | Ada,500,(300) | Bo,200,250 | Cy,100,0';
    expect(await answered(file, [])).toBe('Bo 1.5/2, Ada 1/2, Cy 0.5/2');
  });
});

test('a total that runs on from sheet to sheet is asked about', async () => {
  const file = {
    'Week 1': 'Name,Tonight,Points | Ada,50,50 | Bo,20,20',
    'Week 2': 'Name,Tonight,Points | Ada,30,80 | Bo,45,65',
  };
  await expectAsked(file, /total so far/, ['Ada 1/2, Bo 1/2', 'Ada 2/2, Bo 0/2']);
});

test('T1 and S1 are offered as a table and a score', async () => {
  const file = 'Player,T1,S1,T2,S2 | Ada,1,9,1,4 | Bo,1,5,2,7 | Cy,2,8,1,6 | Di,2,3,2,12';
  expect(await answered(file, ['Yes, with the tables under "T1", "T2"'])).toBe(
    'Cy 2/2, Di 1/2, Ada 1/2, Bo 0/2',
  );
});

test('an x for a score is told how to mark an absence', async () => {
  expect(await inShort(csv('Player,Week 1 | Ada,90 | Bo,70 | Cy,x'))).toContain('write abs');
});
