// What a file of results says, before it meets a tournament.
import type { Layout, SheetPreview } from '../../core/tournaments/layout.shapes.js';
import type { Warning } from '../../core/tournaments/warnings.shapes.js';
import type { Whereabouts } from './file-refusal.js';

/** Each is guessed by its namesake in layout/columns, and read by one in reading/shapes. */
export type Shape =
  | 'SEAT_ROWS' // Round, Table, Player, Score
  | 'PLAYER_ROWS' // Player, Week 1, Week 2
  | 'TABLE_ROWS' // Home, Score, Away, Score
  | 'PLAYER_COLUMNS' // Date, Ada, Bo
  | 'ROSTER'; // Player

export interface NamedRow extends Whereabouts {
  readonly name: string;
}

export interface FileSeat extends NamedRow {
  readonly score: number | null;
  readonly place: number | null;
  readonly forfeit?: true;
}

export interface FileRound {
  /** Null where the file gives no round, only its name, or only "Final". */
  readonly number: number | null;
  readonly isFinal: boolean;
  /** A date or a name, which is one of the file's `namedRounds`. */
  readonly name?: string;
}

export interface FileTable {
  readonly round: FileRound;
  /** "3" for Table 3, or a name such as "red". Null where the file does not say who sat together. */
  readonly label: string | null;
  /** Where none has a score or a place, the table is seated and not yet played. */
  readonly seats: readonly FileSeat[];
  /** Those who are marked as absent. They forfeit only where the others would lack an opponent. */
  readonly absent: readonly FileSeat[];
}

export function seatsAt(tables: readonly FileTable[]): FileSeat[] {
  return tables.flatMap(({ seats }) => seats);
}

/** These stand in the Table column of an `EntrantRow`. */
export const ENTRANT_ROW_KINDS = [
  'bye',
  'entered',
  'withdrawn',
  'seeding',
  'roll-off',
  'bonus',
] as const;
/** Stands for the score of a seat that has no result yet. */
export const PENDING = 'pending';
/** Says that a score is missing on purpose, where the seat has no place either. */
export const NO_SCORE = 'none';
/** Stands for the score or the place of a seat that was given up. */
export const FORFEIT = 'forfeit';
/** Of our own exports. A check that one could set off asks `hasExportHeader` first. */
export const EXPORT_HEADER = ['Round', 'Table', 'Player', 'Score', 'Place'];

/** A row that says something of an entrant, such as that they have a bye, and is no seat. */
export interface EntrantRow extends NamedRow {
  readonly kind: (typeof ENTRANT_ROW_KINDS)[number];
  /** Of a bye. */
  readonly round?: FileRound;
  /** The position in the seeding or the roll-off. */
  readonly place?: number | null;
  readonly bonus?: { readonly points: number; readonly reason: string };
}

export interface FileContents {
  readonly tables: readonly FileTable[];
  readonly entrantRows: readonly EntrantRow[];
}

export function tablesIn(sheets: readonly FileContents[]): FileTable[] {
  return sheets.flatMap(({ tables }) => tables);
}

export interface ResultsFile extends FileContents {
  readonly shape: Shape;
  /** What the caller said of it, and that with the guesses filled in. */
  readonly given: Layout;
  readonly layout: Layout;
  /** The rounds that have only a date or a name, earliest first. */
  readonly namedRounds: readonly string[];
  /** Those count too that have a heading and no results. */
  readonly hasSeveralRounds: boolean;
  /** Its tables were told apart by rows, opponents or blocks, and numbered as they came. */
  readonly isUnlabelled: boolean;
  /** A table is named Final, and the layout does not say whether it is the final. */
  readonly mayHaveFinal: boolean;
  /** How the file was understood, where its author might expect otherwise. */
  readonly notes: readonly string[];
  readonly warnings: readonly Warning[];
  readonly sheets?: SheetPreview[];
}

export interface ReadOptions {
  readonly layout?: Layout;
  /** Also give the top of each sheet. */
  readonly preview?: boolean;
}
