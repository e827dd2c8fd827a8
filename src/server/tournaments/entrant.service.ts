import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import {
  adjust,
  enter,
  merge,
  rename,
  withdraw,
} from '../../core/tournaments/edits/entrant.edits.js';
import { removeEntrant } from '../../core/tournaments/edits/removal.edits.js';
import { forfeitOpenSeats, regainOpenSeats } from '../../core/tournaments/edits/result.edits.js';
import { entrantIdsOf } from '../../core/tournaments/model.js';
import { tablesOf, withEntrant } from '../../core/tournaments/state.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { PlayerWithToken } from '../identity/identity.shapes.js';
import { PlayerService } from '../identity/player.service.js';
import { accepted, ApiError, notFound } from '../platform/errors.js';
import type * as operations from './api/entrant.operations.js';
import type { Organiser } from './api/tournament.inputs.js';
import type { EntrantView } from './api/tournament.shapes.js';
import { pageFrom, showEntrant } from './api/views.js';
import { withMatches } from './match-changes.js';
import { entrantOf, entrantOrApplicantOf } from './storage/tournament-record.js';
import { isStaffOf, TournamentStore } from './storage/tournament-store.js';
import type { TournamentDraft } from './tournament-draft.js';
import { TournamentEditor } from './tournament-editor.js';

type Changed = OutputOf<typeof operations.entrantWithdraw>;
type OneEntrant = InputOf<typeof operations.entrantReinstate>;

@Injectable()
export class EntrantService {
  constructor(
    private readonly store: TournamentStore,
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
    const record = await this.store.read(input.tournamentId, caller);
    const isStaff = isStaffOf(record, caller);
    return pageFrom(record.entrants, input).map((entrant) =>
      showEntrant(isStaff ? entrant : { ...entrant, formerNames: [] }),
    );
  }

  update(input: InputOf<typeof operations.entrantUpdate>, call: Call<Organiser>): Promise<Changed> {
    return this.editor.change(input, call, (draft) => {
      const entrant = entrantOrApplicantOf(draft.state, input.entrantId);
      const {
        name = entrant.name,
        seeding = entrant.seeding,
        checkedIn = entrant.checkedIn,
      } = input;
      draft.apply(rename(draft.state, { ...entrant, seeding, checkedIn }, name));
      return changedEntrant(draft, entrant.id);
    });
  }

  withdraw(
    input: InputOf<typeof operations.entrantWithdraw>,
    call: Call<Organiser>,
  ): Promise<Changed> {
    return this.editor.change(input, call, async (draft) => {
      const entrant = entrantOf(draft.state, input.entrantId);
      draft.apply(withdraw(draft.state, entrant));
      if (input.forfeit) {
        await draft.catchUp(tablesOf(draft.state, entrant));
        draft.apply(forfeitOpenSeats(draft.state, entrant.id));
      }
      return changedEntrant(draft, entrant.id);
    });
  }

  reinstate(input: OneEntrant, call: Call<Organiser>): Promise<Changed> {
    return this.editor.change(input, call, async (draft) => {
      const entrant = { ...entrantOf(draft.state, input.entrantId), withdrawn: false };
      if (entrant.playerId)
        await this.players.checkNotBanned(draft.state.appId, [entrant.playerId]);
      draft.apply(regainOpenSeats(withEntrant(draft.state, entrant), entrant.id));
      return changedEntrant(draft, entrant.id);
    });
  }

  merge(input: InputOf<typeof operations.entrantMerge>, call: Call<Organiser>): Promise<Changed> {
    return this.editor.change(input, call, (draft) => {
      const { state } = draft;
      draft.apply(merge(state, entrantOf(state, input.entrantId), entrantOf(state, input.into)));
      return changedEntrant(draft, input.into);
    });
  }

  remove(input: OneEntrant, call: Call<Organiser>): Promise<Changed> {
    return this.editor.change(input, call, async (draft) => {
      const entrant = entrantOrApplicantOf(draft.state, input.entrantId);
      await draft.catchUp(tablesOf(draft.state, entrant));
      const rounds = draft.state.rounds.filter((round) => entrantIdsOf(round).includes(entrant.id));
      const without = accepted(removeEntrant(draft.state, entrant, draft.hasBegun));
      draft.apply(
        withMatches(
          without,
          rounds.map(({ number }) => number),
        ),
      );
      return { ...showEntrant(entrant), ...(await draft.report()) };
    });
  }

  adjust(
    input: InputOf<typeof operations.adjustmentCreate>,
    call: Call<Organiser>,
  ): Promise<Changed> {
    const { entrantId, points, reason } = input;
    return this.editor.change(input, call, (draft) => {
      draft.apply(
        adjust(draft.state, entrantOf(draft.state, entrantId), { id: newId(), points, reason }),
      );
      return changedEntrant(draft, entrantId);
    });
  }

  removeAdjustment(
    input: InputOf<typeof operations.adjustmentDelete>,
    call: Call<Organiser>,
  ): Promise<Changed> {
    return this.editor.change(input, call, (draft) => {
      const entrant = entrantOf(draft.state, input.entrantId);
      const adjustments = entrant.adjustments.filter(({ id }) => id !== input.adjustmentId);
      if (adjustments.length === entrant.adjustments.length)
        throw notFound('adjustment', input.adjustmentId);
      draft.apply(withEntrant(draft.state, { ...entrant, adjustments }));
      return changedEntrant(draft, entrant.id);
    });
  }

  async issueToken(input: OneEntrant, call: Call<Organiser>): Promise<PlayerWithToken> {
    const { role, appId } = call.caller;
    const playerId = await this.editor.change(input, call, async (draft) => {
      const entrant = entrantOrApplicantOf(draft.state, input.entrantId);
      if (entrant.playerId === null) {
        const guest = { ...entrant, playerId: newId(), isGuest: true };
        draft.apply(withEntrant(draft.state, guest));
        return guest.playerId;
      }
      // Or an organiser could enter any of the app's players, and then play as them anywhere.
      const isGuest = entrant.isGuest && (await this.players.isGuest(appId, entrant.playerId));
      if (isGuest || role === 'ADMIN') return entrant.playerId;
      const detail =
        "an organiser's key gets tokens only for entrants who were entered as guests, and still are";
      throw new ApiError('FORBIDDEN', detail);
    });
    return this.players.issueToken(appId, playerId);
  }

  private enter(
    tournamentId: string,
    call: Call<Organiser>,
    wanted: operations.NewEntrant[],
    fieldOf: (index: number, field: string) => string,
  ): Promise<EntrantView[]> {
    return this.editor.change({ tournamentId }, call, async (draft) => {
      const ids = wanted.flatMap(({ playerId }) => playerId ?? []);
      await this.players.checkNotBanned(draft.state.appId, ids);
      const players = await this.players.findExisting(draft.state.appId, ids);
      const playerNames = new Map(players.map(({ id, name }) => [id, name]));
      draft.apply(enter(draft.state, wanted, { playerNames, newId, fieldOf }));
      return draft.state.entrants.slice(-wanted.length).map(showEntrant);
    });
  }
}

export async function changedEntrant(draft: TournamentDraft, id: string): Promise<Changed> {
  return { ...showEntrant(entrantOrApplicantOf(draft.state, id)), ...(await draft.report()) };
}
