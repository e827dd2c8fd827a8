import { Tally } from '../../../../core/tournaments/collections.js';
import type { LaidOutSheet } from '../../layout/laid-out-sheet.js';
import type { Reading } from '../../reading/read-sheets.js';
import type { FileSeat } from '../../results-file.js';
import { columnInWords } from '../../wording.js';
import { ask, type Question } from '../question.js';
import {
  eitherScore,
  guessedScoreOfSeat,
  ignoredNumberColumns,
  MOST_COLUMNS_COMPARED,
  numberAt,
  seatsByRow,
} from './seat-figures.js';

/**
 * What was taken for the score is each player's total so far of another column.
 *
 *     Week,Player,Tonight,Points
 *     1,Ada,90,90
 *     1,Bo,70,70
 *     2,Ada,20,110
 *     2,Bo,30,100
 */
export function doubtRunningScore({ sheet, tables }: Reading): Question | undefined {
  const score = guessedScoreOfSeat(sheet);
  if (score === undefined) return undefined;
  const columns = ignoredNumberColumns(sheet).slice(-MOST_COLUMNS_COMPARED);
  if (columns.length === 0) return undefined;
  const seats = seatsByRow(tables);
  const part = columns.find((column) => addsUpToScores(sheet, seats, column));
  if (part === undefined) return undefined;
  const [total, ofGame] = [score, part].map((column) => columnInWords(sheet.headings, column));
  return ask(
    `The column ${total} is each player's total so far of ${ofGame}. Which is the score of one game?`,
    eitherScore(sheet, [part], [score]),
  );
}

function addsUpToScores(sheet: LaidOutSheet, seats: readonly FileSeat[], column: number): boolean {
  const partOf = (seat: FileSeat): number => numberAt(sheet, seat, column) ?? 0;
  const soFar = new Tally<string>();
  const isRunning = seats.every((seat) => {
    soFar.add(seat.name, partOf(seat));
    return seat.score === null || seat.score === soFar.of(seat.name);
  });
  return isRunning && seats.some((seat) => seat.score !== null && seat.score !== partOf(seat));
}
