import iconv from 'iconv-lite';
import { csv, inShort, read } from '../support/result-files.js';
import { workbook } from '../support/workbooks.js';

/** The question, and what each of its answers comes to. */
async function asked(file) {
  const bytes = typeof file === 'string' ? csv(file) : file;
  const { code, doubt, errors } = await read(bytes);
  expect([code, errors?.[0].detail]).toEqual(['IMPORT_FAILED', doubt?.question]);
  return [
    doubt.question,
    ...(await Promise.all(doubt.choices.map(({ layout }) => inShort(bytes, layout)))),
  ];
}

const WEEKS = 'Player,Week 1,Week 2 | Ada,900,300 | Bo,700,800 | Cy,500,100';
const RIGHT = 'Bo 1.5/2, Ada 1.5/2, Cy 0/2';
const any = expect.any(String);
const top = (name) => expect.stringMatching(new RegExp(`^${name} `));

describe('a question is asked about', () => {
  test.each(
    Object.entries({
      'a sum under an unknown name': [
        `${WEEKS} | Pot,2100,1200`,
        /"Pot" always has the sum/,
        RIGHT,
        top('Pot'),
      ],
      'a sum above the best scores': [
        `${WEEKS} | Pot,2100,1200 | To beat,900,800`,
        /"Pot" always has the sum.*"To beat"/,
        RIGHT,
        top('Pot'),
      ],
      'a sum that is a little out': [
        `${WEEKS} | Pot,2100,1170`,
        /about the sum/,
        RIGHT,
        top('Pot'),
      ],
      'an average under an unknown name': [`${WEEKS} | Par,700,400`, /the average/, RIGHT, any],
      'the lowest scores': [`${WEEKS} | Spoon,500,100`, /the lowest/, RIGHT, any],
      'a count of the players': [`${WEEKS} | Turnout,3,3`, /the count/, RIGHT, any],
      'tables under unknown headings': [
        'Name,T1,R1,T2,R2 | Ada,1,90,1,80 | Bo,1,70,2,60 | Cy,2,20,2,50 | Di,2,40,1,10',
        /"T1".*"T2" say who sat together/,
        'Ada 2/2, Bo 1/2, Di 1/2, Cy 0/2',
        top('Ada'),
      ],
      'a sum at the top': [WEEKS.replace(' | ', ' | Pot,2100,1200 | '), /"Pot"/, RIGHT, top('Pot')],
      'the best scores': [
        `${WEEKS} | To beat,900,800`,
        /"To beat" always has the highest/,
        RIGHT,
        top('To beat'),
      ],
      'an average beside a total': [
        `${WEEKS} | Total,2100,1200 | Club average,700,400`,
        /average of/,
        RIGHT,
        any,
      ],
      "a table's total with its own number": [
        'Table,Player,Score | 1,Ada,90 | 1,Bo,70 | 1,Total,160',
        /"Total"/,
        'Ada 1/1, Bo 0/1',
        top('Total'),
      ],
      'a column that adds up the players': [
        'Game,Ada,Bo,Pot | 1,90,70,160 | 2,80,20,100',
        /"Pot"/,
        'Ada 2/2, Bo 0/2',
        top('Pot'),
      ],
      'an unnamed row that adds up the games': [
        'Game,Ada,Bo | 1,90,70 | 2,80,20 | ,170,90',
        /Row 4 has the sum/,
        'Ada 2/2, Bo 0/2',
        'Ada 3/3, Bo 0/3',
      ],
      'a round of zeros': [
        'Round,Table,Player,Score | 1,1,Ada,90 | 1,1,Bo,70 | 2,1,Ada,0 | 2,1,Cy,0',
        /0 in round 2/,
        'Ada 1/1, Bo 0/1, Cy 0/0',
        'Ada 1.5/2, Cy 0.5/1, Bo 0/1',
      ],
      'dates of zeros': [
        'Date,Ada,Bo | 6 Jan,90,70 | 13 Jan,0,0 | 20 Jan,0,0',
        /"13 Jan", "20 Jan"/,
        'Ada 1/1, Bo 0/1',
        'Ada 2/3, Bo 1/3',
      ],
      'a position that is the seat': [
        'Table,Pos,Name,Points | 1,1,Ada,20 | 1,2,Bo,70',
        /"Pos" does not follow/,
        top('Bo'),
        top('Ada'),
      ],
      "a rank that is the season's": [
        'Table,Rank,Name,Score | 1,1,Ada,90 | 1,4,Bo,20 | 2,2,Cy,70 | 2,3,Di,50',
        /"Rank"/,
        'Ada 1/1, Cy 1/1, Di 0/1, Bo 0/1',
      ],
      'weeks that may hold places': [
        'Player,Week 1,Week 2 | Ada,1,1 | Bo,2,3 | Cy,3,2',
        /places or scores/,
        top('Ada'),
        top('Bo'),
      ],
      'a Result that may be a place': [
        'Table,Player,Result | 1,Ada,1 | 1,Bo,2',
        /places or scores/,
        top('Ada'),
        top('Bo'),
      ],
      'a Final that everyone has': [
        'Player,R1,R2,Final | Ada,900,800,200 | Bo,700,600,950',
        /"Final" look like scores/,
        top('Bo'),
        top('Ada'),
      ],
      'a round with an odd name': [
        'Player,R1,Xmas cup,R2 | Ada,900,100,800 | Bo,700,600,500',
        /"Xmas cup"/,
        'Ada 2/3, Bo 1/3',
        'Ada 2/2, Bo 0/2',
      ],
      'numbers beside a roster': [
        'Name,Spring,Summer | Ada,900,800 | Bo,700,600',
        /"Spring", "Summer"/,
        'Ada 2/2, Bo 0/2',
        'Ada 1/1, Bo 0/1',
        'Ada 1/1, Bo 0/1',
        'Ada 0/0, Bo 0/0',
      ],
      'divisions that share table numbers': [
        'Division,Table,Player,Score | A,1,Ada,90 | A,1,Bo,80 | B,1,Cy,70 | B,1,Di,60',
        /"Division"/,
        'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1',
        'Ada 1/1, Bo 0.67/1, Cy 0.33/1, Di 0/1',
      ],
      'rounds within weeks': [
        'Week,Round,Table,Player,Score | 1,1,1,Ada,90 | 1,1,1,Bo,80 | 2,1,1,Ada,70 | 2,1,1,Bo,60',
        /"Week"/,
        'Ada 2/2, Bo 0/2',
      ],
      'one table for all rounds': [
        'Player,Table,R1 | Ada,1,90 | Bo,1,80 | Cy,2,70 | Di,2,60',
        /"Table"/,
        'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1',
        'Ada 1/1, Bo 0.67/1, Cy 0.33/1, Di 0/1',
      ],
      'two lists side by side': [
        'Name,Score,Name,Score | Ada,90,Cy,70 | Bo,80,Di,60',
        /more than once/,
        'Ada 1/1, Bo 1/1, Cy 0/1, Di 0/1',
        'Ada 1/1, Bo 0/1',
        'Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1',
      ],
      'names with no heading': ['Ada | Bo', /list of names/, 'Ada 0/0, Bo 0/0', 'Bo 0/0'],
      'dates in no order': [
        'Date,Ada,Bo | 3/2/26,90,70 | 1/4/26,80,20 | 2/1/26,50,40',
        /month is written first/,
        top('Ada'),
        top('Ada'),
      ],
      'a sheet that would be left out': [
        workbook({ Spring: 'Player,R1 | Ada,90 | Bo,70', Autumn: 'Player,R1 | Ada,20 | Bo,60' }),
        /"Autumn" as well as in "Spring"/,
        'Bo 1/2, Ada 1/2',
        'Ada 1/1, Bo 0/1',
        'Bo 1/1, Ada 0/1',
      ],
    }),
  )('%s', async (_, [file, question, ...outcomes]) => {
    expect(await asked(file)).toEqual([expect.stringMatching(question), ...outcomes]);
  });

  test.each([
    ['windows-1250', 'Paweł'],
    ['windows-1251', 'Наталья'],
    ['windows-1253', 'Δημητρης'],
  ])('a name in %s', async (encoding, name) => {
    const file = iconv.encode(csv(`Player,R1 | ${name},90 | Bo,70`), encoding);
    expect(await asked(file)).toContain(`${name} 1/1, Bo 0/1`);
  });
});

