// The same results in each shape of file.
import { answered, csv, inShort, read } from '../support/result-files.js';

/** Ada beats Bo and Cy in one round, and in the next Bo beats Ada while Cy is away. */
const ONE_TABLE = 'Ada 1/2, Bo 1.5/2, Cy 0/1'.split(', ').sort().join();
/** Ada beats Bo and Di beats Cy. Then Ada beats Di and Bo beats Cy. */
const PAIRS = 'Ada 2/2,Bo 1/2,Cy 0/2,Di 1/2';

const unranked = async (text) => (await inShort(text)).split(', ').sort().join();

const SAVED = [
  (text) => text,
  (text) => text.replaceAll(',', ';').replaceAll('\n', '\r\n'),
  (text) =>
    `Tuesday league\nName:\tThe Crown\n\n${text.replaceAll(',', '\t').replace(/\d\n/g, '$&\n')}`,
  (text) => text.replace(/^/gm, ','),
];

describe('one table a round is read from', () => {
  test.each([
    'Game,Ada,Bo,Cy | 1,900,700,500 | 2,300,800,',
    'Date,Ada,Bo,Cy,Winner,Total | 13/1/2026,900,700,500,Ada,2100 | 20/1/2026,300,800,-,Bo,1100',
    ',Ada,Bo,Cy | Round 1,900,700,500 | Round 2,300,800,abs | Total,1200,1500,500',
    "Week,Ada's score,Bo's score,Cy's score,Notes | 1,900,700,500,wet | 2,300,800,n/a,",
    'Date,Game,Ada,Bo,Cy | 6 Jan,Farkle,900,700,500 | 6 Jan,Farkle,300,800,',
    'Game,Ada,Bo,Cy,Margin | 1,900,700,500,200 | 2,300,800,,500',
    'Cy,Bo,Ada,Game | 500,700,900,1 | ,800,300,2',
    'Player,Home,R1 score,R2 score | Ada,York,900,300 | Bo,Hull,700,800 | Cy,Ely,500,',
    'Round,Ada,Bo,Cy | 1,1st,2nd,3rd | 2,2nd,1st,',
    'Round,Player,Score | 1,Ada,900 | ,Bo,700 | ,Cy,500 | 2,Ada,300 | ,Bo,800 | ,Cy,absent',
    'Name,Points,Date | Ada,900,Jan 6 2026 | Bo,700,2026-01-06 | Cy,500,6 January 2026 | Ada,300,13 Jan 2026 | Bo,800,13 Jan 2026',
    'Runde,Spieler,Punkte | 1,Ada,900 | 1,Bo,700 | 1,Cy,500 | 2,Ada,300 | 2,Bo,800',
    'Player,Score | Week 1, | Ada,900 | Bo,700 | Cy,500 | Week 2, | Ada,300 | Bo,800',
    'Tue 6 Jan | Player,Score | Ada,900 | Bo,700 | Cy,500 | Tue 13 Jan | Player,Score | Ada,300 | Bo,800',
    'Player,6/1,13/1,20/1 | Ada,900,300, | Bo,700,800, | Cy,500,DNS,',
    'Player,1/6/26,1/13/26,Total | Ada,900,300,1200 | Bo,700,800,1500 | Cy,500,—,500',
    'Name,06.01.2026,13.01.2026 | Ada,900,300 | Bo,700,800 | Cy,500,',
    ',Week 1,Week 2 | Ada,900,300 | Bo,700,800 | Cy,500, | Weekly total,2100,1100 | High score,900,800',
    'Wer,Runde 1,Runde 2 | Ada,900,300 | Bo,700,800 | Cy,500, | Summe,2100,1100',
    'Player,Jan,Feb | Ada,900,300 | Bo,700,800 | Cy,500,',
    'Player,Week 1 (6 Jan),Week 2: 13/1,Week 2 - notes | Ada,900,300,late | Bo,700,800, | Cy,500,,ill',
    'Player,R1 place,R2 Position | Ada,1,2 | Bo,2,1 | Cy,3,',
    'Player,Score 1,Score 2 | Ada,900,300 | Bo,700,800 | Cy,500,',
    'Player,Heat,Semi-final | Ada,900,300 | Bo,700,800 | Cy,500,',
    'Player,Round 1,Round 2,Final | Ada,900,300,1200 | Bo,700,800,1500 | Cy,500,,500',
    'Player,Round 1,Round 2,Final,Handicap | Ada,900,300,2,500 | Bo,700,800,1,400 | Cy,500,,3,600',
    'Date,Game,Player,Score | 6/1/26,Farkle,Ada,900 | ,,Bo,700 | ,,Cy,500 | 13/1/26,Farkle,Ada,300 | ,,Bo,800',
    'Round,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3 | 1,Ada,900,Bo,700,Cy,500 | 2,Ada,300,Bo,800,,0',
  ])('%s', async (text) => {
    for (const save of SAVED) expect(await unranked(save(csv(text)))).toBe(ONE_TABLE);
  });
});

