import { Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import { seatOf } from '../../core/play/match.js';
import type { Caller } from '../api/caller.js';
import type { Call, InputOf } from '../api/operation.js';
import type { QueueSeat as SeatRow } from '../generated/prisma/client.js';
import { PlayerService } from '../identity/player.service.js';
import { playerBehind } from '../matches/access.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchCommands } from '../matches/match-commands.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { MatchRecord } from '../matches/match-record.js';
import { type Committed, MatchWriter, type Plan } from '../matches/match-writer.js';
import type { MatchResult } from '../matches/match.shapes.js';
import type { MatchOrder } from '../matches/new-match.js';
import { takeSeat } from '../matchmaking/take-seat.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { SeasonRatings } from '../ratings/season-ratings.js';
import { bestLobby } from './pairing.js';
import { checkIsOpen, findQueue, type StoredQueue, witnessesOf } from './queue-rows.js';
import type * as operations from './queue.operations.js';
import type { QueueSeat } from './queue.shapes.js';
import { checkUnchanged, Outdated, unlessOutdated, WaitingRoom, waitsIn } from './waiting-room.js';

type PlayerCall = Call<'ADMIN' | 'PLAYER'>;
type SeatInput = InputOf<typeof operations.queueSeat>;

/** Each miss means that another node changed the lobby first. */
const MAX_MISSES = 50;

/** Joins and leaves queues. A seed goes straight into a lobby's log, as in a quick match. */
@Injectable()
export class QueueSeatService {
  private readonly turns = new KeyedQueue();

  constructor(
    private readonly db: Database,
    private readonly room: WaitingRoom,
    private readonly commands: MatchCommands,
    private readonly writer: MatchWriter,
    private readonly presenter: MatchPresenter,
    private readonly games: GameRegistry,
    private readonly players: PlayerService,
    private readonly ratings: SeasonRatings,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  async join(input: InputOf<typeof operations.queueJoin>, call: PlayerCall): Promise<MatchResult> {
    const { caller } = call;
    const queue = await findQueue(this.db, caller.appId, input.queueId);
    const playerId = await this.commands.joiningPlayer(caller, input.playerId);
    if (!(await this.isRetry(call))) await this.checkMayJoin(queue, playerId);
    const seasonIds = queue.seasons.map(({ id }) => id);
    const rating = await this.ratings.ratingOf(playerId, seasonIds, queue.game);
    const plan = takeSeat(playerId, input);
    const committed = await this.turns.run(queue.id, async () => {
      for (let miss = 0; miss < MAX_MISSES; miss++) {
        const seated = await this.sit(queue, { playerId, rating }, plan, call).catch(
          unlessOutdated,
        );
        if (seated) return seated;
      }
      throw new ApiError('UNAVAILABLE', 'lobbies are filling too fast; try again');
    });
    return this.presenter.result(committed, caller);
  }

  async find(input: SeatInput, { caller }: PlayerCall): Promise<QueueSeat> {
    const playerId = await this.playerIn(input, caller);
    const found = await this.room.seatOf(input.queueId, playerId);
    if (found && waitsIn(found.record.state, playerId)) await this.room.noteSeen(found.seat);
    return this.show(found?.record, playerId, caller);
  }

  /** A retry only tells how things stand, for the player may have joined again since. */
  async leave(input: SeatInput, call: PlayerCall): Promise<QueueSeat> {
    const { caller, retryKey } = call;
    const playerId = await this.playerIn(input, caller);
    const isRetry = await this.isRetry(call);
    let found = await this.room.seatOf(input.queueId, playerId);
    // They may be moved to another lobby meanwhile.
    while (!isRetry && found && waitsIn(found.record.state, playerId)) {
      await this.room.dismiss(found.seat, caller.role === 'PLAYER' ? 'PLAYER' : 'APP');
      found = await this.room.seatOf(input.queueId, playerId);
    }
    if (retryKey) await this.idempotency.once(retryKey, () => Promise.resolve(null));
    return this.show(found?.record, playerId, caller);
  }

  private async checkMayJoin(queue: StoredQueue, playerId: string): Promise<void> {
    checkIsOpen(queue);
    if (!queue.guests && (await this.players.isGuest(queue.appId, playerId))) {
      throw new ApiError('FORBIDDEN', 'this queue takes no guests; sign in with an account first');
    }
  }

  /** Asking again is harmless: a player who waits already is shown their lobby. */
  private async sit(
    queue: StoredQueue,
    player: Pick<SeatRow, 'playerId' | 'rating'>,
    plan: Plan,
    call: PlayerCall,
  ): Promise<Committed | undefined> {
    const { playerId } = player;
    const previous = await this.room.seatOf(queue.id, playerId);
    if (previous && waitsIn(previous.record.state, playerId)) {
      await this.room.noteSeen(previous.seat);
      const stay: Plan = ({ match }) =>
        hasSeatIn(match, playerId) ? Promise.resolve() : Promise.reject(new Outdated());
      return this.writer.execute(previous.record.id, stay, call);
    }

    const now = this.clock.date();
    const waiter = { ...player, queueId: queue.id, isWaiting: true, joinedAt: now, seenAt: now };
    const { lobbies } = await this.room.survey(queue.id);
    const lobby = bestLobby(waiter, this.room.attended(lobbies, queue), now.getTime());
    const matchId = lobby?.id ?? newId();
    const alongside = (tx: Transaction): Promise<void> =>
      this.room.noteSeated(tx, queue, { ...waiter, matchId }, previous?.record.id);
    if (!lobby)
      return this.writer.create(this.orderOf(queue, matchId), { ...call, plan, alongside });
    const joinIfUnchanged: Plan = async (draft) => {
      checkUnchanged(draft, lobby);
      await plan(draft);
    };
    return this.writer.execute(matchId, joinIfUnchanged, { ...call, alongside });
  }

  /** Private, or anybody could pick an opponent by joining the lobby itself. */
  private orderOf(queue: StoredQueue, id: string): MatchOrder {
    const { appId, seatCount, moveSeconds } = queue;
    return {
      ...{ id, appId, seatCount, moveSeconds, queueId: queue.id },
      game: this.games.current(queue.game),
      options: queue.options as object,
      witnesses: witnessesOf(queue),
      visibility: 'PRIVATE',
      advice: !queue.rated,
    };
  }

  private async isRetry({ retryKey }: PlayerCall): Promise<boolean> {
    return retryKey !== undefined && (await this.idempotency.find(retryKey)) !== undefined;
  }

  private async playerIn(input: SeatInput, caller: PlayerCall['caller']): Promise<string> {
    await findQueue(this.db, caller.appId, input.queueId);
    const playerId = playerBehind(caller, input.playerId);
    if (playerId === undefined) {
      throw new ApiError('VALIDATION_FAILED', 'playerId: a secret key must name the player');
    }
    if (caller.role === 'ADMIN') await this.players.find(caller.appId, playerId);
    return playerId;
  }

  private async show(
    record: MatchRecord | undefined,
    playerId: string,
    caller: Caller,
  ): Promise<QueueSeat> {
    if (!record || !hasSeatIn(record.state, playerId)) return { status: 'OUT', match: null };
    const status = record.state.status === 'LOBBY' ? 'WAITING' : 'MATCHED';
    return { status, match: await this.presenter.view(record, caller) };
  }
}

/** A lobby that was voided still lists those who sat in it. */
function hasSeatIn(match: MatchRecord['state'], playerId: string): boolean {
  const isCalledOff = match.status === 'VOID' && match.position === null;
  return !isCalledOff && seatOf(match, playerId) !== undefined;
}
