import { MAX_NAME_LENGTH, MAX_ROUNDS } from '../../core/tournaments/limits.js';
import { type Cell, isEmpty, plainText, quoted, type Row, wholeNumberIn } from './cells.js';
import { type LongHeader, numberedRound } from './header.js';
import {
  type FileContents,
  type FileMark,
  type FileRound,
  type FileSeat,
  type FileTable,
  MARKS,
  NO_SCORE,
  PENDING,
} from './results-file.js';
import type { RowReader } from './row-reader.js';

interface Seat extends FileSeat {
  /** What stands in place of its score. */
  readonly word: string | undefined;
}

/** The Place column also holds a seeding, which may be this high. */
const MAX_POSITION = 1_000_000;
const NO_ROUND: FileRound = { number: null, isFinal: false };

/** A row for each seat. `titles` are the rows above the header, which may name the round. */
export function readLong(
  reader: RowReader,
  header: LongHeader,
  titles: readonly Row[],
): FileContents {
  const long = new LongReader(reader, header);
  for (const [index, cells] of titles.entries()) long.takeRoundTitle(index + 1, cells);
  for (const [row, cells] of reader.body()) long.take(row, cells);
  return long.finish();
}

class LongReader {
  private readonly tables = new Map<string, FileTable & { seats: Seat[] }>();
  private readonly marks: FileMark[] = [];
  /** Tables that may have lost a seat to a row whose round could not be read. */
  private readonly doubtfulLabels = new Set<string>();
  /** What an empty cell repeats. Undefined until a row gives one. */
  private round: FileRound | undefined;
  private label: string | undefined;

  constructor(
    private readonly reader: RowReader,
    private readonly header: LongHeader,
  ) {
    this.round = header.round === undefined ? NO_ROUND : undefined;
  }

  /** A row that says only "Round 2" heads the rows below it. */
  takeRoundTitle(row: number, cells: Row): boolean {
    const [title, ...others] = cells.filter((cell) => !isEmpty(cell));
    const isTitle = title !== undefined && /^(?:round|week) \d+:?$/.test(plainText(title));
    return isTitle && others.length === 0 && this.takeRound(row, title);
  }

  take(row: number, cells: Row): void {
    const { reader, header } = this;
    const [round, table, score, place] = [
      header.round,
      header.table,
      header.score,
      header.place,
    ].map((column) => (column === undefined || isEmpty(cells[column]) ? undefined : cells[column]));
    const isNamed = reader.nameText(cells) !== '';
    if (this.takeRoundTitle(row, cells)) return;
    if ((table === undefined || !isNamed) && reader.skipsAsSummary(row, cells)) return;

    if (table !== undefined) this.takeLabel(row, table);
    const hasRound = round === undefined || this.takeRound(row, round);
    if (!isNamed && score === undefined && place === undefined) return;

    const word = [PENDING, NO_SCORE].find((each) => each === plainText(score));
    const seat: Seat = {
      row,
      name: reader.name(row, cells),
      score: score === undefined || word ? null : reader.score(row, score),
      place: place === undefined ? null : this.placeIn(row, place),
      word,
    };
    const mark = MARKS.find((word) => word === this.label);
    if (this.label === undefined) reader.fault(row, 'The table is missing.');
    else if (mark && mark !== 'bye') this.addMark(mark, seat, NO_ROUND);
    else if (hasRound && this.round) this.addToRound(this.round, this.label, seat);
    else {
      if (hasRound) reader.fault(row, 'The round is missing.');
      this.doubtfulLabels.add(this.label);
    }
  }

  finish(): FileContents {
    const tables = [...this.tables.values()];
    for (const { label, seats } of tables) this.checkTable(label, seats);
    return { tables, marks: this.marks };
  }

  /** Reads "3", "Round 3", "Final" and "4 (final)", and tells whether it could. */
  private takeRound(row: number, cell: Cell): boolean {
    const text = plainText(cell);
    const rest = text.replace(/^(?:grand )?finals?$| ?\(final\)$| final$/, '');
    const isFinal = rest !== text;
    const known = this.reader.faults.length;
    const written = numberedRound(rest) ?? (isFinal ? rest : cell);
    const number = rest ? this.reader.wholeNumber(row, written, 'The round', 1, MAX_ROUNDS) : null;
    if (this.reader.faults.length > known) return false;
    this.round = { number, isFinal };
    return true;
  }

  /** "Table 3", "T3", "#3" and "03" are all table 3. */
  private takeLabel(row: number, cell: Cell): void {
    const text = plainText(cell).replace(/^(?:(?:table|match|game) |(?:table|t|#)(?=\d))#?/, '');
    this.label = String(wholeNumberIn(typeof cell === 'number' ? cell : text) ?? text);
    if (text.length > MAX_NAME_LENGTH || /^#[a-z]|[\p{Cc}\p{Cs}]/u.test(text)) {
      this.reader.fault(row, `The table ${quoted(cell)} is not a number or a short name.`);
    }
  }

  /** Reads "2", "2nd", "2." and the shared "=2", "2=" and "T2". */
  private placeIn(row: number, cell: Cell): number {
    const digits = /^(?:=|t-?)?(\d+)(?:st|nd|rd|th|\.)?=?$/.exec(plainText(cell))?.[1];
    return this.reader.wholeNumber(row, digits ?? cell, 'The place', 1, MAX_POSITION);
  }

  private addToRound(round: FileRound, label: string, seat: Seat): void {
    if (label === 'bye') return this.addMark('bye', seat, round);
    const key = `${round.number ?? round.isFinal} ${label}`;
    const table = this.tables.get(key) ?? { round, label, seats: [] };
    table.seats.push(seat);
    this.tables.set(key, table);
  }

  private addMark(mark: FileMark['mark'], seat: Seat, round: FileRound): void {
    const { row, name, score, place } = seat;
    if (score !== null) this.reader.fault(row, `A "${mark}" row takes no score.`);
    if (place === null && (mark === 'seeding' || mark === 'roll-off')) {
      this.reader.fault(row, `A "${mark}" row needs a place.`);
    }
    this.marks.push({ row, name, mark, round, place });
  }

  private checkTable(label: string, seats: readonly Seat[]): void {
    const { reader } = this;
    const isWhole = !this.doubtfulLabels.has(label);
    const isPending = seats.every((seat) => seat.word === PENDING && seat.place === null);
    reader.checkNobodyTwice(seats, 'at this table');
    for (const { row, score, place, word } of seats) {
      if (score === null && place === null && !isPending && word !== NO_SCORE) {
        reader.fault(row, 'The player has neither a score nor a place.');
      }
      if (isWhole && seats.length === 1) {
        reader.fault(row, `Nobody else is at table ${quoted(label)}: a table needs two.`);
      } else if (isWhole && place !== null && place > seats.length) {
        reader.fault(row, `The place is ${place}, but the table has only ${seats.length} players.`);
      }
    }
  }
}
