const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 10 * MEGABYTE;
/** Spreadsheet programs write some 400 bytes of XML for one row of results. */
export const MAX_UNPACKED_BYTES = 50 * MEGABYTE;
export const MAX_ROWS = 200_000;
/** As many as a spreadsheet has. */
export const MAX_COLUMNS = 16_384;
/** Empty ones too. A workbook's sheet has its rows times its columns. */
export const MAX_CELLS = 5_000_000;

export const MAX_EXTENT = `${MAX_ROWS.toLocaleString('en')} rows and ${MAX_CELLS.toLocaleString('en')} cells`;
/** A longer text is no name or number, and Unicode normalisation would be slow on it. */
export const LONGEST_CELL = 300;

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}
