// A layout counts columns and rows, and next week's file has more of both. So it says what it was
// made for, and carry-over.ts fits it to a later file by heading and by content.
import { createHash } from 'node:crypto';
import { groupBy } from '../../../../core/tournaments/collections.js';
import type { Layout, SheetLayout, SheetSeen } from '../../../../core/tournaments/layout.shapes.js';
import {
  filledCells,
  isEmpty,
  plainText,
  type Row,
  rowAt,
  type Sheet,
} from '../../formats/cells.js';
import { shown } from '../../wording.js';
import { headerOf } from '../guess-header.js';

/** A layout travels in a URL. */
const LONGEST_LAYOUT = 4_000;
const MOST_ROWS_SEEN = 100;

export interface FileSeen {
  readonly digest: string;
  /** Those that were read, or knowingly left out. One with no results yet is new once it has some. */
  readonly sheets: readonly Sheet[];
  readonly allSheets: readonly Sheet[];
}

export function withMadeFor(layout: Layout, { digest, sheets, allSheets }: FileSeen): Layout {
  if (!layout.sheets) return layout;
  const otherSheets = allSheets.filter((sheet) => !entryFor(sheet, sheets)).map(({ name }) => name);
  const madeFor = {
    digest,
    ...(layout.firstRound && { firstRound: layout.firstRound }),
    sheets: sheets.map((sheet) => seenIn(sheet, entryFor(sheet, layout.sheets) ?? {})),
    ...(otherSheets.length > 0 && { otherSheets }),
  };
  const whole = { ...layout, madeFor };
  return JSON.stringify(whole).length > LONGEST_LAYOUT ? layout : whole;
}

function seenIn(sheet: Sheet, own: SheetLayout): SheetSeen {
  const { headerRow, columns, skipRows = [], keepRows = [] } = own;
  const emptyColumns = emptyIgnoredColumns(sheet, own);
  const rowsLike = twinFinder(sheet);
  const skipped = new Set(skipRows);
  const rows = [...skipRows, ...keepRows].slice(0, MOST_ROWS_SEEN).map((row) => {
    const digest = digestOfRow(rowAt(sheet, row));
    const isCopy = skipped.has(row) && rowsLike(digest).some((twin) => !skipped.has(twin));
    return { row, digest, ...(isCopy && { isCopy }) };
  });
  return {
    ...(sheet.name !== '' && { name: sheet.name }),
    ...(headerRow !== undefined && { headerRow }),
    ...(columns && { headings: headerOf(sheet.rows, own).headings.map(shown) }),
    ...(emptyColumns.length > 0 && { emptyColumns }),
    ...(rows.length > 0 && { rows }),
  };
}

function emptyIgnoredColumns({ rows }: Sheet, { columns = [], headerRow }: SheetLayout): number[] {
  const empty = new Set(columns.flatMap((role, column) => (role === 'IGNORED' ? column : [])));
  for (const cells of rows.slice(headerRow)) {
    if (empty.size === 0) break;
    for (const [column, cell] of cells.entries()) if (!isEmpty(cell)) empty.delete(column);
  }
  return [...empty];
}

/** A CSV file's one sheet has no name. */
export function entryFor<Entry extends { name?: string }>(
  sheet: Sheet,
  entries: readonly Entry[] | undefined,
): Entry | undefined {
  return entries?.find(({ name = '' }) => name === sheet.name);
}

/** Gives the rows that have a digest. Most layouts never ask, so the sheet is gone through late. */
export function twinFinder(sheet: Sheet): (digest: string) => number[] {
  let rowsWith: Map<string, number[]> | undefined;
  return (digest) => {
    rowsWith ??= groupBy(
      sheet.rows.map((_, index) => index + 1),
      (row) => digestOfRow(rowAt(sheet, row)),
    );
    return rowsWith.get(digest) ?? [];
  };
}

function digestOfRow(cells: Row): string {
  return digestOf(JSON.stringify(filledCells(cells).map(plainText)));
}

export function digestOf(data: Buffer | string): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 8);
}
