// What a file of results says, before it meets a tournament.

export interface NamedRow {
  /** Counted from 1, as a spreadsheet shows it. */
  readonly row: number;
  readonly name: string;
}

export interface FileSeat extends NamedRow {
  readonly score: number | null;
  readonly place: number | null;
}

export interface FileRound {
  /** Null where the file has no Round column, or says only "Final". */
  readonly number: number | null;
  readonly isFinal: boolean;
}

export interface FileTable {
  readonly round: FileRound;
  /** "3" for Table 3, or a name such as "red". */
  readonly label: string;
  /** Where none has a score or a place, the table is seated and not yet played. */
  readonly seats: readonly FileSeat[];
}

/** Words that stand in the Table column of a row that is about an entrant and not a seat. */
export const MARKS = ['bye', 'entered', 'withdrawn', 'seeding', 'roll-off'] as const;
/** Stands for the score of a seat that has no result yet. */
export const PENDING = 'pending';
/** Says that a score is missing on purpose, where the seat has no place either. */
export const NO_SCORE = 'none';

export interface FileMark extends NamedRow {
  readonly mark: (typeof MARKS)[number];
  /** Of a bye. */
  readonly round: FileRound;
  /** The position in the seeding or the roll-off. */
  readonly place: number | null;
}

export interface FileContents {
  readonly tables: readonly FileTable[];
  readonly marks: readonly FileMark[];
}

export interface ResultsFile extends FileContents {
  readonly shape: 'LONG' | 'WIDE';
  /** How the file was understood, where its author might expect otherwise. */
  readonly notes: readonly string[];
}
