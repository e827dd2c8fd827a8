// Standings that are kept below the results, and so show as bad rows.
import type { BadRow } from '../file-refusal.js';
import {
  cellIn,
  filledCells,
  isGap,
  plainText,
  type Row,
  rowAt,
  titleIn,
  wholeNumberIn,
} from '../formats/cells.js';
import { HEADER_FIT } from '../layout/fit.js';
import { headerAt } from '../layout/guess-header.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import { repeatedHeaderTest } from '../layout/rows/later-headers.js';
import type { Reading } from '../reading/read-sheets.js';
import { HINTS } from '../words/hints.js';

/** Each is tried as a header, which is slow. */
const MOST_BAD_ROWS = 500;

export function firstBadRows(faults: readonly BadRow[]): Set<number> {
  return new Set(faults.slice(0, MOST_BAD_ROWS).map(({ row }) => row));
}

/** The rows under a title or a header of standings, and those whose round is the whole season. */
export function standingsIn({ sheet, faults }: Reading): number[] {
  const { shape, headerRow, roundColumn, roundTitles } = sheet;
  if (shape === 'UNKNOWN' || faults.length === 0) return [];
  const bad = firstBadRows(faults);
  const repeatsHeader = repeatedHeaderTest(sheet);
  // A gap or the results' own header may follow their title, and else ends them.
  const endsStandings = (row: number, cells: Row, rowsSoFar: number): boolean =>
    roundTitles.has(row) || (rowsSoFar > 1 && (isGap(cells) || repeatsHeader(cells)));
  // A row of each player's sums has a question of its own.
  const seasonHint = shape === 'PLAYER_COLUMNS' ? HINTS.figureOfStandings : HINTS.wholeSeason;
  const isSeasonRow = (row: number, cells: Row): boolean =>
    bad.has(row) &&
    !hasStandingsTitle(cells) &&
    seasonHint.test(plainText(cellIn(cells, roundColumn)));

  const runs: number[][] = [];
  const seasons: number[] = [];
  let run: number[] = [];
  for (const [index, cells] of sheet.rows.entries()) {
    const row = index + 1;
    if (row <= headerRow || sheet.given.skipRows?.includes(row)) continue;
    if (endsStandings(row, cells, run.length)) run = [];
    else if (run.length > 0) {
      if (!isGap(cells)) run.push(row);
    } else if (isSeasonRow(row, cells)) seasons.push(row);
    else if (!repeatsHeader(cells)) {
      run = headOfStandings(sheet, row, bad.has(row));
      if (run.length > 0) runs.push(run);
    }
  }
  const misread = runs.filter((rows) => rows.slice(1).some((row) => bad.has(row)));
  return [...misread.flat(), ...seasons];
}

/** The row, if it is their title or their header, with any title above that header. */
function headOfStandings(sheet: LaidOutSheet, row: number, isBad: boolean): number[] {
  if (hasStandingsTitle(rowAt(sheet, row))) return [row];
  if (!isBad) return [];
  const { fit, headings } = headerAt(sheet.rows, row, 1);
  const isWords = filledCells(headings).every((cell) => wholeNumberIn(cell) === undefined);
  if (!isWords || (fit !== HEADER_FIT.names && fit !== HEADER_FIT.oneTable)) return [];
  const isTitled = row - 1 > sheet.headerRow && titleIn(rowAt(sheet, row - 1)) !== undefined;
  return isTitled ? [row - 1, row] : [row];
}

function hasStandingsTitle(cells: Row): boolean {
  return HINTS.standings.test(plainText(titleIn(cells)));
}
