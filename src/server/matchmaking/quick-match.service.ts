import { Injectable } from '@nestjs/common';
import { Api } from '../api/api.js';
import type { CallOf, InputOf } from '../api/operation.js';
import { resolveOptions } from '../../core/play/setup.js';
import { MIN_SEATS } from '../../core/kit/shapes.js';
import { findGame } from '../../games/catalogue.js';
import { MatchCommands } from '../matches/match-commands.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import {
  MatchWriter,
  type Committed,
  type Plan,
  type WriteOptions,
} from '../matches/match-writer.js';
import type { MatchResult } from '../matches/match.shapes.js';
import type { MatchOrder } from '../matches/new-match.js';
import { Database } from '../platform/database/database.js';
import { accepted, ApiError, notFound } from '../platform/errors.js';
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
    api: Api,
    private readonly db: Database,
    private readonly commands: MatchCommands,
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
  ) {
    api.serve(matchQuickJoin, (input, call) => this.join(input, call));
  }

  private async join(
    { game: gameId, preset, seatCount = MIN_SEATS, seed, playerId }: InputOf<typeof matchQuickJoin>,
    { caller, retryKey }: CallOf<typeof matchQuickJoin>,
  ): Promise<MatchResult> {
    const game = findGame(gameId);
    if (!game) throw notFound('game', gameId);
    accepted(resolveOptions(game, preset));
    const plan = takeSeat(await this.commands.joiningPlayer(caller, playerId), seed);
    const { appId } = caller;
    const lobbyKey = [appId, game.id, preset, seatCount].join('/');
    const order = { ...QUICK, appId, game, preset, seatCount, lobbyKey };
    const committed = await this.queue.run(lobbyKey, () =>
      this.joinOrOpen(order, plan, { retryKey }),
    );
    return this.presenter.result(committed, caller);
  }

  private async joinOrOpen(
    order: MatchOrder,
    plan: Plan,
    options: WriteOptions,
  ): Promise<Committed> {
    const where = { lobbyKey: order.lobbyKey };
    for (let miss = 0; miss < MAX_MISSES; miss++) {
      const lobby = await this.db.match.findFirst({ where, select: { id: true } });
      const committed = lobby
        ? await this.writer.execute(lobby.id, plan, options).catch(unlessTooLate)
        : await this.writer.create(order, plan, options);
      if (committed) return committed;
    }
    throw new ApiError('UNAVAILABLE', 'lobbies are filling too fast; try again');
  }
}

function unlessTooLate(error: unknown): undefined {
  if (error instanceof ApiError && ['MATCH_FULL', 'WRONG_STATUS'].includes(error.code)) return;
  throw error;
}
