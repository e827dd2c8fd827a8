// The other numbers in a seat's row, to compare with its score.
import { Tally } from '../../../../core/tournaments/collections.js';
import { cellAt, numbersIn, wholeNumberIn } from '../../formats/cells.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileSeat, type FileTable, seatsAt } from '../../results-file.js';
import { columnsInWords } from '../../wording.js';
import type { Question } from '../question.js';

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

export function seatsByRow(tables: readonly FileTable[]): FileSeat[] {
  return seatsAt(tables).sort((a, b) => a.row - b.row);
}

/** Whether the column is each player's sum of the scores, so far or in all. */
export function isPlayersTotal({ sheet, tables }: Reading, column: number): boolean {
  const seats = seatsByRow(tables);
  const [soFar, inAll] = [new Tally<string>(), new Tally<string>()];
  for (const { name, score } of seats) inAll.add(name, score ?? 0);
  return seats.every((seat) => {
    soFar.add(seat.name, seat.score ?? 0);
    const value = numberAt(sheet, seat, column);
    return value === undefined || value === soFar.of(seat.name) || value === inAll.of(seat.name);
  });
}

/** The two answers to "Which is the score?" */
export function eitherScore(
  { headings }: LaidOutSheet,
  rival: readonly number[],
  guessed: readonly number[],
): Question['answers'] {
  return {
    [`The score is ${columnsInWords(headings, rival)}`]: {
      columns: { SCORE: rival, IGNORED: guessed },
    },
    [`The score is ${columnsInWords(headings, guessed)}`]: { columns: { SCORE: guessed } },
  };
}
