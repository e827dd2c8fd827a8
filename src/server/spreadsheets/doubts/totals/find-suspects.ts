import { labelOf } from '../../layout/row-names.js';
import type { Reading } from '../../reading/read-sheets.js';
import type { FileTable } from '../../results-file.js';
import { isSummary } from '../../words/cell-words.js';
import { blockTotals } from './block-totals.js';
import { followsAPattern } from './chance.js';
import { figureRows } from './figure-rows.js';
import { marginRows } from './margin-rows.js';
import { scoreListsOf, scoresOf, type Suspect } from './score-lists.js';
import { signedRows, signsIn } from './signs.js';
import { tableTotals } from './table-totals.js';
import { teamTotals } from './team-totals.js';
import { verdictRows } from './verdict-rows.js';

/** Subtotals, their total, an average and so on. Each pass reads the whole file. */
const MOST_PASSES = 8;

/** The names that seem to be no players. One total hides another, so it looks again without them. */
export function findSuspects(
  readings: readonly Reading[],
  isTrusted: boolean,
  isSettled: (name: string) => boolean,
): Suspect[] {
  const isSeated = readings.every(({ sheet: { roles } }) =>
    roles.some((role) => role === 'TABLE' || role === 'ROUND_TABLE'),
  );
  const open = (found: Suspect[]): Suspect[] | undefined => {
    const unsettled = found.filter(({ name }) => !isSettled(name));
    return unsettled.length > 0 ? unsettled : undefined;
  };
  const findIn = (tables: readonly FileTable[]): Suspect[] | undefined => {
    const ofTables = open(tableTotals(tables, isTrusted, isSettled));
    if (ofTables || isTrusted) return ofTables;
    const lists = scoreListsOf(tables);
    const signs = signsIn(lists.lists, readings);
    const isPatterned = followsAPattern(lists.lists.map(scoresOf));
    const telling = (found: Suspect[]): Suspect[] | undefined =>
      open(found.filter(({ name }) => !isPatterned || signs.has(name)));
    return (
      open(verdictRows(lists)) ??
      telling(figureRows(lists)) ??
      telling(blockTotals(lists)) ??
      // Whoever has a seat at a table is seldom the total of players at other tables.
      telling(isSeated && signs.size === 0 ? [] : teamTotals(lists, signs, isSeated)) ??
      telling(marginRows(lists)) ??
      open(signedRows(signs)) ??
      open(readings.flatMap((reading) => belowTheTotal(reading, tables)))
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
  const rows = totals.filter((row) => isSummary(labelOf(grid, sheet.rows[row - 1] ?? [])));
  const [first, last = 0] = [rows[0], rows.at(-1)];
  if (first === undefined) return [];
  const names = new Set(left.flatMap(({ seats }) => seats.map(({ name }) => name)));
  const seats = tables.flatMap((table) => table.seats).filter(({ name }) => names.has(name));
  const below = seats.filter(({ row }) => row > first);
  if (below.length * 2 >= seats.length || below.some(({ row }) => row < last)) return [];
  return below.map(({ name }) => ({ name, reason: 'stands below the totals' }));
}
