import type { MatchState } from '../../core/play/match.js';
import {
  followMatch,
  hasNews,
  LogNotes,
  type MatchReading,
  noShowsOf,
} from '../../core/tournaments/match-reading.js';
import type { TableState, TournamentState } from '../../core/tournaments/state.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { MatchStore } from '../matches/storage/match-store.js';
import type { Transaction } from '../platform/database/database.js';

const ENTRIES_A_READ = 200;

/**
 * The matches that one edit has read. It decides by these and voids from these, so a match that
 * moves on in between makes the edit start again.
 */
export class TableMatches {
  private readonly records = new Map<string, MatchRecord>();
  private readonly readings = new Map<string, MatchReading>();
  private readonly leftOut = new Map<string, readonly string[]>();

  constructor(
    private readonly store: MatchStore,
    private readonly tx?: Transaction,
  ) {}

  at({ matchId }: TableState): MatchRecord | undefined {
    return this.records.get(matchId ?? '');
  }

  /** The key that gave the ruling which the table has just taken over. */
  refereeAt({ matchId }: TableState): string | null {
    return this.readings.get(matchId ?? '')?.notes.ruling?.by ?? null;
  }

  /** The match that this edit opens at the table is to start without these entrants. */
  leaveOut({ matchId }: TableState, entrantIds: readonly string[]): void {
    this.leftOut.set(matchId ?? '', entrantIds);
  }

  leftOutOf(matchId: string): readonly string[] {
    return this.leftOut.get(matchId) ?? [];
  }

  /** The entrants who have not come to the table's match, and have not yet forfeited. */
  async absentAt(table: TableState): Promise<string[]> {
    const match = this.at(table)?.state;
    if (!match) return [];
    const noShows = noShowsOf(await readMatch(this.store, match, this.tx));
    return table.entrantIds.filter(
      (id, at) =>
        noShows.includes(match.setup.players?.[at] ?? '') && !table.forfeitIds.includes(id),
    );
  }

  async read(tables: readonly TableState[]): Promise<void> {
    const unread = tables.flatMap(({ matchId: id }) =>
      id === null || this.records.has(id) ? [] : id,
    );
    if (unread.length === 0) return;
    for (const record of await this.store.findAll(unread, this.tx)) {
      this.records.set(record.id, record);
    }
  }

  /** The tournament with what these tables' matches have come to by now. */
  async follow<State extends TournamentState>(
    state: State,
    tables: readonly TableState[],
  ): Promise<State> {
    await this.read(tables);
    const followed = new Map<string, TableState>();
    for (const table of tables) {
      const match = this.at(table)?.state;
      if (!match || !hasNews(table, match)) continue;
      const reading = await readMatch(this.store, match, this.tx);
      this.readings.set(match.id, reading);
      followed.set(table.id, followMatch(table, reading));
    }
    if (followed.size === 0) return state;
    const rounds = state.rounds.map((round) =>
      round.tables.some(({ id }) => followed.has(id))
        ? { ...round, tables: round.tables.map((table) => followed.get(table.id) ?? table) }
        : round,
    );
    return { ...state, rounds };
  }
}

export async function readMatch(
  store: MatchStore,
  state: MatchState,
  tx?: Transaction,
): Promise<MatchReading> {
  const notes = new LogNotes();
  // Only joining gives a seat a seed, so the log of most matches has nothing to add.
  const isPlain = state.status === 'PLAYING' || (state.status === 'FINISHED' && !state.amendment);
  if (isPlain && state.seats.every(({ seedHash }) => seedHash !== null)) {
    for (const { player } of state.seats) notes.present.add(player);
    return { state, notes };
  }
  // A damaged entry may be the very reason for a void or an amendment, which must still count.
  const isOverruled = state.status === 'VOID' || state.amendment !== null;
  const read = isOverruled ? 'readableEntries' : 'entries';
  for (let after = -1; after < state.head.seq; after += ENTRIES_A_READ) {
    const range = { after, through: state.head.seq, limit: ENTRIES_A_READ };
    for (const entry of await store[read](state.id, range, tx)) notes.add(entry);
  }
  return { state, notes };
}
