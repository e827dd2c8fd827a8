const EMPTY_CELL = /<(?:\w+:)?c\s[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g;
const EMPTY_ROW = /<(?:\w+:)?row\s[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g;
const ERROR_TYPE = /\st="e"(?=[\s>])/g;
const UNCOMPUTED_FORMULA =
  /<c r="(\w+)"(?: s="\d+"| t="n")*><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;
const ADDRESS = /(?:\s|(?<!xmlns):)r\s*=\s*["']([^"']*)/g;
const ALPHABET = 26;

export interface Extent {
  readonly rows: number;
  readonly columns: number;
  /** The address at which the last row and the last column meet. */
  readonly corner: string;
}

export function isSheetXml(xml: string): boolean {
  return /<[^\s<>]*sheetData[\s>]/.test(xml);
}

/**
 * Drops cells and rows that hold only formatting, which may run to the end of the sheet. Turns
 * errors (`#REF!`) and formulas saved without a value into text: the reader would give both as
 * empty cells, and so pass off a broken score as a round not played.
 */
export function tidied(xml: string): string {
  return xml
    .replace(EMPTY_CELL, '')
    .replace(EMPTY_ROW, '')
    .replace(ERROR_TYPE, ' t="str"')
    .replace(UNCOMPUTED_FORMULA, '<c r="$1" t="str"><v>=$2</v></c>');
}

/** How far a sheet's cells reach. The reader fills that whole rectangle in memory. */
export function extentOf(xml: string): Extent {
  let rows = 0;
  let letters = 'A';
  for (const [, address = ''] of xml.matchAll(ADDRESS)) {
    const [, column = '', row] = /^([A-Z]{0,3})(\d{1,9})$/.exec(address) ?? [];
    if (!row) throw new SyntaxError('A cell has a malformed address.');
    rows = Math.max(rows, Number(row));
    if (column.padStart(3) > letters.padStart(3)) letters = column;
  }
  const columns = [...letters].reduce(
    (sum, letter) => sum * ALPHABET + parseInt(letter, 36) - 9,
    0,
  );
  return { rows, columns, corner: `${letters}${rows}` };
}
