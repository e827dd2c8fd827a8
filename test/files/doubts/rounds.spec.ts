// Which rounds were played, in what order, and which is the final.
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

describe('a round of zeros', () => {
  test('is asked about', async () => {
    const file = 'Round,Table,Player,Score | 1,1,Ada,90 | 1,1,Bo,70 | 2,1,Ada,0 | 2,1,Cy,0';
    await expectAsked(file, /0 in round 2/, [
      'Ada 1/1, Bo 0/1, Cy 0/0',
      'Ada 1.5/2, Cy 0.5/1, Bo 0/1',
    ]);
  });

  test('is asked about by its date', async () => {
    const file = 'Date,Ada,Bo | 6 Jan,90,70 | 13 Jan,0,0 | 20 Jan,0,0';
    await expectAsked(file, /"13 Jan", "20 Jan"/, ['Ada 1/1, Bo 0/1', 'Ada 2/3, Bo 1/3']);
  });

  test('is not asked about in an export', async () => {
    const file = 'Round,Table,Player,Score,Place | 1,1,Ada,0, | 1,1,Bo,0,';
    await expectUnasked(file);
  });
});

describe('a 0-0', () => {
  const GAMES = 'Round,Player 1,Score 1,Player 2,Score 2';
  const PLAYED = '1,Ann,3,Bob,1 | 1,Cat,2,Dan,0';
  const TO_COME = {
    'Not played yet': 'Ann 2/2, Cat 1/2, Bob 0/1, Dan 0/1',
    'Played, and everyone drew': 'Ann 2/2, Cat 1/2, Bob 0.5/2, Dan 0.5/2',
  };
  const week = (...games) => ['Player 1,Score 1,Player 2,Score 2', ...games].join(' | ');

  test('is asked about among large scores', async () => {
    const file = `${GAMES} | 1,Ann,410,Bob,350 | 1,Cat,0,Dan,0`;
    expect(await answered(file, ['Not played yet'])).toBe('Ann 1/1, Bob 0/1, Cat 0/0, Dan 0/0');
  });

  test.each([
    ['at the end of the last round', `${GAMES} | ${PLAYED} | 2,Ann,2,Cat,1 | 2,Bob,0,Dan,0`],
    [
      'in a last round that is listed first',
      `${GAMES} | 2,Ann,2,Cat,1 | 2,Bob,0,Dan,0 | ${PLAYED}`,
    ],
    [
      'that are all well above 0',
      `${GAMES} | 1,Ann,9,Bob,7 | 1,Cat,8,Dan,5 | 2,Bob,0,Dan,0 | 2,Ann,6,Cat,4`,
    ],
    [
      'on the last sheet',
      {
        'Week 1': week('Ann,3,Bob,1', 'Cat,2,Dan,0'),
        'Week 2': week('Ann,2,Cat,1', 'Bob,0,Dan,0'),
      },
    ],
  ])('is asked about among small scores %s', async (_, given) => {
    expect((await asked(given)).byAnswer).toMatchObject(TO_COME);
  });

  test.each([
    [
      'in an earlier round',
      `${GAMES} | 1,Ann,2,Cat,1 | 1,Bob,0,Dan,0 | 2,Ann,3,Bob,1 | 2,Cat,2,Dan,0`,
    ],
    [
      'on an earlier sheet',
      {
        'Week 1': week('Ann,2,Cat,1', 'Bob,0,Dan,0'),
        'Week 2': week('Ann,3,Bob,1', 'Cat,2,Dan,0'),
      },
    ],
  ])('is a draw among small scores %s', async (_, given) => {
    expect(await inShort(fileOf(given))).toBe(TO_COME['Played, and everyone drew']);
  });

  test('is a draw above a game with small scores', async () => {
    expect(await inShort(csv(`${GAMES} | 1,Cat,0,Dan,0 | 1,Ann,3,Bob,1`))).toBe(
      'Ann 1/1, Cat 0.5/1, Dan 0.5/1, Bob 0/1',
    );
  });
});

