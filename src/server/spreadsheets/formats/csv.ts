import { isAscii } from 'node:buffer';
import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { MAX_CELLS, MAX_COLUMNS, MAX_EXTENT, MAX_FILE_BYTES, MAX_ROWS } from '../file-limits.js';
import { type FileRefusal, isRefusal, tooLarge, unreadable } from '../file-refusal.js';
import { quoted } from '../wording.js';
import type { Cell, Row } from './cells.js';

const DETECTION = {
  includeEncodings: ['UTF-8', 'UTF-8-SIG', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'windows-1252'],
  maxBytes: MAX_FILE_BYTES,
};
/** Excel obeys this first line and does not show it, so it does not count as a row. */
const SEPARATOR_LINE = /^"?sep=([^"\r\n])"?[,;\t ]*(?:\r\n|\r|\n)/i;
/** The parser leaves the quotation marks on such a cell, as it rightly does on `"Ace" Smith`. */
const QUOTED_THEN_SPACE = /^"(.*)" +$/s;
/** Text that a spreadsheet would run as a formula, or that looks as if guarded against that. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export interface Csv {
  readonly rows: Row[];
  readonly encoding: string;
  readonly delimiter: string;
}

export function readCsv(
  bytes: Buffer,
  given: Layout,
  guessDelimiter: (text: string) => string,
): Csv | FileRefusal {
  const detected = given.encoding ?? chardet.detect(bytes, DETECTION).encoding;
  const encoding = detected?.toLowerCase().replace(/-sig$/, '');
  if (!encoding) {
    return unreadable(
      'The file is neither text nor an .xlsx workbook. Save it as CSV (UTF-8) or .xlsx, or give ' +
        'its encoding in the layout.',
    );
  }
  if (!iconv.encodingExists(encoding)) {
    return unreadable(`There is no encoding ${quoted(encoding)}. Try utf-8 or windows-1250.`);
  }
  const text = iconv.decode(bytes, encoding);
  const [separatorLine = '', declared] = SEPARATOR_LINE.exec(text) ?? [];
  const body = text.slice(separatorLine.length);
  const delimiter = given.delimiter ?? declared ?? guessDelimiter(body);
  const rows = split(body, delimiter, MAX_ROWS + 1);
  if (isRefusal(rows)) return rows;
  if (rows.length > MAX_ROWS || rows.reduce((cells, row) => cells + row.length, 0) > MAX_CELLS) {
    return tooLarge(`A file may have ${MAX_EXTENT} at most.`);
  }
  if (rows.some((row) => row.length > MAX_COLUMNS)) {
    return tooLarge(`A row may have ${MAX_COLUMNS.toLocaleString('en')} cells at most.`);
  }
  const tidy = (cell: Cell): Cell => unguarded(String(cell).replace(QUOTED_THEN_SPACE, '$1'));
  // Both read plain ASCII alike, and a layout that is used again should not garble next week's é.
  const isPlain = !given.encoding && encoding === 'windows-1252' && isAscii(bytes);
  return {
    rows: rows.map((row) => row.map(tidy)),
    encoding: isPlain ? 'utf-8' : encoding,
    delimiter,
  };
}

/** What the same bytes say in another code page. */
export function recoded(text: string, from: string, to: string): string {
  return iconv.decode(iconv.encode(text, from), to);
}

/** UTF-8 with the byte-order mark and line ends that Excel needs to open it by a double click. */
export function writeCsv(rows: readonly Row[]): Buffer {
  const records = rows.map((row) => row.map(guarded));
  return Buffer.from(
    stringify(records, { bom: true, record_delimiter: 'windows', quoted_match: /[;\t]/ }),
  );
}

function split(text: string, delimiter: string, limit: number): Row[] | FileRefusal {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: limit,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    return unreadable(`A quotation mark in row ${row} is not closed at the end of its cell.`, row);
  }
}

/** The first rows, as far as they can be read. */
export function firstCsvRows(text: string, delimiter: string, limit: number): Row[] {
  const rows = limit > 0 ? split(text, delimiter, limit) : [];
  if (!isRefusal(rows)) return rows;
  return firstCsvRows(text, delimiter, Math.min(limit, rows.errors[0]?.row ?? 0) - 1);
}

function guarded(cell: Cell): Cell {
  return typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell;
}

function unguarded(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