describe('two tables a round are read from', () => {
  const games = (row) =>
    [
      [1, 1, 'Ada', 900, 'Bo', 700],
      [1, 2, 'Cy', 200, 'Di', 400],
      [2, 1, 'Ada', 800, 'Di', 100],
      [2, 2, 'Bo', 600, 'Cy', 500],
    ]
      .map((game) => ` | ${row(...game)}`)
      .join('');
  const byPlayer = ' | Ada,1,900,1,800 | Bo,1,700,2,600 | Cy,2,200,2,500 | Di,2,400,1,100';
  test.each([
    'Round,Player 1,Score,Player 2,Score' + games((r, t, a, x, b, y) => [r, a, x, b, y]),
    'Week,Table,Player A,Player B,Score A,Score B,Winner' +
      games((r, t, a, x, b, y) => [r, t, a, b, x, y, x > y ? a : b]),
    'Date,Home,Away,Away score,Home score' +
      games((r, t, a, x, b, y) => [`${r}/3/2026`, a, b, y, x]),
    'P1,P1 pts,P2,P2 pts' + games((r, t, a, x, b, y) => [a, x, b, y]),
    "Timestamp,Email,Player 1 name,Player 1's score,Player 2 name,Player 2's score" +
      games((r, t, a, x, b, y) => [`3/1${r}/2026 19:4${t}:00`, 'a@example.com', a, x, b, y]),
    'Round,Player,Score,Opponent,Opponent score' + games((r, t, a, x, b, y) => [r, a, x, b, y]),
    'Which week?,Your name,Your score,Opponent name,Opponent score' +
      games((r, t, a, x, b, y) => [r, a, x, b, y]),
    'Round,Red,Blue,Blue score,Red score' + games((r, t, a, x, b, y) => [r, a, b, y, x]),
    'Round,Name,Points,Name,Points' + games((r, t, a, x, b, y) => [r, a, x, b, y]),
    'Round,Table,Player,Score,Opponent,Opponent score' +
      games((r, t, a, x, b, y) => `${[r, t, a, x, b, y]} | ${[r, t, b, y, a, x]}`),
    'Round,Match,Player,Result' +
      games(
        (r, t, a, x, b, y) =>
          `${[r, t, a, x > y ? 'W' : 'L']} | ${[r, t, b, x > y ? 'lost' : 'won']}`,
      ),
    'Stage,Table,Player,Score' +
      games((r, t, a, x, b, y) => `${[r > 1 ? 'Autumn' : 'Spring', t, a, x]} | ,,${[b, y]}`),
    'Round,Player,Score' +
      games((r, t, a, x, b, y) => `,Table ${t}, | ${[r, a, x]} | ${[r, b, y]}`),
    `Player,R1 Table,R1 Score,R2 Table,R2 Score${byPlayer}`,
    `Player,Table 1,Score 1,Table 2,Score 2${byPlayer}`,
    `Player,Table,Round 1,Table,Round 2${byPlayer}`,
    `Player,Table,Score,Table,Score${byPlayer}`,
    `Name,Week 1 (table),Week 1,Week 2 (table),Week 2${byPlayer}`,
    `,Round 1,,Round 2, | Player,Table,Score,Table,Score${byPlayer}`,
    `Player,6 Jan,,13 Jan, | ,Table,Points,Table,Points${byPlayer}`,
    'Player,Round 1 score,Round 1 table,Round 2 score,Round 2 table,Total score | Ada,900,A,800,A,1700 | Bo,700,A,600,B,1300 | Cy,200,B,500,B,700 | Di,400,B,100,A,500',
  ])('%s', async (text) => {
    for (const save of SAVED) expect(await unranked(save(csv(text)))).toBe(PAIRS);
  });
});

