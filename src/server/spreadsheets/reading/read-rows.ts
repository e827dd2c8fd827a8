// The one step that reads. It follows a layout, and guesses nothing.
import { Tally } from '../../../core/tournaments/collections.js';
import { MAX_SEATS_IN_ALL } from '../../../core/tournaments/limits.js';
import { type Cell, isEmpty, memoized, plainText, quoted, type Row } from '../formats/cells.js';
import type { Grid, Slot } from '../layout/grid.js';
import { nameIn, type Part, roundsIn, roundTitles, titleIn } from '../layout/laid-out-sheet.js';
import { type FileRound, MARKS, type NamedRow } from '../results-file.js';
import { wordIn } from '../words/cell-words.js';
import { timeIn } from '../words/dates.js';
import { type RoundName, roundNameOf } from '../words/rounds.js';
import type { Body } from './body-rows.js';
import type { CellReader, Seat } from './cell-reader.js';
import { NO_ROUND, type RoundReader } from './round-reader.js';
import type { TableBuilder } from './table-builder.js';
import type { TableNumbers } from './table-numbers.js';

export class SheetReader {
  /** What an empty cell repeats. Undefined until a row gives one, and null after a fault. */
  private round: FileRound | null | undefined;
  private time: string | undefined;
  private readonly timeOf = memoized((cell) =>
    this.timesAreTables ? timeIn(plainText(cell)) : undefined,
  );
  private readonly labels: (string | undefined)[] = [];
  private headings: Row;
  private slotNames: readonly (RoundName | undefined)[];
  private slotRounds: readonly (FileRound | undefined)[];
  private readonly sheetRound: FileRound | undefined;
  private readonly rowsOfTable = new Tally<string>();
  private readonly listed: NamedRow[] = [];
  /** Among numbers and dates, an unknown word in the Round column is a mistake and not a name. */
  private readonly takesAnyName: boolean;
  private seats = 0;

  constructor(
    private readonly part: Part,
    private readonly grid: Grid,
    private readonly cells: CellReader,
    private readonly rounds: RoundReader,
    private readonly tables: TableBuilder,
    private readonly numbers: TableNumbers,
    private readonly timesAreTables: boolean,
  ) {
    const { headerRow, headings, round } = part;
    this.round = grid.round === undefined ? NO_ROUND : undefined;
    this.sheetRound =
      round === undefined
        ? undefined
        : rounds.read(cells, Math.max(1, headerRow), round, roundNameOf(round));
    this.headings = headings;
    this.slotNames = grid.slots.map((slot) => slot.round);
    this.slotRounds = this.readSlotRounds(Math.max(1, headerRow));
    this.takesAnyName = !roundsIn(part).some(({ kind }) => kind === 'number' || kind === 'date');
  }

  read({ rows, headers }: Body): void {
    const titles = roundTitles(this.part, this.grid);
    for (const [row, title] of titles) if (row < this.part.headerRow) this.takeRound(row, title);
    for (const [row, cells] of rows) {
      if (this.seats > MAX_SEATS_IN_ALL) {
        this.cells.fault(row, 'From here on, the file has more seats than a tournament can hold.');
        break;
      }
      const [title, header] = [titles.get(row), headers.get(row)];
      if (header) this.takeHeader(row, cells, header);
      else if (title === undefined) this.take(row, cells);
      else this.takeRound(row, title);
    }
    this.tables.checkNobodyTwice(this.listed, 'listed');
  }

  /** Under other rounds, the players are listed afresh. */
  private takeHeader(row: number, cells: Row, names: readonly (RoundName | undefined)[]): void {
    const [before] = this.slotRounds;
    [this.headings, this.slotNames] = [cells, names];
    this.slotRounds = this.readSlotRounds(row);
    if (this.slotRounds[0] !== before)
      this.tables.checkNobodyTwice(this.listed.splice(0), 'listed');
  }

