import type { SheetLayout } from '../../../../core/tournaments/layout.shapes.js';
import { cellAt, cellIn, isEmpty, type Row, wholeNumberIn } from '../../formats/cells.js';
import { keepsEveryRow } from '../../layout/laid-out-sheet.js';
import { isLargeScore } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { listed } from '../../wording.js';
import type { Answer } from '../answers.js';
import { ask, type Question } from '../question.js';

/** A sum, an average, a best score and the like. */
const MOST_FOOT_ROWS = 4;
/** With fewer, an empty cell may well repeat the date above it. */
const FEWEST_GAMES_ABOVE = 3;

interface Game {
  readonly row: number;
  readonly scores: readonly number[];
}

/**
 * With a column for each player, rows that have each one's sum, average or best.
 *
 *     Night,Ada,Bo
 *     6 Jan,90,70
 *     13 Jan,80,20
 *     January,170,90
 */
export function doubtTotalRows(reading: Reading): Question | undefined {
  const { sheet, faults } = reading;
  if (sheet.shape !== 'PLAYER_COLUMNS' || keepsEveryRow(sheet.given)) return undefined;
  const isOpen = (row: number): boolean => !sheet.given.keepRows?.includes(row);
  const sums = playerSumRowsIn(reading).filter(isOpen);
  const rows = sums.length > 0 ? sums : oddFootRowsIn(reading).filter(isOpen);
  const [first, second] = rows;
  if (first === undefined) return undefined;
  const finding = sums.length > 0 ? sumsInWords(rows) : oddRowsInWords(rows);
  const [question, no, yes] = second
    ? ['Are those games?', 'No, leave them out', 'Yes, games']
    : ['Is that a game?', 'No, leave it out', 'Yes, a game'];
  const saying = (layout: SheetLayout): Answer => ({ ofSheet: (each) => each === sheet && layout });
  const isReadable = !faults.some(({ row }) => rows.includes(row));
  return ask(
    `${finding} ${question}`,
    { [no]: saying({ skipRows: rows }), ...(isReadable && { [yes]: saying({ keepRows: rows }) }) },
    first,
  );
}

function sumsInWords(rows: readonly number[]): string {
  return rows.length > 1
    ? `Rows ${listed(rows)} have sums of each player's scores.`
    : `Row ${listed(rows)} has the sum of each player's other scores.`;
}

function oddRowsInWords(rows: readonly number[]): string {
  const subject = rows.length > 1 ? `Rows ${listed(rows)} are` : `Row ${listed(rows)} is`;
  return `${subject} unlike the games above, and may hold averages or best scores.`;
}

function gamesIn({ sheet: { slots, rows, headerRow }, skipped }: Reading): Game[] {
  const scoresIn = (cells: Row): number[] =>
    slots.map(({ score }) => wholeNumberIn(cellIn(cells, score)) ?? 0);
  return rows
    .map((cells, index) => ({ row: index + 1, scores: scoresIn(cells) }))
    .filter(({ row, scores }) => row > headerRow && !skipped.has(row) && scores.some(Boolean));
}

/** The last rows, if formulas work them out from the others, or if they alone have no date or number. */
function oddFootRowsIn(reading: Reading): number[] {
  const { sheet } = reading;
  const rows = gamesIn(reading).map(({ row }) => row);
  const labels = [sheet.roundColumn, ...sheet.tableColumns];
  const isWorkedOut = (row: number): boolean =>
    sheet.workedOut?.get(row)?.some((column) => sheet.roles[column] === 'PLAYER_SCORE') ?? false;
  const isUnlabelled = (row: number): boolean =>
    labels.every((column) => isEmpty(cellAt(sheet, row, column)));
  const isOdd = (row: number): boolean => isWorkedOut(row) || isUnlabelled(row);
  const start = rows.findIndex(isOdd);
  const foot = start < FEWEST_GAMES_ABOVE ? [] : rows.slice(start);
  return foot.length <= MOST_FOOT_ROWS && foot.every(isOdd) ? foot : [];
}

/** Of all the games, at the top or the foot, or of those since the last such row. */
function playerSumRowsIn(reading: Reading): number[] {
  const { faults } = reading;
  const games = gamesIn(reading);
  const bad = new Set(faults.map(({ row }) => row));
  const all = new RunningSums();
  let since = new RunningSums();
  const rows: number[] = [];
  for (const { row, scores } of games) {
    // Small scores add up by chance.
    const isLarge = scores.filter(isLargeScore).length > 1;
    const mayBeTotal = isLarge || bad.has(row) || row === games.at(-1)?.row;
    if (mayBeTotal && (all.equal(scores) || since.equal(scores))) {
      rows.push(row);
      since = new RunningSums();
    } else for (const sums of [all, since]) sums.add(scores);
  }
  const [top] = games;
  const isOnTop =
    games.length > 2 &&
    top &&
    top.scores.some(isLargeScore) &&
    all.equal(top.scores.map((score) => score * 2));
  return isOnTop ? [top.row, ...rows] : rows;
}

class RunningSums {
  private sums: number[] = [];
  private rows = 0;

  add(scores: readonly number[]): void {
    this.sums = scores.map((score, nth) => score + (this.sums[nth] ?? 0));
    this.rows += 1;
  }

  equal(scores: readonly number[]): boolean {
    return this.rows > 1 && scores.every((score, nth) => score === this.sums[nth]);
  }
}
