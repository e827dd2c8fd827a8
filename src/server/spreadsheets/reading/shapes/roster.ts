// Names and no results. A row may list several.
import { isEmpty } from '../../formats/cells.js';
import { isBye } from '../../words/cell-words.js';
import { entrantRow, type Entry } from '../entries.js';
import type { RowCursor } from '../row-cursor.js';
import { cellsOf } from './slot-cells.js';

export function* readRoster(cursor: RowCursor): Generator<Entry> {
  for (const [row, cells] of cursor.rows()) {
    cursor.moveTo(row, cells);
    for (const slot of cursor.sheet.slots) {
      const [name] = cellsOf(slot, cells);
      if (!isEmpty(name) && !isBye(name))
        yield entrantRow(cursor.cellReader.named(row, name), 'entered');
    }
  }
}
