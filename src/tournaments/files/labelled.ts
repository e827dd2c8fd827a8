import type { Round, Table, Tournament } from '../model.js';

/** A file knows a table by its round and its label. */
export interface LabelledTable extends Table {
  readonly label: string;
  /** The match that is played at it, which fixes who sits there. */
  readonly matchId: string | null;
}

export interface LabelledRound extends Round {
  readonly tables: readonly LabelledTable[];
}

export interface LabelledTournament extends Tournament {
  readonly rounds: readonly LabelledRound[];
}
