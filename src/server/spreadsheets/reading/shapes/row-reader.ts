// What the readers of the several shapes share.
import { type Cell, cellIn, isEmpty, type Row } from '../../formats/cells.js';
import type { Grid } from '../../layout/grid.js';
import type { LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { nameIn } from '../../layout/row-names.js';
import { resultColumnOf, type Slot } from '../../layout/slots.js';
import { isNotApplicable } from '../../words/cell-words.js';
import { CellReader, type Seat } from '../cell-reader.js';
import type { RoundReader } from '../round-reader.js';
import type { RowCursor } from '../row-cursor.js';
import type { SeatPlacer } from '../seat-placer.js';
import type { TableBuilder } from '../table-builder.js';

export interface RowReader {
  /** Gives the number of seats that the row had. */
  read(row: number, cells: Row): number;
  finish?(): void;
}

/** A row reader takes a seat through these in order. */
export interface SheetTools {
  readonly sheet: LaidOutSheet;
  readonly grid: Grid;
  /** Makes a seat of its cells. */
  readonly cellReader: CellReader;
  /** These two say what round and table its row or heading gives. */
  readonly rounds: RoundReader;
  readonly cursor: RowCursor;
  /** Labels its table, where the file does so only in part or not at all. */
  readonly placer: SeatPlacer;
  /** Gathers the seats that have one round and label. */
  readonly tables: TableBuilder;
}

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
