import { MAX_ENTRANTS, MAX_SEATS_IN_ALL } from '../../core/tournaments/limits.js';
import { nameKey } from '../../core/tournaments/names.js';
import { isEmpty, plainText, quoted, type Row, type Sheet } from './cells.js';
import { readCsv } from './csv.js';
import { MAX_FILE_BYTES, megabytes } from './file-limits.js';
import { badRows, type FileRefusal, isRefusal, tooLarge, unreadable } from './file-refusal.js';
import {
  columnsRead,
  findHeader,
  type Header,
  headerLikeness,
  missingHeader,
  repeatedHeading,
} from './header.js';
import { readLong } from './long-shape.js';
import type { FileContents, ResultsFile } from './results-file.js';
import { RowReader } from './row-reader.js';
import { readWide } from './wide-shape.js';
import { isWorkbook, readWorkbook } from './workbook.js';

const LISTED_IN_A_NOTE = 10;
const FORM_UPLOAD = /^--.*\r\ncontent-disposition: form-data/i;

/** Reads a CSV or .xlsx file of either shape, or says all that is wrong with it. */
export async function readResults(bytes: Buffer): Promise<ResultsFile | FileRefusal> {
  if (bytes.length > MAX_FILE_BYTES) {
    return tooLarge(`A file may be ${megabytes(MAX_FILE_BYTES)} at most.`);
  }
  if (FORM_UPLOAD.test(bytes.toString('latin1', 0, 200))) {
    return unreadable('This is a form with a file in it. Send the file itself as the body.');
  }
  if (isWorkbook(bytes)) {
    const sheets = await readWorkbook(bytes);
    return isRefusal(sheets) ? sheets : readBestSheet(sheets);
  }
  const rows = readCsv(bytes);
  return isRefusal(rows) ? rows : readRows(rows, []);
}

/** The sheet called Results, or else the first that has a header. */
function readBestSheet(sheets: readonly Sheet[]): ResultsFile | FileRefusal {
  const headed = sheets.filter(({ rows }) => findHeader(rows));
  const best = headed.find(({ name }) => plainText(name) === 'results') ?? headed[0];
  if (!best) {
    const [nearest] = sheets.toSorted((a, b) => headerLikeness(b.rows) - headerLikeness(a.rows));
    return readRows(nearest?.rows ?? [], []);
  }
  const others = headed.filter((sheet) => sheet !== best).map(({ name }) => quoted(name));
  return readRows(best.rows, listing(`Only the sheet ${quoted(best.name)} was read, not`, others));
}

function readRows(rows: readonly Row[], sheetNotes: string[]): ResultsFile | FileRefusal {
  if (rows.every((cells) => cells.every(isEmpty))) return unreadable('The file is empty.');
  const header = findHeader(rows);
  if (!header) {
    const { detail, row } = missingHeader(rows);
    return unreadable(detail, row);
  }
  const repeated = repeatedHeading(header);
  if (repeated !== undefined) {
    return unreadable(`Two columns stand for ${quoted(repeated)}. Rename one.`, header.row);
  }

  const reader = new RowReader(rows, header);
  const file =
    header.shape === 'WIDE'
      ? readWide(reader, header)
      : readLong(reader, header, rows.slice(0, header.row - 1));
  const excess = excessOf(file);
  if (excess) return tooLarge(excess);
  if (reader.faults.length > 0) return badRows(reader.faults);
  if (file.tables.length + file.marks.length === 0) {
    return unreadable('The file has no results below its header.', header.row);
  }
  const idle = header.shape === 'WIDE' ? file.marks : [];
  const notes = [
    ...sheetNotes,
    ...listing('These columns were ignored:', ignoredHeadings(header)),
    ...listing(
      'These have no score, and only count as entrants:',
      idle.map(({ name }) => quoted(name)),
    ),
    ...listing('These rows were taken for totals and ignored:', reader.summaryRows),
  ];
  return { ...file, shape: header.shape, notes };
}

function excessOf({ tables, marks }: FileContents): string | undefined {
  const seats = tables.flatMap((table) => table.seats);
  if (seats.length > MAX_SEATS_IN_ALL) {
    return `A file may hold ${MAX_SEATS_IN_ALL.toLocaleString('en')} scores at most.`;
  }
  const spellings = new Set([...seats, ...marks].map(({ name }) => name));
  if (new Set([...spellings].map(nameKey)).size > MAX_ENTRANTS) {
    return `A file may name ${MAX_ENTRANTS.toLocaleString('en')} entrants at most.`;
  }
  return undefined;
}

function ignoredHeadings(header: Header): string[] {
  const read = new Set(columnsRead(header));
  return header.cells.filter((cell, column) => !read.has(column) && !isEmpty(cell)).map(quoted);
}

/** A note that lists some things, or no note when there are none. */
function listing(lead: string, items: readonly (string | number)[]): string[] {
  const more = items.length - LISTED_IN_A_NOTE;
  const listed = items.slice(0, LISTED_IN_A_NOTE).join(', ');
  return items.length > 0 ? [`${lead} ${listed}${more > 0 ? ` and ${more} more` : ''}.`] : [];
}
