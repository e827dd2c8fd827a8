// What a file holds besides results, and what there is to read at all.
import iconv from 'iconv-lite';
import {
  answered,
  asked,
  csv,
  expectAsked,
  expectUnasked,
  inShort,
  read,
} from '../../support/result-files.js';

const WEEKS = 'Player,Week 1,Week 2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
const SEATS = '1,1,Ann,41 | 1,1,Bob,35 | 1,1,Cat,28 | 2,1,Ann,30 | 2,1,Bob,44 | 2,1,Cat,37';
const BOTH = 'Bob 1.5/2, Ann 1/2, Cat 0.5/2';

describe('the encoding', () => {
  test.each([
    ['windows-1250', 'Paweł'],
    ['windows-1251', 'Наталья'],
    ['windows-1253', 'Δημητρης'],
  ])('is asked about for a name in %s', async (encoding, name) => {
    const file = iconv.encode(csv(`Player,R1 | ${name},90 | Bo,70`), encoding);
    expect((await asked(file)).outcomes).toContain(`${name} 1/1, Bo 0/1`);
  });

  test.each([
    ['macintosh', 'Siobhán', 'a Mac'],
    ['macintosh', 'René', 'a Mac'],
    ['macintosh', 'Jürgen', 'a Mac'],
    ['cp850', 'Bärbel', 'DOS'],
  ])('is asked about for a file in %s, by the name %s', async (encoding, name, source) => {
    const file = iconv.encode(csv(`Player,Week 1 | ${name},41 | Bob,35`), encoding);
    const { doubt } = await read(file);
    const { layout } = doubt.choices.find(
      ({ label }) => label === `${name} (Western European, from ${source})`,
    );
    expect(await inShort(file, layout)).toBe(`${name} 1/1, Bob 0/1`);
  });

  test('each alphabet that is offered spells the name in another way than the garbled one', async () => {
    const { doubt } = await read(iconv.encode(csv('Player,R1 | Paweł,90 | Bo,70'), 'windows-1250'));
    expect(doubt.choices.map(({ label }) => label)).toEqual([
      'Paweł (Central European)',
      'Paweі (Cyrillic)',
      'Pawe³ (Western European)',
    ]);
  });

  test('is not asked about for Western names', async () => {
    const file = iconv.encode(
      csv('Player,R1 | Søren Åberg,90 | Jyväskylä Määttä,70'),
      'windows-1252',
    );
    await expectUnasked(file);
  });

  test('a note names the encoding that was assumed, and the layout changes it', async () => {
    const file = iconv.encode(csv('Player,R1 | Jiří,90 | Bo,70'), 'windows-1250');
    expect((await read(file)).notes).toContainEqual(expect.stringMatching(/Windows-1252.*"Jiøí"/));
    expect(await inShort(file, { encoding: 'windows-1250' })).toBe('Jiří 1/1, Bo 0/1');
  });
});

describe('a bare list of names', () => {
  test('is asked about with no heading', async () => {
    await expectAsked('Ada | Bo', /list of names/, ['Ada 0/0, Bo 0/0', 'Bo 0/0']);
  });

  test('is not where it is headed and numbered', async () => {
    expect(await inShort(csv('#,Name | 1,Ann | 2,Bob'))).toBe('Ann 0/0, Bob 0/0');
  });
});

