import type { Row } from '../formats/cells.js';
import { firstCsvRows } from '../formats/csv.js';
import { HEADER_FIT } from './fit.js';
import { BEST_LIKENESS, guessHeader, headerLikeness, TOP_ROWS } from './guess-header.js';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_LENGTH = 500_000;

/** The one that makes a header of some row. Counting would be misled by titles and "10,350". */
export function guessDelimiter(text: string): string {
  let best = { delimiter: ',', likeness: -1 };
  for (const delimiter of DELIMITERS) {
    const likeness = likenessOfTop(firstCsvRows(text.slice(0, HEADER_LENGTH), delimiter, TOP_ROWS));
    if (likeness > best.likeness) best = { delimiter, likeness };
    if (likeness === BEST_LIKENESS) break;
  }
  return best.delimiter;
}

/** Where no row is like a header, the split that gives more columns is the better. */
function likenessOfTop(rows: readonly Row[]): number {
  const header = guessHeader(rows);
  const widths = rows.map(({ length }) => length).sort((a, b) => a - b);
  const usualWidth = widths[Math.floor(widths.length / 2)] ?? 0;
  return (
    headerLikeness(header) + (header.fit === HEADER_FIT.none ? Math.min(usualWidth, 9) / 10 : 0)
  );
}
