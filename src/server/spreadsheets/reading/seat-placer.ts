import type { FileRound } from '../results-file.js';
import { CellReader, type Seat } from './cell-reader.js';
import { NO_ROUND } from './round-reader.js';
import type { RoundOfRow } from './row-cursor.js';
import { TableBuilder } from './table-builder.js';
import { type Seating, TableNumbers } from './table-numbers.js';

/** What a seat's row says of its table. */
export interface Placing extends Seating {
  readonly round: RoundOfRow;
  readonly time?: string;
  /** The round that its column's heading names, where its row has a round too. */
  readonly game?: FileRound;
  /** The columns that say whom it played. */
  readonly opponents?: readonly number[];
}

/** Works out which table of which round a seat is at, and puts it there. */
export class SeatPlacer {
  constructor(
    private readonly sheetRound: FileRound | undefined,
    private readonly numbers: TableNumbers,
    private readonly tables: TableBuilder,
    private readonly cellReader: CellReader,
  ) {}

  place(seat: Seat, placing: Placing): void {
    const { round, time, game, opponents } = placing;
    const stated = { label: prefixed(time, withinGame(game, placing.label)), where: placing.where };
    if (round === 'missing') this.cellReader.fault(seat.row, 'The round is missing.');
    if (round === 'missing' || round === 'unreadable') {
      this.tables.incomplete.add(stated.label);
      return;
    }
    const { label, where } = this.numbers.seating(round, seat, stated, opponents);
    const gameOfSheet = this.sheetRound && round !== NO_ROUND ? round : undefined;
    this.tables.add(this.sheetRound ?? round, withinGame(gameOfSheet, label), seat, where);
  }
}

/** A round within a round is a game, and only tells its tables apart. */
function withinGame(game: FileRound | undefined, label: string | null): string | null {
  return prefixed(game && String(game.number ?? game.name ?? 'final'), label);
}

/** Table 2 at 18:30 is "18:30-2". */
function prefixed(prefix: string | undefined, label: string | null): string | null {
  if (prefix === undefined || label === 'bye') return label;
  return label === null ? prefix : `${prefix}-${label}`;
}
