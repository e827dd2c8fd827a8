import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { Refusal } from '../../core/kit/refusal.js';
import { enter, merge, rename } from '../../core/tournaments/edits/entrant.edits.js';
import {
  type EntrantState,
  type TournamentState,
  withEntrant,
} from '../../core/tournaments/state.js';
import { holdsSecretKey } from '../api/caller.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { PlayerWithToken } from '../identity/identity.shapes.js';
import { PlayerService } from '../identity/player.service.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import type * as operations from './api/entrant.operations.js';
import type { Organiser } from './api/tournament.inputs.js';
import type { EntrantView } from './api/tournament.shapes.js';
import { pageFrom, showEntrant } from './api/views.js';
import { entrantOf } from './storage/tournament-record.js';
import { TournamentStore } from './storage/tournament-store.js';
import { TournamentEditor } from './tournament-editor.js';

type Changed = OutputOf<typeof operations.entrantWithdraw>;
type OneEntrant = InputOf<typeof operations.entrantWithdraw>;

@Injectable()
export class EntrantService {
  constructor(
    private readonly store: TournamentStore,
    private readonly db: Database,
    private readonly editor: TournamentEditor,
    private readonly players: PlayerService,
  ) {}

  async create(
    { tournamentId, ...wanted }: InputOf<typeof operations.entrantCreate>,
    call: Call<Organiser>,
  ): Promise<EntrantView> {
    const [entrant] = await this.enter(tournamentId, call, [wanted], (_, field) => field);
    return entrant as EntrantView;
  }

  async createMany(
    { tournamentId, entrants }: InputOf<typeof operations.entrantsCreate>,
    call: Call<Organiser>,
  ): Promise<{ items: EntrantView[] }> {
    const fieldOf = (index: number, field: string): string => `entrants.${index}.${field}`;
    return { items: await this.enter(tournamentId, call, entrants, fieldOf) };
  }

  async list(
    input: InputOf<typeof operations.tournamentEntrants>,
    { caller }: Call,
  ): Promise<Page<EntrantView>> {
    const { appId, entrants } = await this.store.read(input.tournamentId, caller);
    const isStaff = caller.appId === appId && holdsSecretKey(caller);
    return pageFrom(entrants, input).map((entrant) =>
      showEntrant(isStaff ? entrant : { ...entrant, formerNames: [] }),
    );
  }

  update(input: InputOf<typeof operations.entrantUpdate>, call: Call<Organiser>): Promise<Changed> {
    return this.change(input, call, (state, entrant) => {
      const { name = entrant.name, seeding = entrant.seeding } = input;
      return rename(state, { ...entrant, seeding }, name);
    });
  }

  setWithdrawn(input: OneEntrant, call: Call<Organiser>, withdrawn: boolean): Promise<Changed> {
    return this.change(input, call, (state, one) => withEntrant(state, { ...one, withdrawn }));
  }

  merge(input: InputOf<typeof operations.entrantMerge>, call: Call<Organiser>): Promise<Changed> {
    const { into } = input;
    return this.change(
      input,
      call,
      (state, one) => merge(state, one, entrantOf(state, into)),
      into,
    );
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
  ): Promise<Changed> {
    return this.editor.change(tournamentId, call, {
      edit: (before) => edit(before, entrantOf(before, entrantId)),
      answer: async (after, changes) => ({
        ...showEntrant(entrantOf(after, shownId)),
        changes: await changes(),
      }),
    });
  }

  async issueToken(input: OneEntrant, call: Call<Organiser>): Promise<PlayerWithToken> {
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
