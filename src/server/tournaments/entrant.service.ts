import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { Api } from '../api/api.js';
import { holdsSecretKey } from '../api/caller.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { Refusal } from '../../core/kit/refusal.js';
import type { PlayerWithToken } from '../identity/identity.shapes.js';
import { PlayerService } from '../identity/player.service.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import * as operations from './api/entrant.operations.js';
import type { Organiser } from './api/tournament.inputs.js';
import type { EntrantView } from './api/tournament.shapes.js';
import { pageFrom, showEntrant } from './api/views.js';
import { enter, merge, rename } from '../../core/tournaments/edits/entrant.edits.js';
import {
  type EntrantState,
  type TournamentState,
  withEntrant,
} from '../../core/tournaments/state.js';
import { entrantOf } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { TournamentEditor } from './tournament-editor.js';

type OneEntrant = InputOf<typeof operations.entrantWithdraw>;

@Injectable()
export class EntrantService {
  constructor(
    api: Api,
    store: TournamentStore,
    private readonly db: Database,
    private readonly editor: TournamentEditor,
    private readonly players: PlayerService,
  ) {
    api.serve(operations.entrantCreate, async ({ tournamentId, ...wanted }, call) => {
      const [entrant] = await this.enter(tournamentId, call, [wanted], (_, field) => field);
      return entrant as EntrantView;
    });
    api.serve(operations.entrantsCreate, async ({ tournamentId, entrants }, call) => ({
      items: await this.enter(
        tournamentId,
        call,
        entrants,
        (at, field) => `entrants.${at}.${field}`,
      ),
    }));
    api.serve(operations.tournamentEntrants, async (input, { caller }) => {
      const { appId, entrants } = await store.read(input.tournamentId, caller);
      const isStaff = caller.appId === appId && holdsSecretKey(caller);
      return pageFrom(entrants, input).map((entrant) =>
        showEntrant(isStaff ? entrant : { ...entrant, formerNames: [] }),
      );
    });
    api.serve(operations.entrantUpdate, (input, call) =>
      this.change(input, call, (state, entrant) => {
        const { name = entrant.name, seeding = entrant.seeding } = input;
        return rename(state, { ...entrant, seeding }, name);
      }),
    );
    api.serve(operations.entrantWithdraw, (input, call) =>
      this.change(input, call, (state, one) => withEntrant(state, { ...one, withdrawn: true })),
    );
    api.serve(operations.entrantReinstate, (input, call) =>
      this.change(input, call, (state, one) => withEntrant(state, { ...one, withdrawn: false })),
    );
    api.serve(operations.entrantMerge, (input, call) =>
      this.change(
        input,
        call,
        (state, one) => merge(state, one, entrantOf(state, input.into)),
        input.into,
      ),
    );
    api.serve(operations.entrantTokenCreate, (input, call) => this.issueToken(input, call));
  }

  private enter(
    tournamentId: string,
    call: Call<Organiser>,
    wanted: operations.NewEntrant[],
    fieldOf: (index: number, field: string) => string,
  ): Promise<EntrantView[]> {
    return this.editor.change(tournamentId, call, {
      edit: async (before) => {
        const ids = wanted.flatMap(({ playerId }) => playerId ?? []);
        const players = await this.db.player.findMany({
          where: { id: { in: ids }, appId: before.appId, erasedAt: null },
          select: { id: true, name: true },
        });
        const playerNames = new Map(players.map(({ id, name }) => [id, name]));
        return enter(before, wanted, { playerNames, newId, fieldOf });
      },
      answer: (after) => after.entrants.slice(-wanted.length).map(showEntrant),
    });
  }

  private change(
    { tournamentId, entrantId }: OneEntrant,
    call: Call<Organiser>,
    edit: (state: TournamentState, entrant: EntrantState) => TournamentState | Refusal,
    shownId = entrantId,
  ): Promise<OutputOf<typeof operations.entrantWithdraw>> {
    return this.editor.change(tournamentId, call, {
      edit: (before) => edit(before, entrantOf(before, entrantId)),
      answer: async (after, changes) => ({
        ...showEntrant(entrantOf(after, shownId)),
        changes: await changes(),
      }),
    });
  }

  private async issueToken(input: OneEntrant, call: Call<Organiser>): Promise<PlayerWithToken> {
    const { role, appId } = call.caller;
    const playerId = await this.editor.change(input.tournamentId, call, {
      edit: (before) => {
        const entrant = entrantOf(before, input.entrantId);
        if (entrant.playerId === null) {
          return withEntrant(before, { ...entrant, playerId: newId(), isGuest: true });
        }
        // Or an organiser could enter any of the app's players, and then play as them anywhere.
        if (entrant.isGuest || role === 'ADMIN') return before;
        const detail =
          "an organiser's key gets tokens only for entrants who were entered as guests";
        throw new ApiError('FORBIDDEN', detail);
      },
      answer: (after) => entrantOf(after, input.entrantId).playerId ?? '',
    });
    return this.players.issueToken(appId, playerId);
  }
}
