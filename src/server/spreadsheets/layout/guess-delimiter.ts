import type { Row } from '../formats/cells.js';
import { firstCsvRows } from '../formats/csv.js';
import { HEADER_FIT } from './fit.js';
import { exceeds, guessHeader, headerLikeness, type Likeness, TOP_ROWS } from './guess-header.js';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_LENGTH = 500_000;

/** The one that makes a header of some row. Counting would be misled by titles and "10,350". */
export function guessDelimiter(text: string): string {
  let best = { delimiter: ',', likeness: [] as Likeness };
  for (const delimiter of DELIMITERS) {
    const rows = firstCsvRows(text.slice(0, HEADER_LENGTH), delimiter, TOP_ROWS);
    const header = guessHeader(rows);
    if (header.fit === HEADER_FIT.sure) return delimiter;
    // Where no row fits a shape, the split that gives more columns is the better.
    const width = header.fit === HEADER_FIT.none ? usualWidth(rows) : 0;
    const likeness = [...headerLikeness(header), width];
    if (exceeds(likeness, best.likeness)) best = { delimiter, likeness };
  }
  return best.delimiter;
}

function usualWidth(rows: readonly Row[]): number {
  const widths = rows.map(({ length }) => length).sort((a, b) => a - b);
  return widths[Math.floor(widths.length / 2)] ?? 0;
}
