import { Tally } from '../../../core/tournaments/collections.js';
import type { SheetLayout } from '../../../core/tournaments/layout.shapes.js';
import {
  type Cell,
  filledCells,
  isEmpty,
  plainText,
  type Row,
  wholeNumberIn,
} from '../formats/cells.js';
import { isDate, monthIn } from '../words/dates.js';
import { headingOf, isGameHeading, plainRoundOf } from '../words/headings.js';
import { isPlainlyRound } from '../words/rounds.js';
import { type ColumnGuess, guessColumns } from './columns/guess-columns.js';
import { HEADER_FIT } from './fit.js';

/** How far down a header is looked for, below titles and notes. */
export const TOP_ROWS = 100;
/** How many rows below a header tell what its columns hold. */
export const SAMPLE_ROWS = 200;

/** Measures of how like a header a row is. Each counts only where those before it are level. */
export type Likeness = readonly number[];

export interface Header extends ColumnGuess {
  /** Counted from 1, or 0 where there is none. */
  readonly headerRow: number;
  readonly headerHeight: number;
  readonly headings: Row;
}

export function headerOf(
  rows: readonly Row[],
  { headerRow, headerHeight = 1 }: SheetLayout,
): Header {
  return headerRow === undefined ? guessHeader(rows) : headerAt(rows, headerRow, headerHeight);
}

/** The first of the rows that fit best. Where none fits, the one that comes nearest. */
export function guessHeader(rows: readonly Row[]): Header {
  let best: Header | undefined;
  for (const [index, cells] of rows.slice(0, TOP_ROWS).entries()) {
    if (cells.every(isEmpty) || (best && isScoresUnder(best, cells))) continue;
    const header = headerFrom(rows, index + 1);
    if (header.fit === HEADER_FIT.sure) return header;
    if (exceeds(headerLikeness(header), best ? headerLikeness(best) : [])) best = header;
  }
  return best ?? headerAt(rows, 0, 1);
}

/** This row as a header, unless it only groups the headings of the next. */
function headerFrom(rows: readonly Row[], row: number): Header {
  const stacked = isStacked(rows, row + 1) ? headerAt(rows, row + 1, 2) : undefined;
  if (stacked?.fit === HEADER_FIT.sure) return stacked;
  const header = headerAt(rows, row, 1);
  if (header.fit !== HEADER_FIT.sure) return header;
  const next = headerAt(rows, row + 1, 1);
  return next.fit === HEADER_FIT.sure && next.knownHeadings > header.knownHeadings ? next : header;
}

/** Scores may happen to run 1, 2, 3, as the headings of rounds do. */
function isScoresUnder({ fit, headings }: Header, cells: Row): boolean {
  const numbers = cells.flatMap((cell, column) =>
    wholeNumberIn(cell) === undefined ? [] : column,
  );
  return (
    fit > HEADER_FIT.none &&
    numbers.length > 1 &&
    numbers.every((column) => !isEmpty(headings[column])) &&
    !cells.some((cell) => headingOf(cell).topic === 'player')
  );
}

export function headerAt(rows: readonly Row[], headerRow: number, headerHeight: number): Header {
  const sample = rows.slice(headerRow, headerRow + SAMPLE_ROWS);
  const width = Math.max(0, ...sample.map(({ length }) => length));
  const lower = rows[headerRow - 1] ?? Array(width).fill('');
  const headings = headerHeight === 2 ? joined(rows[headerRow - 2] ?? [], lower) : lower;
  return { headerRow, headerHeight, headings, ...guessColumns(headings, sample) };
}

/** Among rows that fit no shape, known headings count, and then being a row of words. */
export function headerLikeness({ fit, knownHeadings, headings }: Header): Likeness {
  if (fit > HEADER_FIT.none) return [fit];
  const filled = filledCells(headings);
  const isWords = filled.length > 1 && filled.every((cell) => wholeNumberIn(cell) === undefined);
  return [fit, knownHeadings, isWords ? filled.length : 0];
}

export function exceeds(likeness: Likeness, other: Likeness): boolean {
  const leads = likeness.map((measure, nth) => measure - (other[nth] ?? 0));
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

/** "Week 1" above "Table" and "Score", or above "Game 1" and "Game 2", and then the same two again. */
function isStacked(rows: readonly Row[], lowerRow: number): boolean {
  if (hasDaysUnderMonths(rows[lowerRow - 2] ?? [], rows[lowerRow - 1] ?? [])) return true;
  const parts = (rows[lowerRow - 1] ?? []).flatMap((cell) => {
    const { figure, subject, text } = headingOf(cell);
    return figure && !subject ? figure : isGameHeading(text) ? text : [];
  });
  return new Set(parts).size < parts.length && filledCells(rows[lowerRow - 2] ?? []).length > 1;
}

/** "January" above "7" and "14", where the lower row also has the heading of the names. */
function hasDaysUnderMonths(upper: Row, lower: Row): boolean {
  return (
    upper.some((month, column) => isDayOf(month, lower[column])) &&
    lower.some((cell) => headingOf(cell).topic === 'player')
  );
}

function isDayOf(month: Cell, day: Cell = ''): boolean {
  return monthIn(plainText(month)) > 0 && isDate(plainText(`${day} ${month}`));
}

/** A heading above a group stands in its first column only, as a merged cell does. */
function joined(upper: Row, lower: Row): Row {
  let group = '';
  const uses = new Tally(lower.map(plainText));
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const [above = '', own = ''] = [upper[column], lower[column]];
    if (!isEmpty(above)) group = String(above).trim();
    if (isEmpty(own) || plainText(own) === plainText(above)) return above;
    if (isDayOf(group, own)) return `${own} ${group}`;
    const { topic, seat, figure, text } = headingOf(own);
    if (isGameHeading(text) && plainRoundOf(group)) return group;
    // "Date" under "Fixture" is the date still.
    const isClear = topic !== undefined || (seat !== undefined && text.length > 2);
    const isOfARound = figure && isPlainlyRound(headingOf(group).round);
    if (isClear && uses.of(plainText(own)) === 1 && !isOfARound) return own;
    return figure || !isEmpty(above) ? `${group} ${own}`.trim() : own;
  });
}
