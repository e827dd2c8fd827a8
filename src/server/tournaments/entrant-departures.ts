import { Injectable } from '@nestjs/common';
import { withdraw } from '../../core/tournaments/edits/entrant.edits.js';
import { forfeitOpenSeats } from '../../core/tournaments/edits/result.edits.js';
import type { TableState } from '../../core/tournaments/state.js';
import { Departures } from '../identity/departures.js';
import { Database } from '../platform/database/database.js';
import type { TournamentDraft } from './tournament-draft.js';
import { TournamentEditor } from './tournament-editor.js';

/** Withdraws a banned or erased player from the tournaments that are not over. */
@Injectable()
export class EntrantDepartures {
  constructor(
    private readonly db: Database,
    private readonly editor: TournamentEditor,
    departures: Departures,
  ) {
    departures.register(({ id }) => this.leaveAll(id));
  }

  private async leaveAll(playerId: string): Promise<void> {
    const entrants = await this.db.entrant.findMany({
      where: { playerId, tournament: { status: { not: 'FINISHED' } } },
      select: { tournamentId: true },
    });
    for (const { tournamentId } of entrants) {
      await this.db.$transaction((tx) =>
        this.editor.changeIn(tx, tournamentId, (draft) => leave(draft, playerId)),
      );
    }
  }
}

/**
 * Only a table whose match has yet to start is forfeited. A match in play has the result of their
 * leaving it, and a real table may have been played already.
 */
async function leave(draft: TournamentDraft, playerId: string): Promise<void> {
  const applicants = draft.state.applicants.filter((each) => each.playerId !== playerId);
  draft.apply({ ...draft.state, applicants });
  const entrant = draft.state.entrants.find((each) => each.playerId === playerId);
  if (!entrant) return;
  const openTables = (): TableState[] =>
    draft.state.rounds
      .flatMap(({ tables }) => tables)
      .filter(({ result, entrantIds }) => !result && entrantIds.includes(entrant.id));
  if (!entrant.withdrawn) draft.apply(withdraw(draft.state, entrant));
  await draft.catchUp(openTables());
  const waitsForThem = (table: TableState): boolean =>
    draft.matches.at(table)?.state.status === 'LOBBY' && !table.forfeitIds.includes(entrant.id);
  if (!openTables().some(waitsForThem)) return;
  draft.apply(forfeitOpenSeats(draft.state, entrant.id, waitsForThem));
}
