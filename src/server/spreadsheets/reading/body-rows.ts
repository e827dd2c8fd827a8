// The rows of a sheet that its layout says to read.
import { nameKey } from '../../../core/tournaments/names.js';
import { isEmpty, isGap, memoized, type Row } from '../formats/cells.js';
import type { Grid } from '../layout/grid.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import { RESULT_ROLES } from '../layout/roles.js';
import { listsOf, nameIn, subjectOf } from '../layout/row-names.js';
import { repeatedHeaderTest } from '../layout/rows/later-headers.js';
import { shown } from '../wording.js';

export interface Body {
  readonly rows: readonly (readonly [row: number, cells: Row])[];

  /** Those that `skipNames` left out. */
  readonly totals: readonly number[];
  /** All that were left out, though they hold something. */
  readonly skipped: ReadonlySet<number>;
}

export function bodyRows(
  sheet: LaidOutSheet,
  grid: Grid,

  skipNames: readonly string[],
): Body {
  const names = new Set(skipNames.map(nameKey));
  const isTotal = memoized((label) =>
    [String(label), shown(label)].some((text) => names.has(nameKey(text))),
  );
  const isSkipped = (cells: Row): boolean =>
    isTotal(subjectOf(grid, cells)) || (names.has('') && isNameless(grid, cells));
  const lists = listsOf(grid);
  // One list's total may stand beside another's player.
  const withoutTotals = (cells: Row): Row => {
    const out = lists.flatMap(({ name, columns }) => (isTotal(nameIn(name, cells)) ? columns : []));
    return cells.map((cell, column) => (out.includes(column) ? '' : cell));
  };
  const repeatsHeader = repeatedHeaderTest(sheet);
  const { laterHeaders, blocks, remarks } = sheet;
  const asides = new Set([...blocks.titles, ...remarks.footnotes]);
  const rows: [number, Row][] = [];
  const totals: number[] = [];
  const skipped = new Set(sheet.given.skipRows);
  for (const [index, cells] of withMergesFilled(sheet, grid).entries()) {
    const row = index + 1;
    if (row <= sheet.headerRow || skipped.has(row) || isGap(cells)) continue;
    if (laterHeaders.has(row)) rows.push([row, cells]);
    else if (asides.has(row) || repeatsHeader(cells)) skipped.add(row);
    else if (lists.length > 0) rows.push([row, withoutTotals(cells)]);
    else if (names.size > 0 && isSkipped(cells)) totals.push(row);
    else rows.push([row, cells]);
  }
  return { rows, totals, skipped: new Set([...skipped, ...totals, ...laterHeaders.keys()]) };
}

/** A score, and nobody whose it is. */
function isNameless({ slots }: Grid, cells: Row): boolean {
  return (
    slots.every(({ name }) => typeof name !== 'string' && isEmpty(nameIn(name, cells))) &&
    slots.some(({ score }) => !isEmpty(cells[score ?? -1]))
  );
}

/** A result that is merged over several rows is theirs alike, so a merged Place is a tie. */
function withMergesFilled(sheet: LaidOutSheet, { shape }: Grid): readonly Row[] {
  const { headerRow, roles } = sheet;
  const rows = [...sheet.rows];
  const filledTo = new Map<number, number>();
  for (const { column, top, bottom } of sheet.merges?.toSorted((a, b) => a.top - b.top) ?? []) {
    const role = roles[column] ?? 'IGNORED';
    const isShared =
      RESULT_ROLES.includes(role) ||
      role === 'ROUND_TABLE' ||
      (role === 'PLAYER' && shape === 'LONG');
    if (!isShared || top < headerRow || top <= (filledTo.get(column) ?? -1)) continue;
    filledTo.set(column, bottom);
    for (let index = top + 1; index <= bottom && index < rows.length; index++) {
      const cells = rows[index] ?? [];
      if (!cells.every(isEmpty)) rows[index] = cells.with(column, rows[top]?.[column] ?? '');
    }
  }
  return rows;
}
