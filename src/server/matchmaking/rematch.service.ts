import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { MIN_SEATS } from '../../core/kit/shapes.js';
import { hasEnded, seatOf } from '../../core/play/match.js';
import type { CallOf, InputOf } from '../api/operation.js';
import { PlayerService } from '../identity/player.service.js';
import { checkCanReach } from '../matches/access.js';
import { GameRegistry } from '../matches/game-registry.js';
import { LobbyLimit } from '../matches/lobby-limit.js';
import { MatchCommands } from '../matches/match-commands.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import { type MatchRecord, membersOf } from '../matches/match-record.js';
import { type Committed, MatchWriter, type Plan } from '../matches/match-writer.js';
import type { MatchResult } from '../matches/match.shapes.js';
import { MatchStore } from '../matches/storage/match-store.js';
import type { Transaction } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { matchRematch } from './matchmaking.operations.js';
import { takeSeat } from './take-seat.js';

class AlreadyMade extends Error {}

@Injectable()
export class RematchService {
  constructor(
    private readonly store: MatchStore,
    private readonly commands: MatchCommands,
    private readonly lobbyLimit: LobbyLimit,
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
    private readonly games: GameRegistry,
    private readonly players: PlayerService,
  ) {}

  async join(
    input: InputOf<typeof matchRematch>,
    call: CallOf<typeof matchRematch>,
  ): Promise<MatchResult> {
    const { caller } = call;
    const player = await this.commands.joiningPlayer(caller, input.playerId);
    const old = await this.store.find(input.matchId);
    checkCanReach(old, caller);
    if (!hasEnded(old.state) || old.state.position === null) {
      throw new ApiError(
        'WRONG_STATUS',
        'only a match that was played and has ended has a rematch',
      );
    }
    if (seatOf(old.state, player) === undefined) {
      throw new ApiError('FORBIDDEN', 'only those who played may join the rematch');
    }
    const plan = takeSeat(player, input);
    const joined = old.rematchId
      ? await this.writer.execute(old.rematchId, plan, call)
      : await this.lobbyLimit.inTurn(caller, () => this.make(old, plan, call));
    return joined ? this.presenter.result(joined, caller) : this.join(input, call);
  }

  /** Undefined if another player made it first. */
  private async make(
    old: MatchRecord,
    plan: Plan,
    call: CallOf<typeof matchRematch>,
  ): Promise<Committed | undefined> {
    const { appId, visibility, advice, lobbySeconds, state } = old;
    const { diceSource, moveSeconds, missedTurns } = state.setup;
    const options = this.games.optionsOf(state.setup);
    const barred = await this.players.barredAmong(appId, membersOf(old));
    // Erasure finds a host's metadata by the matches that they host, so it goes when they do.
    const { hostId, metadata } =
      old.hostId !== null && barred.includes(old.hostId) ? { hostId: null, metadata: null } : old;
    const seats = [...state.seats.slice(1), ...state.seats.slice(0, 1)].filter(
      ({ player }) => !barred.includes(player),
    );
    if (seats.length < MIN_SEATS) {
      throw new ApiError('WRONG_STATUS', 'the others in this match can no longer play');
    }
    const id = newId();
    const order = {
      ...{ id, appId, visibility, hostId, advice, options, diceSource, moveSeconds, missedTurns },
      ...{ lobbySeconds, metadata },
      game: this.games.current(old.game),
      witnesses: old.witnessIds,
      players: seats.map(({ player }) => player),
    };
    const seatBotsFirst: Plan = async (draft) => {
      for (const { player, bot } of seats) {
        if (bot) await draft.do({ type: 'join', player, seedHash: null, bot });
      }
      await plan(draft);
    };
    const alongside = async (tx: Transaction): Promise<void> => {
      if (!(await this.store.linkRematch(tx, old.id, id))) throw new AlreadyMade();
    };
    const check = (): Promise<void> => this.lobbyLimit.check(call.caller, order);
    try {
      return await this.writer.create(order, { ...call, check, plan: seatBotsFirst, alongside });
    } catch (error) {
      if (error instanceof AlreadyMade) return undefined;
      throw error;
    }
  }
}
