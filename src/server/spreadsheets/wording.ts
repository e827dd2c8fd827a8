// How questions, notes and faults put what a file holds.
import { type Cell, isEmpty, type Row } from './formats/cells.js';
import type { FileRound } from './results-file.js';

const MOST_LISTED = 10;
const LONGEST_QUOTE = 40;

/** "A, B and 3 more". */
export function listed(items: readonly (string | number)[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** A note that lists some things, or no note when there are none. */
export function note(lead: string, items: readonly (string | number)[]): string[] {
  return items.length > 0 ? [`${lead} ${listed([...new Set(items)])}.`] : [];
}

/** A cell as a message shows it: short, and without characters that a terminal would obey. */
export function shown(cell: Cell | undefined): string {
  const text = String(cell ?? '').trim();
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return short.toWellFormed().replace(/\p{Cc}/gu, ' ');
}

export function quoted(cell: Cell | undefined): string {
  return `"${shown(cell)}"`;
}

/** A column by its heading, or else by its letter. */
export function columnInWords(headings: Row, column: number): string {
  return isEmpty(headings[column]) ? letterOf(column) : quoted(headings[column]);
}

export function columnsInWords(headings: Row, columns: readonly number[]): string {
  return listed([...new Set(columns.map((column) => columnInWords(headings, column)))]);
}

function letterOf(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : letterOf(Math.floor(column / 26) - 1) + last;
}

export function roundInWords({ number, isFinal, name }: FileRound): string {
  if (name !== undefined) return quoted(name);
  return number === null && isFinal ? 'the final' : `round ${number ?? 1}`;
}
