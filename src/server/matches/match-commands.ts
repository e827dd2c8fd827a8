import { Injectable } from '@nestjs/common';
import { lineUp } from '../../core/play/lobby.js';
import { seatOf } from '../../core/play/match.js';
import type { Caller } from '../api/caller.js';
import type { Call, CallOf, InputOf } from '../api/operation.js';
import { PlayerService } from '../identity/player.service.js';
import { ApiError } from '../platform/errors.js';
import { actingSeat, checkCanReach, checkRunsMatch, isInvited, playerBehind } from './access.js';
import type { Draft } from './draft.js';
import { MatchPresenter } from './match-presenter.js';
import type { MatchRecord } from './match-record.js';
import { MatchWriter, type Plan } from './match-writer.js';
import { seedHashOf } from './match.inputs.js';
import type * as operations from './match.operations.js';
import type { MatchResult } from './match.shapes.js';
import { checkSignedInPlace } from './move-signatures.js';
import type { Participant } from './participants.js';

/** The commands that are the same in every game. */
@Injectable()
export class MatchCommands {
  constructor(
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
    private readonly players: PlayerService,
  ) {}

  async join(
    input: InputOf<typeof operations.matchJoin>,
    call: CallOf<typeof operations.matchJoin>,
  ): Promise<MatchResult> {
    const player = await this.joiningPlayer(call.caller, input.playerId);
    return this.run(input, call, (draft) => join(draft, input, call.caller, player));
  }

  start(input: CommandInput, call: Call<Participant['role']>): Promise<MatchResult> {
    return this.run(input, call, (draft) => start(draft, input, call.caller));
  }

  resign(
    input: InputOf<typeof operations.matchResign>,
    call: Call<Participant['role']>,
  ): Promise<MatchResult> {
    checkSignedInPlace(input);
    return this.run(input, call, (draft) => resign(draft, input, call.caller));
  }

  undo(input: CommandInput, call: Call<Participant['role']>): Promise<MatchResult> {
    return this.run(input, call, (draft) => undo(draft, input, call.caller));
  }

  void(input: CommandInput, call: Call<Participant['role']>): Promise<MatchResult> {
    return this.run(input, call, (draft) => voidMatch(draft, input, call.caller));
  }

  /** The token's own player, or the one that a secret key names. */
  async joiningPlayer(caller: Caller<'ADMIN' | 'PLAYER'>, playerId?: string): Promise<string> {
    const player = playerBehind(caller, playerId);
    if (player === undefined) {
      throw new ApiError('VALIDATION_FAILED', 'playerId: a secret key must name who joins');
    }
    if (caller.role === 'ADMIN') await this.players.checkMayPlay(caller.appId, [player]);
    return player;
  }

  private async run(
    { matchId }: { matchId: string },
    call: Call,
    plan: Plan,
  ): Promise<MatchResult> {
    return this.presenter.result(await this.writer.execute(matchId, plan, call), call.caller);
  }
}

type CommandInput = InputOf<typeof operations.matchStart>;

function join(
  draft: Draft,
  input: InputOf<typeof operations.matchJoin>,
  caller: Participant,
  player: string,
): Promise<void> {
  const { record, match } = draft;
  if (!isInvited(record, caller, input.inviteCode)) checkCanReach(record, caller);
  if (seatOf(match, player) === undefined) draft.checkRoom();
  draft.checkSeq(input);
  const { seed, key } = input;
  return draft.do({ type: 'join', player, seedHash: seedHashOf(seed), bot: null, key });
}

function start(draft: Draft, input: CommandInput, caller: Participant): Promise<void> {
  if (!isLeftToStart(draft.record, caller)) checkRunsMatch(draft.record, caller, 'start the match');
  draft.checkSeq(input);
  if (caller.role === 'PLAYER' && lineUp(draft.match).length > draft.match.seats.length) {
    throw new ApiError(
      'FORBIDDEN',
      'only a secret key may seat reserved players who have not joined',
    );
  }
  return draft.do({ type: 'start' });
}

/** Once somebody declines, a lobby never fills. With no host, it is for its players to start. */
function isLeftToStart({ hostId, state }: MatchRecord, caller: Participant): boolean {
  const hasDeclined = state.status === 'LOBBY' && state.departed.length > 0;
  const isUnattended = hostId === null && state.setup.table === null;
  return hasDeclined && isUnattended && seatOf(state, caller.id) !== undefined;
}

function resign(
  draft: Draft,
  input: InputOf<typeof operations.matchResign>,
  caller: Participant,
): Promise<void> {
  const { seat, by } = actingSeat(draft.record, caller, input);
  draft.checkSeq(input);
  if (seat === undefined) {
    if (playerBehind(caller, input.playerId))
      throw new ApiError('FORBIDDEN', 'this player has no seat in this match');
    throw new ApiError('VALIDATION_FAILED', 'seat: a secret key must name who leaves');
  }
  if (seat !== (input.seat ?? seat))
    throw new ApiError('FORBIDDEN', "seat: is not this player's own");
  const player = lineUp(draft.match)[seat]?.player;
  if (player === undefined)
    throw new ApiError('VALIDATION_FAILED', `seat: there is no seat ${seat}`);
  return draft.do({ type: 'leave', player, reason: 'RESIGNED', by, signature: input.signature });
}

function undo(draft: Draft, input: CommandInput, caller: Participant): Promise<void> {
  checkRunsMatch(draft.record, caller, 'take back a move');
  draft.checkSeq(input);
  return draft.do({ type: 'undo', by: caller.role === 'PLAYER' ? 'HOST' : 'APP' });
}

function voidMatch(draft: Draft, input: CommandInput, caller: Participant): Promise<void> {
  checkCanReach(draft.record, caller);
  draft.checkSeq(input);
  return draft.do({ type: 'void', by: 'APP' });
}
