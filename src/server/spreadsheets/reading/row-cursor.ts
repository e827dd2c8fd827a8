import { type Cell, isEmpty, memoized, plainText, type Row } from '../formats/cells.js';
import type { Grid } from '../layout/grid.js';
import { type LaidOutSheet, roundsIn } from '../layout/laid-out-sheet.js';
import type { FileRound } from '../results-file.js';
import { timeIn } from '../words/dates.js';
import { mayBeFinalName, roundNameOf } from '../words/rounds.js';
import type { CellReader } from './cell-reader.js';
import { NO_ROUND, type RoundReader } from './round-reader.js';

/** `unreadable` has been told as a fault already. */
export type RoundOfRow = FileRound | 'missing' | 'unreadable';

/** The round and the table of the row being read. An empty cell repeats the one above it. */
export class RowCursor {
  /** The round that the whole sheet is. */
  readonly sheetRound: FileRound | undefined;
  round: RoundOfRow;
  /** The time in a round's cell, if times tell tables apart. */
  readonly timeOf = memoized((cell) => (this.timesAreTables ? timeIn(plainText(cell)) : undefined));
  time: string | undefined;
  /** One for each Table column. */
  private labels: (string | undefined)[] = [];
  /** Among numbers and dates, an unknown word in the Round column is a mistake and not a name. */
  private readonly takesAnyName: boolean;

  constructor(
    private readonly sheet: LaidOutSheet,
    private readonly grid: Grid,
    private readonly cellReader: CellReader,
    private readonly rounds: RoundReader,
    private readonly timesAreTables: boolean,
  ) {
    const { headerRow, round } = sheet;
    this.sheetRound =
      round === undefined
        ? undefined
        : rounds.read(cellReader, Math.max(1, headerRow), round, roundNameOf(round));
    this.round = grid.round === undefined ? NO_ROUND : 'missing';
    this.takesAnyName = !roundsIn(sheet).some(({ kind }) => kind === 'number' || kind === 'date');
  }

  get label(): string | null {
    return this.labels.filter((label) => label !== undefined).join('-') || null;
  }

  moveTo(row: number, cells: Row): void {
    const { round, tables } = this.grid;
    this.checkWidth(row, cells);
    for (const [nth, column] of tables.entries()) {
      if (!isEmpty(cells[column])) this.beginTable(row, cells[column] ?? '', nth);
    }
    if (round !== undefined && !isEmpty(cells[round])) this.beginRound(row, cells[round] ?? '');
  }

  beginRound(row: number, cell: Cell): void {
    const name = this.rounds.nameOf(cell);
    const isMistake = name?.kind === 'other' && !this.takesAnyName && !mayBeFinalName(name.text);
    const round = this.rounds.read(this.cellReader, row, cell, isMistake ? undefined : name);
    this.round = round ?? 'unreadable';
    this.time = this.timeOf(cell);
  }

  beginTable(row: number, cell: Cell, nth = 0): void {
    this.labels[nth] = this.cellReader.label(row, cell);
  }

  endTable(): void {
    this.labels = [];
  }

  private checkWidth(row: number, cells: Row): void {
    const width = this.sheet.headings.length;
    if (cells.slice(width).every(isEmpty)) return;
    this.cellReader.fault(
      row,
      `The row has ${cells.length} cells and the header has ${width}. ` +
        'Put a name or number that holds a comma in quotation marks.',
    );
  }
}