describe('dates', () => {
  const top = (name) => expect.stringMatching(new RegExp(`^${name} `));

  test('are asked about where they are in no order', async () => {
    const file = 'Date,Ada,Bo | 3/2/26,90,70 | 1/4/26,80,20 | 2/1/26,50,40';
    await expectAsked(file, /month is written first/, [top('Ada'), top('Ada')]);
  });

  test.each([
    ['1-16', '1-9'],
    ['1.16', '1.9'],
    ['16-1', '9-1'],
    ['w-c 16 Jan', 'w-c 9 Jan'],
  ])('order the sheets %s and %s', async (later, earlier) => {
    const { notes, standings } = await read(
      fileOf({
        [later]: 'Name,Score | Ann,41 | Bob,35',
        [earlier]: 'Name,Score | Ann,44 | Bob,30',
      }),
    );
    expect(notes).toContain('"9 Jan" is round 1, "16 Jan" is round 2.');
    expect(standings[0]).toMatchObject({ name: 'Ann', points: 2 });
  });

  test('that are none are named', async () => {
    const file = csv('Date,Ann,Bob | 23 Dec,41,35 | Xmas Eve,44,30 | Boxing Day,28,37');
    expect(await inShort(file)).toMatch(/^3: The round "Xmas Eve" .*, 4: The round "Boxing Day"/);
  });
});

describe('a table named Final', () => {
  const HEAT = `Round,Table,Player,Score | 1,1,Ann,41 | 1,1,Bob,35 | 1,1,Cat,28`;

  test('is asked about where a round follows it', async () => {
    const file = `${HEAT} | 2,Final,Ann,20 | 2,Final,Bob,21 | 3,1,Ann,9 | 3,1,Cat,8`;
    expect((await asked(file)).byAnswer).toMatchObject({
      'Yes, it is the final': 'Bob 1.5/2, Ann 2/3, Cat 0/2',
      'No, it counts like any other': 'Ann 2/3, Bob 1.5/2, Cat 0/2',
    });
  });

  test('is asked about beside a plate', async () => {
    const file = `${HEAT} | 2,Final,Bob,21 | 2,Final,Cat,22 | 2,Plate,Ann,30 | 2,Plate,Dan,9`;
    expect((await asked(file)).byAnswer).toMatchObject({
      'Yes, it is the final': 'Cat 1/2, Bob 0.5/2, Ann 2/2, Dan 0/1',
      'No, it counts like any other': 'Ann 2/2, Cat 1/2, Bob 0.5/2, Dan 0/1',
    });
  });

  test('is not asked about where the leader wins it', async () => {
    expect(await inShort(csv(`${HEAT} | 2,Final,Ann,21 | 2,Final,Bob,20`))).toBe(
      'Ann 2/2, Bob 0.5/2, Cat 0/1',
    );
  });

  test('is not asked about in an export', async () => {
    const file =
      'Round,Table,Player,Score,Place | 1,1,Ann,41, | 1,1,Bob,35, | 2,final,Bob,2, | 2,final,Cat,3,';
    expect(await inShort(csv(file))).toBe('Ann 1/1, Cat 1/1, Bob 0/2');
  });

  test('is noted', async () => {
    const { notes } = await read(csv('Round,Table,Player,Score | 3,Final,Ann,20 | 3,Final,Bob,21'));
    expect(notes).toContainEqual(expect.stringMatching(/named Final .* round 3/));
  });
});

