// The rows of a sheet that its layout says to read.
import { nameKey } from '../../../core/tournaments/names.js';
import { cellIn, isEmpty, isGap, memoized, type Row, wholeNumberIn } from '../formats/cells.js';
import type { Grid } from '../layout/grid.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import { nameIn, type SideList, sideListsOf, subjectOf } from '../layout/row-names.js';
import { repeatedHeaderTest } from '../layout/rows/later-headers.js';
import { shown } from '../wording.js';
import { withMergesFilled } from './merged-cells.js';

/** Why a row that holds something is no result. */
export type SkipReason = 'layout' | 'header' | 'title' | 'footnote' | 'total';

export interface Body {
  readonly rows: readonly (readonly [row: number, cells: Row])[];
  /** A header of later rounds is in `rows` too, since the reader takes their names from it. */
  readonly skipped: ReadonlyMap<number, SkipReason>;
  /** Where lists stand side by side, the rows in which one has a total. The rest of the row is read. */
  readonly sideTotals: readonly number[];
}

export function bodyRows(sheet: LaidOutSheet, skipNames: readonly string[]): Body {
  const isSkippedName = nameTest(skipNames);
  const sideLists = sideListsOf(sheet);
  const mayHaveTotalRows = skipNames.length > 0 && sideLists.length === 0;
  const repeatsHeader = repeatedHeaderTest(sheet);
  const footnotes = new Set(sheet.remarks.footnotes);
  const reasonToSkip = (row: number, cells: Row): SkipReason | undefined => {
    if (sheet.laterHeaders.has(row)) return 'header';
    if (sheet.blocks.titles.has(row)) return 'title';
    if (footnotes.has(row)) return 'footnote';
    if (repeatsHeader(cells)) return 'header';
    return mayHaveTotalRows && isTotalRow(sheet, cells, isSkippedName) ? 'total' : undefined;
  };

  const rows: [number, Row][] = [];
  const skipped = new Map<number, SkipReason>(sheet.given.skipRows?.map((row) => [row, 'layout']));
  const sideTotals: number[] = [];
  for (const [index, cells] of withMergesFilled(sheet).entries()) {
    const row = index + 1;
    if (row <= sheet.headerRow || skipped.has(row) || isGap(cells)) continue;
    const reason = reasonToSkip(row, cells);
    if (reason) {
      skipped.set(row, reason);
      if (sheet.laterHeaders.has(row)) rows.push([row, cells]);
      continue;
    }
    const totals = sideLists.filter((list) => isTotalOf(list, cells, isSkippedName));
    if (totals.length > 0) sideTotals.push(row);
    rows.push([row, totals.reduce(withoutList, cells)]);
  }
  return { rows, skipped, sideTotals };
}

export function rowsSkippedAs({ skipped }: Pick<Body, 'skipped'>, reason: SkipReason): number[] {
  return [...skipped].flatMap(([row, own]) => (own === reason ? row : []));
}

type NameTest = (name: string | number) => boolean;

/** A layout has a long name as messages show it, cut short. */
function nameTest(names: readonly string[]): NameTest {
  const keys = new Set(names.map(nameKey));
  return memoized((name) => [String(name), shown(name)].some((text) => keys.has(nameKey(text))));
}

function isTotalRow(grid: Grid, cells: Row, isSkipped: NameTest): boolean {
  if (isSkipped('') && isNameless(grid, cells)) return true;
  return isSkipped(subjectOf(grid, cells)) && !startsWithEmptySeat(grid, cells, isSkipped);
}

function isTotalOf({ nameColumns, columns }: SideList, cells: Row, isSkipped: NameTest): boolean {
  return isSkipped(nameIn(cells, nameColumns)) && columns.some((column) => !isEmpty(cells[column]));
}

function withoutList(cells: Row, { columns }: SideList): Row {
  return cells.map((cell, column) => (columns.includes(column) ? '' : cell));
}

/** In a row that is a table, a name to skip with no score leaves the others' game standing. */
function startsWithEmptySeat(
  { shape, slots: [first, ...others] }: Grid,
  cells: Row,
  isSkipped: NameTest,
): boolean {
  if (shape !== 'TABLE_ROWS' || wholeNumberIn(cellIn(cells, first?.score))) return false;
  const names = others.map(({ nameColumns }) => nameIn(cells, nameColumns));
  return names.some((name) => !isEmpty(name) && !isSkipped(name));
}

/** A score, and nobody whose it is. */
function isNameless({ shape, slots }: Grid, cells: Row): boolean {
  return (
    shape !== 'PLAYER_COLUMNS' &&
    slots.every(({ nameColumns }) => isEmpty(nameIn(cells, nameColumns))) &&
    slots.some(({ score }) => !isEmpty(cellIn(cells, score)))
  );
}
