import { cellAt, wholeNumberIn } from '../../formats/cells.js';
import { guessedAs } from '../../layout/laid-out-sheet.js';
import { isLargeScore } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { seatsAt } from '../../results-file.js';
import { columnsInWords } from '../../wording.js';
import { headingOf } from '../../words/headings.js';
import { ask, type Question } from '../question.js';

const PLAYERS_COMPARED = 200;
const MOST_ROUNDS_ADDED = 60;

/**
 * A column that was taken for a round, and adds up those before it.
 *
 *     Player,6 Jan,13 Jan,January
 *     Ada,90,80,170
 *     Bo,70,20,90
 */
export function doubtTotalColumns(reading: Reading): Question | undefined {
  const { sheet } = reading;
  const columns = roundSumColumnsIn(reading);
  if (columns.length === 0) return undefined;
  return ask(
    `The numbers under ${columnsInWords(sheet.headings, columns)} add up the rounds before them. Are they scores of their own?`,
    {
      'No, leave them out': { columns: { IGNORED: columns } },
      'Yes, they count': { columns: { ROUND_SCORE: columns } },
    },
  );
}

/** One under a heading such as "Week 3" is taken at its word. */
function roundSumColumnsIn({ sheet, tables }: Reading): number[] {
  const columns = guessedAs(sheet, 'ROUND_SCORE');
  const isNumbered = (column: number): boolean =>
    headingOf(sheet.headings[column]).round?.kind === 'number';
  if (columns.every(isNumbered)) return [];
  const rows = [...new Set(seatsAt(tables).map(({ row }) => row))].slice(0, PLAYERS_COMPARED);
  const scoresUnder = (column: number): number[] =>
    rows.map((row) => wholeNumberIn(cellAt(sheet, row, column)) ?? 0);

  const sums: number[] = [];
  const rounds: number[][] = [];
  for (const column of columns) {
    const scores = scoresUnder(column);
    // After one subtotal, the next may be of a month that has had only one round.
    const fewest = sums.length > 0 ? 1 : 2;
    if (!isNumbered(column) && isSumOfLatest(scores, rounds, fewest)) sums.push(column);
    else rounds.push(scores);
  }
  return sums;
}

/** Of any number of the latest rounds. Small scores add up by chance. */
function isSumOfLatest(
  scores: readonly number[],
  rounds: readonly (readonly number[])[],
  fewest: number,
): boolean {
  if (scores.filter(isLargeScore).length < 2 && scores.filter(Boolean).length < 5) return false;
  let totals = scores.map(() => 0);
  return rounds
    .slice(-MOST_ROUNDS_ADDED)
    .reverse()
    .some((round, nth) => {
      totals = totals.map((total, player) => total + (round[player] ?? 0));
      return nth + 1 >= fewest && totals.every((total, player) => total === scores[player]);
    });
}