describe('a final under another name', () => {
  const GAMES = '1,Ann,41 | 1,Bob,35 | 1,Cat,28';
  const season = (first, second, last) =>
    ['Round,Table,Player,Score', GAMES.replaceAll(/(^| )1,/g, `$1${first},1,`)]
      .concat(GAMES.replaceAll(/(^| )1,/g, `$1${second},1,`))
      .concat(`${last},1,Ann,30 | ${last},1,Cat,44`)
      .join(' | ');
  const AS_FINAL = 'Cat 1/3, Ann 2/3, Bob 1/2';

  test.each([
    ['Heat 1', 'Heat 2', 'Cup Final'],
    ['1', '2', 'F'],
    ['1', '2', 'Championship'],
    ['QF', 'SF', 'F'],
    ['6 Jan', '13 Jan', 'Finals Night'],
  ])('after %s and %s, %s is asked about, and comes last', async (...rounds) => {
    const file = season(...rounds);
    expect(await answered(file, ['Yes, it is the final'])).toBe(AS_FINAL);
    expect(await answered(file, ['No, it counts like any other'])).toMatch(/^Ann 2\/3/);
    const { notes } = await read(csv(file), { finalTables: 'FINAL' });
    expect(notes.join()).toContain(`"${rounds[2].toLowerCase()}" is round 3`);
  });

  test('may be a sheet', async () => {
    const week = `Table,Player,Score | ${GAMES}`;
    const last = 'Table,Player,Score | 1,Ann,30 | 1,Cat,44';
    const file = { 'Week 1': week, 'Week 2': week, 'Finals Night': last };
    expect(await answered(file, ['All of them', 'Yes, it is the final'])).toBe(AS_FINAL);
  });

  test('may be a column', async () => {
    const file = 'Player,Game 1,Game 2,Championship | Ann,41,41,30 | Bob,35,35, | Cat,28,28,44';
    expect(await answered(file, ['Yes, it is a round', 'Yes, it is the final'])).toBe(AS_FINAL);
  });

  test('is not the final standings', async () => {
    const { doubt } = await read(csv(season('1', '2', 'Final standings')));
    expect(doubt.question).toMatch(/standings and not results/);
  });

  test('and any other name stays where the file has it', async () => {
    const { notes } = await read(csv(season('Heat 1', 'Heat 2', 'Showdown')));
    expect(notes.join()).toContain('"showdown" is round 3');
  });
});

describe('two games on one night', () => {
  const scores = 'Ada,90,30,80,65 | Bo,70,45,20,15';
  test.each([
    'Player,6 Jan,6 Jan,13 Jan,13 Jan',
    ',Week 1,,Week 2, | Player,Game 1,Game 2,Game 1,Game 2',
    'Player,6 Jan,,13 Jan, | ,G1,G2,G1,G2',
  ])('under %s are asked about', (header) =>
    expectAsked(`${header} | ${scores}`, /^Two columns stand for/, [
      'Ada 3/4, Bo 1/4',
      'Ada 2/2, Bo 0/2',
    ]),
  );

  test('each have their own tables', async () => {
    const file =
      'Player,R1 table,R1 score,R1 table,R1 score | Ada,1,90,1,35 | Bo,1,70,2,45 | Cy,2,60,1,95 | Di,2,50,2,15';
    expect(await answered(file, ['Yes, each game counts'])).toBe('Cy 2/2, Ada 1/2, Bo 1/2, Di 0/2');
  });
});

