import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeWorkbook } from '../../src/server/spreadsheets/formats/write-workbook.js';
import { EXPECTED, inShort, read } from '../support/result-files.js';
import { workbook } from '../support/workbooks.js';

/** long-clean.csv, opened in LibreOffice and saved as a workbook. */
const SAVED = readFileSync(new URL('../cases/import-libreoffice.xlsx', import.meta.url));
const SHEET = 'xl/worksheets/sheet1.xml';

function edited(change) {
  const parts = unzipSync(SAVED);
  return zipSync({ ...parts, [SHEET]: strToU8(change(strFromU8(parts[SHEET]))) }, { level: 1 });
}
const withRow = (row) => edited((xml) => xml.replace('</sheetData>', `${row}$&`));
const withFirstScore = (cell) => edited((xml) => xml.replace(/<c r="D2".*?<\/c>/, cell));

function withEmptyParts(count) {
  const parts = Array.from({ length: count }, (_, index) => [`${index}.xml`, strToU8('<a/>')]);
  return zipSync({ ...unzipSync(SAVED), ...Object.fromEntries(parts) });
}

describe('a workbook', () => {
  test.each([
    ['as LibreOffice saves it', SAVED],
    ['with a formula', withFirstScore('<c r="D2"><f>10000+350</f><v>10349.999999999998</v></c>')],
    ['with a score as text', withFirstScore('<c r="D2" t="inlineStr"><is><t>10.350</t></is></c>')],
    ['formatted to its last cell', withRow('<row r="1048576"><c r="XFD1048576" s="0"/></row>')],
  ])('is read %s', async (_, bytes) => {
    expect(await read(bytes)).toMatchObject(EXPECTED['long-clean.csv']);
  });

  test.each([
    ['<c r="D2"><v>8.125</v></c>', '8.125'],
    ['<c r="D2" t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
    ['<c r="D2"><f>F2+G2</f><v></v></c>', '=F2+G2'],
    ['<c r="D2" t="b"><v>1</v></c>', 'TRUE'],
    ['<c r="D2" t="d"><v>2026-03-13T00:00:00Z</v></c>', '2026-03-13'],
  ])('does not take %s for a score, or for an empty cell', async (cell, shown) => {
    expect((await read(withFirstScore(cell))).errors).toEqual([
      { row: 2, detail: expect.stringContaining(`The score "${shown}" is not a whole number.`) },
    ]);
  });

  test('is read from its sheet of results, and the notes name those left out', async () => {
    const scores = (name, score) => ({
      name,
      rows: [
        ['Player', 'R1'],
        ['Ada', score],
        ['Bo', 0],
      ],
    });
    const cover = { name: 'Cover', rows: [['Dice night']] };
    const months = await writeWorkbook([cover, scores('May', 5), scores('June', 6)]);
    const { choices } = (await read(months)).doubt;
    const first = await read(months, choices.find(({ label }) => label === 'Only "May"').layout);
    expect(first.standings[0].totalScore).toBe(5);
    expect(first.notes).toContain('Only the sheet "May" was read, not "June".');
    const named = await read(await writeWorkbook([scores('Draft', 5), scores('Results', 6)]));
    expect(named.standings[0].totalScore).toBe(6);
  });

  test.each([
    ['XFD1048576', () => withRow('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')],
    ['XFD400', () => withRow('<row r="400"><c x:r = \'XFD400\'><v>1</v></c></row>')],
    ['unpack to 50 MB', () => withRow(' '.repeat(51 * 1024 * 1024))],
    ['2,000 parts', () => withEmptyParts(2000)],
  ])('is too large: %s', async (cause, make) => {
    expect(await read(make())).toMatchObject({
      code: 'TOO_LARGE',
      detail: expect.stringContaining(cause),
    });
  });

  test('cannot unpack to more than it declares', async () => {
    const bytes = Buffer.from(withRow(' '.repeat(1024 * 1024)));
    const declaredSize = bytes.lastIndexOf(SHEET) - 22;
    bytes.writeUInt32LE(5000, declaredSize);
    expect((await read(bytes)).detail).toContain('damaged');
  });

  test.each([
    ['cut short', SAVED.subarray(0, 3000), 'damaged'],
    ['another kind of archive', zipSync({ 'content.xml': strToU8('<a/>') }), 'not an .xlsx'],
    ['an old .xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old .xls'],
  ])('is refused when it is %s', async (_, bytes, cause) => {
    expect(await read(bytes)).toMatchObject({
      code: 'IMPORT_FAILED',
      detail: expect.stringContaining(cause),
    });
  });
});

const night = (ada, bo, header = 'Table,Player,Score') => `${header} | 1,Ada,${ada} | 1,Bo,${bo}`;

describe('merged cells', () => {
  test('give each seat the score', async () => {
    const file = { S: { text: `${night(90, '')} | 1,Cy,10`, merges: ['C2:C3'] } };
    expect(await inShort(workbook(file))).toBe('Ada 0.75/1, Bo 0.75/1, Cy 0/1');
  });

  test('may hold a table with its total', async () => {
    const file = {
      S: { text: 'Table,Player,Score | 1,Ada,90 | ,Bo,70 | ,Total,160', merges: ['A2:A4'] },
    };
    expect(await inShort(workbook(file))).toBe('Ada 1/1, Bo 0/1');
  });

  test('may be headings', async () => {
    const file = {
      S: {
        text: 'Player,Round 1,,Round 2, | ,Table,Score,Table,Score | Ada,1,90,1,50 | Bo,1,70,1,60',
        merges: ['A1:A2', 'B1:C1', 'D1:E1'],
      },
    };
    expect(await inShort(workbook(file))).toBe('Ada 1/2, Bo 1/2');
  });
});

describe('a formula', () => {
  test('that gives empty text is an empty cell', async () => {
    const file = {
      S: {
        text: 'Player,Game 1,Game 2 | Ada,90,50 | Bo,70,60 | Cy,,',
        cells: { B4: { t: 's', v: '', f: 'IF(1,"")' } },
      },
    };
    expect(await inShort(workbook(file))).toBe('Ada 1/2, Bo 1/2, Cy 0/0');
  });

  test('with no value is shown as it is written', async () => {
    const text = 'Player,Week 1,Week 2 | Ann,41,30 | Bob,35,44 | Cat,28,37';
    const Sheet1 = { text, cells: { B2: { t: 'n', f: '40+1' } } };
    expect(await inShort(workbook({ Sheet1 }))).toMatch(/^2: .*"=40\+1" .* to store its value/);
  });
});

test.each([
  [false, 46028],
  [true, 46028 - 1462],
])('dates keep their day and their time (from 1904: %s)', async (date1904, day) => {
  const at = (time) => ({ t: 'n', v: day + time, z: 'd/m/yy h:mm' });
  const text = 'Date,Match,Player,Score | ,,Ada,90 | ,,Bo,70 | ,,Cy,50 | ,,Di,30';
  const cells = { A2: at(0), B2: at(18.5 / 24), B4: at(19.5 / 24) };
  const file = workbook({ S: { text, cells } }, { date1904 });
  expect(await inShort(file)).toBe('Ada 1/1, Cy 1/1, Bo 0/1, Di 0/1');
  expect((await read(file)).notes).toContain('"6 Jan 2026" is round 1.');
});

test('a bad row is told with its sheet', async () => {
  const { errors } = await read(
    workbook({ R1: night(90, 'x'), R2: night(50, 60, 'Table,Who,Score') }),
  );
  expect(errors).toEqual([
    {
      sheet: 'R1',
      row: 3,
      detail:
        'Sheet "R1": The score "x" is not a whole number. For a player who was absent, write abs.',
    },
    { sheet: 'R2', row: 1, detail: expect.stringContaining('no Player column') },
  ]);
});
