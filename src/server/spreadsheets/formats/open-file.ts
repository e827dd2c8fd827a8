import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { MAX_FILE_BYTES, megabytes } from '../file-limits.js';
import { type FileRefusal, isRefusal, tooLarge, unreadable } from '../file-refusal.js';
import type { Sheet } from './cells.js';
import { readCsv } from './csv.js';

export interface OpenFile extends Pick<Layout, 'encoding' | 'delimiter'> {
  readonly sheets: readonly Sheet[];
}

const ZIP_SIGNATURE = '504b0304';
/** Of Microsoft's compound files: .xls, and any workbook with a password. */
const COMPOUND_SIGNATURE = 'd0cf11e0';
const FORM_UPLOAD = /^--.*\r\ncontent-disposition: form-data/i;

/** The cells of a CSV file or a workbook. */
export async function openFile(
  bytes: Buffer,
  given: Layout,
  guessDelimiter: (text: string) => string,
): Promise<OpenFile | FileRefusal> {
  if (bytes.length > MAX_FILE_BYTES) {
    return tooLarge(`A file may be ${megabytes(MAX_FILE_BYTES)} at most.`);
  }
  if (FORM_UPLOAD.test(bytes.toString('latin1', 0, 200))) {
    return unreadable('This is a form with a file in it. Send the file itself as the body.');
  }
  const signature = bytes.toString('hex', 0, 4);
  if (signature === COMPOUND_SIGNATURE) {
    return unreadable('The file is an old .xls or has a password. Save it as .xlsx, without one.');
  }
  if (signature === ZIP_SIGNATURE) {
    // The library is large, and each file is read by a new thread.
    const sheets = (await import('./workbook.js')).readWorkbook(bytes);
    return isRefusal(sheets) ? sheets : { sheets };
  }
  const csv = readCsv(bytes, given, guessDelimiter);
  if (isRefusal(csv)) return csv;
  const { rows, encoding, delimiter } = csv;
  return { sheets: [{ name: '', rows }], encoding, delimiter };
}
