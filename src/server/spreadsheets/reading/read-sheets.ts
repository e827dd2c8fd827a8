// The one step that reads. It follows a layout, and collects every fault.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { nameKey } from '../../../core/tournaments/names.js';
import type { BadRow } from '../file-refusal.js';
import { type Cell, isEmpty, memoized, type Row } from '../formats/cells.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import { type FileContents, type NamedRow, tablesIn } from '../results-file.js';
import { isBye, unmarkedName } from '../words/cell-words.js';
import { type Body, bodyRows } from './body-rows.js';
import { CellReader } from './cell-reader.js';
import { readRows } from './read-rows.js';
import { RoundReader } from './round-reader.js';
import { RowCursor } from './row-cursor.js';
import { SeatPlacer } from './seat-placer.js';
import { TableBuilder } from './table-builder.js';
import { TableNumbers } from './table-numbers.js';
import { withWinner } from './winners.js';
import { unplayedTables, withoutUnplayed } from './zero-tables.js';

/** What one sheet came to. */
export interface Reading extends FileContents, Omit<Body, 'rows'> {
  readonly sheet: LaidOutSheet;
  readonly faults: readonly BadRow[];
}

export function readSheets(
  sheets: readonly LaidOutSheet[],
  layout: Layout,
): { readings: Reading[]; namedRounds: string[] } {
  const rounds = new RoundReader(layout.dateOrder);
  const whole = sheets.map((sheet) => {
    const nameInFaults = sheets.length > 1 ? sheet.name : undefined;
    const cellReader = new CellReader(nameInFaults, layout.scoreMarks === 'IGNORE');
    return readSheet(sheet, layout, cellReader, rounds);
  });
  const named = rounds.namedInOrder();
  const readings = layout.zeroRounds === 'SKIP' ? withoutZeroGames(whole, named) : whole;
  const used = new Set(
    readings
      .flatMap(({ tables, entrantRows }) => [...tables, ...entrantRows])
      .map(({ round }) => round?.name),
  );
  return { readings, namedRounds: named.filter((name) => used.has(name)) };
}

function withoutZeroGames(readings: Reading[], namedRounds: readonly string[]): Reading[] {
  const unplayed = new Set(unplayedTables(tablesIn(readings), namedRounds));
  if (unplayed.size === 0) return readings;
  return readings.map((reading) => ({ ...reading, ...withoutUnplayed(reading, unplayed) }));
}

function readSheet(
  sheet: LaidOutSheet,
  layout: Layout,
  cellReader: CellReader,
  rounds: RoundReader,
): Reading {
  const { grid, headerRow, headerFault = '' } = sheet;
  const { faults } = cellReader;
  if (!grid) {
    cellReader.fault(Math.max(1, headerRow), headerFault);
    return { sheet, faults, tables: [], entrantRows: [], totals: [], skipped: new Set() };
  }
  const body = bodyRows(sheet, grid, layout.skipNames ?? []);
  const hasFixtures = grid.shape !== 'SEAT_ROWS' || isWeekToCome(sheet, body);
  const tables = new TableBuilder(cellReader, hasFixtures, (seats) =>
    grid.winner === undefined
      ? seats
      : withWinner(seats, sheet, grid.winner, cellReader.fault.bind(cellReader)),
  );
  const cursor = new RowCursor(sheet, grid, cellReader, rounds, layout.times === 'TABLES');
  const blocks = layout.blocks === 'SEPARATE' ? sheet.blocks : undefined;
  const numbers = new TableNumbers(sheet, blocks);
  const placer = new SeatPlacer(cursor.sheetRound, numbers, tables, cellReader);
  readRows(body, { sheet, grid, cellReader, rounds, cursor, placer, tables });

  const built = tables.finish(layout.keepNames ?? [], standInTest(layout));
  const contents = withBareNames(built, layout.markedNames ?? []);
  return { sheet, faults, totals: body.totals, skipped: body.skipped, ...contents };
}

/** The names that are an empty seat if they never score. */
function standInTest({ skipNames = [] }: Layout): (name: Cell) => boolean {
  const skipped = new Set(skipNames.filter(Boolean).map(nameKey));
  return (name) => isBye(name) || (skipped.size > 0 && skipped.has(nameKey(String(name))));
}

/** A round's own sheet, on which the names are filled in and no result is yet. */
function isWeekToCome({ round, roles }: LaidOutSheet, { rows }: Body): boolean {
  const isBlank = (cells: Row): boolean =>
    roles.every((role, column) => (role !== 'SCORE' && role !== 'PLACE') || isEmpty(cells[column]));
  return round !== undefined && rows.every(([, cells]) => isBlank(cells));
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
