// The other numbers in a seat's row, to compare with its score.
import { cellAt, numbersIn, wholeNumberIn } from '../formats/cells.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../layout/laid-out-sheet.js';
import { type FileSeat, type FileTable, seatsAt } from '../results-file.js';

const SEATS_COMPARED = 200;
export const MOST_COLUMNS_COMPARED = 12;

/** Where a row is a seat, the column that was taken for its score. */
export function guessedScoreOfSeat(sheet: LaidOutSheet): number | undefined {
  return sheet.shape === 'SEAT_ROWS' ? guessedAs(sheet, 'SCORE')[0] : undefined;
}

export function ignoredNumberColumns(sheet: LaidOutSheet): number[] {
  const rows = bodyOf(sheet).slice(0, SEATS_COMPARED);
  return guessedAs(sheet, 'IGNORED').filter((column) => numbersIn(rows, column).length > 0);
}

export function firstScoredSeats(tables: readonly FileTable[]): FileSeat[] {
  const seats = seatsAt(tables.slice(0, SEATS_COMPARED));
  return seats.filter(({ score }) => score !== null).slice(0, SEATS_COMPARED);
}

export function numberAt(
  sheet: LaidOutSheet,
  { row }: FileSeat,
  column: number,
): number | undefined {
  return wholeNumberIn(cellAt(sheet, row, column));
}
