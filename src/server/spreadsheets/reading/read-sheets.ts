// The one step that reads. It follows a layout, and collects every fault.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { MAX_SEATS_IN_ALL } from '../../../core/tournaments/limits.js';
import { nameKey } from '../../../core/tournaments/names.js';
import type { BadRow } from '../file-refusal.js';
import { memoized } from '../formats/cells.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import { daysOfPlay } from '../layout/late-days.js';
import { type FileContents, type NamedRow, type Shape, tablesIn } from '../results-file.js';
import { unmarkedName } from '../words/cell-words.js';
import { type Body, bodyRows } from './body-rows.js';
import { CellReader } from './cell-reader.js';
import type { Entry } from './entries.js';
import { gatherTables } from './gather-tables.js';
import { RoundReader } from './round-reader.js';
import { RowCursor } from './row-cursor.js';
import { readPlayerRows } from './shapes/player-rows.js';
import { readRoster } from './shapes/roster.js';
import { readSeatRows } from './shapes/seat-rows.js';
import { readTableRows } from './shapes/table-rows.js';
import { withFullLabels } from './table-labels.js';
import { unplayedTables, withoutUnplayed } from './zero-tables.js';

/** What one sheet came to. */
export interface Reading extends FileContents, Omit<Body, 'rows'> {
  readonly sheet: LaidOutSheet;
  readonly faults: readonly BadRow[];
}

/** What they came to together. */
export interface Readings extends FileContents {
  readonly readings: readonly Reading[];
  readonly namedRounds: readonly string[];
  /** Of all that the sheets name, played or not. */
  readonly roundCount: number;
}

const READERS: Record<Shape, (cursor: RowCursor) => Iterable<Entry>> = {
  SEAT_ROWS: readSeatRows,
  PLAYER_ROWS: readPlayerRows,
  TABLE_ROWS: readTableRows,
  PLAYER_COLUMNS: readTableRows,
  ROSTER: readRoster,
};

export function readSheets(sheets: readonly LaidOutSheet[], layout: Layout): Readings {
  const rounds = new RoundReader(daysOfPlay(sheets, layout), layout.dateOrder);
  const whole = sheets.map((sheet) => {
    const nameInFaults = sheets.length > 1 ? sheet.name : undefined;
    const cellReader = new CellReader(nameInFaults, layout);
    return readSheet(sheet, layout, cellReader, rounds);
  });
  const named = rounds.namedInOrder();
  const readings = layout.zeroRounds === 'SKIP' ? withoutZeroGames(whole, named) : whole;
  const tables = tablesIn(readings);
  const entrantRows = readings.flatMap((reading) => reading.entrantRows);
  const used = new Set([...tables, ...entrantRows].map(({ round }) => round?.name));
  const namedRounds = named.filter((name) => used.has(name));
  return { readings, tables, entrantRows, namedRounds, roundCount: rounds.count };
}

function withoutZeroGames(readings: Reading[], namedRounds: readonly string[]): Reading[] {
  const unplayed = new Set(unplayedTables(tablesIn(readings), namedRounds));
  if (unplayed.size === 0) return readings;
  return readings.map((reading) => ({ ...reading, ...withoutUnplayed(reading, unplayed) }));
}

/** Rows become entries, entries get their table's label, and those with one label become a table. */
function readSheet(
  sheet: LaidOutSheet,
  layout: Layout,
  cellReader: CellReader,
  rounds: RoundReader,
): Reading {
  const { faults } = cellReader;
  if (sheet.shape === 'UNKNOWN') {
    cellReader.fault(Math.max(1, sheet.headerRow), sheet.headerFault ?? '');
    return { sheet, faults, tables: [], entrantRows: [], skipped: new Map(), sideTotals: [] };
  }
  const { rows, ...leftOut } = bodyRows(sheet, layout.skipNames ?? []);
  const cursor = new RowCursor(sheet, rows, cellReader, rounds, layout.times === 'TABLES');
  const entries = withinSeatLimit(READERS[sheet.shape](cursor), cellReader);
  const labelled = withFullLabels(entries, sheet, cursor.sheetRound, layout.blocks === 'SEPARATE');
  const hasFixtures = sheet.shape !== 'SEAT_ROWS' || cursor.isWeekToCome;
  const contents = gatherTables(labelled, { sheet, layout, cellReader, hasFixtures });
  return { sheet, faults, ...leftOut, ...withBareNames(contents, layout.markedNames ?? []) };
}

/** Lets one seat too many through, so that the file is refused as too large. */
function* withinSeatLimit(entries: Iterable<Entry>, cellReader: CellReader): Generator<Entry> {
  let seats = 0;
  for (const entry of entries) {
    if ('seat' in entry && seats++ > MAX_SEATS_IN_ALL) {
      const detail = 'From here on, the file has more seats than a tournament can hold.';
      return cellReader.fault(entry.seat.row, detail);
    }
    yield entry;
  }
}

/** "Ann*" as "Ann", where the layout says so. */
function withBareNames(contents: FileContents, markedNames: readonly string[]): FileContents {
  if (markedNames.length === 0) return contents;
  const marked = new Set(markedNames.map(nameKey));
  const isMarked = memoized((name) => marked.has(nameKey(String(name))));
  const unmarked = <Named extends NamedRow>(named: Named): Named =>
    isMarked(named.name) ? { ...named, name: unmarkedName(named.name) } : named;
  return {
    tables: contents.tables.map((table) => ({
      ...table,
      seats: table.seats.map(unmarked),
      absent: table.absent.map(unmarked),
    })),
    entrantRows: contents.entrantRows.map(unmarked),
  };
}
