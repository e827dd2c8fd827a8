// With a column for each player, the rows that sum up each one's games.
import { cellAt, cellIn, isEmpty, type Row, wholeNumberIn } from '../../formats/cells.js';
import { isLargeScore } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';

/** A sum, an average, a best score and the like. */
const MOST_FOOT_ROWS = 4;
/** With fewer, an empty cell may well repeat the date above it. */
const FEWEST_GAMES_ABOVE = 3;

interface Game {
  readonly row: number;
  readonly scores: readonly number[];
}

function gamesIn({ sheet: { shape, slots, rows, headerRow }, skipped }: Reading): Game[] {
  if (shape !== 'PLAYER_COLUMNS') return [];
  const scoresIn = (cells: Row): number[] =>
    slots.map(({ score }) => wholeNumberIn(cellIn(cells, score)) ?? 0);
  return rows
    .map((cells, index) => ({ row: index + 1, scores: scoresIn(cells) }))
    .filter(({ row, scores }) => row > headerRow && !skipped.has(row) && scores.some(Boolean));
}

/** The last rows, if formulas work them out from the others, or if they alone have no date or number. */
export function oddFootRowsIn(reading: Reading): number[] {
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
export function playerSumRowsIn(reading: Reading): number[] {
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
