import { Injectable } from '@nestjs/common';
import { anonymise, withoutPast } from '../../core/tournaments/edits/entrant.edits.js';
import { type TournamentState, withEntrant } from '../../core/tournaments/state.js';
import { ERASED_NAME } from '../identity/player-names.js';
import type { Transaction } from '../platform/database/database.js';
import { Outbox, type OutboxEvent } from '../platform/outbox.js';
import { TournamentEditor } from './tournament-editor.js';

/** Keeps tournaments in step with what happens outside them: endings, rulings and erasures. */
@Injectable()
export class TournamentFollower {
  constructor(
    outbox: Outbox,
    private readonly editor: TournamentEditor,
  ) {
    outbox.subscribe('tournaments', ['match.ended', 'match.ruled', 'player.erased'], (tx, events) =>
      this.follow(tx, events),
    );
  }

  private async follow(tx: Transaction, events: OutboxEvent[]): Promise<void> {
    const subjects = events.map(({ subjectId }) => subjectId);
    const erased = events.flatMap(({ topic, subjectId }) =>
      topic === 'player.erased' ? subjectId : [],
    );
    // In one order on every node, or two could each hold a tournament that the other waits for.
    const touched = await tx.$queryRaw<{ tournamentId: string }[]>`
      SELECT "tournamentId" FROM "TournamentTable"
      WHERE "matchId" = ANY(${subjects}::uuid[])
      UNION
      SELECT "tournamentId" FROM "Entrant"
      WHERE "playerId" = ANY(${erased}::uuid[]) OR "formerIds" && ${erased}::uuid[]
      ORDER BY 1`;
    for (const { tournamentId } of touched) {
      await this.editor.changeIn(tx, tournamentId, async (draft) => {
        const tables = draft.state.rounds.flatMap((round) => round.tables);
        await draft.catchUp(tables.filter(({ matchId }) => matchId && subjects.includes(matchId)));
        if (erased.length > 0) draft.apply(withoutPlayers(draft.state, new Set(erased)));
      });
    }
    if (erased.length > 0) await eraseNotes(tx, erased);
  }
}

function withoutPlayers(state: TournamentState, erased: Set<string>): TournamentState {
  return state.entrants.reduce((next, entrant) => {
    if (erased.has(entrant.playerId ?? '')) return anonymise(next, entrant, ERASED_NAME);
    const hadTheirName = entrant.formerIds.some((id) => erased.has(id));
    return hadTheirName ? withEntrant(next, withoutPast(entrant)) : next;
  }, state);
}

/**
 * A note from before an entrant had its player knows only the entrant. The note of its erasure,
 * merge or removal knows both, and leads to the others.
 */
async function eraseNotes(tx: Transaction, playerIds: string[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "HistoryNote" WHERE about && ARRAY(
      SELECT unnest(about) FROM "HistoryNote" WHERE about && ${playerIds}::uuid[])`;
}
