import type { SheetPreview } from '../../core/tournaments/layout.shapes.js';
import { hasCells, isEmpty, rowAt, type Sheet } from './formats/cells.js';
import type { Reading } from './reading/read-sheets.js';
import { shown } from './wording.js';

const FIRST_ROWS = 50;
const LATER_SKIPPED_ROWS = 20;
const MOST_COLUMNS = 120;

/** Every sheet's name, and the top of those that were read. */
export function previewOf(sheets: readonly Sheet[], readings: readonly Reading[]): SheetPreview[] {
  return sheets.filter(hasCells).map((sheet) => {
    const reading = readings.find((each) => each.sheet.name === sheet.name);
    const top = reading ? topOf(reading) : { headings: [], rows: [] };
    return { name: sheet.name, rowCount: sheet.rows.length, ...top };
  });
}

function topOf({ sheet, skipped }: Reading): Pick<SheetPreview, 'headings' | 'rows'> {
  const { headerRow, headerHeight, roundTitles } = sheet;
  const last = Math.min(headerRow, FIRST_ROWS * 2) + FIRST_ROWS;
  const first = Array.from({ length: last }, (_, index) => index + 1);
  const later = [...skipped.keys()].filter((row) => row > last).slice(0, LATER_SKIPPED_ROWS);
  const rows = [...first, ...later.sort((a, b) => a - b)].flatMap((row) => {
    const cells = rowAt(sheet, row);
    if (cells.every(isEmpty)) return [];
    const isTitle = row <= headerRow - headerHeight && !roundTitles.has(row);
    return {
      row,
      cells: cells.slice(0, MOST_COLUMNS).map(shown),
      isSkipped: isTitle || skipped.has(row),
    };
  });
  return { headings: sheet.headings.slice(0, MOST_COLUMNS).map(shown), rows };
}
