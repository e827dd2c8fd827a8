// A row for each table: Player 1, Score, Player 2, Score; or a column for each player.
import { Tally } from '../../../../core/tournaments/collections.js';
import { isEmpty, plainText, type Row } from '../../formats/cells.js';
import type { Slot } from '../../layout/slots.js';
import { quoted } from '../../wording.js';
import { wordIn } from '../../words/cell-words.js';
import type { Seat } from '../cell-reader.js';
import type { Entry } from '../entries.js';
import type { RowCursor } from '../row-cursor.js';
import { cellsOf, hasResult, seatAmongOthers } from './slot-cells.js';

export function* readTableRows(cursor: RowCursor): Generator<Entry> {
  const rowsOfTable = new Tally<string>();
  for (const [row, cells] of cursor.rows()) {
    cursor.endTable();
    cursor.moveTo(row, cells);
    const seats = seatsIn(cursor, row, cells);
    if (seats.length === 0) continue;
    const { round } = cursor;
    const key = JSON.stringify([round, cursor.label]);
    rowsOfTable.add(key);
    const label = numbered(cursor.label, rowsOfTable.of(key));
    for (const seat of seats) yield { seat, round, label, where: 'is in this row' };
  }
}

/** Rows that give no table, or the same one again, are numbered as they come. */
function numbered(label: string | null, nth: number): string {
  if (label === null) return String(nth);
  return nth > 1 ? `${label} (${nth})` : label;
}

function seatsIn({ sheet, cellReader }: RowCursor, row: number, cells: Row): Seat[] {
  const slots = sheet.slots.filter((slot) => isTaken(slot, cells));
  const seats = slots.map((slot) => seatAmongOthers(cellReader, row, slot, cells, sheet.headings));
  const winner = seats[slots.findIndex(({ isWinner }) => isWinner)];
  if (winner && isOutscored(winner, seats)) {
    cellReader.fault(
      row,
      `The winner ${quoted(winner.name)} has a lower score. Mend it, or give each player a Place.`,
    );
  }
  return seats;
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
