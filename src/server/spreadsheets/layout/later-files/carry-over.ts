// Fits the layout of an earlier file to this one.
import { Tally } from '../../../../core/tournaments/collections.js';
import type {
  Layout,
  MadeFor,
  SheetLayout,
  SheetSeen,
} from '../../../../core/tournaments/layout.shapes.js';
import { type Warning, warning } from '../../../../core/tournaments/warnings.shapes.js';
import {
  filledCells,
  hasCells,
  isGap,
  plainText,
  type Row,
  rowAt,
  type Sheet,
} from '../../formats/cells.js';
import type { OpenFile } from '../../formats/open-file.js';
import { listed, quoted, shown } from '../../wording.js';
import { guessHeader, type Header, headerOf } from '../guess-header.js';
import { entryFor, twinFinder } from './made-for.js';

export interface CarriedLayout {
  /** What the caller said, as it applies to this file. */
  readonly given: Layout;
  /** The names of the sheets that the earlier file did not have, or had with no results. */
  readonly newSheets: readonly string[];
  readonly warnings: readonly Warning[];
}

interface CarriedSheet {
  readonly own: SheetLayout;
  readonly warnings: readonly Warning[];
}

/** `madeFor` is undefined where the layout is of this very file. */
export function carriedOver(
  layout: Layout,
  madeFor: MadeFor | undefined,
  file: OpenFile,
): CarriedLayout {
  if (!madeFor || !layout.sheets) return { given: layout, newSheets: [], warnings: [] };
  const unseen = file.sheets.filter((sheet) => hasCells(sheet) && !entryFor(sheet, madeFor.sheets));
  const added = unseen.filter(({ name }) => !madeFor.otherSheets?.includes(name));
  const renamed = layout.sheets.length === 1 && added.length === 1 ? added[0] : undefined;
  const carried = layout.sheets.flatMap((own): CarriedSheet | [] => {
    const seen = madeFor.sheets.find(({ name }) => name === own.name);
    if (!seen) return { own, warnings: [] };
    const sheet = file.sheets.find((each) => hasCells(each) && entryFor(each, [own])) ?? renamed;
    return sheet ? carriedSheet(sheet, own, seen) : [];
  });
  const given = { ...layout, ...carriedSettings(layout, madeFor, file) };
  const newSheets = unseen.map(({ name }) => name);
  if (carried.length > 0) {
    const sheets = carried.map(({ own }) => own);
    return {
      given: { ...given, sheets },
      newSheets,
      warnings: carried.flatMap(({ warnings }) => warnings),
    };
  }
  // With nothing in their place, the missing sheets are a fault to tell.
  if (added.length === 0) return { given, newSheets, warnings: [] };
  const detail =
    "The file has none of the layout's sheets, so its sheets and columns were guessed.";
  return {
    given: { ...given, sheets: undefined },
    newSheets,
    warnings: [warning('LAYOUT_OUTDATED', detail)],
  };
}

function carriedSettings(layout: Layout, madeFor: MadeFor, file: OpenFile): Layout {
  return {
    encoding: layout.encoding && file.encoding,
    delimiter: layout.delimiter && file.delimiter,
    // Unless the caller has changed it, that was the number of the earlier file's first date.
    firstRound: layout.firstRound === madeFor.firstRound ? undefined : layout.firstRound,
  };
}

function carriedSheet(sheet: Sheet, own: SheetLayout, seen: SheetSeen): CarriedSheet {
  const { lost, ...rows } = carriedRows(sheet, own, seen);
  const newName = !entryFor(sheet, [own]) && { name: sheet.name || undefined, round: undefined };
  return {
    own: { ...own, ...carriedColumns(sheet, own, seen), ...rows, ...newName },
    warnings: warningAbout(sheet, lost),
  };
}

/** Each role goes with its heading, or stays in its place if that was renamed. The rest are guessed. */
function carriedColumns({ rows }: Sheet, own: SheetLayout, seen: SheetSeen): SheetLayout {
  // Another header row was chosen by hand, and the columns are meant for that.
  if (!own.columns || !seen.headings || own.headerRow !== seen.headerRow) return {};
  const roles = own.columns.map((role, column) =>
    role === 'IGNORED' && seen.emptyColumns?.includes(column) ? null : role,
  );
  const before = keysOf(seen.headings);
  const given = headerOf(rows, own);
  if (keysOf(given.headings).join() === before.join()) return { columns: roles };

  const positions = new Map(before.map((key, column) => [key, column]));
  const inCommon = ({ headings }: Header): number =>
    keysOf(filledCells(headings)).filter((key) => positions.has(key)).length;
  const guessed = guessHeader(rows);
  const { headerRow, headerHeight, headings } =
    inCommon(guessed) > inCommon(given) ? guessed : given;
  const keys = new Set(keysOf(headings));
  const columns = [...keys].map((key, column) => {
    const position = positions.get(key);
    if (position !== undefined) return roles[position] ?? null;
    const isRenamed = !keys.has(before[column] ?? key);
    return isRenamed && roles[column] !== 'IGNORED' ? (roles[column] ?? null) : null;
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

/** Each row is found by its cells. One that is `lost` keeps its number. */
function carriedRows(
  sheet: Sheet,
  { skipRows, keepRows }: SheetLayout,
  seen: SheetSeen,
): Pick<SheetLayout, 'skipRows' | 'keepRows'> & { lost: number[] } {
  const known = new Map(seen.rows?.map((each) => [each.row, each]));
  const rowsLike = twinFinder(sheet);
  const twinsOf = (row: number): number[] => {
    const digest = known.get(row)?.digest;
    return digest === undefined ? [row] : rowsLike(digest);
  };
  const nearest = (row: number): number =>
    twinsOf(row).toSorted((a, b) => Math.abs(a - row) - Math.abs(b - row) || b - a)[0] ?? row;
  // Once a duplicate is deleted, its twin is the real row.
  const isStillThere = (row: number): boolean =>
    !known.get(row)?.isCopy || twinsOf(row).length !== 1;
  return {
    ...(skipRows && { skipRows: skipRows.filter(isStillThere).map(nearest) }),
    ...(keepRows && { keepRows: keepRows.map(nearest) }),
    lost: (skipRows ?? []).filter((row) => twinsOf(row).length === 0),
  };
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
