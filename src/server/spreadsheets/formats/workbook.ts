import { type CellObject, read, utils, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { MAX_CELLS, MAX_EXTENT, MAX_ROWS } from '../file-limits.js';
import { type FileRefusal, isRefusal, tooLarge, unreadable } from '../file-refusal.js';
import { checkedArchive } from './archive.js';
import type { Cell, Merge, Row, Sheet } from './cells.js';

type RawCells = readonly (readonly CellObject[] | undefined)[];

/** `sheetStubs` keeps a formula that was saved without its value. */
const OPTIONS = {
  dense: true,
  sheetStubs: true,
  cellDates: true,
  UTC: true,
  cellText: false,
  cellHTML: false,
};
const DAMAGED = 'The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV.';

/** Every sheet of cells. A chart is not one. */
export function readWorkbook(bytes: Buffer): Sheet[] | FileRefusal {
  try {
    const archive = checkedArchive(bytes);
    return isRefusal(archive) ? archive : sheetsOf(read(archive, OPTIONS));
  } catch {
    // Neither library has one class of error for bad input.
    return unreadable(DAMAGED);
  }
}

function sheetsOf({ SheetNames, Sheets, Workbook }: WorkBook): Sheet[] | FileRefusal {
  const sheets: Sheet[] = [];
  let cells = 0;
  for (const [index, name] of SheetNames.entries()) {
    const sheet = Sheets[name];
    if ((sheet?.['!type'] ?? 'sheet') !== 'sheet') continue;
    if (!sheet) return unreadable(DAMAGED);
    const grid = (sheet['!data'] ?? []) as RawCells;
    const { height, width } = extentOf(grid);
    cells += height * width;
    if (height > MAX_ROWS || cells > MAX_CELLS) {
      const corner = utils.encode_cell({ r: height - 1, c: width - 1 });
      return tooLarge(
        `A sheet reaches as far as ${corner}, but a workbook may span ${MAX_EXTENT} at most. ` +
          'Delete what lies beyond the results.',
      );
    }
    const rows = Array.from({ length: height }, (_, row): Row => {
      const values = Array<Cell>(width).fill('');
      grid[row]?.forEach((cell, column) => column < width && (values[column] = cellOf(cell)));
      return values;
    });
    const isHidden = Boolean(Workbook?.Sheets?.[index]?.Hidden);
    sheets.push({ name, rows, isHidden, merges: mergesOf(sheet), workedOut: workedOutIn(grid) });
  }
  return sheets;
}

/** Cells that hold only formatting may run to the end of the sheet, and do not count. */
function extentOf(grid: RawCells): { height: number; width: number } {
  let [height, width] = [0, 0];
  for (const row of Object.keys(grid).map(Number)) {
    const cells = grid[row] ?? [];
    for (const column of Object.keys(cells).map(Number)) {
      if (cells[column]?.t === 'z' && !cells[column].f) continue;
      height = Math.max(height, row + 1);
      width = Math.max(width, column + 1);
    }
  }
  return { height, width };
}

function mergesOf(sheet: WorkSheet): Merge[] {
  return (sheet['!merges'] ?? []).map(({ s, e }) => ({ column: s.c, top: s.r, bottom: e.r }));
}

function workedOutIn(grid: RawCells): Map<number, number[]> {
  const found = new Map<number, number[]>();
  grid.forEach((cells, index) =>
    cells?.forEach(({ f: formula }, column) => {
      if (!formula || formula.includes('!') || !readsOtherRows(formula, index + 1, column)) return;
      found.set(index + 1, [...(found.get(index + 1) ?? []), column]);
    }),
  );
  return found;
}

/** Two at least, as =SUM(B2:B5) and =B2+B4 do. A partner's =B2 is a player's score still. */
function readsOtherRows(formula: string, row: number, column: number): boolean {
  const letters = utils.encode_col(column);
  const cells = [...formula.matchAll(/\b([A-Z]{1,3})\$?(\d+)\b/g)];
  return cells.filter(([, own, at]) => own === letters && Number(at) !== row).length > 1;
}

/** An error, or a formula with no value, becomes text: as an empty cell it would mean "not played". */
function cellOf(cell: CellObject): Cell {
  const { t: type, v: value, f: formula } = cell;
  if (type === 'z' || (formula && value === undefined)) return formula ? `=${formula}` : '';
  if (type === 'e') return utils.format_cell(cell) || '#ERROR!';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'object' ? momentIn(value) : (value ?? '');
}

/** "2026-01-06", "2026-01-06 18:30", or "18:30" for a time, which falls on the calendar's first day. */
function momentIn(date: Date): string {
  const moment = new Date(Math.round(date.getTime() / 1000) * 1000).toJSON() as string | null;
  const text = moment?.slice(0, 19).replace('T', ' ') ?? 'a date';
  return text.replace(/^(?:1899-12-3[01]|1904-01-01) /, '').replace(/ 00:00:00$|:00$/, '');
}
