import { MAX_SEATS_IN_ALL } from '../../../core/tournaments/limits.js';
import type { Shape } from '../results-file.js';
import type { Body } from './body-rows.js';
import { PlayerRows } from './shapes/player-rows.js';
import type { RowReader, SheetTools } from './shapes/row-reader.js';
import { SeatRows } from './shapes/seat-rows.js';
import { TableRows } from './shapes/table-rows.js';

const ROW_READERS: Record<Shape, new (tools: SheetTools) => RowReader> = {
  SEAT_ROWS: SeatRows,
  PLAYER_ROWS: PlayerRows,
  ROSTER: PlayerRows,
  TABLE_ROWS: TableRows,
  PLAYER_COLUMNS: TableRows,
};

/** Gives each row to the reader of the sheet's shape, which puts its seats in `tools.tables`. */
export function readRows({ rows }: Body, tools: SheetTools): void {
  const { sheet, grid, cellReader, cursor } = tools;
  const reader = new ROW_READERS[grid.shape](tools);
  for (const [row, title] of sheet.roundTitles)
    if (row < sheet.headerRow) cursor.beginRound(row, title);
  let seats = 0;
  for (const [row, cells] of rows) {
    if (seats > MAX_SEATS_IN_ALL) {
      cellReader.fault(row, 'From here on, the file has more seats than a tournament can hold.');
      break;
    }
    const title = sheet.roundTitles.get(row);
    if (title === undefined) seats += reader.read(row, cells);
    else cursor.beginRound(row, title);
  }
  reader.finish?.();
}
