// A row for each seat: Round, Table, Player, Score. Our exports have this shape.
import { cellIn, isEmpty, type Row, titleIn } from '../../formats/cells.js';
import { hasRole } from '../../layout/roles.js';
import { ENTRANT_ROW_KINDS, type EntrantRow } from '../../results-file.js';
import { isTableTitle } from '../../words/cell-words.js';
import type { CellReader, Seat } from '../cell-reader.js';
import { entrantRow, type Entry } from '../entries.js';
import type { RowCursor } from '../row-cursor.js';
import { cellsOf } from './slot-cells.js';

export function* readSeatRows(cursor: RowCursor): Generator<Entry> {
  for (const [row, cells] of cursor.rows()) {
    const title = cursor.sheet.tableColumns.length === 0 ? titleIn(cells) : undefined;
    if (title !== undefined && isTableTitle(title)) cursor.beginTable(row, title);
    else {
      cursor.moveTo(row, cells);
      const entry = entryIn(cursor, row, cells);
      if (entry) yield entry;
    }
  }
}

function entryIn(cursor: RowCursor, row: number, cells: Row): Entry | undefined {
  const { sheet, cellReader, round, time, label } = cursor;
  const [slot] = sheet.slots;
  const [name = '', score = '', place = ''] = slot ? cellsOf(slot, cells) : [];
  if ([name, score, place].every(isEmpty)) return undefined;

  const kind = ENTRANT_ROW_KINDS.find((word) => word === label);
  if (kind === 'bonus') {
    const bonus = cellReader.bonus(row, score, cellIn(cells, sheet.reasonColumn));
    return entrantRow(cellReader.named(row, name), kind, { bonus });
  }
  const seat = cellReader.seat(row, name, score, place);
  if (kind) checkEntrantRow(cellReader, seat, kind);
  if (kind && kind !== 'bye') return entrantRow(seat, kind, { place: seat.place });
  if (isEmpty(score) && isEmpty(place) && listsEveryone(cursor)) return entrantRow(seat, 'entered');
  if (label === null && sheet.tableColumns.length > 0) {
    cellReader.fault(row, 'The table is missing.');
    return { seat, round: 'unreadable', label };
  }
  return { seat, round, time, label, opponents: slot?.opponents };
}

/** A week's own sheet with no tables is like a week's column: an empty cell is a week not played. */
function listsEveryone({ sheet, sheetRound, isWeekToCome, label }: RowCursor): boolean {
  const isSeated = label !== null || hasRole(sheet, 'TABLE', 'OPPONENT', 'WINNER');
  return sheetRound !== undefined && !isWeekToCome && !isSeated;
}

function checkEntrantRow(
  cellReader: CellReader,
  { row, score, place }: Seat,
  kind: EntrantRow['kind'],
): void {
  if (score !== null) cellReader.fault(row, `A "${kind}" row takes no score.`);
  if (place === null && (kind === 'seeding' || kind === 'roll-off')) {
    cellReader.fault(row, `A "${kind}" row needs a place.`);
  }
}