  private readSlotRounds(row: number): (FileRound | undefined)[] {
    return this.grid.slots.map((slot, nth) => {
      const name = this.slotNames[nth];
      return name && this.rounds.read(this.cells, row, this.headingOf(slot), name);
    });
  }

  private take(row: number, cells: Row): void {
    const { shape, round, tables } = this.grid;
    const width = this.part.headings.length;
    if (!cells.slice(width).every(isEmpty)) {
      const advice = 'Put a name or number that holds a comma in quotation marks.';
      this.cells.fault(
        row,
        `The row has ${cells.length} cells and the header has ${width}. ${advice}`,
      );
    }
    if (shape === 'LONG' && tables.length === 0 && /^table \S+$/.test(plainText(titleIn(cells)))) {
      this.labels[0] = this.cells.label(row, titleIn(cells) ?? '');
      return;
    }
    if (shape !== 'LONG' && shape !== 'WIDE') this.labels.length = 0;
    for (const [nth, column] of tables.entries()) {
      if (!isEmpty(cells[column])) this.labels[nth] = this.cells.label(row, cells[column] ?? '');
    }
    if (round !== undefined && !isEmpty(cells[round])) this.takeRound(row, cells[round] ?? '');

    if (shape === 'LONG') this.takeSeat(row, cells);
    else if (shape === 'WIDE' || shape === 'ROSTER') this.takePlayer(row, cells);
    else this.takeTable(row, cells);
  }

  private takeRound(row: number, cell: Cell): void {
    const name = this.rounds.nameOf(cell);
    this.time = this.timeOf(cell);
    const isMistake = name?.kind === 'other' && !this.takesAnyName;
    this.round = this.rounds.read(this.cells, row, cell, isMistake ? undefined : name) ?? null;
  }

  private takeSeat(row: number, cells: Row): void {
    const [slot] = this.grid.slots;
    const [name, score, place] = slot ? cellsOf(slot, cells) : [];
    if (name === undefined || [name, score, place].every(isEmpty)) return;
    const label = this.label();
    const mark = MARKS.find((word) => word === label);
    if (mark === 'bonus') {
      const bonus = this.cells.bonus(row, score ?? '', cells[this.grid.reason ?? -1] ?? '');
      return this.tables.mark(this.named(row, name), mark, { bonus });
    }
    const seat = this.cells.seat(row, name, score ?? '', place ?? '');
    if (mark && seat.score !== null) this.cells.fault(row, `A "${mark}" row takes no score.`);
    if (seat.place === null && (mark === 'seeding' || mark === 'roll-off')) {
      this.cells.fault(row, `A "${mark}" row needs a place.`);
    }
    if (mark && mark !== 'bye') this.tables.mark(seat, mark, { place: seat.place });
    else if (label === null && this.grid.tables.length > 0)
      this.cells.fault(row, 'The table is missing.');
    else this.add(this.round, atTime(this.time, label), seat);
  }

  private takePlayer(row: number, cells: Row): void {
    const { slots, shape } = this.grid;
    const before = this.seats;
    for (const [nth, slot] of slots.entries()) {
      // A shorter block has its totals where the first has a round.
      if (!this.slotNames[nth] && !isEmpty(this.headingOf(slot))) continue;
      const own = cells[slot.table ?? -1] ?? '';
      const hasTable = !isEmpty(own) && wordIn(own) !== 'absent';
      const seat = this.seatAt(row, slot, cells, hasTable);
      if (!seat) continue;
      const label = hasTable ? this.cells.label(row, own) : this.label();
      if (slot.table !== undefined && !hasTable && seat.word !== 'bye') {
        if (seat.word !== 'absent')
          this.cells.fault(
            row,
            `Under ${quoted(this.part.headings[slot.table])}, the table is missing.`,
          );
        else this.tables.mark(seat, 'entered');
        this.seats += 1;
        continue;
      }
      const where =
        label === null ? `has a score under ${quoted(this.headingOf(slot))}` : undefined;
      const time = this.timeOf(this.slotNames[nth]?.text ?? '');
      this.add(
        this.slotNames[nth] && (this.slotRounds[nth] ?? null),
        atTime(time, label),
        seat,
        where,
      );
    }
    for (const slot of shape === 'ROSTER' ? slots : slots.slice(0, 1)) {
      const [name] = cellsOf(slot, cells);
      if (isEmpty(name) || wordIn(name) === 'bye') continue;
      const player = this.named(row, name);
      if (shape === 'WIDE') this.listed.push(player);
      if (this.seats === before) this.tables.mark(player, 'entered');
    }
  }

