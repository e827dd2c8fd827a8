import { rowAt } from '../../formats/cells.js';
import { hasRole } from '../../layout/roles.js';
import { subjectOf } from '../../layout/row-names.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileTable, seatsAt } from '../../results-file.js';
import { isTotalName } from '../../words/non-players.js';
import { blockTotals } from './block-totals.js';
import { followsAPattern } from './chance.js';
import { oddEndRows } from './odd-end-rows.js';
import { runningAndSetFigures } from './running-and-set-figures.js';
import { scoreListsOf, scoresOf, type Suspect } from './score-lists.js';
import { signedRows, signsIn } from './signs.js';
import { tableTotals } from './table-totals.js';
import { teamTotals } from './team-totals.js';
import { winnerRows } from './winner-rows.js';

/** Subtotals, their total, an average and so on. Each pass reads the whole file. */
const MOST_PASSES = 8;

/** The names that seem to be no players. One total hides another, so it looks again without them. */
export function findSuspects(
  readings: readonly Reading[],
  isTrusted: boolean,
  isSettled: (name: string) => boolean,
): Suspect[] {
  const isSeated = readings.every(({ sheet }) => hasRole(sheet, 'TABLE', 'ROUND_TABLE'));
  const unsettled = (found: Suspect[]): Suspect[] | undefined => {
    const left = found.filter(({ name }) => !isSettled(name));
    return left.length > 0 ? left : undefined;
  };
  const findIn = (tables: readonly FileTable[]): Suspect[] | undefined => {
    const ofTables = unsettled(tableTotals(tables, isTrusted, isSettled));
    if (ofTables || isTrusted) return ofTables;
    const lists = scoreListsOf(tables);
    const signs = signsIn(lists.lists, readings);
    const isPatterned = followsAPattern(lists.lists.map(scoresOf));
    const unlessPatterned = (found: Suspect[]): Suspect[] | undefined =>
      unsettled(found.filter(({ name }) => !isPatterned || signs.has(name)));
    return (
      unsettled(winnerRows(lists)) ??
      unlessPatterned(runningAndSetFigures(lists)) ??
      unlessPatterned(blockTotals(lists)) ??
      // Whoever has a seat at a table is seldom the total of players at other tables.
      unlessPatterned(isSeated && signs.size === 0 ? [] : teamTotals(lists, signs, isSeated)) ??
      unlessPatterned(oddEndRows(lists)) ??
      unsettled(signedRows(signs)) ??
      unsettled(readings.flatMap((reading) => belowTheTotal(reading, tables)))
    );
  };

  const suspects = new Map<string, Suspect>();
  // Where a row is a table, no one name in it can be left out.
  let tables = readings.flatMap(({ sheet: { grid }, tables: own }) =>
    grid?.shape === 'TABLE_ROWS' ? [] : own,
  );
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const found = findIn(tables);
    if (!found) break;
    for (const suspect of found) suspects.set(suspect.name, suspect);
    tables = tables.map((table) => ({
      ...table,
      seats: table.seats.filter(({ name }) => !suspects.has(name)),
    }));
  }
  return [...suspects.values()];
}

/** With a row for each player, the few rows below the sheet's totals are likely more of those. */
function belowTheTotal({ sheet, totals, tables }: Reading, left: readonly FileTable[]): Suspect[] {
  const { grid } = sheet;
  if (grid?.shape !== 'WIDE') return [];
  const rows = totals.filter((row) => isTotalName(subjectOf(grid, rowAt(sheet, row))));
  const [first, last = 0] = [rows[0], rows.at(-1)];
  if (first === undefined) return [];
  const names = new Set(left.flatMap(({ seats }) => seats.map(({ name }) => name)));
  const seats = seatsAt(tables).filter(({ name }) => names.has(name));
  const below = seats.filter(({ row }) => row > first);
  if (below.length * 2 >= seats.length || below.some(({ row }) => row < last)) return [];
  return below.map(({ name }) => ({ name, reason: 'stands below the totals' }));
}
