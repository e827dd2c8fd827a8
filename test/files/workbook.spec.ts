import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeWorkbook } from '../../src/server/spreadsheets/formats/write-workbook.js';
import { EXPECTED, read } from '../support/result-files.js';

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
