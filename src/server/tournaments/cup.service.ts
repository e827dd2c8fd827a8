import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { type Group, qualifiersOf } from '../../core/tournaments/qualifiers.js';
import { withGuests } from '../../core/tournaments/edits/entrant.edits.js';
import { mention } from '../../core/tournaments/edits/mentions.js';
import { isPlayedOnline } from '../../core/tournaments/state.js';
import type { Caller } from '../api/caller.js';
import { PlayerService } from '../identity/player.service.js';
import type { Transaction } from '../platform/database/database.js';
import { accepted, notFound } from '../platform/errors.js';
import type { Organiser } from './api/tournament.inputs.js';
import { Calculator } from './calculator.js';
import type { TournamentRecord } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { TournamentEditor } from './tournament-editor.js';

interface Sources {
  readonly groups: readonly { tournamentId: string; top: number }[];
  readonly force?: boolean | undefined;
}

/** Groups, then a cup. */
@Injectable()
export class CupService {
  constructor(
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
    private readonly calculator: Calculator,
    private readonly players: PlayerService,
  ) {}

  /** Enters the best of the groups into a tournament that this transaction has just made. */
  async fill(
    tx: Transaction,
    cupId: string,
    sources: Sources,
    caller: Caller<Organiser>,
  ): Promise<TournamentRecord> {
    const groups: Group[] = [];
    // Locked in one order on every node. Each stays as it was read until the cup is stored.
    for (const id of sources.groups.map(({ tournamentId }) => tournamentId).sort()) {
      const state = await this.store.lock(tx, id);
      if (state.appId !== caller.appId) throw notFound('tournament', id);
      const at = sources.groups.findIndex(({ tournamentId }) => tournamentId === id);
      const standings = await this.calculator.standings(state);
      groups[at] = { id, state, standings, top: sources.groups[at]?.top ?? 0 };
    }
    const { entrants, goneOn } = accepted(qualifiersOf(groups, sources.force ?? false, newId));
    // A ban withdraws nobody from a group that is over.
    await this.players.checkNotBanned(
      caller.appId,
      entrants.flatMap(({ playerId }) => playerId ?? []),
      tx,
    );
    for (const [id, entrantIds] of goneOn) {
      const sentence = `${mention(entrantIds)} went on to the tournament ${cupId}.`;
      await this.editor.changeIn(tx, id, (draft) => draft.tell(sentence), caller.id);
    }
    return this.editor.changeIn(
      tx,
      cupId,
      (draft) => {
        const cup = { ...draft.state, entrants };
        draft.apply(
          isPlayedOnline(cup)
            ? withGuests(
                cup,
                entrants.map(({ id }) => id),
                newId,
              )
            : cup,
        );
        return draft.state;
      },
      caller.id,
    );
  }
}
