import { Injectable } from '@nestjs/common';
import { anonymise, withoutPast } from '../../core/tournaments/edits/entrant.edits.js';
import { everyoneIn, type TournamentState, withEntrant } from '../../core/tournaments/state.js';
import { ERASED_NAME } from '../identity/player-names.js';
import type { Transaction } from '../platform/database/database.js';
import { Outbox, type OutboxEvent } from '../platform/outbox.js';
import { StoredAnswers, Traces } from './stored-answers.js';
import { TournamentEditor } from './tournament-editor.js';

/** Keeps tournaments in step with what happens outside them: endings, rulings and erasures. */
@Injectable()
export class TournamentFollower {
  constructor(
    outbox: Outbox,
    private readonly editor: TournamentEditor,
    private readonly answers: StoredAnswers,
  ) {
    outbox.subscribe('tournaments', ['match.ended', 'match.ruled', 'player.erased'], (tx, events) =>
      this.follow(tx, events),
    );
  }

  private async follow(tx: Transaction, events: OutboxEvent[]): Promise<void> {
    const subjects = events.map(({ subjectId }) => subjectId);
    const erasures = events.filter(({ topic }) => topic === 'player.erased');
    const erased = erasures.map(({ subjectId }) => subjectId);
    const traces = new Traces(erased);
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
        if (erased.length === 0) return;
        traces.findAmong(everyoneIn(draft.state));
        draft.apply(withoutPlayers(draft.state, new Set(erased)));
      });
    }
    if (erased.length === 0) return;
    // An entrant that was removed is known only by its notes.
    for (const id of await eraseNotes(tx, erased)) if (!traces.heirIds.has(id)) traces.ids.add(id);
    await this.answers.erase(
      tx,
      erasures.map(({ appId }) => appId),
      traces,
    );
  }
}

function withoutPlayers(state: TournamentState, erased: Set<string>): TournamentState {
  const applicants = state.applicants.filter(({ playerId }) => !erased.has(playerId ?? ''));
  return state.entrants.reduce<TournamentState>(
    (next, entrant) => {
      if (erased.has(entrant.playerId ?? '')) return anonymise(next, entrant, ERASED_NAME);
      const hadTheirName = entrant.formerIds.some((id) => erased.has(id));
      return hadTheirName ? withEntrant(next, withoutPast(entrant)) : next;
    },
    { ...state, applicants },
  );
}

/**
 * A note from before an entrant had its player knows only the entrant. The note of its erasure,
 * merge or removal knows both, and leads to the others. Gives the entrants that they were about.
 */
async function eraseNotes(tx: Transaction, playerIds: string[]): Promise<string[]> {
  const notes = await tx.$queryRaw<{ entrantId: string }[]>`
    DELETE FROM "HistoryNote" WHERE about && ARRAY(
      SELECT unnest(about) FROM "HistoryNote" WHERE about && ${playerIds}::uuid[])
    RETURNING about[1] AS "entrantId"`;
  return notes.map(({ entrantId }) => entrantId);
}
