import type { Reading } from '../reading/read-parts.js';
import type { FileSeat, FileTable } from '../results-file.js';
import { blockTotals } from './block-totals.js';
import { marginRows } from './margin-rows.js';
import { scoreListsOf, type Suspect } from './score-lists.js';
import { tableTotals } from './table-totals.js';
import { teamTotals } from './team-totals.js';

/** Subtotals, their total, an average and so on. Each pass reads the whole file. */
const MOST_PASSES = 8;

/** The names that seem to be no players. One total hides another, so it looks again without them. */
export function findSuspects(
  readings: readonly Reading[],
  isTrusted: boolean,
  isSettled: (name: string) => boolean,
): Suspect[] {
  const followsGap = ({ sheet, row }: FileSeat): boolean => {
    const { blocks } = readings.find(({ part }) => part.sheet.name === sheet) ?? readings[0] ?? {};
    return blocks?.ofRow[row] !== blocks?.ofRow[row - 2];
  };
  const open = (found: Suspect[]): Suspect[] | undefined => {
    const unsettled = found.filter(({ name }) => !isSettled(name));
    return unsettled.length > 0 ? unsettled : undefined;
  };
  const findIn = (tables: readonly FileTable[]): Suspect[] | undefined => {
    const ofTables = open(tableTotals(tables, isTrusted, isSettled));
    if (ofTables || isTrusted) return ofTables;
    const lists = scoreListsOf(tables);
    return (
      open(blockTotals(lists)) ?? open(teamTotals(lists)) ?? open(marginRows(lists, followsGap))
    );
  };

  const suspects = new Map<string, Suspect>();
  // Where a row is a table, no one name in it can be left out.
  let tables = readings.flatMap(({ part: { grid }, tables: own }) =>
    typeof grid !== 'string' && grid.shape === 'TABLE_ROWS' ? [] : own,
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
