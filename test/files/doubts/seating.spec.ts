// Who sat together, going by tables, blocks and times. Opponents and lists have specs of their own.
import {
  answered,
  asked,
  csv,
  expectAsked,
  expectUnasked,
  inShort,
  read,
} from '../../support/result-files.js';

const PAIRS = 'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1';
const MERGED = 'Ada 1/1, Bo 0.67/1, Cy 0.33/1, Di 0/1';

describe('blocks of rows', () => {
  test.each([
    ['an empty row', 'Round,Player,Score | 1,Ada,90 | 1,Bo,80 |  | 1,Cy,70 | 1,Di,60', MERGED],
    ['divisions', 'Player,R1 | Division A | Ada,90 | Bo,80 | Division B | Cy,70 | Di,60', MERGED],
    [
      'titles and headers',
      'Gold | Player,R1 | Ada,90 | Bo,80 |  | Silver | Player,R1 | Cy,70 | Di,60',
      MERGED,
    ],
    [
      'titles that may be names',
      'Player,R1 | Gold | Ada,90 | Bo,80 |  | Silver | Cy,70 | Di,60',
      expect.any(String),
    ],
    [
      'divisions that share table numbers',
      'Table,Player,Score | Div 1 | 1,Ada,90 | 1,Bo,80 | Div 2 | 1,Cy,70 | 1,Di,60',
      MERGED,
    ],
  ])('are asked about where they are parted by %s', async (_, text, together) => {
    await expectAsked(text, /blocks/, [PAIRS, together]);
  });

  test.each([
    ['one division', 'Player,R1 | Division A | Ada,90 | Bo,80', 'Ada 1/1, Bo 0/1'],
    [
      'a player called Joy Division',
      'Player,R1 | Ada,90 | Joy Division | Bo,80',
      'Ada 1/1, Bo 0/1, Joy Division 0/0',
    ],
    [
      'an empty row within a numbered table',
      'Table,Player,Score | 1,Ada,90 | 1,Bo,80 |  | 1,Cy,70 | 1,Di,60',
      MERGED,
    ],
    [
      'an empty row between rounds',
      'Round,Player,Score | 1,Ada,90 | 1,Bo,80 |  | 2,Cy,70 | 2,Di,60',
      PAIRS,
    ],
  ])('are not made by %s', async (_, text, expected) => {
    expect(await inShort(csv(text))).toBe(expected);
  });
});

