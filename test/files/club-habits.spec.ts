import { answered, csv, inShort, read } from '../support/result-files.js';
import { workbook } from '../support/workbooks.js';

const FIRST_WEEK = 'Ann,41 | Bob,35 | Cat,28';
const SECOND_WEEK = 'Ann,30 | Bob,44 | Cat,37';
const WEEKS = 'Player,Week 1,Week 2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
const SEATS = '1,1,Ann,41 | 1,1,Bob,35 | 1,1,Cat,28 | 2,1,Ann,30 | 2,1,Bob,44 | 2,1,Cat,37';
const BOTH = 'Bob 1.5/2, Ann 1/2, Cat 0.5/2';
const FORM = 'Round,Player 1,Score 1,Player 2,Score 2';

const sheets = (header, [first, second] = ['Week 1', 'Week 2']) => ({
  [first]: `${header} | ${FIRST_WEEK}`,
  [second]: `${header} | ${SECOND_WEEK}`,
});

describe('scores under another heading', () => {
  const TONIGHT = 'Yes, the score is "Tonight"';
  const TOTAL = 'Yes, the score is "Total"';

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

describe('a row that is no player', () => {
  test.each([
    [
      {
        'Week 1': `Name,Score | ${FIRST_WEEK} |  | Winner: Ann,41`,
        'Week 2': `Name,Score | ${SECOND_WEEK} |  | Winner: Bob,44`,
      },
    ],
    [
      'Week,Name,Score | 1,Ann,4 | 1,Bob,3 | 1,Cat,2 | ,Ann wins,4 | 2,Ann,3 | 2,Bob,6 | 2,Cat,5 | ,Bob wins,6',
    ],
  ])('is left out under each of its names in %j', async (given) => {
    expect(await answered(given, ['No, leave them out'])).toBe(BOTH);
  });

  test.each(['No. present', 'Heads'])('may be %s among small scores', async (name) => {
    const text = `Name,R1,R2,R3 | Ann,9,8,7 | Bob,6,7,5 | Cat,2,3,1 | Dan,1,0,0 | ${name},4,4,4`;
    expect(await answered(text, ['No, leave it out'])).toBe('Ann 3/3, Bob 2/3, Cat 1/3, Dan 0/3');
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
});

describe('words below an empty row', () => {
  test.each([
    [`${WEEKS} |  | Last updated by Sue`, 6],
    [`${WEEKS} |  | Total,104,111 | £2 each on the night`, 7],
    [`Round,Table,Player,Score | ${SEATS} |  | Next meeting 14 Jan`, 9],
    [`Round,Table,Player,Score | ${SEATS} |  | Thanks all`, 9],
    ['Date,Ann,Bob,Cat | 6 Jan,41,35,28 | 13 Jan,30,44,37 |  | Thanks all', 5],
  ])('are a footnote in %j', async (text, row) => {
    expect(await answered(text, [])).toBe(BOTH);
    expect((await read(csv(text))).notes).toContain(
      `These rows were taken for footnotes and ignored: ${row}.`,
    );
  });

  test.each([
    ['Dan', [], `${BOTH}, Dan 0/0`],
    ['Maria van der Berg', [], `${BOTH}, Maria van der Berg 0/0`],
    ['The 3 Amigos', [], `${BOTH}, The 3 Amigos 0/0`],
    ['The 1/2 Pints', ['Yes, a player'], `${BOTH}, The 1/2 Pints 0/0`],
    ['Subs are due!', ['No, leave it out'], BOTH],
    ['Reserves | Dan', ['No, leave it out'], `${BOTH}, Dan 0/0`],
    ['Reserves | Why Not?', ['No, leave it out', 'Yes, a player'], `${BOTH}, Why Not? 0/0`],
  ])('such as %j are settled by %j', async (rows, answers, expected) => {
    expect(await answered(`${WEEKS} |  | ${rows}`, answers)).toBe(expected);
  });

  test('are a player where the layout says so', async () => {
    const name = 'Born on 4 July';
    expect(await inShort(csv(`${WEEKS} |  | ${name}`), { keepNames: [name] })).toBe(
      `${BOTH}, ${name} 0/0`,
    );
  });
});

describe('tables', () => {
  const lists = (rows) => `Table 1,,,Table 2, | Name,Score,,Name,Score | ${rows}`;
  const FIRST = lists('Ann,41,,Cat,50 | Bob,35,,Dan,20');

  test('may stand side by side', async () => {
    expect(await answered(FIRST, ['No, each list is a table of round 1'])).toBe(
      'Cat 1/1, Ann 1/1, Bob 0/1, Dan 0/1',
    );
    const weeks = { 'Week 1': FIRST, 'Week 2': lists('Ann,45,,Bob,60 | Cat,30,,Dan,25') };
    expect(await answered(weeks, ['No, each list is a table'])).toBe(
      'Ann 2/2, Bob 1/2, Cat 1/2, Dan 0/2',
    );
  });

  test.each([
    'Round,Table,Player,Score | 1,1,Ann,41 | ^,^,Bob,35 | ^,^,Cat,28 | 2,^,Ann,30 | ^,^,Bob,44 | ^,^,Cat,37',
    'Date,Name,Score | 6 Jan,Ann,41 | ^,Bob,35 | ^,Cat,28 | 13 Jan,Ann,30 | ^,Bob,44 | ^,Cat,37',
  ])('and rounds may be ditto marks in %j', async (text) => {
    for (const mark of ['""""', "''", '”', 'ditto'])
      expect(await answered(text.replaceAll('^', mark), [])).toBe(BOTH);
  });

  test('that come again on each date are other tables', async () => {
    const night = (date) => SEATS.replace(/(^|\| )/g, `$1${date},`);
    const text = `Date,Game,Table,Player,Score | ${night('6 Jan')} | ${night('13 Jan')}`;
    expect(await answered(text, [])).toBe('Bob 3/4, Ann 2/4, Cat 1/4');
  });

  test.each([
    ['1,Ann,41,Bob,3 | 1,Cat,28,Dan,39 | 1,Bob,30,Ann,41', ['COUNTED_TWICE']],
    ['1,Ann,41,Bob,35 | 1,Cat,28,Dan,39 | 1,Ann,30,Bob,44 | 1,Cat,37,Dan,20', []],
  ])('of the same players in %j have the warnings %j', async (rows, codes) => {
    const { warnings } = await read(csv(`${FORM} | ${rows}`));
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  });
});

test('a formula with no value is shown as it is written', async () => {
  const Sheet1 = { text: WEEKS, cells: { B2: { t: 'n', f: '40+1' } } };
  expect(await inShort(workbook({ Sheet1 }))).toMatch(/^2: .*"=40\+1" .* to store its value/);
});
