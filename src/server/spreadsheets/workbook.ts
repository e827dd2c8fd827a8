import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import writeExcelFile from 'write-excel-file/node';
import type { Cell, Sheet } from './cells.js';
import { MAX_CELLS, MAX_EXTENT, MAX_ROWS, MAX_UNPACKED_BYTES, megabytes } from './file-limits.js';
import { type FileRefusal, isRefusal, tooLarge, unreadable } from './file-refusal.js';
import { extentOf, isSheetXml, tidied } from './sheet-xml.js';

type Parts = Record<string, Uint8Array>;

const ZIP_SIGNATURE = '504b0304';
/** Of Microsoft's compound files: .xls, and any workbook with a password. */
const COMPOUND_SIGNATURE = 'd0cf11e0';
const MAX_PARTS = 2_000;
const NARROWEST_COLUMN = 10;

export function isWorkbook(bytes: Buffer): boolean {
  return [ZIP_SIGNATURE, COMPOUND_SIGNATURE].includes(bytes.toString('hex', 0, 4));
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[] | FileRefusal> {
  if (bytes.toString('hex', 0, 4) === COMPOUND_SIGNATURE) {
    return unreadable('The file is an old .xls or has a password. Save it as .xlsx, without one.');
  }
  try {
    const checked = repacked(bytes);
    if (isRefusal(checked)) return checked;
    const sheets = await readExcelFile(checked.buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellOf)),
    }));
  } catch {
    // Neither library has one class of error for bad input.
    return unreadable('The file is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV.');
  }
}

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

/** The reader has no limits of its own, so it is given only parts that have passed ours. */
function repacked(bytes: Buffer): Uint8Array<ArrayBuffer> | FileRefusal {
  const parts = unpacked(bytes);
  if (!parts) {
    const limit = `${megabytes(MAX_UNPACKED_BYTES)} in ${MAX_PARTS.toLocaleString('en')} parts`;
    return tooLarge(`A workbook may unpack to ${limit} at most.`);
  }
  let cells = 0;
  for (const [path, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!isSheetXml(xml)) continue;
    const sheet = tidied(xml);
    const { rows, columns, corner } = extentOf(sheet);
    cells += rows * columns;
    if (rows > MAX_ROWS || cells > MAX_CELLS) {
      return tooLarge(
        `A sheet reaches as far as ${corner}, but a workbook may span ${MAX_EXTENT} at most. ` +
          'Delete what lies beyond the results.',
      );
    }
    parts[path] = strToU8(sheet);
  }
  return zipSync(parts, { level: 0 });
}

/** The XML parts, unless they are too many or too large. None grows past its declared size. */
function unpacked(bytes: Buffer): Parts | undefined {
  let count = 0;
  let size = 0;
  const fits = (): boolean => count <= MAX_PARTS && size <= MAX_UNPACKED_BYTES;
  const parts = unzipSync(bytes, {
    filter: (part) => {
      if (!/\.xml(\.rels)?$/.test(part.name)) return false;
      count += 1;
      size += Math.max(part.size, part.originalSize);
      return fits();
    },
  });
  return fits() ? parts : undefined;
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date';
  return '';
}

/** In a workbook `_x0041_` stands for "A", so text that really says so must escape it. */
function stored(cell: Cell): Cell | null {
  if (cell === '') return null;
  return typeof cell === 'string' ? cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : cell;
}
