import { Inject, Injectable } from '@nestjs/common';
import { Background } from './background.js';
import { Database, type Transaction } from './database/database.js';
import { isOutage } from './database/outage.js';
import { type Logger, LOGGER } from './logger.js';

/** `match.ended` covers finished and void matches. */
export type Topic =
  | 'match.started'
  | 'match.ended'
  | 'match.ruled'
  | 'player.erased'
  | 'dispute.opened'
  | 'dispute.ruled'
  | 'tournament.round_seated'
  | 'tournament.finished';

export interface Announcement {
  topic: Topic;
  appId: string;
  subjectId: string;
  details?: Record<string, string | number | boolean | null>;
}

export interface OutboxEvent extends Required<Announcement> {
  id: bigint;
  createdAt: Date;
}

/**
 * Runs in the transaction that deletes the events, so its writes happen exactly once. Nodes and
 * retries can reorder events: read what is true now rather than relying on their order.
 */
type Subscriber = (tx: Transaction, events: OutboxEvent[]) => Promise<void>;

const POLL_MS = 200;
const BATCH_SIZE = 100;
const DUE = `SELECT id FROM "OutboxEvent" WHERE "dueAt" <= now() ORDER BY "dueAt", id LIMIT ${BATCH_SIZE}`;

/** How one module hears of what another committed, without the other knowing of it. */
@Injectable()
export class Outbox {
  private readonly subscribers: { topics: Topic[]; subscriber: Subscriber }[] = [];

  constructor(
    private readonly db: Database,
    @Inject(LOGGER) private readonly logger: Logger,
    background: Background,
  ) {
    background.every(POLL_MS, 'outbox', () => this.dispatchDue());
  }

  subscribe(topics: Topic[], subscriber: Subscriber): void {
    this.subscribers.push({ topics, subscriber });
  }

  async announce(tx: Transaction, announcement: Announcement): Promise<void> {
    await tx.outboxEvent.createMany({ data: announcement });
  }

  /** Dispatches all that is due, without waiting for a poll. */
  async catchUp(): Promise<void> {
    while (await this.dispatchDue());
  }

  private async dispatchDue(): Promise<boolean> {
    const due = await this.db.hotQuery<{ id: string }>(DUE, []);
    const ids = due.map(({ id }) => BigInt(id));
    if (ids.length === 0) return false;
    try {
      return (await this.dispatch(ids)) === BATCH_SIZE;
    } catch (error) {
      if (isOutage(error)) throw error;
      // Singly, so that one bad event holds up no other.
      for (const id of ids) await this.dispatch([id]).catch((err) => this.postpone(id, err));
      return false;
    }
  }

  private dispatch(ids: bigint[]): Promise<number> {
    return this.db.$transaction(async (tx) => {
      const events = await tx.$queryRaw<OutboxEvent[]>`
        DELETE FROM "OutboxEvent"
        WHERE id IN (SELECT id FROM "OutboxEvent" WHERE id = ANY(${ids}) FOR UPDATE SKIP LOCKED)
        RETURNING id, topic, "appId", "subjectId", details, "createdAt"`;
      events.sort((a, b) => Number(a.id - b.id));
      for (const { topics, subscriber } of this.subscribers) {
        const wanted = events.filter(({ topic }) => topics.includes(topic));
        if (wanted.length > 0) await subscriber(tx, wanted);
      }
      return events.length;
    });
  }

  private async postpone(id: bigint, err: unknown): Promise<void> {
    this.logger.error({ err, event: String(id) }, 'an outbox event failed and will be retried');
    await this.db.$executeRaw`
      UPDATE "OutboxEvent"
      SET attempts = attempts + 1, "dueAt" = now() + interval '1 second' * 2 ^ least(attempts, 10)
      WHERE id = ${id}`;
  }
}
