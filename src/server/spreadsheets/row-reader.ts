import { MAX_NAME_LENGTH, MAX_SCORE } from '../../core/tournaments/limits.js';
import { nameKey, tidyName } from '../../core/tournaments/names.js';
import { type Cell, isEmpty, plainText, quoted, type Row, wholeNumberIn } from './cells.js';
import { LONGEST_CELL } from './file-limits.js';
import type { BadRow } from './file-refusal.js';
import { type Header, repetitionOf } from './header.js';
import type { FileSeat } from './results-file.js';

const SUMMARY = /^(?:(?:grand |sub-?|table |round )?totals?|sum|average|avg|mean):?$/;

/** What both shapes of file ask of a row. It collects the faults, so that all are told at once. */
export class RowReader {
  readonly faults: BadRow[] = [];
  /** Rows of totals and averages, which are left out. */
  readonly summaryRows: number[] = [];

  constructor(
    private readonly rows: readonly Row[],
    private readonly header: Header,
  ) {}

  /** The rows below the header that hold anything, each with its number. */
  *body(): Generator<[row: number, cells: Row]> {
    const width = this.header.cells.length;
    const repeatsHeader = repetitionOf(this.header);
    for (const [index, cells] of this.rows.entries()) {
      const row = index + 1;
      if (row <= this.header.row || cells.every(isDecoration)) continue;
      if (repeatsHeader(cells)) continue;
      if (!cells.slice(width).every(isEmpty)) {
        this.fault(
          row,
          `The row has ${cells.length} cells and the header has ${width}. ` +
            'Put a name or number that holds a comma in quotation marks.',
        );
      }
      yield [row, cells];
    }
  }

  fault(row: number, detail: string): void {
    this.faults.push({ row, detail });
  }

  nameText(cells: Row): string {
    const text = this.header.name
      .map((column) => cells[column] ?? '')
      .join(' ')
      .trim();
    return text.length > LONGEST_CELL ? text.slice(0, LONGEST_CELL) : tidyName(text);
  }

  /** Whether the row adds others up, going by the name or, without one, by its first cell. */
  skipsAsSummary(row: number, cells: Row): boolean {
    const label = this.nameText(cells) || cells.find((cell) => !isEmpty(cell));
    const isSummary = SUMMARY.test(plainText(label));
    if (isSummary) this.summaryRows.push(row);
    return isSummary;
  }

  name(row: number, cells: Row): string {
    const name = this.nameText(cells);
    if (name === '') {
      this.fault(row, "The player's name is missing.");
    } else if (name.length > MAX_NAME_LENGTH) {
      this.fault(row, `The name ${quoted(name)} is longer than ${MAX_NAME_LENGTH} characters.`);
    } else if (/[\p{Cc}\p{Cs}\ufffd-\uffff]/u.test(name)) {
      this.fault(row, `The name ${quoted(name)} holds a control character or a garbled letter.`);
    } else if (/^#(?:N\/A|[A-Z/0]+[!?])$/.test(name)) {
      this.fault(row, `The name is a formula's error, ${name}.`);
    }
    return name;
  }

  score(row: number, cell: Cell, what = 'The score'): number {
    return this.wholeNumber(row, cell, what, -MAX_SCORE, MAX_SCORE);
  }

  /** After a fault it gives `min`, so that the rest of the row can still be checked. */
  wholeNumber(row: number, cell: Cell, what: string, min: number, max: number): number {
    const value = wholeNumberIn(cell);
    if (value !== undefined && value >= min && value <= max) return value;
    const range = `from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`;
    const wanted = value === undefined ? 'a whole number' : range;
    this.fault(row, `${what} ${quoted(cell)} is not ${wanted}.`);
    return min;
  }

  checkNobodyTwice(seats: readonly FileSeat[], where: string): void {
    const firstRows = new Map<string, number>();
    for (const { row, name } of seats) {
      const key = nameKey(name);
      const first = firstRows.get(key);
      if (first) this.fault(row, `${quoted(name)} is already ${where}, in row ${first}.`);
      else if (key) firstRows.set(key, row);
    }
  }
}

/** Nothing, or a ruled line such as "-----". */
function isDecoration(cell: Cell): boolean {
  return typeof cell === 'string' && /^[\s\p{Cf}\p{Pd}=_*`~]*$/u.test(cell);
}
