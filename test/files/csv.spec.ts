import iconv from 'iconv-lite';
import { EXPECTED, read, sample } from '../support/result-files.js';

const LONG = sample('long-clean.csv').toString();
const WIDE = sample('wide-with-total.csv').toString();
const HEADER = 'round,table,player,score,place\n';

/** Rewrites the rows below the header, cell by cell. */
const mapRows = (text, change) => {
  const [header, ...lines] = text.trimEnd().split('\n');
  return [header, ...lines.map((line, index) => change(line.split(','), index).join(','))].join(
    '\n',
  );
};
const mapColumn = (text, column, change) =>
  mapRows(text, (cells, index) => cells.with(column, change(cells[column], index)));
const withHeader = (text, header) => text.replace(/.*/, header);
const scores = async (text) =>
  Object.fromEntries((await read(text)).standings.map((line) => [line.name, line.totalScore]));

describe('the worked cases', () => {
  test.each(Object.entries(EXPECTED))('%s', async (name, expected) => {
    const { standings, errors } = await read(sample(name));
    expect({ standings, badRows: errors?.map(({ row }) => row) }).toEqual(expected);
  });
});

const SAVED = {
  'Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'mixed line ends': (text) => text.replace('\n', '\r\n'),
  semicolons: (text) => text.replaceAll(',', ';'),
  tabs: (text) => text.replaceAll(',', '\t'),
  "Excel's sep= line": (text) => `sep=|\r\n${text.replaceAll(',', '|')}`,
  'semicolons below a title full of commas': (text) =>
    `"Dice" night, pub, 8 pm, all welcome\n${text.replaceAll(',', ';')}`,
  'every cell quoted, between spaces': (text) => text.replace(/[^,\n]+/g, ' "$&" '),
  'a title, notes and empty rows': (text) => `Dice night\nPlayers:,10\n\n,,\n${text}\n  \n,,,,\n`,
  'a ruled line': (text) => `${text}-----,-----\n`,
  'an empty first column': (text) => text.replace(/^(?=.)/gm, ','),
  'columns in reverse': (text) => text.replace(/.+/g, (line) => line.split(',').reverse().join()),
  'another column': (text) => text.replace(/.+/g, '$&,Checked'),
  'the header again further down': (text) => text.replace(/^(.*\n)((?:.*\n){4})/, '$1$2$1'),
  'accents as separate characters': (text) => text.normalize('NFD'),
  'no-break spaces in names': (text) => text.replaceAll(' ', '\u00a0'),
  'UTF-8 with a mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => iconv.encode(text, 'utf-16le', { addBOM: true }),
  'big-endian UTF-16': (text) => iconv.encode(text, 'utf-16be', { addBOM: true }),
  'Windows-1252': (text) => iconv.encode(text, 'windows-1252'),
  'UTF-8 whose first accent comes late': (text) => `${'notes '.repeat(50_000)}\n${text}`,
};

describe.each([
  ['long-clean.csv', LONG],
  ['wide-with-total.csv', WIDE],
])('%s gives the same standings with', (name, text) => {
  test.each(Object.entries(SAVED))('%s', async (_, save) => {
    expect(await read(save(text))).toMatchObject(EXPECTED[name]);
  });
});

describe('a long file gives the same standings with', () => {
  const onceOnly = (column) => {
    const lines = LONG.split('\n').map((line) => line.split(','));
    return (cell, index) => (lines[index][column] === cell ? '' : cell);
  };
  test.each(
    Object.entries({
      'merged cells': mapColumn(mapColumn(LONG, 0, onceOnly(0)), 1, onceOnly(1)),
      'other headings': withHeader(LONG, 'Week #,Table no.,Player_Name,SCORE (pts):,Pos'),
      'Game for the round': withHeader(LONG, 'Game,Table,Name,Result,Rank'),
      'Game for the table': withHeader(LONG, 'Round,Game,Entrant,Points,Position'),
      'rounds in words': mapColumn(LONG, 0, (round) => `Round ${round}`),
      'tables typed three ways': mapColumn(LONG, 1, (n, i) => ['Table ', 'T', '0'][i % 3] + n),
      'tables with letters': mapColumn(LONG, 1, (n, i) => (i % 2 ? ' abc' : ' ABC')[n]),
      'ordinal places': mapColumn(LONG, 4, (n) => n + ['', 'st', 'nd', 'rd', 'th'][n]),
      'names typed carelessly after round 1': mapColumn(LONG, 2, (name, index) =>
        index < 10 ? name : ` ${name.toUpperCase().replace('’', "'").replace(' ', '  ')}`,
      ),
      'a column for surnames': withHeader(
        LONG.replaceAll(' ', ','),
        'rd,table,name,surname,score,place',
      ),
      'rows in any order':
        HEADER +
        LONG.trim()
          .split('\n')
          .slice(1)
          .sort((a, b) => a.at(-1) - b.at(-1))
          .join('\n'),
      'a title row for each round': LONG.replace(/^(\d),1,/gm, (start, round, at) =>
        LONG.indexOf(`\n${start}`) === at - 1 ? `,Round ${round}\n${start}` : start,
      ).replace(/^\w*,/gm, ''),
      'an empty seat on a printed form': `${LONG}3,3,,,\n`,
    }),
  )('%s', async (_, text) => {
    expect(await read(text)).toMatchObject(EXPECTED['long-clean.csv']);
  });
});

test.each(['Name,R1,R2,R3,Rank', 'Team,Week 1,wk2,Game #3,Points', 'Player,1,2,3,Total'])(
  'a wide file gives the same standings under %s',
  async (header) => {
    expect(await read(withHeader(WIDE, header))).toMatchObject(EXPECTED['wide-with-total.csv']);
  },
);