test('each alphabet that is offered spells the name in another way than the garbled one', async () => {
  const { doubt } = await read(iconv.encode(csv('Player,R1 | Paweł,90 | Bo,70'), 'windows-1250'));
  expect(doubt.choices.map(({ label }) => label)).toEqual([
    'Paweł (Central European)',
    'Paweі (Cyrillic)',
    'Pawe³ (Western European)',
  ]);
});

test('a sheet for a week to come, with names and no scores, changes no standings', async () => {
  const week = (ada, bo) => `Table,Name,Score | 1,Ada,${ada} | 1,Bo,${bo}`;
  const file = workbook({ 'Week 1': week(90, 70), 'Week 2': week('', '') });
  expect(await inShort(file)).toBe('Ada 1/1, Bo 0/1');
});

test('one answer does not settle another doubt', async () => {
  const file = csv(
    'Round,Table,Pos,Player,Score | 1,1,1,Ada,20 | 1,1,2,Bo,70 | 1,1,,Total,90 | 2,1,1,Ada,0 | 2,1,2,Bo,0',
  );
  const questions = [];
  let outcome = await read(file);
  while (outcome.doubt && questions.length < 5) {
    questions.push(outcome.doubt.question);
    outcome = await read(file, outcome.doubt.choices[0].layout);
  }
  expect(questions.join()).toMatch(/^"Total".*"Pos".*has 0 in round 2/);
  expect(await inShort(file, outcome.layout)).toBe('Bo 1/1, Ada 0/1');
});

