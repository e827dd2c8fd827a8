// A row that was left out by its number is known in next week's file by its cells.
import { keyOf, sheetIn, type SheetPreview, type Trial } from './trial.js';

export interface SkippedRow {
  sheet: string;
  row: number;
  /** Those that were read, and not empty. Next week the row may have more. */
  cells: [heading: string, cell: string][];
}

export function skippedIn(
  { name, headings, rows }: SheetPreview,
  { given, layout }: Trial,
): SkippedRow[] {
  const { skipRows = [] } = sheetIn(given, name) ?? {};
  const { columns = [] } = sheetIn(layout, name) ?? {};
  return rows
    .filter(({ row }) => skipRows.includes(row))
    .map(({ row, cells }) => ({
      sheet: name,
      row,
      cells: cells.flatMap((cell, column): SkippedRow['cells'] =>
        cell && columns[column] !== 'IGNORED' ? [[keyOf(headings, column), cell]] : [],
      ),
    }))
    .filter(({ cells }) => cells.length > 0);
}

/** Their numbers now. Undefined unless all are there, since a part of some standings would hide the rest. */
export function findAgain(
  skipped: readonly SkippedRow[],
  { rows }: SheetPreview,
  headings: readonly string[],
): number[] | undefined {
  const keys = headings.map((_, column) => keyOf(headings, column));
  const found: number[] = [];
  for (const { row: before, cells: known } of skipped) {
    const [nearest] = rows
      .filter(
        ({ row, cells }) =>
          !found.includes(row) && known.every(([key, cell]) => cells[keys.indexOf(key)] === cell),
      )
      .sort((a, b) => Math.abs(a.row - before) - Math.abs(b.row - before));
    if (!nearest) return undefined;
    found.push(nearest.row);
  }
  return found;
}

export function lostRowsInWords(skipped: readonly SkippedRow[]): string {
  const rows = skipped.map(({ cells }) => `“${cells.map(([, cell]) => cell).join(', ')}”`);
  return `These rows were left out of the last file: ${rows.join('; ')}. They are not all found in this one, so none of them is left out now.`;
}
