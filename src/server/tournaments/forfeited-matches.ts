import { Injectable } from '@nestjs/common';
import { seatOf } from '../../core/play/match.js';
import { noShowsOf } from '../../core/tournaments/match-reading.js';
import type { SeatResult } from '../../core/tournaments/model.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchStore } from '../matches/storage/match-store.js';
import type { Transaction } from '../platform/database/database.js';
import { readMatch } from './table-matches.js';

/** Tells ratings which matches were no true contest. The outbox's `match.forfeited` marks a change. */
@Injectable()
export class ForfeitedMatches {
  constructor(private readonly store: MatchStore) {}

  /** The ids of those in which a seat forfeited. It does not wait for a table to take its result. */
  async among(tx: Transaction, records: readonly MatchRecord[]): Promise<Set<string>> {
    const matches = records.flatMap(({ state }) => (state.setup.table === null ? [] : state));
    const forfeited = new Set<string>();
    if (matches.length === 0) return forfeited;
    const tables = await tx.tournamentTable.findMany({
      where: { matchId: { in: matches.map(({ id }) => id) } },
    });
    for (const match of matches) {
      const table = tables.find(({ matchId }) => matchId === match.id);
      const result = table?.result as SeatResult[] | null | undefined;
      const hasGivenUp = (entrantId: string, index: number): boolean =>
        (result ? result[index]?.forfeit : table?.forfeitIds.includes(entrantId)) === true;
      const gaveUp = match.setup.players?.filter((_, index) =>
        hasGivenUp(table?.entrantIds[index] ?? '', index),
      );
      const players = [...(gaveUp ?? []), ...noShowsOf(await readMatch(this.store, match, tx))];
      // One who left the lobby has no seat, and the others' match is as good as any.
      if (players.some((player) => seatOf(match, player) !== undefined)) forfeited.add(match.id);
    }
    return forfeited;
  }
}
