import { Injectable } from '@nestjs/common';
import type { Applied } from '../../core/play/apply.js';
import type { MatchState } from '../../core/play/match.js';
import { followMatch } from '../../core/tournaments/match-reading.js';
import { withTable } from '../../core/tournaments/state.js';
import { MatchStore } from '../matches/storage/match-store.js';
import type { Changes } from './api/history.shapes.js';
import { TournamentStore } from './storage/tournament-store.js';
import { readMatch } from './table-matches.js';
import { TournamentEditor } from './tournament-editor.js';

export interface Effect {
  id: string;
  name: string;
  changes: Changes;
}

/** Tells a referee what a ruling would do to a tournament, by the steps that will follow it. */
@Injectable()
export class RulingEffect {
  constructor(
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
    private readonly matches: MatchStore,
  ) {}

  /** Null unless the match counts at a table. It checks nobody's rights, and stores nothing. */
  async of(match: MatchState, ruling: Applied): Promise<Effect | null> {
    const id = await this.store.idWithMatch(match.id);
    if (id === undefined) return null;
    const draft = this.editor.draftOf(await this.store.find(id));
    const tables = draft.state.rounds.flatMap((round) => round.tables);
    const table = tables.find(({ matchId }) => matchId === match.id);
    if (!table) return null;
    // The stored log ends before the ruling.
    const { notes } = await readMatch(this.matches, { ...ruling.match, head: match.head });
    notes.add(ruling.entry);
    draft.apply(withTable(draft.state, followMatch(table, { state: ruling.match, notes })));
    return { id, name: draft.state.name, changes: (await draft.report()).changes };
  }
}