test.each([
  'Name | Ada Park | Bo Lind',
  'Entry list | | No,Surname,Given name,Phone,Age | 1,Park,Ada,5550101,31 | 2,Lind,Bo,5550102,45',
  'Timestamp;Player;E-mail | 1/6/2026 10:00;Ada Park;a@example.com | 1/7/2026 11:00;Bo Lind;b@example.com',
  'Name,Surname | Ada Park,Park | Bo Lind,Lind',
])('a roster enters its names: %s', async (text) => {
  expect(await inShort(csv(text))).toBe('Ada Park 0/0, Bo Lind 0/0');
});

describe('rounds are numbered', () => {
  const numbering = async (...rounds) => {
    const rows = rounds.map((round, n) => `${round},Ada,${500 + n} | ${round},Bo,100`);
    const { notes, detail } = await read(csv(['Round,Player,Score', ...rows].join(' | ')));
    return (
      notes
        ?.find((note) => note.includes(' is round '))
        .match(/(?<=")\w[^"]*(?=" is)/g)
        .join() ?? detail
    );
  };
  test.each([
    [['20/1/2026', '6/1/2026'], '6 Jan 2026,20 Jan 2026'],
    [['1/20/2026', '1/6/2026'], '6 Jan 2026,20 Jan 2026'],
    [['5/1/26', '12/1/26', '2/2/26'], '5 Jan 2026,12 Jan 2026,2 Feb 2026'],
    [['1/5/26', '1/12/26', '2/2/26'], '5 Jan 2026,12 Jan 2026,2 Feb 2026'],
    [['8 Jan', '18 Dec', '4th December'], '4 Dec,18 Dec,8 Jan'],
    [
      ['Semi-finals', 'Heat 1', 'Quarter final', 'Heat 2'],
      'heat 1,heat 2,quarter final,semi-finals',
    ],
  ])('%j as %s', async (rounds, expected) => {
    expect(await numbering(...rounds)).toBe(expected);
  });

  test('and a date that cannot be read like the others is a bad row', async () => {
    expect(await numbering('13/1/2026', '1/14/2026')).toContain('2 bad rows');
  });
});

describe('a word for a score means what it says', () => {
  const SEATS = 'Round,Table,Player,Score';
  test.each([
    [`${SEATS} | 1,1,Ada,50 | 1,1,Bo,40 | 1,1,Cy,-`, 'Ada 1/1, Bo 0/1, Cy 0/0'],
    [`${SEATS} | 1,1,Ada,-50 | 1,1,Bo,abs`, 'Ada 1/1, Bo 0/1'],
    [`${SEATS} | 1,1,Ada,-50 | 1,1,Bo,-90 | 1,1,Cy,DNF`, 'Ada 1/1, Bo 0.5/1, Cy 0/1'],
    [`${SEATS},Place | 1,1,Ada,50, | 1,1,Bo,900,DNF`, 'Ada 1/1, Bo 0/1'],
    [`${SEATS},Place | 1,1,Ada,-,2 | 1,1,Bo,-,1`, 'Bo 1/1, Ada 0/1'],
    [`${SEATS} | 1,1,Ada, | 1,1,Bo,forfeit`, 'Ada 1/1, Bo 0/1'],
    [`${SEATS} | 1,1,Ada,BYE`, 'Ada 1/0'],
    [`${SEATS} | 1,1,Ada, | 1,1,(bye),`, 'Ada 1/0'],
    [`${SEATS} | 1,1,Ada,50 | 1,1,Bo,40 | 1,1,Bye 1,0 | 1,1,Bye 2,0`, 'Ada 1/1, Bo 0/1'],
    [`${SEATS} | 1,1,Ada,50 | 1,1,Bye,90`, 'Bye 1/1, Ada 0/1'],
    ['Player,R1 | Ada,50 | Bo,40 | Cy,bye | Di,dnf', 'Ada 1/1, Cy 1/0, Bo 0.5/1, Di 0/1'],
    [
      'Player 1,Score 1,Player 2,Score 2 | Ada,50,Bo,40 | Cy,,BYE, | Ada,,Cy,',
      'Ada 1/1, Cy 1/0, Bo 0/1',
    ],
  ])('%s', async (text, expected) => {
    expect(await inShort(csv(text))).toBe(expected);
  });
});

describe('a header of two rows', () => {
  test.each([
    'Fixture,,Result,, | Date,Home,Score,Score,Away',
    'When,Hosts,,Visitors, | Date,Home,Score,Score,Away',
    'Date,Home,,Away, | ,Player,Score,Score,Player',
    'Tuesday league,,,,2026 | Date,Player 1,Score,Score,Player 2',
  ])('the dates under %s are rounds', async (header) => {
    const text = csv(`${header} | 13/1/26,Ada,90,70,Bo | 20/1/26,Bo,20,80,Ada`);
    expect(await inShort(text)).toBe('Ada 2/2, Bo 0/2');
    expect((await read(text)).layout.sheets[0].columns[0]).toBe('ROUND');
  });

  test('may have headings in both', async () => {
    const file =
      'Match,,Player,Result | Round,Table,Name,Score | 1,1,Ada,90 | 1,1,Bo,70 | 2,1,Ada,80 | 2,1,Bo,20';
    expect(await inShort(csv(file))).toBe('Ada 2/2, Bo 0/2');
  });

  test('may have a team and a year above numbered rounds', async () => {
    const file = 'Team,Crown,2026 | Player,1,2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
    expect(await inShort(csv(file))).toBe('Bob 1.5/2, Ann 1/2, Cat 0.5/2');
  });
});

describe('ditto marks', () => {
  test.each([
    'Round,Table,Player,Score | 1,1,Ann,41 | ^,^,Bob,35 | ^,^,Cat,28 | 2,^,Ann,30 | ^,^,Bob,44 | ^,^,Cat,37',
    'Date,Name,Score | 6 Jan,Ann,41 | ^,Bob,35 | ^,Cat,28 | 13 Jan,Ann,30 | ^,Bob,44 | ^,Cat,37',
  ])('repeat the rounds and tables of %j', async (text) => {
    for (const mark of ['""""', "''", '”', 'ditto'])
      expect(await answered(text.replaceAll('^', mark), [])).toBe('Bob 1.5/2, Ann 1/2, Cat 0.5/2');
  });
});

test('a count of the players is no column of names', async () => {
  const file = 'Date,Ada,Bo,Cy,Players | 6 Jan,90,70,20,3 | 13 Jan,80,40,,2';
  expect(await inShort(csv(file))).toBe('Ada 2/2, Bo 0.5/2, Cy 0/1');
});

test.each([
  [
    'Player,Round 1,Final,Final score | Ada,90,45,135 | Bo,70,30,100 | Cy,20,,20',
    'Ada 2/2, Bo 0.5/2, Cy 0/1',
  ],
  ['Wk1,Wk2,Player | 90,80,7 | 70,20,12', '7 2/2, 12 0/2'],
])('what the numbers hold decides in %s', async (text, expected) => {
  expect(await inShort(csv(text))).toBe(expected);
});