describe('standings on the sheet of results', () => {
  const TWO_WEEKS = 'Ada 2/2, Bo 0/2';

  test.each([
    [
      'below the seats',
      'Round,Player,Score | 1,Ada,90 | 1,Bo,70 | 2,Ada,80 | 2,Bo,20 |  | So far | Pos,Name,Total | 1,Ada,170 | 2,Bo,90',
    ],
    [
      'as a round called Season',
      'Round,Player,Score | 1,Ada,90 | 1,Bo,70 | 2,Ada,80 | 2,Bo,20 | Season,Ada,170 | Season,Bo,90',
    ],
    ['below a title', 'Player,R1,R2 | Ada,90,80 | Bo,70,20 |  | Standings |  | Ada,170 | Bo,90'],
    [
      'between the weeks',
      'Player,Score | Week 1 | Ada,90 | Bo,70 | Name,Total | Ada,90 | Bo,70 | Week 2 | Ada,80 | Bo,20',
    ],
  ])('are left out by one answer %s', async (_, text) => {
    expect((await asked(text)).outcomes).toEqual([TWO_WEEKS]);
  });

  test.each([
    ['after an empty column', 'Player,R1,R2,,Name,Total | Bo,70,20,,Ada,170 | Ada,90,80,,Bo,90'],
    ['after a Pos column', 'Player,R1,R2,Pos,Name,Points | Bo,70,20,1,Ada,170 | Ada,90,80,2,Bo,90'],
    ['under the same heading', 'Name,R1,R2,,Name,Total | Bo,70,20,,Ada,170 | Ada,90,80,,Bo,90'],
    ['on the left', 'Rank,Name,Total,,Player,R1,R2 | 1,Ada,170,,Bo,70,20 | 2,Bo,90,,Ada,90,80'],
    [
      'beside a row for each seat',
      'Round,Player,Points,,Pos,Player,Total | 1,Bo,70,,1,Ada,170 | 1,Ada,90,,2,Bo,90 | 2,Bo,20 | 2,Ada,80',
    ],
    [
      'beside a row for each table',
      'Week,Home,Score,Score,Away,,Team,Points | 1,Bo,70,90,Ada,,Ada,6 | 2,Bo,20,80,Ada,,Bo,0',
    ],
    [
      'beside a column for each player',
      'Game,Ada,Bo,,Name,Total | 1,90,70,,Ada,170 | 2,80,20,,Bo,90',
    ],
  ])('are left out with no question %s', async (_, text) => {
    expect(await inShort(csv(text))).toBe(TWO_WEEKS);
  });

  test('a third seat is not taken for standings', async () => {
    const text =
      'Round,Player,Score,,Player,Score,,Player,Score | 1,Ada,9,,Bo,8,,Cy,7 | 2,Cy,9,,Ada,8,,Bo,7';
    expect(await inShort(csv(text))).toBe('Ada 1.5/2, Cy 1/2, Bo 0.5/2');
  });
});

describe('a row of words among the scores', () => {
  test('is asked about where it names the winners', async () => {
    expect(await answered(`${WEEKS} | Winner,Ann,Bob`, ['Yes, leave it out'])).toBe(BOTH);
  });

  test('is asked about where it gives the dates', async () => {
    const file = 'Player,R1,R2 | Date,6 Jan,13 Jan | Ann,41,30 | Bob,35,44 | Cat,28,37';
    expect(await answered(file, ['Yes, leave it out'])).toBe(BOTH);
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

test('a list of names below a title and a gap is asked about', async () => {
  const file = 'Crown League 2026 |  | Ada | Bo';
  expect(await answered(file, ['No, it is a heading'])).toBe('Ada 0/0, Bo 0/0');
});

describe('a second block under the same header', () => {
  const file = (names) =>
    `Player,Week 1,Week 2 | Ada,50,61 | Bo,40,45 |  | Subs paid | Player,Week 1,Week 2 | ${names[0]},2,1 | ${names[1]},1,2`;

  test('is asked about where it lists the same players', async () => {
    await expectAsked(file(['Ada', 'Bo']), /under "Subs paid"/, ['Ada 2/2, Bo 0/2']);
  });

  test('has its faults told where it lists others', async () => {
    const faulty = file(['Cy', 'Di']).replace('2,1', '2.5,1').replace('1,2', '1.5,2');
    expect(await inShort(csv(faulty))).toMatch(/^7: .*"2.5" is not a whole number.*8: /);
  });
});
