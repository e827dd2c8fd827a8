import { sum } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import type { FileSeat, FileTable } from '../../results-file.js';
import { columnInWords } from '../../wording.js';
import { ask, type Question } from '../question.js';
import {
  eitherScore,
  firstScoredSeats,
  guessedScoreOfSeat,
  ignoredNumberColumns,
  isPlayersTotal,
  MOST_COLUMNS_COMPARED,
  numberAt,
} from './seat-figures.js';

/** A column that is added to the score, or taken off it. */
interface Term {
  readonly column: number;
  readonly sign: number;
}

/**
 * The score with a bonus or a handicap, which gives another order.
 *
 *     Table,Player,Score,Handicap,Net
 *     1,Ada,90,0,90
 *     1,Bo,70,25,95
 */
export function doubtAdjustedScore(reading: Reading): Question | undefined {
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
    eitherScore(sheet, [net], [score]),
  );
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