describe("a form's timestamps", () => {
  const ONE_ROUND = 'Ada 1/1, Bo 0.67/1, Cy 0.33/1, Di 0/1';
  const form = (heading, round) =>
    `Timestamp,${heading},Name,Score | 2026-01-06 22:03,${round},Ada,90 | 2026-01-06 23:58,${round},Bo,80 | ` +
    `2026-01-07 00:01,${round},Cy,70 | 2026-01-08 09:13,${round},Di,60`;

  test.each([
    ['Date played', '2026-01-06'],
    ['Date of game', '6 Jan'],
    ['Which week is this for?', '3'],
    ['League week', 'Week 3'],
  ])('give way to the column %s', async (heading, round) => {
    expect(await answered(form(heading, round), [])).toBe(ONE_ROUND);
  });

  test.each(['Week total', 'Best round', 'Farkles per round', 'Date joined'])(
    'do not give way to the column %s',
    async (heading) => {
      const file = `Timestamp,Name,Score,${heading} | 6 Jan 21:03,Ada,90,5 | 6 Jan 21:07,Bo,80,5 | 13 Jan 21:11,Ada,20,5 | 13 Jan 21:12,Bo,30,5`;
      expect(await answered(file, [])).toBe('Ada 1/2, Bo 1/2');
    },
  );

  test('are one round for late forms, and another for the next game', async () => {
    const file =
      'Timestamp,Name,Score | 7 Jan 21:03,Ada,90 | 7 Jan 21:04,Bo,80 | 8 Jan 09:01,Cy,70 | 10 Jan 21:03,Ada,55 | 10 Jan 21:08,Bo,35';
    expect(await answered(file, ['Yes, those were sent late'])).toBe('Ada 2/2, Bo 0.5/2, Cy 0/1');
  });

  test('are one round over the next days, if the organiser says so', async () => {
    expect(await answered(form('Mood', ''), ['Yes, those were sent late'])).toBe(ONE_ROUND);
  });

  test('give way in a form that has start and completion times', async () => {
    const game = (week) => `1/6/26 21:10,1/6/26 21:11,Week ${week},Ada,${week}0,Bo,7`;
    const file = `Start time,Completion time,Which week is this for?,Player 1,Score 1,Player 2,Score 2 | ${game(1)} | ${game(2)}`;
    expect((await read(csv(file))).layout.sheets[0].columns[2]).toBe('ROUND');
  });

  test('are asked about where a game is sent again, and that then has a warning', async () => {
    const file = csv(
      'Timestamp,Player 1,Score 1,Player 2,Score 2 | 6 Jan 21:11,Ada,50,Bo,72 | 6 Jan 21:20,Cy,31,Di,88 | 7 Jan 10:02,Cy,91,Di,88',
    );
    const { doubt } = await read(file);
    const { warnings } = await read(file, doubt.choices[0].layout);
    expect(warnings.map(({ code }) => code)).toEqual(['COUNTED_TWICE']);
  });

  test('are asked about across New Year', async () => {
    const file =
      'Timestamp,Name,Score | 31 Dec 23:52,Ada,90 | 31 Dec 23:58,Bo,80 | 1 Jan 00:01,Cy,70 | 1 Jan 00:03,Di,60';
    await expectAsked(file, /sent on "31 Dec"/, [ONE_ROUND, 'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1']);
  });

  test.each([
    [
      'the same players play again',
      '6 Jan 21:03,Ada,90 | 6 Jan 21:04,Bo,80 | 7 Jan 21:03,Ada,70 | 7 Jan 21:08,Bo,60',
      'Ada 2/2, Bo 0/2',
    ],
    [
      'the times are appointed',
      '6 Jan 19:30,Ada,90 | 6 Jan 19:30,Bo,80 | 7 Jan 19:30,Cy,70 | 7 Jan 19:30,Di,60',
      'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1',
    ],
  ])('are two rounds on two days where %s', async (_, rows, expected) => {
    expect(await answered(`Timestamp,Name,Score | ${rows}`, [])).toBe(expected);
  });
});

test.each([
  'Week,Player,Game 1,Game 2 | 2,Ada,50,61 | 2,Bo,40,45',
  'Red Lion - Week 2 | Player,Game 1,Game 2 | Ada,50,61 | Bo,40,45',
])('the games of one week are of its round: %s', async (text) => {
  const { notes } = await read(csv(text));
  expect(notes).toContain('In round 2, "Ada" has more than one table. All count.');
});

test('months are rounds', async () => {
  const { notes } = await read(
    csv('Month,Player,Score | Jan,Ada,90 | Jan,Bo,70 | Feb,Ada,20 | Feb,Bo,30'),
  );
  expect(notes).toContain('"jan" is round 1, "feb" is round 2.');
});

test('days under their months are the rounds', async () => {
  const file = ',January,,February, | Name,7,14,4,11 | Ada,50,31,62,44 | Bo,40,45,38,30';
  expect(await answered(file, [])).toBe('Ada 3/4, Bo 1/4');
});

test.each(['Week,1,2', 'Date,6 Jan,13 Jan'])(
  'games beside %s are those of that round',
  async (labels) => {
    const [heading, first, second] = labels.split(',');
    const file = `${heading},Player,Game 1,Game 2 | ${first},Ada,50,61 | ${first},Bo,40,45 | ${second},Ada,22,60 | ${second},Bo,35,41`;
    expect(await answered(file, [])).toBe('Ada 3/4, Bo 1/4');
  },
);
