import { cellIn, isEmpty, type Row, titleIn } from '../../formats/cells.js';
import { ENTRANT_ROW_KINDS, type EntrantRow } from '../../results-file.js';
import { isTableTitle } from '../../words/cell-words.js';
import type { Seat } from '../cell-reader.js';
import { cellsOf, type RowReader, type SheetTools } from './row-reader.js';

/** A row for each seat: Round, Table, Player, Score. Our exports have this shape. */
export class SeatRows implements RowReader {
  constructor(private readonly tools: SheetTools) {}

  read(row: number, cells: Row): number {
    const { grid, cellReader, cursor, placer } = this.tools;
    const title = grid.tables.length === 0 ? titleIn(cells) : undefined;
    if (title !== undefined && isTableTitle(title)) {
      cursor.beginTable(row, title);
      return 0;
    }
    cursor.moveTo(row, cells);
    const [name = '', score = '', place = ''] = grid.slots[0] ? cellsOf(grid.slots[0], cells) : [];
    if ([name, score, place].every(isEmpty)) return 0;

    const { round, time, label } = cursor;
    const kind = ENTRANT_ROW_KINDS.find((word) => word === label);
    if (kind === 'bonus') {
      const bonus = cellReader.bonus(row, score, cellIn(cells, grid.reason));
      this.tools.tables.addEntrantRow(cellReader.named(row, name), kind, { bonus });
      return 0;
    }
    const seat = cellReader.seat(row, name, score, place);
    if (kind) this.checkEntrantRow(seat, kind);
    if (kind && kind !== 'bye') {
      this.tools.tables.addEntrantRow(seat, kind, { place: seat.place });
      return 0;
    }
    if (label === null && grid.tables.length > 0) cellReader.fault(row, 'The table is missing.');
    else placer.place(seat, { round, time, label, opponents: grid.slots[0]?.opponents });
    return 1;
  }

  private checkEntrantRow({ row, score, place }: Seat, kind: EntrantRow['kind']): void {
    const { cellReader } = this.tools;
    if (score !== null) cellReader.fault(row, `A "${kind}" row takes no score.`);
    if (place === null && (kind === 'seeding' || kind === 'roll-off')) {
      cellReader.fault(row, `A "${kind}" row needs a place.`);
    }
  }
}