describe('nothing is asked about', () => {
  const table = (n, places) => ` | ${n},${places[0]},A${n},90 | ${n},${places[1]},B${n},70`;
  test.each(
    Object.entries({
      'a Place that overrules the scores': 'Table,Place,Player,Score | 1,1,Ada,20 | 1,2,Bo,70',
      'a Position that settles a tie': 'Table,Position,Player,Score | 1,2,Ada,70 | 1,1,Bo,70',
      'one ruling among many tables': `Table,Rank,Player,Score${[1, 2, 3, 4].map((n) => table(n, '12')).join('')}${table(5, '21')}`,
      'a sum by chance': 'Player,R1 | Ada,6000 | Bo,4000 | Cy,10000',
      'ties in small scores': 'Player,R1,R2 | Ada,3,3 | Bo,0,0 | Cy,3,3',
      'players called Max and Total Recall':
        'Player,R1,R2 | Ada,900,300 | Max,700,800 | Total Recall,500,100',
      'points that run 1, 2, 3': 'Table,Player,Points | 1,Ada,1 | 1,Bo,2 | 2,Cy,2 | 2,Di,1',
      'figures worked out from the rounds':
        'Player,R1,R2,Top,Σ,Lane | Ada,900,300,900,1200,1 | Bo,700,800,800,1500,2',
      'a time for each seat': 'Table,Time,Player,Score | 1,19:01,Ada,90 | 1,19:02,Bo,70',
      'an export with a round of zeros': 'Round,Table,Player,Score,Place | 1,1,Ada,0, | 1,1,Bo,0,',
      'Western names': iconv.encode(
        csv('Player,R1 | Søren Åberg,90 | Jyväskylä Määttä,70'),
        'windows-1252',
      ),
    }),
  )('%s', async (_, file) => {
    const { detail, standings } = await read(typeof file === 'string' ? csv(file) : file);
    expect(detail).toBeUndefined();
    expect(standings.length).toBeGreaterThan(1);
  });
});

test('a note names the encoding that was assumed, and the layout changes it', async () => {
  const file = iconv.encode(csv('Player,R1 | Jiří,90 | Bo,70'), 'windows-1250');
  expect((await read(file)).notes).toContainEqual(expect.stringMatching(/Windows-1252.*"Jiøí"/));
  expect(await inShort(file, { encoding: 'windows-1250' })).toBe('Jiří 1/1, Bo 0/1');
});

test("the layout of a file in plain ASCII reads next week's accents", async () => {
  const { layout } = await read(csv('Player,R1 | Ada,90 | Bo,70'));
  expect(await inShort(csv('Player,R1 | Zoë,90 | Bo,70'), layout)).toBe('Zoë 1/1, Bo 0/1');
});

describe('a layout', () => {
  const sheet = (own) => ({ sheets: [own] });
  test.each([
    ['Kuka:Tulos | Ada:90 | Bo:70', { delimiter: ':', ...sheet({ columns: ['PLAYER', 'SCORE'] }) }],
    ['Ada,90 | Bo,70', sheet({ columns: ['PLAYER', 'SCORE'] })],
    ['Player,R1 | Cy,5 | Player,R2 | Ada,90 | Bo,70', sheet({ headerRow: 3 })],
    ['Player,R1 | Ada,90 | Cy,ill | Bo,70', sheet({ skipRows: [3] })],
    ['Player,R1 | Ada,90 | Guest,95 | Bo,70', { skipNames: ['guest'] }],
    [
      'Table,Player,Score,Net | 1,Ada,10,90 | 1,Bo,20,70',
      sheet({ columns: [null, null, 'IGNORED', 'SCORE'] }),
    ],
  ])('reads %s by %j', async (text, layout) => {
    expect(await inShort(csv(text), layout)).toBe('Ada 1/1, Bo 0/1');
  });

  test.each([
    [{ encoding: 'klingon' }, 'no encoding "klingon"'],
    [sheet({ name: 'May' }), 'names the sheet "May"'],
    [sheet({ headerRow: 99 }), 'no row of column names'],
    [sheet({ columns: ['IGNORED'] }), 'no Player column'],
    [sheet({ columns: [null, 'SCORE'] }), 'hold results in different ways'],
    [sheet({ round: '0' }), 'The round "0" is not from 1'],
  ])('that does not fit is refused: %j', async (layout, cause) => {
    expect(await inShort(csv(WEEKS), layout)).toContain(cause);
  });
});
