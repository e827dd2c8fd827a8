import { Injectable } from '@nestjs/common';
import { MIN_SEATS } from '../../core/kit/shapes.js';
import type { Actor } from '../../core/log/entry.shapes.js';
import { lineUp } from '../../core/play/lobby.js';
import { statusInWords } from '../../core/play/match.js';
import { optionsInForce } from '../../core/play/versions.js';
import type { Args, Call, InputOf } from '../api/operation.js';
import { ApiError } from '../platform/errors.js';
import { checkCanReach, checkRunsMatch, playerBehind } from './access.js';
import type { Draft } from './draft.js';
import type { matchCancel, matchDecline, matchRemove } from './lobby.operations.js';
import { MatchPresenter } from './match-presenter.js';
import { MatchWriter, type Plan } from './match-writer.js';
import type { MatchResult } from './match.shapes.js';
import { checkSignedInPlace } from './move-signatures.js';

type LobbyInput = InputOf<typeof matchCancel>;

/** Unlike resigning and voiding, none of these can end a match that has just started. */
@Injectable()
export class LobbyService {
  constructor(
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
  ) {}

  decline(...[input, call]: Args<typeof matchDecline>): Promise<MatchResult> {
    const { caller } = call;
    return this.run(input, call, (draft) => {
      checkCanReach(draft.record, caller);
      const player = playerBehind(caller, input.playerId);
      if (player === undefined) {
        throw new ApiError('VALIDATION_FAILED', 'playerId: a secret key must name who declines');
      }
      checkIsLobby(draft, input);
      checkSignedInPlace(input);
      const by = caller.role === 'PLAYER' ? 'PLAYER' : 'APP';
      return dropFromLobby(draft, player, by, input.signature);
    });
  }

  cancel(...[input, call]: Args<typeof matchCancel>): Promise<MatchResult> {
    return this.run(input, call, (draft) => {
      checkRunsMatch(draft.record, call.caller, 'cancel the lobby');
      checkIsLobby(draft, input);
      return draft.do({ type: 'void', by: 'APP' });
    });
  }

  remove(...[input, call]: Args<typeof matchRemove>): Promise<MatchResult> {
    const { caller } = call;
    const { playerId } = input;
    return this.run(input, call, (draft) => {
      const { record } = draft;
      checkRunsMatch(record, caller, 'remove a player');
      checkIsLobby(draft, input);
      if (playerId === record.hostId) {
        throw new ApiError('VALIDATION_FAILED', 'playerId: is the host; cancel the lobby instead');
      }
      draft.record = { ...record, removedIds: [...record.removedIds, playerId] };
      return dropFromLobby(draft, playerId, caller.role === 'PLAYER' ? 'HOST' : 'APP');
    });
  }

  private async run({ matchId }: LobbyInput, call: Call, plan: Plan): Promise<MatchResult> {
    return this.presenter.result(await this.writer.execute(matchId, plan, call), call.caller);
  }
}

function checkIsLobby(draft: Draft, input: LobbyInput): void {
  draft.checkSeq(input);
  const { match } = draft;
  if (match.status !== 'LOBBY') throw new ApiError('WRONG_STATUS', statusInWords(match));
}

/** Nobody is left waiting in a lobby that cannot start. A tournament sees to its own tables. */
export async function dropFromLobby(
  draft: Draft,
  player: string,
  by: Actor,
  signature?: string,
): Promise<void> {
  await draft.do({ type: 'leave', player, reason: 'RESIGNED', by, signature });
  const { match, game } = draft;
  if (match.status !== 'LOBBY' || match.setup.players === null || match.setup.table !== null)
    return;
  const left = lineUp(match).length;
  if (left < MIN_SEATS || game.checkSeats?.(optionsInForce(game, match.setup.options), left)) {
    await draft.do({ type: 'void', by: 'APP' });
  }
}
