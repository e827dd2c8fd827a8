import { Injectable } from '@nestjs/common';
import { groupBy } from '../../core/tournaments/collections.js';
import { anonymise } from '../../core/tournaments/edits/entrant.edits.js';
import { type TournamentState, withEntrant } from '../../core/tournaments/state.js';
import { ERASED_NAME } from '../identity/player-names.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Clock } from '../platform/clock.js';
import type { Transaction } from '../platform/database/database.js';
import { Outbox, type OutboxEvent } from '../platform/outbox.js';
import { revise } from './storage/revision.js';
import { saveRevision } from './storage/save.js';
import { TournamentStore } from './storage/tournament-store.js';
import { TableMatches } from './table-matches.js';

/** Keeps tournaments in step with what happens outside them: endings, rulings and erasures. */
@Injectable()
export class TournamentFollower {
  constructor(
    outbox: Outbox,
    private readonly store: TournamentStore,
    private readonly matchStore: MatchStore,
    private readonly clock: Clock,
  ) {
    outbox.subscribe('tournaments', ['match.ended', 'match.ruled', 'player.erased'], (tx, events) =>
      this.follow(tx, events),
    );
  }

  private async follow(tx: Transaction, events: OutboxEvent[]): Promise<void> {
    const subjects = events.map(({ subjectId }) => subjectId);
    // In one order on every node, or two could each hold a tournament that the other waits for.
    const touched = await tx.$queryRaw<{ tournamentId: string; matchId: string | null }[]>`
      SELECT "tournamentId", "matchId" FROM "TournamentTable"
      WHERE "matchId" = ANY(${subjects}::uuid[])
      UNION
      SELECT "tournamentId", NULL FROM "Entrant"
      WHERE "playerId" = ANY(${subjects}::uuid[]) OR "formerIds" && ${subjects}::uuid[]
      ORDER BY 1`;
    for (const [id, rows] of groupBy(touched, ({ tournamentId }) => tournamentId)) {
      const before = await this.store.lock(tx, id);
      const matches = new TableMatches(this.matchStore, tx);
      await matches.read(rows.map(({ matchId }) => matchId));
      const after = withoutPlayers(matches.follow(before), new Set(subjects));
      await saveRevision(tx, revise(before, after, null, this.clock.date()));
    }
  }
}

function withoutPlayers(state: TournamentState, erased: Set<string>): TournamentState {
  return state.entrants.reduce((next, entrant) => {
    if (erased.has(entrant.playerId ?? '')) return anonymise(next, entrant, ERASED_NAME);
    const hadTheirName = entrant.formerIds.some((id) => erased.has(id));
    return hadTheirName ? withEntrant(next, { ...entrant, formerNames: [] }) : next;
  }, state);
}
