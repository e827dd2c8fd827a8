import writeExcelFile from 'write-excel-file/node';
import type { Cell, Sheet } from './cells.js';

const NARROWEST_COLUMN = 10;

/** Each sheet's first row is its header. Text is stored as text, never as a formula. */
export function writeWorkbook(sheets: readonly Sheet[]): Promise<Buffer> {
  return writeExcelFile(
    sheets.map(({ name, rows }) => ({
      sheet: name,
      stickyRowsCount: 1,
      columns: rows[0]?.map((_, column) => ({
        width: rows.reduce(
          (widest, row) => Math.max(widest, String(row[column] ?? '').length + 2),
          NARROWEST_COLUMN,
        ),
      })),
      data: rows.map((row, index) =>
        row.map((cell) =>
          index === 0 ? { value: cell, fontWeight: 'bold' as const } : stored(cell),
        ),
      ),
    })),
  ).toBuffer();
}

/** In a workbook `_x0041_` stands for "A", so text that really says so must escape it. */
function stored(cell: Cell): Cell | null {
  if (cell === '') return null;
  return typeof cell === 'string' ? cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : cell;
}
