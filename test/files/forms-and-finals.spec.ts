import iconv from 'iconv-lite';
import { answered, csv, fileOf, inShort, read } from '../support/result-files.js';

describe('a row for each table', () => {
  const SENT = 'ID,Start time,Completion time,Email,Name';

  test.each([
    `${SENT},Round,Player 1,Score 1,Player 2,Score 2 | 1,20:10,20:11,anonymous,,1,Ann,41,Bob,35 | 2,20:15,20:16,anonymous,,2,Ann,44,Bob,30`,
    `${SENT},Round,Table,Player 1 name,Player 1 score,Player 2 name,Player 2 score | 1,20:10,20:11,,Ann,1,1,Ann,41,Bob,35 | 2,20:15,20:16,,Bob,2,1,Ann,44,Bob,30`,
    'Timestamp,Week,Player 1,Player 2,Who won? | 6/1/26 20:10,1,Ann,Bob,Ann | 13/1/26 20:15,2,Bob,Ann,Ann',
    'Week,Home,,,,Away | 1,Ann,41,v,35,Bob | 2,Bob,30,v,44,Ann',
    'Ronda,Jugador 1,Puntos 1,Jugador 2,Puntos 2 | 1,Ann,41,Bob,35 | 2,Bob,30,Ann,44',
    'Ronde,Speler 1,Punten 1,Speler 2,Punten 2 | 1,Ann,41,Bob,35 | 2,Bob,30,Ann,44',
  ])('is read from %j', async (text) => {
    expect(await inShort(csv(text))).toBe('Ann 2/2, Bob 0/2');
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

describe('a column for each player', () => {
  const RIGHT = 'Ann 2/2, Bob 0/2';

  test('is asked about where only the names head the columns', async () => {
    const file = 'Ann,Bob | 41,35 | 44,30 | , | 85,65';
    expect(await answered(file, ['Yes, each column is a player', 'No, leave it out'])).toBe(RIGHT);
  });

  test('is asked about where one holds the subs', async () => {
    const file = 'Date,Ann,Bob,Subs | 6 Jan,41,35,10 | 13 Jan,44,30,12';
    expect(await answered(file, ['No, leave it out'])).toBe(RIGHT);
  });

  test('is asked about where a row counts the wins', async () => {
    const file = 'Date,Ann,Bob | 6 Jan,41,35 | 13 Jan,44,30 | Total,85,65 | Games won,2,0';
    expect(await answered(file, ['Yes, leave them out'])).toBe(RIGHT);
  });

  test('names the dates that are none', async () => {
    const file = csv('Date,Ann,Bob | 23 Dec,41,35 | Xmas Eve,44,30 | Boxing Day,28,37');
    expect(await inShort(file)).toMatch(/^3: The round "Xmas Eve" .*, 4: The round "Boxing Day"/);
  });

  test('says on which sheet a row of sums is', async () => {
    const week = 'Game,Ann,Bob | 1,41,35 | 2,44,30';
    const { doubt } = await read(fileOf({ 'Week 1': week, 'Week 2': `${week} | 3,85,65` }));
    expect(doubt.question).toMatch(/^Sheet "Week 2": Row 4 has the sum/);
  });

  test('has its row of sums asked about though other rows are skipped', async () => {
    const file = csv('Game,Ann,Bob | 1,41,35 | 2,44,30 | 3,85,65 | 4,99,98');
    const { doubt } = await read(file, { sheets: [{ skipRows: [5] }] });
    const [no, yes] = doubt.choices;
    expect(await inShort(file, no.layout)).toBe(RIGHT);
    expect(await inShort(file, yes.layout)).toBe('Ann 3/3, Bob 0/3');
  });
});

test('a par is asked about in a league where most names have a word such as Ladies', async () => {
  const file =
    'Team,Week 1 | Crown Ladies,41 | Swan Ladies,35 | Plough Ladies,28 | Bell Ladies,47 | Par,39';
  const { doubt } = await read(csv(file));
  expect(doubt.question).toMatch(/^"Par" is named like a figure/);
});

test.each([
  ['macintosh', 'Siobhán', 'a Mac'],
  ['macintosh', 'René', 'a Mac'],
  ['macintosh', 'Jürgen', 'a Mac'],
  ['cp850', 'Bärbel', 'DOS'],
])('a file in %s is asked about, by the name %s', async (encoding, name, source) => {
  const file = iconv.encode(csv(`Player,Week 1 | ${name},41 | Bob,35`), encoding);
  const { doubt } = await read(file);
  const { layout } = doubt.choices.find(
    ({ label }) => label === `${name} (Western European, from ${source})`,
  );
  expect(await inShort(file, layout)).toBe(`${name} 1/1, Bob 0/1`);
});

describe('a sheet for each week', () => {
  test.each([
    ['1-16', '1-9'],
    ['1.16', '1.9'],
    ['16-1', '9-1'],
    ['w-c 16 Jan', 'w-c 9 Jan'],
  ])('may be named %s and %s', async (later, earlier) => {
    const { notes, standings } = await read(
      fileOf({
        [later]: 'Name,Score | Ann,41 | Bob,35',
        [earlier]: 'Name,Score | Ann,44 | Bob,30',
      }),
    );
    expect(notes).toContain('"9 Jan" is round 1, "16 Jan" is round 2.');
    expect(standings[0]).toMatchObject({ name: 'Ann', points: 2 });
  });

  test("gives a name the first sheet's spelling", async () => {
    const sheets = {
      'Week 1': 'Name,Score | Bob,35 | Ann,41',
      'Week 2': 'Name,Score | ann,44 | Bob,30',
    };
    expect(await inShort(fileOf(sheets))).toBe('Ann 2/2, Bob 0/2');
  });
});

test.each([
  ['#,Name | 1,Ann | 2,Bob', 'Ann 0/0, Bob 0/0'],
  ['Week,What is your name?,What was your score? | 1,Ann,41 | 1,Bob,35', 'Ann 1/1, Bob 0/1'],
])('the headings of %j raise no question', async (text, expected) => {
  expect(await inShort(csv(text))).toBe(expected);
});
