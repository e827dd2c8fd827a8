// The score may be another column than the one that was taken for it.
import { Tally } from '../../../core/tournaments/collections.js';
import { numbersIn, plainText } from '../formats/cells.js';
import { bodyOf, guessedAs, type LaidOutSheet } from '../layout/laid-out-sheet.js';
import { sum } from '../numbers.js';
import type { Reading } from '../reading/read-sheets.js';
import { type FileSeat, type FileTable, seatsAt } from '../results-file.js';
import { columnInWords, columnsInWords } from '../wording.js';
import { HINTS } from '../words/hints.js';
import { withRoles } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';
import {
  firstScoredSeats,
  guessedScoreOfSeat,
  ignoredNumberColumns,
  MOST_COLUMNS_COMPARED,
  numberAt,
} from './seat-figures.js';

/** Beside much larger numbers under "Dice total", Points are likely those that the game earned. */
export function doubtScoreColumn(attempt: Attempt, reading: Reading): Question | undefined {
  const { sheet } = reading;
  const scores = guessedAs(sheet, 'SCORE');
  const isSaid = scores.some((column) => plainText(sheet.headings[column]).includes('score'));
  if (scores.length === 0 || isSaid) return undefined;
  const rivals = largerRivals(reading, scores).slice(0, scores.length);
  if (rivals.length < scores.length) return undefined;
  const [taken, other] = [scores, rivals].map((columns) => columnsInWords(sheet.headings, columns));
  return ask(
    `Both ${other} and ${taken} could be the score, which decides who won and breaks ties. Which is it?`,
    {
      [`The score is ${other}`]: withRoles(attempt, sheet, { SCORE: rivals, IGNORED: scores }),
      [`The score is ${taken}`]: withRoles(attempt, sheet, { SCORE: scores }),
    },
    sheet.headerRow,
  );
}

/** The ignored columns that are headed like a score, and hold over twice as much. */
function largerRivals(reading: Reading, scores: readonly number[]): number[] {
  const { sheet } = reading;
  const rivals = guessedAs(sheet, 'IGNORED').filter((column) => {
    const heading = plainText(sheet.headings[column]);
    return HINTS.score.test(heading) && !HINTS.otherFigure.test(heading);
  });
  if (rivals.length === 0) return [];
  const bulkOf = (column: number): number => sum(numbersIn(bodyOf(sheet), column).map(Math.abs));
  const least = 2 * Math.max(...scores.map(bulkOf));
  return rivals.filter((column) => bulkOf(column) > least && !isPlayersTotal(reading, column));
}

/** Whether the column is each player's sum of the scores, so far or in all. */
function isPlayersTotal({ sheet, tables }: Reading, column: number): boolean {
  const seats = seatsByRow(tables);
  const [soFar, inAll] = [new Tally<string>(), new Tally<string>()];
  for (const { name, score } of seats) inAll.add(name, score ?? 0);
  return seats.every((seat) => {
    soFar.add(seat.name, seat.score ?? 0);
    const value = numberAt(sheet, seat, column);
    return value === undefined || value === soFar.of(seat.name) || value === inAll.of(seat.name);
  });
}

/** Points, Tonight: the points may be each player's total so far of the other column. */
export function doubtRunningScore(
  attempt: Attempt,
  { sheet, tables }: Reading,
): Question | undefined {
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
    {
      [`The score is ${ofGame}`]: withRoles(attempt, sheet, { SCORE: [part], IGNORED: [score] }),
      [`The score is ${total}`]: withRoles(attempt, sheet, { SCORE: [score] }),
    },
    sheet.headerRow,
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

/** Score, Bonus, Total, or Score, Handicap, Net, where the last gives another order. */
export function doubtAdjustedScore(attempt: Attempt, reading: Reading): Question | undefined {
  const { sheet, tables } = reading;
  const score = guessedScoreOfSeat(sheet);
  if (score === undefined) return undefined;
  const net = adjustedColumn(reading, score);
  if (net === undefined) return undefined;
  const netOf = (seat: FileSeat): number => numberAt(sheet, seat, net) ?? 0;
  const matters = tables.some((table) => reorders(table, netOf));
  if (!matters || isPlayersTotal(reading, net)) return undefined;
  const [plain, adjusted] = [score, net].map((column) => columnInWords(sheet.headings, column));
  return ask(
    `The players come in another order by ${adjusted} than by ${plain}. Which is the score?`,
    {
      [`The score is ${adjusted}`]: withRoles(attempt, sheet, { SCORE: [net], IGNORED: [score] }),
      [`The score is ${plain}`]: withRoles(attempt, sheet, { SCORE: [score] }),
    },
    sheet.headerRow,
  );
}

/** A column that is added to the score, or taken off it. */
interface Term {
  readonly column: number;
  readonly sign: number;
}

/** The last column that is always the score, with one or two earlier ones added or taken off. */
function adjustedColumn({ sheet, tables }: Reading, score: number): number | undefined {
  const columns = ignoredNumberColumns(sheet).slice(-MOST_COLUMNS_COMPARED);
  if (columns.length < 2) return undefined;
  const seats = firstScoredSeats(tables);
  const at = (seat: FileSeat, column: number): number => numberAt(sheet, seat, column) ?? 0;
  const adjusted = (seat: FileSeat, terms: readonly Term[]): number =>
    (seat.score ?? 0) + sum(terms.map(({ column, sign }) => sign * at(seat, column)));
  const isAdjusted = (net: number): boolean =>
    adjustmentsBy(columns.filter((column) => column < net)).some((terms) =>
      seats.every((seat) => at(seat, net) === adjusted(seat, terms)),
    );
  return columns.findLast((column) => column > score && isAdjusted(column));
}

function adjustmentsBy(columns: readonly number[]): Term[][] {
  const terms = columns.flatMap((column) => [1, -1].map((sign) => ({ column, sign })));
  return terms.flatMap((a) => terms.map((b) => (a.column === b.column ? [a] : [a, b])));
}

function reorders({ seats }: FileTable, netOf: (seat: FileSeat) => number): boolean {
  const byScore = seats
    .flatMap((seat) =>
      seat.score === null || seat.place ? [] : { score: seat.score, net: netOf(seat) },
    )
    .sort((a, b) => a.score - b.score);
  return byScore.some(({ score, net }, nth) => {
    const below = byScore[nth - 1];
    return below && Math.sign(score - below.score) !== Math.sign(net - below.net);
  });
}

function seatsByRow(tables: readonly FileTable[]): FileSeat[] {
  return seatsAt(tables).sort((a, b) => a.row - b.row);
}
