import { cellIn, isEmpty, type Row } from '../../formats/cells.js';
import type { SlotRounds } from '../../layout/rows/later-headers.js';
import type { Slot } from '../../layout/slots.js';
import type { NamedRow } from '../../results-file.js';
import { quoted } from '../../wording.js';
import { isBye, wordIn } from '../../words/cell-words.js';
import type { RoundOfRow } from '../row-cursor.js';
import {
  cellsOf,
  hasResult,
  headingOver,
  type RowReader,
  seatAmongOthers,
  type SheetTools,
} from './row-reader.js';

/** One round's columns, under the header in force. */
interface RoundColumns {
  readonly slot: Slot;
  readonly round: RoundOfRow;
  readonly time: string | undefined;
}

/** A row for each player: Player, Week 1, Week 2. A roster is the same with no rounds. */
export class PlayerRows implements RowReader {
  private headings: Row = [];
  private columns: readonly RoundColumns[] = [];
  private readonly listed: NamedRow[] = [];

  constructor(private readonly tools: SheetTools) {
    const { sheet, grid } = tools;
    const names = grid.slots.map(({ round }) => round);
    this.readHeader(Math.max(1, sheet.headerRow), sheet.headings, names);
  }

  read(row: number, cells: Row): number {
    const { sheet, cursor } = this.tools;
    const laterRounds = sheet.laterHeaders.get(row);
    if (laterRounds) {
      const before = this.columns[0]?.round;
      this.readHeader(row, cells, laterRounds);
      // Under other rounds, the players are listed afresh.
      if (this.columns[0]?.round !== before) this.finish();
      return 0;
    }
    cursor.moveTo(row, cells);
    let seats = 0;
    for (const columns of this.columns) seats += this.readSeat(row, cells, columns);
    this.readNames(row, cells, seats > 0);
    return seats;
  }

  finish(): void {
    this.tools.tables.checkNobodyTwice(this.listed.splice(0), 'listed');
  }

  /** Whoever is listed is an entrant, with a seat or without. A roster may list several to a row. */
  private readNames(row: number, cells: Row, isSeated: boolean): void {
    const { grid, cellReader, tables } = this.tools;
    const isRoster = grid.shape === 'ROSTER';
    for (const slot of isRoster ? grid.slots : grid.slots.slice(0, 1)) {
      const [name] = cellsOf(slot, cells);
      if (isEmpty(name) || isBye(name)) continue;
      const player = cellReader.named(row, name);
      // Beside a Round column, each player is listed again and again.
      if (!isRoster && grid.round === undefined) this.listed.push(player);
      if (!isSeated) tables.addEntrantRow(player, 'entered');
    }
  }

  private readHeader(row: number, headings: Row, names: SlotRounds): void {
    const { grid, cellReader, rounds, cursor } = this.tools;
    this.headings = headings;
    this.columns = grid.slots.flatMap((slot, nth): RoundColumns | [] => {
      const [name, heading] = [names[nth], headingOver(slot, headings)];
      // A shorter block has its totals where the first has a round.
      if (!name) return isEmpty(heading) ? { slot, round: 'missing', time: undefined } : [];
      const round = rounds.read(cellReader, row, heading, name) ?? 'unreadable';
      return { slot, round, time: cursor.timeOf(name.text) };
    });
  }

  private readSeat(row: number, cells: Row, { slot, round, time }: RoundColumns): 0 | 1 {
    const { sheet, grid, cellReader, cursor, placer, tables } = this.tools;
    const table = cellIn(cells, slot.table);
    const hasTable = !isEmpty(table) && wordIn(table) !== 'absent';
    if (!hasTable && !hasResult(slot, cells)) return 0;

    const seat = seatAmongOthers(cellReader, row, slot, cells, this.headings);
    const label = hasTable ? cellReader.label(row, table) : cursor.label;
    if (hasTable || slot.table === undefined || seat.word === 'bye') {
      const where =
        label === null
          ? `has a score under ${quoted(headingOver(slot, this.headings))}`
          : undefined;
      const isGame = grid.round !== undefined && typeof round !== 'string';
      const when = isGame
        ? { round: cursor.round, time: cursor.time, game: round }
        : { round, time };
      placer.place(seat, { ...when, label, where, opponents: slot.opponents });
    } else if (seat.word === 'absent') tables.addEntrantRow(seat, 'entered');
    else
      cellReader.fault(row, `Under ${quoted(sheet.headings[slot.table])}, the table is missing.`);
    return 1;
  }
}
