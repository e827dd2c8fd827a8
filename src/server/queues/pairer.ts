import { Injectable } from '@nestjs/common';
import type { Seat } from '../../core/play/match.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchWriter, type Plan } from '../matches/match-writer.js';
import { Background } from '../platform/background.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { Presence } from '../presence/presence.js';
import { nextMove } from './pairing.js';
import { type StoredQueue, WITH_SEASONS } from './queue-rows.js';
import {
  checkUnchanged,
  exitFrom,
  LEAST_AWAY_MS,
  type OpenLobby,
  Outdated,
  unlessOutdated,
  WaitingRoom,
} from './waiting-room.js';

const PAIR_EVERY_MS = 1000;

/**
 * Brings together those who have waited, and takes out those who have gone. Every node does, and
 * when two decide the same, the commit of one loses.
 */
@Injectable()
export class Pairer {
  /** Since when this node has reached the database. Before that, nobody could show they were here. */
  private servingSince?: number;

  constructor(
    private readonly db: Database,
    private readonly room: WaitingRoom,
    private readonly writer: MatchWriter,
    private readonly games: GameRegistry,
    private readonly presence: Presence,
    private readonly clock: Clock,
    background: Background,
  ) {
    background.every(PAIR_EVERY_MS, 'queue pairing', () => this.pairAll());
  }

  /** True if somebody was moved, since more may then be. */
  private async pairAll(): Promise<boolean> {
    const { lobbies, gone } = await this.room.survey().catch((error: unknown) => {
      this.servingSince = undefined;
      throw error;
    });
    this.servingSince ??= this.clock.now();
    const failures: unknown[] = [];
    const note = (error: unknown): void => void failures.push(error);
    await this.room.forget(gone).catch(note);

    let hasMoved = false;
    for (const [queue, own] of await this.byQueue(lobbies)) {
      if (await this.pair(queue, own).catch(note)) hasMoved = true;
    }
    // Only now, so that one queue's fault holds up no other.
    if (failures.length > 0) throw failures[0];
    return hasMoved;
  }

  /** Leaves out the queues of games that this node lacks. */
  private async byQueue(lobbies: OpenLobby[]): Promise<[StoredQueue, OpenLobby[]][]> {
    const grouped = new Map<string, OpenLobby[]>();
    for (const lobby of lobbies) {
      const { queueId, game } = lobby.record;
      if (!queueId || !this.games.find(game)) continue;
      grouped.set(queueId, [...(grouped.get(queueId) ?? []), lobby]);
    }
    if (grouped.size === 0) return [];
    const where = { id: { in: [...grouped.keys()] } };
    const queues = await this.db.queue.findMany({ where, include: WITH_SEASONS });
    return queues.map((queue) => [queue, grouped.get(queue.id) ?? []]);
  }

  private async pair(queue: StoredQueue, lobbies: OpenLobby[]): Promise<boolean> {
    const now = this.clock.now();
    const allHadTime = now - (this.servingSince ?? now) >= LEAST_AWAY_MS;
    for (const seat of lobbies.flatMap(({ waiters }) => waiters)) {
      const isGone = allHadTime && this.room.isAway(seat, queue);
      if (queue.closedAt || isGone) await this.room.dismiss(seat, 'APP');
      else if (this.presence.isOnline(seat.playerId)) await this.room.noteSeen(seat);
    }
    const move = !queue.closedAt && nextMove(this.room.attended(lobbies, queue), now);
    return move ? (await this.move(queue, move).catch(unlessOutdated)) === true : false;
  }

  /** Both logs and the player's row change in one commit. The seed and the key go with them. */
  private async move(
    queue: StoredQueue,
    { player: seat, from, to }: NonNullable<ReturnType<typeof nextMove<OpenLobby>>>,
  ): Promise<true> {
    const { record } = from;
    const seated = record.state.seats.find(({ player }) => player === seat.playerId) as Seat;
    const { player, seedHash, key } = seated;
    const leave = await this.writer.prepare([
      { record, plan: (draft) => draft.do(exitFrom(record.state, player, 'APP')) },
    ]);
    const plan: Plan = async (draft) => {
      checkUnchanged(draft, to);
      await draft.do({ type: 'join', player, seedHash, bot: null, key });
    };
    const alongside = async (tx: Transaction): Promise<void> => {
      if (!(await leave(tx))) throw new Outdated();
      await this.room.noteSeated(tx, queue, { ...seat, matchId: to.id }, from.id);
    };
    await this.writer.execute(to.id, plan, { alongside });
    return true;
  }
}
