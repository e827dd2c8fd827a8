import { Injectable } from '@nestjs/common';
import type { Actor } from '../../core/log/entry.shapes.js';
import { type Command, type MatchState, seatOf } from '../../core/play/match.js';
import type { QueueSeat as SeatRow } from '../generated/prisma/client.js';
import type { Draft } from '../matches/draft.js';
import type { MatchRecord } from '../matches/match-record.js';
import { MatchWriter, type Plan } from '../matches/match-writer.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Clock } from '../platform/clock.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { Presence } from '../presence/presence.js';
import { SeasonRatings } from '../ratings/season-ratings.js';
import type { Lobby } from './pairing.js';
import { findQueue, seasonOf, type StoredQueue } from './queue-rows.js';

/** A player may be away for as long as a move may take, but always for this long. */
export const LEAST_AWAY_MS = 30_000;
/** So that asking every second does not write every second. */
const NOTE_SEEN_EVERY_MS = 5000;

const WAITING = `SELECT * FROM "QueueSeat" WHERE "isWaiting" AND ($1::uuid IS NULL OR "queueId" = $1)
  ORDER BY "joinedAt"`;

export type OpenLobby = Lobby<SeatRow> & { record: MatchRecord };

/** A decision was made from a lobby or a seat that has changed since. Nothing was written. */
export class Outdated extends Error {}

export function unlessOutdated(error: unknown): undefined {
  if (!(error instanceof Outdated)) throw error;
}

export function checkUnchanged({ match }: Draft, { record }: OpenLobby): void {
  if (match.head.hash !== record.state.head.hash) throw new Outdated();
}

export function waitsIn(match: MatchState, playerId: string): boolean {
  return match.status === 'LOBBY' && seatOf(match, playerId) !== undefined;
}

/** Nobody would ever be sent to a lobby that is left empty. */
export function exitFrom({ seats }: MatchState, player: string, by: Actor): Command {
  if (seats.length === 1) return { type: 'void', by: 'APP' };
  return { type: 'leave', player, reason: 'RESIGNED', by };
}

/**
 * Those who wait in queues. Each sits in an ordinary lobby, and can leave it in ordinary ways, so a
 * row here counts only while the lobby's log agrees with it.
 */
@Injectable()
export class WaitingRoom {
  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
    private readonly writer: MatchWriter,
    private readonly ratings: SeasonRatings,
    private readonly presence: Presence,
    private readonly clock: Clock,
  ) {}

  /** The player's row, and its match as it was at one moment with it. */
  async seatOf(
    queueId: string,
    playerId: string,
  ): Promise<{ seat: SeatRow; record: MatchRecord } | undefined> {
    const read = (): Promise<SeatRow | null> =>
      this.db.queueSeat.findFirst({ where: { queueId, playerId } });
    for (let seat = await read(); seat;) {
      const record = await this.store.find(seat.matchId);
      const again = waitsIn(record.state, playerId) ? seat : await read();
      if (again?.matchId === seat.matchId) return { seat, record };
      seat = again;
    }
    return undefined;
  }

  /** The lobbies in which players wait, and the rows that no longer hold. Default: of all queues. */
  async survey(queueId?: string): Promise<{ lobbies: OpenLobby[]; gone: SeatRow[] }> {
    const seats = await this.db.plainQuery<SeatRow>(WAITING, [queueId ?? null]);
    const gone: SeatRow[] = [];
    if (seats.length === 0) return { lobbies: [], gone };
    const records = await this.store.findReadable(seats.map(({ matchId }) => matchId));
    const lobbies = new Map<string, OpenLobby>(
      records.map((record) => [record.id, { id: record.id, record, waiters: [] }]),
    );
    for (const seat of seats) {
      const lobby = lobbies.get(seat.matchId);
      if (lobby && waitsIn(lobby.record.state, seat.playerId)) lobby.waiters.push(seat);
      else if (lobby) gone.push(seat);
    }
    return { lobbies: [...lobbies.values()].filter(({ waiters }) => waiters.length > 0), gone };
  }

  isAway({ playerId, seenAt }: SeatRow, { moveSeconds }: StoredQueue): boolean {
    const awayMs = this.clock.now() - seenAt.getTime();
    return (
      awayMs > Math.max(LEAST_AWAY_MS, moveSeconds * 1000) && !this.presence.isOnline(playerId)
    );
  }

  /** Those that nobody has gone away from. */
  attended(lobbies: OpenLobby[], queue: StoredQueue): OpenLobby[] {
    return lobbies.filter(({ waiters }) => !waiters.some((seat) => this.isAway(seat, queue)));
  }

  async noteSeen({ queueId, playerId, seenAt }: SeatRow): Promise<void> {
    const now = this.clock.date();
    if (now.getTime() - seenAt.getTime() < NOTE_SEEN_EVERY_MS) return;
    await this.db.queueSeat.updateMany({ where: { queueId, playerId }, data: { seenAt: now } });
  }

  /** Goes with the player's `joined`, and fails if their row no longer names `previousMatchId`. */
  async noteSeated(
    tx: Transaction,
    queue: StoredQueue,
    seat: SeatRow,
    previousMatchId?: string,
  ): Promise<void> {
    const { queueId, playerId, matchId } = seat;
    const where = { queueId, playerId, matchId: previousMatchId };
    const { count } = previousMatchId
      ? await tx.queueSeat.updateMany({ where, data: seat })
      : await tx.queueSeat.createMany({ data: seat, skipDuplicates: true });
    if (count === 0) throw new Outdated();
    if (!queue.rated) return;
    // The last to sit down starts the match, and so settles its season.
    const season = seasonOf(await findQueue(tx, queue.appId, queueId));
    await this.ratings.countIn(tx, season.id, matchId);
  }

  /** Does nothing unless the player still waits in that lobby. */
  async dismiss({ queueId, playerId, matchId, joinedAt }: SeatRow, by: Actor): Promise<void> {
    const plan: Plan = async (draft) => {
      if (!waitsIn(draft.match, playerId)) throw new Outdated();
      await draft.do(exitFrom(draft.match, playerId, by));
    };
    const alongside = async (tx: Transaction): Promise<void> => {
      const where = { queueId, playerId, matchId, joinedAt };
      const { count } = await tx.queueSeat.updateMany({ where, data: { isWaiting: false } });
      if (count === 0) throw new Outdated();
    };
    await this.writer.execute(matchId, plan, { alongside }).catch(unlessOutdated);
  }

  /** For rows whose match has started, or whose player left it in some other way. */
  async forget(gone: SeatRow[]): Promise<void> {
    if (gone.length === 0) return;
    const isDeserted = ({ status, seats }: MatchState): boolean =>
      status === 'LOBBY' && seats.length === 0;
    const close: Plan = async (draft) => {
      if (isDeserted(draft.match)) await draft.do({ type: 'void', by: 'APP' });
    };
    for (const { id, state } of await this.store.findReadable(gone.map(({ matchId }) => matchId))) {
      if (isDeserted(state)) await this.writer.execute(id, close);
    }
    await this.db.$executeRaw`
      UPDATE "QueueSeat" s SET "isWaiting" = false
      FROM json_populate_recordset(NULL::"QueueSeat", ${JSON.stringify(gone)}::json) g
      WHERE (s."playerId", s."queueId", s."matchId", s."joinedAt") =
        (g."playerId", g."queueId", g."matchId", g."joinedAt")`;
  }
}
