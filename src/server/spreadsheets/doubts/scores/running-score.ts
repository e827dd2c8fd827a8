import { Tally } from '../../../../core/tournaments/collections.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnInWords } from '../../wording.js';
import { ask, type Attempt, type Finding, firstFound } from '../question.js';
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
export function doubtRunningScore({ readings }: Attempt): Finding | undefined {
  // With a sheet for each week, the total runs on from one to the next.
  const runs = [
    ...readings.map((reading) => [reading]),
    ...(readings.length > 1 ? [readings] : []),
  ];
  return firstFound(runs, (run) => {
    const sheet = run[0]?.sheet;
    const score = sheet && guessedScoreOfSeat(sheet);
    if (!sheet || score === undefined) return undefined;
    const columns = ignoredNumberColumns(sheet).slice(-MOST_COLUMNS_COMPARED);
    const part = columns.find((column) => addsUpToScores(run, column));
    if (part === undefined) return undefined;
    const [total, ofGame] = [score, part].map((column) => columnInWords(sheet.headings, column));
    const question = ask(
      `The column ${total} is each player's total so far of ${ofGame}. Which is the score of one game?`,
      eitherScore(sheet, [part], [score]),
    );
    return { ...question, sheet };
  });
}

function addsUpToScores(readings: readonly Reading[], column: number): boolean {
  const soFar = new Tally<string>();
  let differs = false;
  for (const { sheet, tables } of readings) {
    for (const seat of seatsByRow(tables)) {
      const part = numberAt(sheet, seat, column) ?? 0;
      soFar.add(seat.name, part);
      if (seat.score === null) continue;
      if (seat.score !== soFar.of(seat.name)) return false;
      differs ||= seat.score !== part;
    }
  }
  return differs;
}
