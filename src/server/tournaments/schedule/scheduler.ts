import { type BeforeApplicationShutdown, Inject, Injectable } from '@nestjs/common';
import { Background } from '../../platform/background.js';
import { Clock } from '../../platform/clock.js';
import { Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import { KeyedQueue } from '../../platform/keyed-queue.js';
import { type Logger, LOGGER } from '../../platform/logger.js';
import { Timekeeper } from './timekeeper.js';

const POLL_MS = 250;
const MOST_AT_ONCE = 8;
/** If a node fails or dies with a tournament in hand, any node takes it up after this long. */
const LEASE_MS = 10_000;

const CLAIM = `
  UPDATE "Tournament" SET "dueAt" = $2::timestamptz
  WHERE id = ANY(ARRAY(
    SELECT id FROM "Tournament" WHERE "dueAt" <= $1::timestamptz AND id <> ALL($3::uuid[])
    ORDER BY "dueAt" LIMIT $4 FOR NO KEY UPDATE SKIP LOCKED))
  RETURNING id`;

/**
 * Finds the tournaments whose `dueAt` has come. Claiming one only saves other nodes the work: it is
 * the tournament's version that lets a round be seated once.
 */
@Injectable()
export class Scheduler implements BeforeApplicationShutdown {
  private readonly inHand = new Map<string, Promise<void>>();
  private readonly claims = new KeyedQueue();
  private isStopping = false;

  constructor(
    background: Background,
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly timekeeper: Timekeeper,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    background.every(POLL_MS, 'tournament schedules', () => this.poll());
  }

  /** Does all that is due, without waiting for a poll. */
  async catchUp(): Promise<void> {
    do await Promise.all(this.inHand.values());
    while ((await this.claimInTurn()) > 0 || this.inHand.size > 0);
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.inHand.values());
  }

  /** It does not wait for each, or one large round would hold up every other tournament. */
  private async poll(): Promise<boolean> {
    await this.claimInTurn();
    if (this.inHand.size < MOST_AT_ONCE) return false;
    await Promise.race(this.inHand.values());
    return true;
  }

  /** Or `catchUp` would miss a tournament that a poll has claimed and does not yet have in hand. */
  private claimInTurn(): Promise<number> {
    return this.claims.run('claim', () => this.claim());
  }

  private async claim(): Promise<number> {
    const room = MOST_AT_ONCE - this.inHand.size;
    if (this.isStopping || room <= 0) return 0;
    const now = this.clock.now();
    const times = [now, now + LEASE_MS].map((time) => new Date(time).toISOString());
    const due = await this.db.hotQuery<{ id: string }>(CLAIM, [
      ...times,
      [...this.inHand.keys()],
      room,
    ]);
    if (this.isStopping) return 0;
    for (const { id } of due) {
      this.inHand.set(
        id,
        this.attend(id).finally(() => this.inHand.delete(id)),
      );
    }
    return due.length;
  }

  private async attend(id: string): Promise<void> {
    try {
      const { record, dueAt } = await this.timekeeper.attend(id);
      // A change that came in meanwhile has made it due again, and that must stand.
      await this.db.tournament.updateMany({
        where: { id, version: record.version },
        data: { dueAt },
      });
    } catch (err) {
      if (err instanceof ApiError && err.code === 'NOT_FOUND') return;
      this.logger.warn(
        { err, tournament: id },
        "a tournament's schedule failed and will be retried",
      );
    }
  }
}
