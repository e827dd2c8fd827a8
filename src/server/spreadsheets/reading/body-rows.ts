// The rows of a sheet that its layout says to read.
import { nameKey } from '../../../core/tournaments/names.js';
import { cellIn, isEmpty, isGap, memoized, type Row, wholeNumberIn } from '../formats/cells.js';
import type { Grid } from '../layout/grid.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import { RESULT_ROLES } from '../layout/roles.js';
import { nameIn, type SideList, sideListsOf, subjectOf } from '../layout/row-names.js';
import { repeatedHeaderTest } from '../layout/rows/later-headers.js';
import { shown } from '../wording.js';

export interface Body {
  readonly rows: readonly (readonly [row: number, cells: Row])[];
  /** Those that `skipNames` left out. */
  readonly totals: readonly number[];
  /** All that were left out, though they hold something. */
  readonly skipped: ReadonlySet<number>;
}

export function bodyRows(sheet: LaidOutSheet, skipNames: readonly string[]): Body {
  const { headerRow, laterHeaders, blocks, remarks } = sheet;
  const skipKeys = new Set(skipNames.map(nameKey));
  const isSkippedName = memoized((label) =>
    [String(label), shown(label)].some((text) => skipKeys.has(nameKey(text))),
  );
  const isTotalRow = (cells: Row): boolean =>
    (isSkippedName(subjectOf(sheet, cells)) && !startsWithEmptySeat(sheet, cells, isSkippedName)) ||
    (skipKeys.has('') && isNameless(sheet, cells));
  const sideLists = sideListsOf(sheet);
  const repeatsHeader = repeatedHeaderTest(sheet);
  const asides = new Set([...blocks.titles, ...remarks.footnotes]);

  const rows: [number, Row][] = [];
  const totals: number[] = [];
  const skipped = new Set(sheet.given.skipRows);
  for (const [index, cells] of withMergesFilled(sheet).entries()) {
    const row = index + 1;
    if (row <= headerRow || skipped.has(row) || isGap(cells)) continue;
    if (laterHeaders.has(row)) rows.push([row, cells]);
    else if (asides.has(row) || repeatsHeader(cells)) skipped.add(row);
    else if (sideLists.length > 0) rows.push([row, withoutTotals(cells, sideLists, isSkippedName)]);
    else if (skipKeys.size > 0 && isTotalRow(cells)) totals.push(row);
    else rows.push([row, cells]);
  }
  return { rows, totals, skipped: new Set([...skipped, ...totals, ...laterHeaders.keys()]) };
}

/** One list's total may stand beside another's player. */
function withoutTotals(
  cells: Row,
  lists: readonly SideList[],
  isTotal: (name: string) => boolean,
): Row {
  const ofTotals = lists
    .filter(({ nameColumns }) => isTotal(nameIn(cells, nameColumns)))
    .flatMap(({ columns }) => columns);
  return cells.map((cell, column) => (ofTotals.includes(column) ? '' : cell));
}

/** In a row that is a table, a name to skip with no score leaves the others' game standing. */
function startsWithEmptySeat(
  { shape, slots: [first, ...others] }: Grid,
  cells: Row,
  isSkipped: (name: string) => boolean,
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

/** A result that is merged over several rows is theirs alike, so a merged Place is a tie. */
function withMergesFilled(sheet: LaidOutSheet): readonly Row[] {
  const { shape, headerRow, roles } = sheet;
  const rows = [...sheet.rows];
  const filledTo = new Map<number, number>();
  for (const { column, top, bottom } of sheet.merges?.toSorted((a, b) => a.top - b.top) ?? []) {
    const role = roles[column] ?? 'IGNORED';
    const isShared =
      RESULT_ROLES.includes(role) ||
      role === 'ROUND_TABLE' ||
      (role === 'PLAYER' && shape === 'SEAT_ROWS');
    if (!isShared || top < headerRow || top <= (filledTo.get(column) ?? -1)) continue;
    filledTo.set(column, bottom);
    for (let index = top + 1; index <= bottom && index < rows.length; index++) {
      const cells = rows[index] ?? [];
      if (!cells.every(isEmpty)) rows[index] = cells.with(column, rows[top]?.[column] ?? '');
    }
  }
  return rows;
}
