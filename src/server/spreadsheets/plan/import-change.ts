import {
  namesById,
  type TableInRound,
  tablesById,
  type TournamentState,
} from '../../../core/tournaments/state.js';
import { listed, shown } from '../wording.js';

/** What an import does to a tournament's tables, for its warnings to look at. */
export interface Change {
  /** Every table that has a result afterwards. */
  readonly played: readonly TableInRound[];
  /** Those of them whose result is new. */
  readonly changed: ReadonlySet<TableInRound>;
  /** The tables as they were, by id. */
  readonly earlier: ReadonlyMap<string, TableInRound>;
  /** The ids of the tables that the file gives, whether or not it changes them. */
  readonly mentioned: ReadonlySet<string>;
  /** Entrants' names, in words. */
  readonly who: (entrantIds: readonly string[]) => string;
}

export function changeOf(
  before: TournamentState,
  after: TournamentState,
  mentioned: ReadonlySet<string>,
): Change {
  const earlier = tablesById(before);
  const played: TableInRound[] = [];
  for (const { number: round, tables } of after.rounds) {
    for (const table of tables) if (table.result) played.push({ round, table });
  }
  const changed = new Set(
    played.filter(({ table }) => table.result !== earlier.get(table.id)?.table.result),
  );
  const names = namesById(after);
  return {
    played,
    changed,
    earlier,
    mentioned,
    who: (ids) => listed(ids.map((id) => shown(names.get(id)))),
  };
}

/** Two scores may be a correction or a coincidence, however small the table. */
export function isMostOf(scores: number, seats: number): boolean {
  return scores > 2 && scores * 2 > seats;
}

export function where({ round, table }: TableInRound): string {
  return `Round ${round}, table ${table.label}`;
}
