import { Injectable } from '@nestjs/common';
import type { AnyGame } from '../../core/kit/game.js';
import { turnSeatOf } from '../../core/play/match.js';
import type { CallOf, InputOf } from '../api/operation.js';
import { PlayerService } from '../identity/player.service.js';
import { actingSeat, playerBehind } from '../matches/access.js';
import { GameRegistry } from '../matches/game-registry.js';
import { LobbyLimit } from '../matches/lobby-limit.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import { MatchWriter, type Plan } from '../matches/match-writer.js';
import type { MatchResult } from '../matches/match.shapes.js';
import { checkSignedInPlace } from '../matches/move-signatures.js';
import { OpenCalls } from '../matches/witnessing.js';
import { ApiError, notFound } from '../platform/errors.js';
import type { CreateOperation, MoveOperation } from './game.operations.js';

/** Creates matches and makes moves, for whichever game's module asks. */
@Injectable()
export class GameService {
  constructor(
    private readonly games: GameRegistry,
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
    private readonly players: PlayerService,
    private readonly lobbyLimit: LobbyLimit,
    private readonly calls: OpenCalls,
  ) {}

  async create(
    { id }: AnyGame,
    { playerId, ...order }: InputOf<CreateOperation>,
    call: CallOf<CreateOperation>,
  ): Promise<MatchResult> {
    const { caller } = call;
    const { appId } = caller;
    const game = this.games.current(id);
    const { players, seatCount } = order;
    if (players && (seatCount ?? players.length) !== players.length) {
      throw new ApiError(
        'VALIDATION_FAILED',
        'seatCount: differs from the number of players listed',
      );
    }
    const hostId = playerBehind(caller, playerId);
    const named = [...(players ?? []), ...(playerId ? [playerId] : [])];
    const check = async (): Promise<void> => {
      if (named.length > 0) await this.players.checkMayPlay(appId, named);
      await this.lobbyLimit.check(caller, { hostId, players });
    };
    const committed = await this.lobbyLimit.inTurn(caller, () =>
      this.writer.create({ ...order, appId, game, hostId }, { ...call, check }),
    );
    if (!committed) throw new ApiError('UNAVAILABLE', 'the match could not be stored; try again');
    return this.presenter.result(committed, caller);
  }

  async move(
    game: AnyGame,
    move: string,
    given: InputOf<MoveOperation> & { dice?: number[] },
    call: CallOf<MoveOperation>,
  ): Promise<MatchResult> {
    const { caller } = call;
    checkSignedInPlace(given);
    const { matchId, expectedSeq, playerId, signature, ...fields } = given;
    const { dice: thrown, ...rollFields } = fields;
    const plan: Plan = (draft) => {
      const { record, match } = draft;
      const onTurn = turnSeatOf(match) ?? 0;
      const { seat = onTurn, by } = actingSeat(record, caller, { playerId, seat: onTurn });
      if (record.game !== game.id) throw notFound(`match of ${game.name} with the id`, matchId);
      if (caller.role === 'ORGANISER' && match.setup.diceSource === 'SERVER') {
        throw new ApiError('FORBIDDEN', "an organiser's key keeps score only for physical dice");
      }
      draft.checkSeq({ expectedSeq });
      const input = move === 'roll' ? { input: rollFields, thrown } : { input: fields };
      return draft.do({ type: 'move', seat, by, move, signature, ...input });
    };
    const committed = await this.writer.execute(matchId, plan, call);
    const awaitsWitnesses = committed.entries[0]?.type === 'called';
    return this.presenter.result(
      awaitsWitnesses ? await this.calls.withRoll(committed, call.requester) : committed,
      caller,
    );
  }
}
