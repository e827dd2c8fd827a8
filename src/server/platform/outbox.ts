import { Inject, Injectable } from '@nestjs/common';
import { Background } from './background.js';
import { Database, type Transaction } from './database/database.js';
import { isOutage } from './database/outage.js';
import { type Logger, LOGGER } from './logger.js';

/** `match.ended` covers finished and void matches, and `match.forfeited` a forfeit taken back too. */
export type Topic =
  | 'match.invited'
  | 'match.started'
  | 'match.turn'
  | 'match.deadline_near'
  | 'match.ended'
  | 'match.witnessed_end'
  | 'match.ruled'
  | 'match.forfeited'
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
 * Runs in the transaction that marks the events as handled, so its writes happen exactly once.
 * Nodes and retries can reorder events: read what is true now rather than relying on their order.
 */
type Handler = (tx: Transaction, events: OutboxEvent[]) => Promise<void>;

interface Subscriber {
  name: string;
  topics: Topic[];
  handle: Handler;
}

type StoredEvent = OutboxEvent & { handledBy: string[] };

const POLL_MS = 200;
const BATCH_SIZE = 100;
const DUE = `SELECT id FROM "OutboxEvent" WHERE "dueAt" <= now() ORDER BY "dueAt", id LIMIT ${BATCH_SIZE}`;

/** How one module hears of what another committed, without the other knowing of it. */
@Injectable()
export class Outbox {
  private readonly subscribers: Subscriber[] = [];

  constructor(
    private readonly db: Database,
    @Inject(LOGGER) private readonly logger: Logger,
    background: Background,
  ) {
    background.every(POLL_MS, 'outbox', () => this.dispatchDue());
  }

  /** The name is stored with events that others have yet to handle, so it must not change. */
  subscribe(name: string, topics: Topic[], handle: Handler): void {
    if (this.subscribers.some((other) => other.name === name)) {
      throw new Error(`the outbox already has a subscriber called ${name}`);
    }
    this.subscribers.push({ name, topics, handle });
  }

  async announce(tx: Transaction, ...announcements: Announcement[]): Promise<void> {
    if (announcements.length > 0) await tx.outboxEvent.createMany({ data: announcements });
  }

  /** Dispatches all that is due, without waiting for a poll. */
  async catchUp(): Promise<void> {
    while (await this.dispatchDue());
  }

  /** Returns once every subscriber has had its try at the subject's events, on whichever node. */
  async flush(subjectId: string): Promise<void> {
    const events = await this.db.outboxEvent.findMany({
      where: { subjectId },
      select: { id: true },
    });
    await this.dispatchApart(events.map(({ id }) => id));
  }

  private async dispatchDue(): Promise<boolean> {
    const due = await this.db.hotQuery<{ id: string }>(DUE, []);
    const ids = due.map(({ id }) => BigInt(id));
    if (ids.length === 0) return false;
    try {
      return (await this.dispatchTogether(ids)) === BATCH_SIZE;
    } catch (error) {
      if (isOutage(error)) throw error;
      await this.dispatchApart(ids);
      return ids.length === BATCH_SIZE;
    }
  }

  /** The usual way: one transaction for all events and all subscribers. */
  private dispatchTogether(ids: bigint[]): Promise<number> {
    return this.db.$transaction(async (tx) => {
      const events = await tx.$queryRaw<StoredEvent[]>`
        DELETE FROM "OutboxEvent"
        WHERE id IN (SELECT id FROM "OutboxEvent" WHERE id = ANY(${ids}) FOR UPDATE SKIP LOCKED)
        RETURNING id, topic, "appId", "subjectId", details, "createdAt", "handledBy"`;
      for (const { name, topics, handle } of this.subscribers) {
        const owed = events.filter((e) => topics.includes(e.topic) && !e.handledBy.includes(name));
        if (owed.length > 0) await handle(tx, inOrder(owed));
      }
      return events.length;
    });
  }

  /** A transaction for each subscriber, so that one that fails holds up no other. */
  private async dispatchApart(ids: bigint[]): Promise<void> {
    if (ids.length === 0) return;
    const failed: bigint[] = [];
    for (const subscriber of this.subscribers)
      failed.push(...(await this.deliver(subscriber, ids)));
    const done = ids.filter((id) => !failed.includes(id));
    await this.db.$executeRaw`
      WITH locked AS (SELECT id FROM "OutboxEvent" WHERE id = ANY(${ids}) ORDER BY id FOR UPDATE),
      done AS (DELETE FROM "OutboxEvent" WHERE id IN (TABLE locked) AND id = ANY(${done}::bigint[]))
      UPDATE "OutboxEvent"
      SET attempts = attempts + 1, "dueAt" = now() + interval '1 second' * 2 ^ least(attempts, 10)
      WHERE id IN (TABLE locked) AND id = ANY(${failed}::bigint[])`;
  }

  /** Answers with the events that the subscriber failed on. */
  private async deliver(subscriber: Subscriber, ids: bigint[]): Promise<bigint[]> {
    const { name, topics, handle } = subscriber;
    try {
      await this.db.$transaction(async (tx) => {
        const owed = await tx.$queryRaw<OutboxEvent[]>`
          UPDATE "OutboxEvent" SET "handledBy" = "handledBy" || ${name}::text
          WHERE id IN (
            SELECT id FROM "OutboxEvent"
            WHERE id = ANY(${ids}) AND topic = ANY(${topics}) AND ${name} <> ALL("handledBy")
            ORDER BY id FOR UPDATE)
          RETURNING id, topic, "appId", "subjectId", details, "createdAt"`;
        if (owed.length > 0) await handle(tx, inOrder(owed));
      });
      return [];
    } catch (err) {
      if (isOutage(err)) throw err;
      if (ids.length === 1) {
        const about = { err, event: String(ids[0]), subscriber: name };
        this.logger.error(about, 'an outbox event failed and will be retried');
        return ids;
      }
      // Singly, so that one bad event holds up no other.
      const failed: bigint[] = [];
      for (const id of ids) failed.push(...(await this.deliver(subscriber, [id])));
      return failed;
    }
  }
}

function inOrder(events: OutboxEvent[]): OutboxEvent[] {
  return events.toSorted((a, b) => Number(a.id - b.id));
}
