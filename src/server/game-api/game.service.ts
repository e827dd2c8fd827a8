import { Injectable } from '@nestjs/common';
import { Api } from '../api/api.js';
import type { CallOf, InputOf } from '../api/operation.js';
import type { Game } from '../../core/kit/game.js';
import { turnSeatOf } from '../../core/play/match.js';
import { PlayerService } from '../identity/player.service.js';
import { actingSeat, playerBehind } from '../matches/access.js';
import { LobbyLimit } from '../matches/lobby-limit.js';
import { MatchCommands } from '../matches/match-commands.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import { MatchWriter } from '../matches/match-writer.js';
import type { MatchResult } from '../matches/match.shapes.js';
import { ApiError, notFound } from '../platform/errors.js';
import { type CreateOperation, type MoveOperation, operationsOf } from './game.operations.js';

/** Creates matches and makes moves, for whichever game's module asks. */
@Injectable()
export class GameService {
  constructor(
    private readonly api: Api,
    private readonly commands: MatchCommands,
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
    private readonly players: PlayerService,
    private readonly lobbyLimit: LobbyLimit,
  ) {}

  /** Gives the game its typed mutations and routes: `greedyCreate`, `greedyRoll` and so on. */
  serve(game: Game): void {
    const { create, moves } = operationsOf(game);
    this.api.serve(create, (input, call) => this.create(game, input, call));
    for (const [move, operation] of moves) {
      this.api.serve(operation, (input, call) => this.move(game, move, input, call));
    }
  }

  private async create(
    game: Game,
    { playerId, ...order }: InputOf<CreateOperation>,
    { caller, retryKey }: CallOf<CreateOperation>,
  ): Promise<MatchResult> {
    const { appId } = caller;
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
      if (named.length > 0) await this.players.findAll(appId, named);
      await this.lobbyLimit.check(appId, hostId);
    };
    const committed = await this.writer.create({ ...order, appId, game, hostId }, check, {
      retryKey,
    });
    if (!committed) throw new ApiError('UNAVAILABLE', 'the match could not be stored; try again');
    return this.presenter.result(committed, caller);
  }

  private move(
    game: Game,
    move: string,
    given: InputOf<MoveOperation> & { dice?: number[] },
    call: CallOf<MoveOperation>,
  ): Promise<MatchResult> {
    const { matchId, expectedSeq, playerId, ...fields } = given;
    const { dice: thrown, ...rollFields } = fields;
    return this.commands.run(given, call, (draft) => {
      const { record, match } = draft;
      const onTurn = turnSeatOf(match) ?? 0;
      const { seat = onTurn, by } = actingSeat(record, call.caller, { playerId, seat: onTurn });
      if (record.game !== game.id) throw notFound(`match of ${game.name} with the id`, matchId);
      if (call.caller.role === 'ORGANISER' && match.setup.diceSource === 'SERVER') {
        throw new ApiError('FORBIDDEN', "an organiser's key keeps score only for physical dice");
      }
      draft.checkSeq({ expectedSeq });
      const input = move === 'roll' ? { input: rollFields, thrown } : { input: fields };
      return draft.do({ type: 'move', seat, by, move, ...input });
    });
  }
}
