import { Injectable } from '@nestjs/common';
import { MIN_SEATS } from '../../core/kit/shapes.js';
import { resolveOptions } from '../../core/play/setup.js';
import type { CallOf, InputOf } from '../api/operation.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchCommands } from '../matches/match-commands.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import {
  type Committed,
  MatchWriter,
  type Plan,
  type WriteOptions,
} from '../matches/match-writer.js';
import type { MatchResult } from '../matches/match.shapes.js';
import type { MatchOrder } from '../matches/new-match.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Witnessing } from '../matches/witnessing.js';
import { accepted, ApiError } from '../platform/errors.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { matchQuickJoin } from './matchmaking.operations.js';
import { takeSeat } from './take-seat.js';

const QUICK = { visibility: 'PUBLIC', moveSeconds: 60, advice: false } as const;
/** Each miss means that another node filled or opened the lobby first. */
const MAX_MISSES = 50;

/** Only one lobby of a kind is ever open, since `lobbyKey` is unique: strangers cannot miss each other. */
@Injectable()
export class QuickMatchService {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: MatchStore,
    private readonly commands: MatchCommands,
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
    private readonly games: GameRegistry,
    private readonly witnessing: Witnessing,
  ) {}

  async join(
    {
      game: gameId,
      preset,
      seatCount = MIN_SEATS,
      playerId,
      ...given
    }: InputOf<typeof matchQuickJoin>,
    call: CallOf<typeof matchQuickJoin>,
  ): Promise<MatchResult> {
    const { caller } = call;
    const game = this.games.current(gameId);
    accepted(resolveOptions(game, preset));
    const plan = takeSeat(await this.commands.joiningPlayer(caller, playerId), given);
    const { appId } = caller;
    // In the key, so that nobody joins a lobby that was opened before the app chose its witnesses.
    const witnesses = await this.witnessing.choose(appId);
    const lobbyKey = [appId, game.id, preset, seatCount, ...witnesses].join('/');
    const order = { ...QUICK, appId, game, preset, seatCount, witnesses, lobbyKey };
    const committed = await this.queue.run(lobbyKey, () => this.joinOrOpen(order, plan, call));
    return this.presenter.result(committed, caller);
  }

  private async joinOrOpen(
    order: MatchOrder & { lobbyKey: string },
    plan: Plan,
    options: WriteOptions,
  ): Promise<Committed> {
    for (let miss = 0; miss < MAX_MISSES; miss++) {
      const lobby = await this.store.lobbyWithKey(order.lobbyKey);
      const committed = lobby
        ? await this.writer.execute(lobby, plan, options).catch(unlessTooLate)
        : await this.writer.create(order, { ...options, plan });
      if (committed) return committed;
    }
    throw new ApiError('UNAVAILABLE', 'lobbies are filling too fast; try again');
  }
}

function unlessTooLate(error: unknown): undefined {
  if (error instanceof ApiError && ['MATCH_FULL', 'WRONG_STATUS'].includes(error.code)) return;
  throw error;
}
