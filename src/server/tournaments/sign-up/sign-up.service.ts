import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { withdraw } from '../../../core/tournaments/edits/entrant.edits.js';
import { removeEntrant } from '../../../core/tournaments/edits/removal.edits.js';
import { forfeitOpenSeats } from '../../../core/tournaments/edits/result.edits.js';
import { placesTaken, signUp, waitingList } from '../../../core/tournaments/edits/sign-up.edits.js';
import { checkInOpensAt, isoTime } from '../../../core/tournaments/schedule/times.js';
import { everyoneIn, newEntrant, tablesOf, withEntrant } from '../../../core/tournaments/state.js';
import type { Caller } from '../../api/caller.js';
import type { Call, InputOf, OutputOf } from '../../api/operation.js';
import { PlayerService } from '../../identity/player.service.js';
import { SignInService } from '../../identity/sign-in.service.js';
import { playerBehind } from '../../matches/access.js';
import { ApiError, notFound } from '../../platform/errors.js';
import { MyTableService } from '../my-table/my-table.service.js';
import type { MyTable } from '../my-table/my-table.shapes.js';
import { actingPlayer, ownEntrant } from '../own-entrant.js';
import type { TournamentRecord } from '../storage/tournament-record.js';
import { isReadableBy, TournamentStore } from '../storage/tournament-store.js';
import { TournamentEditor } from '../tournament-editor.js';
import type * as operations from './sign-up.operations.js';

type SignUp = typeof operations.tournamentSignUp;
type Own = InputOf<typeof operations.tournamentCheckIn>;

/** What players do about their own entry. */
@Injectable()
export class SignUpService {
  constructor(
    private readonly store: TournamentStore,
    private readonly editor: TournamentEditor,
    private readonly players: PlayerService,
    private readonly signIn: SignInService,
    private readonly myTable: MyTableService,
  ) {}

  async sheet(
    { tournamentId }: { tournamentId: string },
    { caller }: Call,
  ): Promise<OutputOf<typeof operations.tournamentSignUpSheet>> {
    const record = await this.store.find(tournamentId);
    checkCanFind(record, caller);
    const { name, game, diceSource, status } = record;
    const { registration, startsAt, checkIn, maxEntrants } = record.automation;
    return {
      ...{ tournamentId, name, game, diceSource, registration, startsAt, checkIn, maxEntrants },
      isOpen: registration !== 'CLOSED' && status === 'REGISTERING',
      entrantCount: placesTaken(record),
      waitingCount: waitingList(record).length,
    };
  }

  async signUp(input: InputOf<SignUp>, call: Call): Promise<OutputOf<SignUp>> {
    const { caller } = call;
    const { tournamentId, name } = input;
    const knownId = knownPlayer(caller, input);
    const isGuest = knownId === undefined;
    if (isGuest && name === undefined) {
      throw new ApiError('VALIDATION_FAILED', "name: is required without a player's token");
    }
    if (isGuest && caller.role !== 'ADMIN') await this.signIn.countGuest(call);

    const wanted = knownId ?? newId();
    const target = { tournamentId, by: caller.role === 'ADMIN' ? caller.id : wanted };
    // Only ids are stored for a retry, which is then given a fresh token.
    const { appId, playerId } = await this.editor.change(target, call, async (draft) => {
      const { state } = draft;
      const signedUp = { appId: state.appId, playerId: wanted };
      if (everyoneIn(state).some((each) => each.playerId === wanted)) return signedUp;
      checkCanFind(state, caller);
      if (state.automation.registration === 'CLOSED') {
        throw new ApiError(
          'FORBIDDEN',
          'this tournament takes no sign-ups: its organiser enters people',
        );
      }
      await this.players.checkNotBanned(state.appId, [wanted]);
      const player = isGuest ? undefined : await this.players.find(state.appId, wanted);
      const newcomer = { id: newId(), name: name ?? player?.name ?? '', playerId: wanted, isGuest };
      draft.apply(signUp(state, newEntrant(newcomer), name !== undefined));
      return signedUp;
    });
    const view = await this.myTable.of(tournamentId, playerId);
    const token = isGuest ? (await this.players.issueToken(appId, playerId)).token : null;
    return { ...view, token };
  }

  async checkIn(input: Own, call: Call): Promise<MyTable> {
    const playerId = actingPlayer(call.caller, input);
    await this.editor.change(input, call, (draft) => {
      const entrant = ownEntrant(draft.state, call.caller, playerId);
      if (entrant.checkedIn) return null;
      const why = entrant.withdrawn ? 'you have withdrawn' : whyNoCheckIn(draft.state, draft.at);
      if (why) throw new ApiError('WRONG_STATUS', why);
      draft.apply(withEntrant(draft.state, { ...entrant, checkedIn: true }));
      return null;
    });
    return this.myTable.of(input.tournamentId, playerId);
  }

  withdraw(input: Own, call: Call): Promise<OutputOf<typeof operations.tournamentWithdraw>> {
    const playerId = actingPlayer(call.caller, input);
    return this.editor.change(input, call, async (draft) => {
      const entrant = ownEntrant(draft.state, call.caller, playerId);
      const { automation, status } = draft.state;
      const isApplicant = entrant.admission !== 'ENTERED';
      const { registration, selfReport, checkIn } = automation;
      if (registration === 'CLOSED' && !selfReport && !checkIn && !isApplicant) {
        throw new ApiError('FORBIDDEN', 'in this tournament only the organiser withdraws people');
      }
      if (entrant.withdrawn) return { entrantId: entrant.id, isRemoved: false };
      if (status === 'FINISHED' && !isApplicant) {
        throw new ApiError('WRONG_STATUS', 'the tournament is over');
      }
      // Leaving and signing up again must not shed a penalty.
      const isRemoved =
        isApplicant || (status === 'REGISTERING' && entrant.adjustments.length === 0);
      if (isRemoved) {
        draft.apply(removeEntrant(draft.state, entrant, draft.hasBegun));
      } else {
        await draft.catchUp(tablesOf(draft.state, entrant));
        // Whoever goes home after the game must not lose it for that.
        const left = withdraw(draft.state, entrant);
        draft.apply(forfeitOpenSeats(left, entrant.id, ({ cards }) => cards.length === 0));
      }
      return { entrantId: entrant.id, isRemoved };
    });
  }
}

/** The link to sign up holds only the id, so that is enough to find a tournament that takes sign-ups. */
function checkCanFind(record: TournamentRecord, caller: Caller): void {
  const takesSignUps = record.automation.registration !== 'CLOSED';
  const isOtherApp = (caller.appId ?? record.appId) !== record.appId;
  if (isReadableBy(record, caller) || (takesSignUps && !isOtherApp)) return;
  throw notFound('tournament', record.id);
}

function knownPlayer(caller: Caller, { playerId }: { playerId?: string }): string | undefined {
  if (playerId === undefined || caller.role === 'ADMIN' || caller.role === 'PLAYER') {
    return playerBehind(caller, playerId);
  }
  throw new ApiError('FORBIDDEN', "playerId: needs that player's token, or the app's secret key");
}

function whyNoCheckIn(record: TournamentRecord, now: Date): string | undefined {
  if (!record.automation.checkIn) return 'this tournament has no check-in';
  if (record.status !== 'REGISTERING') return 'check-in closed at the start; see the organiser';
  const opensAt = checkInOpensAt(record) ?? 0;
  return opensAt > +now ? `check-in opens at ${isoTime(opensAt)}` : undefined;
}
