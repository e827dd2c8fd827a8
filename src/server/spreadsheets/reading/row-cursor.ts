import { type Cell, cellIn, isEmpty, memoized, plainText, type Row } from '../formats/cells.js';
import { type LaidOutSheet, roundsIn } from '../layout/laid-out-sheet.js';
import type { FileRound } from '../results-file.js';
import { timeIn } from '../words/dates.js';
import { mayBeFinalName, roundNameOf } from '../words/rounds.js';
import type { Body } from './body-rows.js';
import type { CellReader } from './cell-reader.js';
import type { RoundOfRow } from './entries.js';
import { NO_ROUND, type RoundReader } from './round-reader.js';

/** Walks a sheet's rows, and knows the round and the table of each. An empty cell repeats the one above. */
export class RowCursor {
  /** The round that the whole sheet is. */
  readonly sheetRound: FileRound | undefined;
  /** It is a round's own sheet, on which the names are filled in and no result is yet. */
  readonly isWeekToCome: boolean;
  round: RoundOfRow;
  /** The time in a round's cell, if times tell tables apart. */
  readonly timeOf = memoized((cell) => (this.timesAreTables ? timeIn(plainText(cell)) : undefined));
  time: string | undefined;
  /** One for each Table column. */
  private labels: (string | undefined)[] = [];
  /** Among numbers and dates, an unknown word in the Round column is a mistake and not a name. */
  private readonly takesAnyName: boolean;

  constructor(
    readonly sheet: LaidOutSheet,
    private readonly body: Body['rows'],
    readonly cellReader: CellReader,
    readonly rounds: RoundReader,
    private readonly timesAreTables: boolean,
  ) {
    const { headerRow, round, roundColumn } = sheet;
    this.sheetRound =
      round === undefined
        ? undefined
        : rounds.read(cellReader, Math.max(1, headerRow), round, roundNameOf(round));
    this.isWeekToCome = round !== undefined && body.every(([, cells]) => hasNoResult(sheet, cells));
    this.round = roundColumn === undefined ? NO_ROUND : 'missing';
    this.takesAnyName = !roundsIn(sheet).some(({ kind }) => kind === 'number' || kind === 'date');
  }

  /** The rows to read. One that says only "Round 2" begins that round, and is passed over. */
  *rows(): Generator<Body['rows'][number]> {
    const { roundTitles, headerRow } = this.sheet;
    for (const [row, title] of roundTitles) if (row < headerRow) this.beginRound(row, title);
    for (const [row, cells] of this.body) {
      const title = roundTitles.get(row);
      if (title === undefined) yield [row, cells];
      else this.beginRound(row, title);
    }
  }

  get label(): string | null {
    return this.labels.filter((label) => label !== undefined).join('-') || null;
  }

  moveTo(row: number, cells: Row): void {
    const { roundColumn, tableColumns } = this.sheet;
    this.checkWidth(row, cells);
    for (const [nth, column] of tableColumns.entries()) {
      if (!isEmpty(cells[column])) this.beginTable(row, cellIn(cells, column), nth);
    }
    const round = cellIn(cells, roundColumn);
    if (!isEmpty(round)) this.beginRound(row, round);
  }

  private beginRound(row: number, cell: Cell): void {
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

function hasNoResult({ roles }: LaidOutSheet, cells: Row): boolean {
  return roles.every(
    (role, column) => (role !== 'SCORE' && role !== 'PLACE') || isEmpty(cells[column]),
  );
}