  /** Rows that give no table, or the same one again, are numbered as they come. */
  private takeTable(row: number, cells: Row): void {
    const seats = this.grid.slots.flatMap((slot) => {
      const [name, score] = cellsOf(slot, cells);
      const isNamed = typeof slot.name !== 'string' && !isEmpty(name) && wordIn(name) !== 'absent';
      // A form fills the seats that nobody took with 0 or a dash.
      const isVacant =
        typeof slot.name !== 'string' && !isNamed && /^[0-]?$/.test(plainText(score));
      return (isVacant ? undefined : this.seatAt(row, slot, cells, isNamed)) ?? [];
    });
    if (seats.length === 0) return;
    const given = this.label();
    const key = JSON.stringify([this.round, given]);
    this.rowsOfTable.add(key);
    const nth = this.rowsOfTable.of(key);
    const label = given === null ? String(nth) : nth > 1 ? `${given} (${nth})` : given;
    for (const seat of seats) this.add(this.round, label, seat, 'is in this row');
  }

  /** Where a row has several slots, an empty one is no seat, unless something else says that it is. */
  private seatAt(row: number, slot: Slot, cells: Row, isTaken: boolean): Seat | undefined {
    const [score = '', place = ''] = [slot.score, slot.place].map((column) => {
      const cell = cells[column ?? -1];
      return typeof cell === 'string' && /^\s*n\/?a\s*$/i.test(cell) ? '-' : cell;
    });
    if (!isTaken && isEmpty(score) && isEmpty(place)) return undefined;
    const own = slot.half === undefined ? score : this.cells.half(row, score, slot.half);
    return this.cells.seat(row, cellsOf(slot, cells)[0], own, place, this.headingOf(slot));
  }

  /** Where the whole sheet is a round, the rounds within it tell its tables apart. */
  private add(
    round: FileRound | null | undefined,
    given: string | null,
    seat: Seat,
    at?: string,
  ): void {
    this.seats += 1;
    if (!round) {
      if (round === undefined) this.cells.fault(seat.row, 'The round is missing.');
      this.tables.incomplete.add(given);
      return;
    }
    const { label, where } = this.numbers.seating(round, seat, { label: given, where: at });
    if (!this.sheetRound || round === NO_ROUND || label === 'bye') {
      this.tables.add(this.sheetRound ?? round, label, seat, where);
    } else {
      const game = String(round.number ?? round.name ?? 'final');
      this.tables.add(this.sheetRound, label === null ? game : `${game}-${label}`, seat, where);
    }
  }

  private label(): string | null {
    return this.labels.filter((label) => label !== undefined).join('-') || null;
  }

  private named(row: number, name: Cell): NamedRow {
    return { row, sheet: this.cells.sheet, name: this.cells.name(row, name) };
  }

  private headingOf({ score, place }: Slot): Cell {
    return this.headings[score ?? place ?? -1] ?? '';
  }
}

function atTime(time: string | undefined, label: string | null): string | null {
  if (time === undefined || label === 'bye') return label;
  return label === null ? time : `${time}-${label}`;
}

function cellsOf({ name, score, place }: Slot, cells: Row): [name: Cell, score: Cell, place: Cell] {
  return [
    typeof name === 'string' ? name : nameIn(name, cells),
    cells[score ?? -1] ?? '',
    cells[place ?? -1] ?? '',
  ];
}