describe('a column that may part merged tables', () => {
  test('is asked about for divisions', async () => {
    const file = 'Division,Player,R1 | A,Ada,90 | A,Bo,80 | B,Cy,70 | B,Di,60';
    await expectAsked(file, /"Division"/, [PAIRS, MERGED]);
  });

  test('is asked about for divisions that share table numbers', async () => {
    const file = 'Division,Table,Player,Score | A,1,Ada,90 | A,1,Bo,80 | B,1,Cy,70 | B,1,Di,60';
    await expectAsked(file, /"Division"/, [PAIRS, MERGED]);
  });

  test('is asked about for rounds within weeks', async () => {
    const file =
      'Week,Round,Table,Player,Score | 1,1,1,Ada,90 | 1,1,1,Bo,80 | 2,1,1,Ada,70 | 2,1,1,Bo,60';
    await expectAsked(file, /"Week"/, ['Ada 2/2, Bo 0/2']);
  });

  test('needs no question for tables that come again on each date', async () => {
    const SEATS = '1,1,Ann,41 | 1,1,Bob,35 | 1,1,Cat,28 | 2,1,Ann,30 | 2,1,Bob,44 | 2,1,Cat,37';
    const night = (date) => SEATS.replace(/(^|\| )/g, `$1${date},`);
    const text = `Date,Game,Table,Player,Score | ${night('6 Jan')} | ${night('13 Jan')}`;
    expect(await answered(text, [])).toBe('Bob 3/4, Ann 2/4, Cat 1/4');
  });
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

describe('a table column beside the rounds', () => {
  test('is asked about under unknown headings', async () => {
    const file = 'Name,T1,R1,T2,R2 | Ada,1,90,1,80 | Bo,1,70,2,60 | Cy,2,20,2,50 | Di,2,40,1,10';
    await expectAsked(file, /"T1".*"T2" say who sat together/, [
      'Ada 2/2, Bo 1/2, Di 1/2, Cy 0/2',
      expect.stringMatching(/^Ada /),
    ]);
  });

  test('is asked about where one serves all rounds', async () => {
    const file = 'Player,Table,R1 | Ada,1,90 | Bo,1,80 | Cy,2,70 | Di,2,60';
    await expectAsked(file, /"Table"/, [PAIRS, MERGED]);
  });
});

describe('a column that is headed like a stage', () => {
  const rows = '1,Ada,90 | 1,Bo,80 | 2,Cy,70 | 2,Di,60';

  test.each(['Leg', 'Heat'])('names the table as %s beside a Score', async (heading) => {
    expect(await inShort(csv(`${heading},Player,Score | ${rows}`))).toBe(PAIRS);
  });

  test.each(['Semi-final,Player,Score', 'Playoff,Player,Points'])(
    'is asked about in %s',
    async (header) => {
      await expectAsked(`${header} | ${rows}`, /Did they play each other/, [PAIRS, MERGED]);
    },
  );

  test.each([
    [
      'Player,Heat,Semi-final,Points | Ada,9,8,6 | Bo,8,10,5 | Cy,7,,2',
      'Bo 1.5/2, Ada 1/2, Cy 0/1',
    ],
    ['Player,Qualifier,Points | Ada,90,0 | Bo,70,2', 'Ada 1/1, Bo 0/1'],
    ['Player,Qualifier,Score | Ada,30,90 | Bo,70,50', 'Ada 1/1, Bo 0/1'],
    ['Week,Player,Legs,Score | 1,Ada,3,90 | 1,Bo,5,70 | 2,Ada,3,45 | 2,Bo,0,30', 'Ada 2/2, Bo 0/2'],
  ])('holds scores only where they can be meant: %s', async (text, expected) => {
    expect(await inShort(csv(text))).toBe(expected);
  });
});

describe('times beside a date', () => {
  const at = (a, b, c, d) =>
    `Date,Player,Score | ${a},Ada,90 | ${b},Bo,80 | ${c},Cy,70 | ${d},Di,60`;

  test.each([
    at('2026-01-06 18:30', '2026-01-06 18:30', '2026-01-06 19:30', '2026-01-06 19:30'),
    at('6 Jan 12:30am', '', '6 Jan 12:30pm', ''),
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
    expect((await asked(text)).outcomes).toEqual([PAIRS, MERGED]);
  });

  test('are asked about where they may be when the scores were sent', async () => {
    const text = at('6 Jan 21:01', '6 Jan 21:01', '6 Jan 21:02', '6 Jan 21:02');
    expect((await asked(text)).outcomes).toEqual([PAIRS, MERGED]);
  });

  test('mean nothing where each seat has its own', async () => {
    const text = at('6 Jan 21:01', '6 Jan 21:02', '6 Jan 21:05', '6 Jan 21:10');
    expect(await inShort(csv(text))).toBe(MERGED);
  });

  test('are not asked about in a column with one for each seat', async () => {
    const file = 'Table,Time,Player,Score | 1,19:01,Ada,90 | 1,19:02,Bo,70';
    await expectUnasked(file);
  });
});

describe('tables in one round', () => {
  const FORM = 'Round,Player 1,Score 1,Player 2,Score 2';

  test.each([
    ['1,Ann,41,Bob,3 | 1,Cat,28,Dan,39 | 1,Bob,30,Ann,41', ['COUNTED_TWICE']],
    ['1,Ann,41,Bob,35 | 1,Cat,28,Dan,39 | 1,Ann,30,Bob,44 | 1,Cat,37,Dan,20', []],
  ])('of the same players in %j have the warnings %j', async (rows, codes) => {
    const { warnings } = await read(csv(`${FORM} | ${rows}`));
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  });
});

test("tables under a form's question are asked about", async () => {
  const file =
    'Week,Which table were you on?,Name,Score | 1,1,Ada,90 | 1,1,Bo,80 | 1,2,Cy,70 | 1,2,Di,60';
  expect(await answered(file, ['No, they are separate tables'])).toBe(
    'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1',
  );
});

test('any column is asked about that parts a table at which players would sit twice', async () => {
  const file =
    'Season,Week,Table,Player,Score | Spring,1,1,Ada,50 | Spring,1,1,Bo,40 | Autumn,1,1,Ada,30 | Autumn,1,1,Bo,45';
  await expectAsked(file, /"Season"/, ['Bo 1/2, Ada 1/2']);
});

test('numbers under an unknown heading are asked about if they count up like tables', async () => {
  const file = (...pods) =>
    `Round,Pod,Player,Score | 1,${pods[0]},Ada,90 | 1,${pods[1]},Bo,80 | 1,${pods[2]},Cy,70 | 1,${pods[3]},Di,60`;
  await expectAsked(file(1, 1, 2, 2), /"Pod"/, [PAIRS, MERGED]);
  expect(await inShort(csv(file(3, 0, 3, 0)))).toBe(MERGED);
});

test('times under any heading are asked about', async () => {
  const file =
    'Date,Start,Player,Score | 6 Jan,18:30,Ada,90 | 6 Jan,18:30,Bo,80 | 6 Jan,19:30,Cy,70 | 6 Jan,19:30,Di,60';
  await expectAsked(file, /"Start"/, [PAIRS, MERGED]);
});

test("a time beside each round is that round's table", async () => {
  const file =
    'Player,Week 1 Time,Week 1,Week 2 Time,Week 2 | Ada,18:30,90,18:30,35 | Bo,18:30,80,19:30,55 | Cy,19:30,70,18:30,15 | Di,19:30,60,19:30,25';
  expect(await answered(file, ['Yes, they are the tables'])).toBe(
    'Ada 2/2, Bo 1/2, Cy 1/2, Di 0/2',
  );
});

describe('numbers under Group', () => {
  const rows = '1,Ada,90 | 1,Bo,80 | 2,Cy,70 | 2,Di,60';

  test.each([
    ['Group,Name,Week 1', ['No, they are separate tables']],
    ['Group,Name,Total', ['Yes, the score is "Total"', 'No, they are separate tables']],
  ])('are no scores in %s', async (header, answers) => {
    expect(await answered(`${header} | ${rows}`, answers)).toBe(PAIRS);
  });

  test('leave a roster a roster', async () => {
    expect(await answered('Name,Group | Ada,1 | Bo,1 | Cy,2', [])).toBe('Ada 0/0, Bo 0/0, Cy 0/0');
  });
});

test('tables under an unknown heading are asked about once the score is known', async () => {
  const file = 'Round,Pod,Player,VP | 1,1,Ada,90 | 1,1,Bo,80 | 1,2,Cy,70 | 1,2,Di,60';
  expect(await answered(file, ['Yes, the score is "VP"', 'No, they are separate tables'])).toBe(
    PAIRS,
  );
});

test.each([
  'Week,Start,Name,Score | 1,7.30,Ada,90 | 1,7.30,Bo,80 | 1,8.30,Cy,70 | 1,8.30,Di,60',
  'Week,Slot,Name,Score | 1,7-8pm,Ada,90 | 1,7-8pm,Bo,80 | 1,8-9pm,Cy,70 | 1,8-9pm,Di,60',
  'Name,Score | 7:00 pm | Ada,90 | Bo,80 | 8:00 pm | Cy,70 | Di,60',
])('sittings are asked about in %s', async (file) => {
  expect((await asked(file)).outcomes).toEqual([PAIRS, MERGED]);
});
