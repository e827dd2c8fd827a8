import { Tally } from '../../../core/tournaments/collections.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { cellIn, filledCells, memoized, rowAt } from '../formats/cells.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import type { Blocks } from '../layout/rows/blocks.js';
import type { FileRound } from '../results-file.js';
import { quoted } from '../wording.js';
import { isBye, unmarkedName, wordIn } from '../words/cell-words.js';
import type { Seat } from './cell-reader.js';

/** Where a seat is: its table's label, and how a fault says so. */
export interface Seating {
  readonly label: string | null;
  readonly where?: string;
}

/** Numbers, as they come, the tables that a sheet shows only by opponents or by blocks of rows. */
export class TableNumbers {
  private readonly numbers = new Map<FileRound, Map<string, number>>();
  private readonly meetings = new Tally<string>();
  /** A cell may list several opponents. */
  private readonly keysIn = memoized((names) =>
    String(names)
      .split(/[,;/&+]| and /)
      .map((name) => nameKey(unmarkedName(name.trim()))),
  );

  constructor(
    private readonly sheet: LaidOutSheet,
    /** Only if they are separate tables. */
    private readonly blocks: Blocks | undefined,
  ) {}

  seating(
    round: FileRound,
    seat: Seat,
    stated: Seating,
    opponents: readonly number[] = [],
  ): Seating {
    if (stated.label === 'bye' || seat.word === 'bye') return stated;
    if (stated.label === null && opponents.length > 0)
      return this.byOpponents(round, seat, opponents);
    if (!this.blocks) return stated;
    const block = this.numberOf(round, String(this.blocks.ofRow[seat.row]));
    return { ...stated, label: stated.label === null ? block : `${block}-${stated.label}` };
  }

  private byOpponents(round: FileRound, { row, name }: Seat, columns: readonly number[]): Seating {
    const cells = rowAt(this.sheet, row);
    const named = filledCells(columns.map((column) => cellIn(cells, column)));
    const others = named.filter((cell) => wordIn(cell) === undefined);
    if (others.length === 0 && named.some(isBye)) return { label: 'bye' };
    const players = [name, ...others].flatMap(this.keysIn).sort().join();
    // The same players may meet again within a round.
    const own = JSON.stringify([round, players, this.keysIn(name)]);
    this.meetings.add(own);
    return {
      label: this.numberOf(round, `${players} ${this.meetings.of(own)}`),
      where: `in this round has ${quoted(name)} as an opponent, and is named as theirs`,
    };
  }

  private numberOf(round: FileRound, key: string): string {
    const numbers = this.numbers.get(round) ?? new Map<string, number>();
    this.numbers.set(round, numbers);
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    return String(numbers.get(key));
  }
}
