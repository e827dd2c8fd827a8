// What the rows of every shape come to, before the seats are gathered into tables.
import type { EntrantRow, FileRound, NamedRow } from '../results-file.js';
import type { Seat } from './cell-reader.js';

export type Entry = SeatEntry | EntrantRow;

/** `unreadable` has been told as a fault already. */
export type RoundOfRow = FileRound | 'missing' | 'unreadable';

/** A seat, with all that the sheet says of its table. */
export interface SeatEntry {
  readonly seat: Seat;
  readonly round: RoundOfRow;
  readonly label: string | null;
  /** Ends the fault "Nobody else …", where the label would mean nothing to the reader. */
  readonly where?: string;
  /** The time beside its round's date, if times tell tables apart. */
  readonly time?: string;
  /** Which of the round's games it is, where each has its own columns. */
  readonly game?: string;
  /** The columns that say whom it played. */
  readonly opponents?: readonly number[];
}

export function entrantRow(
  { row, sheet, name }: NamedRow,
  kind: EntrantRow['kind'],
  rest?: Partial<EntrantRow>,
): EntrantRow {
  return { row, sheet, name, kind, ...rest };
}
