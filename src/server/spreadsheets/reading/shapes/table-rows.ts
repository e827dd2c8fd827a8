import { Tally } from '../../../../core/tournaments/collections.js';
import { isEmpty, plainText, type Row } from '../../formats/cells.js';
import type { Slot } from '../../layout/slots.js';
import { quoted } from '../../wording.js';
import { wordIn } from '../../words/cell-words.js';
import type { Seat } from '../cell-reader.js';
import {
  cellsOf,
  hasResult,
  type RowReader,
  seatAmongOthers,
  type SheetTools,
} from './row-reader.js';

/** A row for each table: Player 1, Score, Player 2, Score; or a column for each player. */
export class TableRows implements RowReader {
  private readonly rowsOfTable = new Tally<string>();

  constructor(private readonly tools: SheetTools) {}

  read(row: number, cells: Row): number {
    const { sheet, grid, cellReader, cursor, placer } = this.tools;
    cursor.endTable();
    cursor.moveTo(row, cells);
    const slots = grid.slots.filter((slot) => isTaken(slot, cells));
    const seats = slots.map((slot) =>
      seatAmongOthers(cellReader, row, slot, cells, sheet.headings),
    );
    if (seats.length === 0) return 0;
    const winner = seats[slots.findIndex(({ isWinner }) => isWinner)];
    if (winner && isOutscored(winner, seats)) {
      cellReader.fault(
        row,
        `The winner ${quoted(winner.name)} has a lower score. Mend it, or give each player a Place.`,
      );
    }
    const placing = { round: cursor.round, label: this.nextLabel(), where: 'is in this row' };
    for (const seat of seats) placer.place(seat, placing);
    return seats.length;
  }

  /** Rows that give no table, or the same one again, are numbered as they come. */
  private nextLabel(): string {
    const { round, label } = this.tools.cursor;
    const key = JSON.stringify([round, label]);
    this.rowsOfTable.add(key);
    const nth = this.rowsOfTable.of(key);
    if (label === null) return String(nth);
    return nth > 1 ? `${label} (${nth})` : label;
  }
}

function isTaken(slot: Slot, cells: Row): boolean {
  if (slot.player !== undefined) return hasResult(slot, cells);
  const [name, score] = cellsOf(slot, cells);
  const isNamed = !isEmpty(name) && wordIn(name) !== 'absent';
  // A form fills the seats that nobody took with 0 or a dash.
  return isNamed || !/^[0-]?$/.test(plainText(score));
}

function isOutscored({ score, place }: Seat, seats: readonly Seat[]): boolean {
  if (score === null || place !== null) return false;
  return seats.some((other) => !other.forfeit && (other.score ?? score) > score);
}