describe('a score', () => {
  test.each([
    ...['10350', '10,350', '10.350', '10 350', '10\u00a0350', '10\u202f350', '10’350'].map((t) => [
      t,
      10350,
    ]),
    ...['10350.0', '10,350.00', '10.350,00', '+10350', '1.035E+04', '１０３５０'].map((t) => [
      t,
      10350,
    ]),
    ...['-1,500', '−1500', '(1 500)'].map((text) => [text, -1500]),
    ['1,234,567', 1234567],
    ['-0', 0],
  ])('typed as %s is %d', async (text, score) => {
    expect(await scores(`${HEADER}1,1,Ada,"${text}"\n1,1,Bo,1`)).toEqual({ Ada: score, Bo: 1 });
  });

  test.each([
    '10,35',
    '8650.5',
    '1,2345',
    '0.350',
    '1,234.567',
    '1,234,00',
    'n/a',
    '0x10',
    '#REF!',
  ])('typed as %s is refused', async (text) => {
    expect((await read(`${HEADER}1,1,Ada,"${text}"\n1,1,Bo,1`)).errors).toEqual([
      { row: 2, detail: `The score "${text}" is not a whole number.` },
    ]);
  });
});

describe('a refusal names the row and the cause', () => {
  const pair = '1,1,Ada,5\n1,1,Bo,3\n';
  test.each([
    ['', 1, 'is empty'],
    ['%PDF-1.4\n\0\0\0\0', 1, 'neither text nor an .xlsx'],
    [pair, 1, 'no row of column names'],
    ['Dice night\nround;player;score\n1;Ada;5', 3, 'Nobody else has a score in round 1'],
    ['table,player\n1,Ada', 1, 'no Score or Place column'],
    ['table,who,score\n1,Ada,5', 1, 'no Player column'],
    ['table,player,score,Score\n1,Ada,5,6', 1, 'Two columns stand for "score"'],
    ['player,R1,Game 1\nAda,5,6', 1, '"R1" and "Game 1" stand for the same round'],
    [HEADER, 1, 'no results below'],
    [`${HEADER}${pair}1,2,Cy,4`, 4, 'a table needs two'],
    [`${HEADER}${pair}1,1, ADA,4`, 4, '"ADA" is already at this table, in row 2'],
    [`${HEADER}${pair}1,1,Cy,4,5`, 4, 'only 3 players'],
    [`${HEADER}${pair}1,1,Cy,2000000000`, 4, 'is not from -1,000,000,000 to'],
    [`${HEADER}${pair}1,1,Cy,pending`, 4, 'neither a score nor a place'],
    [`${HEADER}${pair}1,1,#N/A,4`, 4, "a formula's error"],
    [`${LONG}1,1,\x1b[31mCy,4`, 32, 'control character'],
    [`${HEADER}${pair}1,1,${'y'.repeat(101)},4`, 4, 'longer than 100'],
    [`${HEADER}${pair}1,bye,Cy,4`, 4, 'takes no score'],
    [`${HEADER}${pair}1,1,"Cy,4\n1,1,Di,2`, 4, 'quotation mark'],
    [`${HEADER}x,1,Ada,5\n1,1,Bo,3`, 2, 'The round "x" is not'],
    [`${HEADER},1,Ada,5\n1,1,Bo,3`, 2, 'The round is missing'],
    [`${HEADER}1,,Cy,5\n${pair}`, 2, 'The table is missing'],
    ['table,player,score\n1,Ada,10,350\n1,Bo,3', 2, 'holds a comma'],
    [`sep=,\n${HEADER}\n1,1,"Ada\nKing",5\n1,1,Bo,x`, 4, 'not a whole number'],
    ['player,R1,R2\nAda,5,6\nBo,3,', 2, 'Nobody else has a score under "R2"'],
    ['player,R1\nAda,5\nBo,3\nada,', 4, 'already listed'],
  ])('%j', async (text, row, cause) => {
    expect(await read(text)).toMatchObject({
      code: 'IMPORT_FAILED',
      errors: [{ row, detail: expect.stringContaining(cause) }],
    });
  });
});

describe('the notes point out', () => {
  test.each([
    [WIDE, 'each round counts as one table'],
    [WIDE, 'These columns were ignored: "Total".'],
    [`${WIDE}Average,1,2,3,6`, 'taken for totals and ignored: 12.'],
    [`${LONG},,Total,99`, 'taken for totals and ignored: 32.'],
    [`${WIDE}Prizes at nine`, 'only count as entrants: "Prizes at nine"'],
    ['match,player,place\n1,Ada,1\n1,Bo,2\n2,Ada,1\n2,Bo,2', '"Ada" has more than one table'],
  ])('case %#', async (text, note) => {
    expect((await read(text)).notes).toContainEqual(expect.stringContaining(note));
  });
});

describe('a file is too large with', () => {
  const rounds = Array.from({ length: 500 }, (_, n) => `R${n + 1}`);
  const players = (count) => Array.from({ length: count }, (_, n) => `P${n},1\n`).join('');
  test.each([
    ['10 MB', () => 'x'.repeat(10 * 1024 * 1024 + 1)],
    ['200,000 rows', () => '\n'.repeat(200_001)],
    ['200,000 scores', () => `player,${rounds.join()}\n${`P${',1'.repeat(500)}\n`.repeat(401)}`],
    ['16,384 cells', () => ','.repeat(16_384)],
    ['10,000 entrants', () => `player,R1\n${players(10_001)}`],
  ])('more than %s', async (limit, make) => {
    expect(await read(make())).toMatchObject({
      code: 'TOO_LARGE',
      detail: expect.stringContaining(limit),
    });
  });
});
