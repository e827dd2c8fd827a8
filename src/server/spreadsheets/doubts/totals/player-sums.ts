// With a column for each player, the rows that have each one's sum.
import { cellIn, type Row, wholeNumberIn } from '../../formats/cells.js';
import { isLargeScore } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';

/** Of all the games, at the top or the foot, or of those since the last such row. */
export function playerSumRowsIn({ sheet, skipped, faults }: Reading): number[] {
  const { grid, headerRow } = sheet;
  if (grid?.shape !== 'PLAYER_COLUMNS') return [];
  const scoresIn = (cells: Row): number[] =>
    grid.slots.map(({ score }) => wholeNumberIn(cellIn(cells, score)) ?? 0);
  const games = sheet.rows
    .map((cells, index) => ({ row: index + 1, scores: scoresIn(cells) }))
    .filter(({ row, scores }) => row > headerRow && !skipped.has(row) && scores.some(Boolean));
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
