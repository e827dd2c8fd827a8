import { rowAt } from '../../../formats/cells.js';
import { hasExportHeader } from '../../../layout/laid-out-sheet.js';
import { hasRole } from '../../../layout/roles.js';
import { subjectOf } from '../../../layout/row-names.js';
import { rowsSkippedAs } from '../../../reading/body-rows.js';
import type { Reading } from '../../../reading/read-sheets.js';
import { type FileTable, seatsAt, tablesIn } from '../../../results-file.js';
import { isTotalName } from '../../../words/non-players.js';
import { firstFound } from '../../question.js';
import { blockTotals } from './block-totals.js';
import { followsAPattern } from './chance.js';
import { oddEndRows } from './odd-end-rows.js';
import { runningAndSetFigures } from './running-and-set-figures.js';
import { type NameTest, scoreListsOf, scoresOf, type Suspect } from './score-lists.js';
import { signedRows, signsIn } from './signs.js';
import { tableTotals } from './table-totals.js';
import { teamTotals } from './team-totals.js';
import { winnerRows } from './winner-rows.js';

/** A pass finds one layer, such as subtotals or their total, and reads the whole file. */
const MOST_PASSES = 8;

/** The names that seem to be no players. One total hides another, so it looks again without them. */
export function findSuspects(readings: readonly Reading[], isSettled: NameTest): Suspect[] {
  const suspects = new Map<string, Suspect>();
  // Where a row is a table, no one name in it can be left out.
  let tables = tablesIn(readings.filter(({ sheet }) => sheet.shape !== 'TABLE_ROWS'));
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const found = firstFound(searches(readings, tables, isSettled), (names) => {
      const unsettled = names.filter(({ name }) => !isSettled(name));
      return unsettled.length > 0 ? unsettled : undefined;
    });
    if (!found) break;
    for (const suspect of found) suspects.set(suspect.name, suspect);
    tables = tables.map((table) => ({
      ...table,
      seats: table.seats.filter(({ name }) => !suspects.has(name)),
    }));
  }
  return [...suspects.values()];
}

/**
 * What each way of telling a total finds. Those that prove it by arithmetic come first, so that the
 * question gives the best reason, and those that go by looks come last.
 */
function* searches(
  readings: readonly Reading[],
  tables: readonly FileTable[],
  isSettled: NameTest,
): Generator<Suspect[]> {
  // A sheet with formulas is somebody's own, whatever its headings.
  const isExport = readings.every(({ sheet }) => hasExportHeader(sheet) && !sheet.workedOut?.size);
  yield tableTotals(tables, isExport, isSettled);
  if (isExport) return;

  const scores = scoreListsOf(tables);
  const signs = signsIn(scores.lists, readings);
  const isPatterned = followsAPattern(scores.lists.map(scoresOf));
  const unlessPatterned = (found: Suspect[]): Suspect[] =>
    found.filter(({ name }) => !isPatterned || signs.has(name));
  yield winnerRows(scores);
  yield unlessPatterned(runningAndSetFigures(scores));
  yield unlessPatterned(blockTotals(scores));
  // Whoever is given a table is seldom a team's total.
  const needsSign = readings.every(({ sheet }) => hasRole(sheet, 'TABLE', 'ROUND_TABLE'));
  if (!needsSign || signs.size > 0) yield unlessPatterned(teamTotals(scores, signs, needsSign));
  yield unlessPatterned(oddEndRows(scores));
  yield signedRows(signs);
  yield readings.flatMap((reading) => belowTheTotal(reading, tables));
}

/** With a row for each player, the few rows below the sheet's totals are likely more of those. */
function belowTheTotal(reading: Reading, left: readonly FileTable[]): Suspect[] {
  const { sheet, tables } = reading;
  if (sheet.shape !== 'PLAYER_ROWS') return [];
  const rows = rowsSkippedAs(reading, 'total').filter((row) =>
    isTotalName(subjectOf(sheet, rowAt(sheet, row))),
  );
  const [first, last = 0] = [rows[0], rows.at(-1)];
  if (first === undefined) return [];
  const names = new Set(seatsAt(left).map(({ name }) => name));
  const seats = seatsAt(tables).filter(({ name }) => names.has(name));
  const below = seats.filter(({ row }) => row > first);
  if (below.length * 2 >= seats.length || below.some(({ row }) => row < last)) return [];
  return below.map(({ name }) => ({ name, reason: 'stands below the totals' }));
}
