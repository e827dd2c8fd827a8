// The cells of one slot, and the seat that they make.
import { type Cell, cellIn, isEmpty, type Row } from '../../formats/cells.js';
import { nameIn } from '../../layout/row-names.js';
import { resultColumnOf, type Slot } from '../../layout/slots.js';
import { isNotApplicable } from '../../words/cell-words.js';
import type { CellReader, Seat } from '../cell-reader.js';

export function cellsOf(slot: Slot, cells: Row): [name: Cell, score: Cell, place: Cell] {
  const name = slot.player ?? nameIn(cells, slot.nameColumns);
  return [name, cellIn(cells, slot.score), cellIn(cells, slot.place)];
}

export function hasResult({ score, place }: Slot, cells: Row): boolean {
  return !isEmpty(cellIn(cells, score)) || !isEmpty(cellIn(cells, place));
}

export function headingOver(slot: Slot, headings: Row): Cell {
  return cellIn(headings, resultColumnOf(slot));
}

/** One of a row's several seats. Its faults name the heading above it. */
export function seatAmongOthers(
  cellReader: CellReader,
  row: number,
  slot: Slot,
  cells: Row,
  headings: Row,
): Seat {
  const [name, score, place] = cellsOf(slot, cells);
  const asDash = (cell: Cell): Cell => (isNotApplicable(cell) ? '-' : cell);
  const own =
    slot.pairIndex === undefined
      ? asDash(score)
      : cellReader.scoreOfPair(row, asDash(score), slot.pairIndex);
  return cellReader.seat(row, name, own, asDash(place), headingOver(slot, headings));
}
