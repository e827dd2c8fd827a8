// The rows of a sheet that its layout says to read.
import { nameKey } from '../../../core/tournaments/names.js';
import { type Cell, isEmpty, memoized, plainText, type Row, shown } from '../formats/cells.js';
import { labelOf, type Part } from '../layout/part.js';
import type { Grid } from '../layout/slots.js';

export interface Body {
  readonly rows: readonly (readonly [row: number, cells: Row])[];
  /** Those that `skipNames` left out. */
  readonly totals: readonly number[];
  /** All that were left out, though they hold something. */
  readonly skipped: ReadonlySet<number>;
}

export function bodyRows(part: Part, grid: Grid, skipNames: readonly string[]): Body {
  const names = new Set(skipNames.map(nameKey));
  const isTotal = memoized((label) =>
    [String(label), shown(label)].some((text) => names.has(nameKey(text))),
  );
  const repeatsHeader = repetitionOf(part);
  const rows: [number, Row][] = [];
  const totals: number[] = [];
  const skipped = new Set(part.given.skipRows);
  for (const [index, cells] of withMergesFilled(part, grid).entries()) {
    const row = index + 1;
    if (row <= part.headerRow || skipped.has(row) || cells.every(isDecoration)) continue;
    if (repeatsHeader(cells)) skipped.add(row);
    else if (names.size > 0 && isTotal(labelOf(grid, cells))) totals.push(row);
    else rows.push([row, cells]);
  }
  return { rows, totals, skipped: new Set([...skipped, ...totals]) };
}

/** A result that is merged over several rows is theirs alike, so a merged Place is a tie. */
function withMergesFilled({ sheet, headerRow, roles }: Part, { shape }: Grid): readonly Row[] {
  const rows = [...sheet.rows];
  const filledTo = new Map<number, number>();
  for (const { column, top, bottom } of sheet.merges?.toSorted((a, b) => a.top - b.top) ?? []) {
    const role = roles[column] ?? 'IGNORED';
    const isShared =
      /SCORE|PLACE|ROUND_TABLE/.test(role) || (role === 'PLAYER' && shape === 'LONG');
    if (!isShared || top < headerRow || top <= (filledTo.get(column) ?? -1)) continue;
    filledTo.set(column, bottom);
    for (let index = top + 1; index <= bottom && index < rows.length; index++) {
      const cells = rows[index] ?? [];
      if (!cells.every(isEmpty)) rows[index] = cells.with(column, rows[top]?.[column] ?? '');
    }
  }
  return rows;
}

/** Printed sheets repeat the header above each round or page. */
function repetitionOf({ sheet, headerRow, headerHeight, roles }: Part): (cells: Row) => boolean {
  const plain = memoized(plainText);
  const read = roles.flatMap((role, column) => (role === 'IGNORED' ? [] : column));
  const telling = [...new Set([roles.indexOf('PLAYER'), ...read.slice(-2)])].filter(
    (column) => column >= 0,
  );
  const header = sheet.rows.slice(Math.max(0, headerRow - headerHeight), headerRow);
  return (cells) =>
    header.some(
      (headings) =>
        telling.every((column) => plain(cells[column] ?? '') === plain(headings[column] ?? '')) &&
        telling.some((column) => !isEmpty(cells[column])),
    );
}

/** Nothing, or a ruled line such as "-----". */
function isDecoration(cell: Cell): boolean {
  return typeof cell === 'string' && /^[\s\p{Cf}\p{Pd}=_*`~]*$/u.test(cell);
}
