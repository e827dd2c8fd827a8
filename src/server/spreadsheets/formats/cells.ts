import { LONGEST_CELL } from '../file-limits.js';

/** A workbook's numbers stay numbers: its 8.125 is a fraction, while the text "8.125" is 8,125. */
export type Cell = string | number;
export type Row = readonly Cell[];

export interface Sheet {
  /** Empty for a CSV file. */
  readonly name: string;
  readonly rows: readonly Row[];
  readonly isHidden?: boolean;
  readonly merges?: readonly Merge[];
  /** By row, from 1: the columns whose formula works on other rows of the same column. */
  readonly workedOut?: ReadonlyMap<number, readonly number[]>;
}

/** Cells of one column that are shown as one. Indexes count from 0. */
export interface Merge {
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
}

const GROUPED_DIGITS = /^[1-9]\d{0,2}([,.' ])\d{3}(?:\1\d{3})*$/;
const ZERO_DECIMALS = /[.,]00?$/;
const EXPONENT = /^\d(?:[.,]\d+)?e\+?\d{1,2}$/;

/** What a cell says, apart from letter case, spacing and typography. For all but names. */
export function plainText(cell: Cell | undefined): string {
  const text = String(cell ?? '').trim();
  if (text.length > LONGEST_CELL || /^\d*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/[−–—]/g, '-')
    .replace(/’/g, "'")
    .trim()
    .toLowerCase();
}

export function isEmpty(cell: Cell | undefined): boolean {
  if (typeof cell === 'number') return false;
  // Most cells begin with a plain letter or digit, and the pattern is slow.
  if (cell && cell >= '!' && cell < '~') return false;
  return !cell || !/[^\s\p{Cf}]/u.test(cell);
}

export function hasCells({ rows }: Sheet): boolean {
  return !rows.every((cells) => cells.every(isEmpty));
}

/** Rows are counted from 1, as a spreadsheet shows them. */
export function rowAt({ rows }: Sheet, row: number): Row {
  return rows[row - 1] ?? [];
}

/** A column that the sheet does not have is empty. */
export function cellIn(cells: Row, column: number | undefined): Cell {
  return column === undefined ? '' : (cells[column] ?? '');
}

export function cellAt(sheet: Sheet, row: number, column: number | undefined): Cell {
  return cellIn(rowAt(sheet, row), column);
}

export function filledCells(cells: Row): Cell[] {
  return cells.filter((cell) => !isEmpty(cell));
}

/** Nothing, or a ruled line such as "-----". */
export function isGap(cells: Row): boolean {
  return cells.every((cell) => typeof cell === 'string' && /^[\s\p{Cf}\p{Pd}=_*`~]*$/u.test(cell));
}

/** The one thing that a row says, if it says only one. */
export function titleIn(cells: Row): Cell | undefined {
  const first = cells.findIndex((cell) => !isEmpty(cell));
  return first === cells.findLastIndex((cell) => !isEmpty(cell)) ? cells[first] : undefined;
}

/** What a column holds in these rows, less its empty cells. */
export function valuesIn(rows: readonly Row[], column: number): Cell[] {
  return filledCells(rows.map((cells) => cells[column] ?? ''));
}

export function numbersIn(rows: readonly Row[], column: number): number[] {
  return valuesIn(rows, column).flatMap((cell) => wholeNumberIn(cell) ?? []);
}

/** A file says the same few names and rounds thousands of times, and tidying text is slow. */
export function memoized<Value>(read: (cell: Cell) => Value): (cell: Cell) => Value {
  const known = new Map<Cell, Value>();
  return (cell) => {
    const value = known.get(cell);
    if (value !== undefined || known.has(cell)) return value as Value;
    return known.set(cell, read(cell)).get(cell) as Value;
  };
}

/** Reads `10350`, `10,350`, `10.350`, `10 350`, `10350.00`, `-500` and an accountant's `(500)`. */
export function wholeNumberIn(cell: Cell): number | undefined {
  if (typeof cell === 'string' && /^\d{1,15}$/.test(cell)) return Number(cell);
  const value = typeof cell === 'number' ? cell : signedNumber(plainText(cell));
  // A formula's result may be off in its last binary digit. Adding 0 turns -0 into 0.
  const rounded = Number(value.toPrecision(15)) + 0;
  return Number.isSafeInteger(rounded) ? rounded : undefined;
}

function signedNumber(text: string): number {
  if (text.startsWith('(') && text.endsWith(')')) return -unsignedNumber(text.slice(1, -1));
  const size = unsignedNumber(text.replace(/^[+-] ?/, ''));
  return text.startsWith('-') ? -size : size;
}

function unsignedNumber(text: string): number {
  if (EXPONENT.test(text)) return Number(text.replace(',', '.'));
  const whole = text.replace(ZERO_DECIMALS, '');
  if (/^\d+$/.test(whole)) return Number(whole);
  // In "10,350,00" the same mark would stand for both thousands and decimals.
  const mark = GROUPED_DIGITS.exec(whole)?.[1];
  return mark && mark !== text[whole.length] ? Number(whole.replaceAll(mark, '')) : NaN;
}
