import {
  cellIn,
  filledCells,
  isGap,
  plainText,
  type Row,
  rowAt,
  titleIn,
  wholeNumberIn,
} from '../../formats/cells.js';
import { HEADER_FIT } from '../../layout/fit.js';
import { headerAt } from '../../layout/guess-header.js';
import type { LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { repeatedHeaderTest } from '../../layout/rows/later-headers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { listed } from '../../wording.js';
import { HINTS } from '../../words/hints.js';
import { ask, type Attempt, type Question } from '../question.js';
import { firstBadRows } from './bad-rows.js';

/**
 * Standings that are kept below the results show as bad rows. One answer is for every sheet.
 *
 *     Player,Week 1,Week 2
 *     Ada,90,80
 *     Bo,70,20
 *     Standings
 *     Ada,170
 *     Bo,90
 */
export function doubtStandingsBelow({ readings }: Attempt): Question | undefined {
  const found = new Map(readings.map((reading) => [reading.sheet, standingsIn(reading)]));
  const rows = [...found.values()].find(({ length }) => length > 0) ?? [];
  const [first] = rows;
  if (first === undefined) return undefined;
  const isScattered = rows.length > 1 && rows.every((row, nth) => rows[nth + 1] !== row + 1);
  const question = isScattered
    ? `Rows ${listed(rows)} seem to hold totals and not results. Leave them out?`
    : `From row ${first}, the sheet seems to hold standings and not results. Leave them out?`;
  return ask(
    question,
    { 'Yes, leave them out': { ofSheet: (sheet) => ({ skipRows: found.get(sheet) }) } },
    first,
  );
}

/** The rows under a title or a header of standings, and those whose round is the whole season. */
function standingsIn({ sheet, faults, skipped }: Reading): number[] {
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
    if (row <= headerRow || skipped.get(row) === 'layout') continue;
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
