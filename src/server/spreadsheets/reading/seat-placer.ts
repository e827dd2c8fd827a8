import type { FileRound } from '../results-file.js';
import type { CellReader, Seat } from './cell-reader.js';
import { NO_ROUND } from './round-reader.js';
import type { RoundOfRow } from './row-cursor.js';
import type { TableBuilder } from './table-builder.js';
import type { Seating, TableNumbers } from './table-numbers.js';

/** What a seat's row says of its table. */
export interface Placing extends Seating {
  readonly round: RoundOfRow;
  readonly time?: string;
}

/** Works out which table of which round a seat is at, and puts it there. */
export class SeatPlacer {
  constructor(
    private readonly sheetRound: FileRound | undefined,
    private readonly numbers: TableNumbers,
    private readonly tables: TableBuilder,
    private readonly cellReader: CellReader,
  ) {}

  place(seat: Seat, { round, time, label: ownLabel, where: ownWhere }: Placing): void {
    const stated = { label: prefixed(time, ownLabel), where: ownWhere };
    if (round === 'missing') this.cellReader.fault(seat.row, 'The round is missing.');
    if (round === 'missing' || round === 'unreadable') {
      this.tables.incomplete.add(stated.label);
      return;
    }
    const { label, where } = this.numbers.seating(round, seat, stated);
    // Where the whole sheet is a round, the rounds within it tell its tables apart.
    const isGame = this.sheetRound !== undefined && round !== NO_ROUND;
    const game = isGame ? String(round.number ?? round.name ?? 'final') : undefined;
    this.tables.add(this.sheetRound ?? round, prefixed(game, label), seat, where);
  }
}

/** Table 2 at 18:30 is "18:30-2". */
function prefixed(prefix: string | undefined, label: string | null): string | null {
  if (prefix === undefined || label === 'bye') return label;
  return label === null ? prefix : `${prefix}-${label}`;
}
