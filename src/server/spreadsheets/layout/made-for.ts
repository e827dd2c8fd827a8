// A layout counts columns and rows, and next week's file has more of both. So it says what it was
// made for, and is carried over to a later file by heading and by content.
import { createHash } from 'node:crypto';
import { groupBy, Tally } from '../../../core/tournaments/collections.js';
import type { Layout, SheetLayout, SheetSeen } from '../../../core/tournaments/layout.shapes.js';
import { type Warning, warning } from '../../../core/tournaments/warnings.shapes.js';
import {
  filledCells,
  hasCells,
  isGap,
  plainText,
  type Row,
  rowAt,
  type Sheet,
} from '../formats/cells.js';
import type { OpenFile } from '../formats/open-file.js';
import { listed, quoted, shown } from '../wording.js';
import { guessHeader, type Header, headerOf } from './guess-header.js';

/** A layout travels in a URL. */
const LONGEST_LAYOUT = 4_000;
const MOST_ROWS_SEEN = 100;

export interface CarriedLayout {
  /** What the caller said, as it applies to this file. */
  readonly given: Layout;
  /** The names of the sheets that the earlier file did not have. */
  readonly newSheets: readonly string[];
  readonly warnings: readonly Warning[];
}

export function withMadeFor(layout: Layout, file: OpenFile): Layout {
  if (!layout.sheets) return layout;
  const madeFor = file.sheets
    .filter(hasCells)
    .map((sheet) => seenIn(sheet, named(layout.sheets, sheet) ?? {}));
  const whole = { ...layout, madeFor };
  return JSON.stringify(whole).length > LONGEST_LAYOUT ? layout : whole;
}

function seenIn(sheet: Sheet, own: SheetLayout): SheetSeen {
  const { headerRow, columns, skipRows = [], keepRows = [] } = own;
  const rows = [...skipRows, ...keepRows]
    .slice(0, MOST_ROWS_SEEN)
    .map((row) => ({ row, digest: digestOf(rowAt(sheet, row)) }));
  return {
    ...(sheet.name !== '' && { name: sheet.name }),
    ...(headerRow !== undefined && { headerRow }),
    ...(columns && { headings: headerOf(sheet.rows, own).headings.map(shown) }),
    ...(rows.length > 0 && { rows }),
  };
}

export function carriedOver({ madeFor, ...layout }: Layout, file: OpenFile): CarriedLayout {
  if (!madeFor || !layout.sheets) return { given: layout, newSheets: [], warnings: [] };
  const warnings: Warning[] = [];
  const sheets = layout.sheets.map((own) => {
    const sheet = file.sheets.find(({ name }) => name === (own.name ?? ''));
    const seen = sheet && named(madeFor, sheet);
    if (!sheet || !seen) return own;
    const follow = rowFollower(sheet, seen);
    const lost = (own.skipRows ?? []).filter((row) => follow(row) === undefined);
    warnings.push(...warningAbout(sheet, lost));
    const moved = (rows: readonly number[]): number[] => rows.map((row) => follow(row) ?? row);
    return {
      ...own,
      ...carriedColumns(sheet, own, seen),
      ...(own.skipRows && { skipRows: moved(own.skipRows) }),
      ...(own.keepRows && { keepRows: moved(own.keepRows) }),
    };
  });
  const newSheets = file.sheets.filter((sheet) => !named(madeFor, sheet)).map(({ name }) => name);
  return { given: { ...layout, sheets }, newSheets, warnings };
}

function named<Entry extends { name?: string }>(
  entries: readonly Entry[] | undefined,
  sheet: Sheet,
): Entry | undefined {
  return entries?.find(({ name = '' }) => name === sheet.name);
}

/** Each role goes with its heading, or stays in its place if that was renamed. The rest are guessed. */
function carriedColumns({ rows }: Sheet, own: SheetLayout, seen: SheetSeen): SheetLayout {
  // Another header row was chosen by hand, and the columns are meant for that.
  if (!own.columns || !seen.headings || own.headerRow !== seen.headerRow) return {};
  const before = keysOf(seen.headings);
  const given = headerOf(rows, own);
  if (keysOf(given.headings).join() === before.join()) return {};

  const positions = new Map(before.map((key, column) => [key, column]));
  const inCommon = ({ headings }: Header): number =>
    keysOf(filledCells(headings)).filter((key) => positions.has(key)).length;
  const guessed = guessHeader(rows);
  const { headerRow, headerHeight, headings } =
    inCommon(guessed) > inCommon(given) ? guessed : given;
  const keys = new Set(keysOf(headings));
  const columns = [...keys].map((key, column) => {
    const position = positions.get(key);
    if (position !== undefined) return own.columns?.[position] ?? null;
    const role = keys.has(before[column] ?? key) ? null : own.columns?.[column];
    return role && role !== 'IGNORED' ? role : null;
  });
  return { ...(own.headerRow !== undefined && { headerRow, headerHeight }), columns };
}

/** A heading that stands several times is counted: "score 1", "score 2". */
function keysOf(headings: Row): string[] {
  const times = new Tally<string>();
  return headings.map((heading) => {
    const text = plainText(shown(heading));
    times.add(text);
    return `${text} ${times.of(text)}`;
  });
}

/** Gives the row that now has a row's cells, the nearest if several do. Undefined if none does. */
function rowFollower(sheet: Sheet, { rows = [] }: SheetSeen): (row: number) => number | undefined {
  const digests = new Map(rows.map(({ row, digest }) => [row, digest]));
  let rowsWith: Map<string, number[]> | undefined;
  return (row) => {
    const digest = digests.get(row);
    if (digest === undefined || digest === digestOf(rowAt(sheet, row))) return row;
    rowsWith ??= groupBy(
      sheet.rows.map((_, index) => index + 1),
      (each) => digestOf(rowAt(sheet, each)),
    );
    return rowsWith.get(digest)?.reduce((a, b) => (Math.abs(b - row) <= Math.abs(a - row) ? b : a));
  };
}

function digestOf(cells: Row): string {
  return createHash('sha256')
    .update(JSON.stringify(filledCells(cells).map(plainText)))
    .digest('hex')
    .slice(0, 8);
}

/** They are left out all the same, since the caller said so. */
function warningAbout(sheet: Sheet, lost: readonly number[]): Warning[] {
  const rows = lost
    .filter((row) => !isGap(rowAt(sheet, row)))
    .map((row) => `row ${row} (${shown(filledCells(rowAt(sheet, row)).join(', '))})`);
  const where = sheet.name ? ` of ${quoted(sheet.name)}` : '';
  const detail = `The layout leaves out ${listed(rows)}${where}, but was made for a file with other cells there. If that is a result, take it off skipRows.`;
  return rows.length > 0 ? [warning('LAYOUT_OUTDATED', detail)] : [];
}
