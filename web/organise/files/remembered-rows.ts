// A row that was left out by its number is known in next week's file by its cells.
import { keyOf, sheetIn, type SheetPreview, type Trial } from './trial.js';

export interface SkippedRow {
  sheet: string;
  row: number;
  /** Those that were read, and not empty. Next week the row may have more. */
  cells: [heading: string, cell: string][];
  /** Another row with those cells was read. */
  isCopy?: boolean;
}

export function skippedIn(
  { name, headings, rows }: SheetPreview,
  { given, layout }: Trial,
): SkippedRow[] {
  const { skipRows = [] } = sheetIn(given, name) ?? {};
  const { columns = [] } = sheetIn(layout, name) ?? {};
  const read = rows.filter(({ isSkipped }) => !isSkipped);
  return rows
    .filter(({ row }) => skipRows.includes(row))
    .map(({ row, cells }) => {
      const known = cells.flatMap((cell, column): SkippedRow['cells'] =>
        cell && columns[column] !== 'IGNORED' ? [[keyOf(headings, column), cell]] : [],
      );
      return { sheet: name, row, cells: known, isCopy: rowsWith(known, read, headings).length > 0 };
    })
    .filter(({ cells }) => cells.length > 0);
}

function rowsWith(
  known: SkippedRow['cells'],
  rows: SheetPreview['rows'],
  headings: readonly string[],
): number[] {
  const keys = headings.map((_, column) => keyOf(headings, column));
  return rows
    .filter(({ cells }) => known.every(([key, cell]) => cells[keys.indexOf(key)] === cell))
    .map(({ row }) => row);
}

/** Their numbers now. Undefined unless all are there, since a part of some standings would hide the rest. */
export function findAgain(
  skipped: readonly SkippedRow[],
  { rows }: SheetPreview,
  headings: readonly string[],
): number[] | undefined {
  const found: number[] = [];
  for (const { row: before, cells, isCopy } of skipped) {
    const twins = rowsWith(cells, rows, headings).filter((row) => !found.includes(row));
    // Once a duplicate is deleted, its twin is the real row.
    if (isCopy && twins.length === 1) continue;
    const [nearest] = twins.sort((a, b) => Math.abs(a - before) - Math.abs(b - before));
    if (nearest === undefined) return undefined;
    found.push(nearest);
  }
  return found;
}

export function lostRowsInWords(skipped: readonly SkippedRow[]): string {
  const rows = skipped.map(({ cells }) => `“${cells.map(([, cell]) => cell).join(', ')}”`);
  return `These rows were left out of the last file: ${rows.join('; ')}. They are not all found in this one, so none of them is left out now.`;
}
