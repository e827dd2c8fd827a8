// The queue's statements. All its times are the database's, so nodes' clocks need not agree.
import type { Webhook, WebhookDelivery } from '../generated/prisma/client.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { secondsToRetry } from './back-off.js';

export type NewDelivery = Pick<WebhookDelivery, 'id' | 'webhookId' | 'event' | 'body'>;
export type Lease = Pick<WebhookDelivery, 'id' | 'webhookId' | 'body' | 'attempts' | 'failures'> & {
  /** A backlog has held it up for longer than the back-off takes. */ isOverdue: boolean;
} & Pick<Webhook, 'url' | 'sealedSecret' | 'sealedOldSecret' | 'masterKeyId'>;
export type AttemptResult = Pick<WebhookDelivery, 'responseStatus' | 'error'> & {
  /** By the receiver's `Retry-After`. */
  askedSeconds?: number;
};

/** Longer than any attempt. If a node dies, another takes its deliveries after this. */
const LEASE_SECONDS = 30;
const GONE = 410;
const PRUNE_BATCH_SIZE = 5000;
const ANY_DUE = 'SELECT FROM "WebhookDelivery" WHERE "dueAt" <= now() ORDER BY "dueAt" LIMIT 1';

export async function enqueue(tx: Transaction, deliveries: NewDelivery[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "WebhookDelivery" (id, "webhookId", event, body, "dueAt", "queuedAt")
    SELECT *, now(), now() FROM json_to_recordset(${JSON.stringify(deliveries)}::json)
      AS given(id uuid, "webhookId" uuid, event text, body text)`;
}

export async function requeue(
  tx: Transaction,
  webhookId: string,
  id: string,
): Promise<WebhookDelivery | undefined> {
  const [delivery] = await tx.$queryRaw<WebhookDelivery[]>`
    UPDATE "WebhookDelivery" SET status = 'PENDING', failures = 0, "dueAt" = now(), "queuedAt" = now()
    WHERE id = ${id}::uuid AND "webhookId" = ${webhookId}::uuid
    RETURNING *`;
  return delivery;
}

/**
 * Takes each webhook's oldest due deliveries, up to `slots` less those that it has `inFlight`.
 * Going webhook by webhook, it never has to read past the backlog of a dead one.
 */
export async function leaseDue(
  db: Database,
  slots: number,
  inFlight: Record<string, number>,
): Promise<Lease[]> {
  if ((await db.hotQuery(ANY_DUE, [])).length === 0) return [];
  return db.$queryRaw<Lease[]>`
    WITH due AS MATERIALIZED (
      SELECT oldest.id, w.url, w."sealedSecret", w."masterKeyId",
        CASE WHEN w."oldSecretUntil" > now() THEN w."sealedOldSecret" END AS "sealedOldSecret"
      FROM "Webhook" w, LATERAL (
        SELECT id FROM "WebhookDelivery" WHERE "webhookId" = w.id AND "dueAt" <= now()
        ORDER BY "dueAt"
        LIMIT ${slots}::int - coalesce((${JSON.stringify(inFlight)}::jsonb ->> w.id::text)::int, 0)
        FOR UPDATE SKIP LOCKED
      ) oldest
    )
    UPDATE "WebhookDelivery" d
    SET attempts = d.attempts + 1, "lastAttemptAt" = now(),
      "dueAt" = now() + interval '1 second' * ${LEASE_SECONDS}::int
    FROM due WHERE d.id = due.id AND d.id = ANY(ARRAY(SELECT id FROM due))
    RETURNING d.id, d."webhookId", d.body, d.attempts, d.failures,
      due.url, due."sealedSecret", due."sealedOldSecret", due."masterKeyId",
      d.failures > 0 AND d."queuedAt" < now() - interval '2 days' AS "isOverdue"`;
}

export async function settle(db: Database, lease: Lease, outcome: AttemptResult): Promise<void> {
  if (outcome.responseStatus !== GONE) return record(db, lease, outcome);
  await db.$transaction(async (tx) => {
    const { webhookId } = lease;
    const { count } = await tx.webhook.updateMany({
      where: { id: webhookId, disabledAt: null },
      data: { disabledAt: new Date() },
    });
    if (count > 0) {
      await tx.webhookDelivery.updateMany({
        where: { webhookId, status: 'PENDING' },
        data: { status: 'FAILED', dueAt: null, error: 'the webhook was disabled by a 410' },
      });
    }
    await record(tx, lease, outcome);
  });
}

async function record(db: Transaction, lease: Lease, outcome: AttemptResult): Promise<void> {
  const isDelivered = outcome.error === null;
  const failures = lease.failures + (isDelivered ? 0 : 1);
  const isOver = isDelivered || lease.isOverdue || outcome.responseStatus === GONE;
  const wait = isOver ? undefined : secondsToRetry(failures, Math.random, outcome.askedSeconds);
  const status = isDelivered ? 'DELIVERED' : wait === undefined ? 'FAILED' : 'PENDING';
  // One that was given up while it was in flight is not brought back by its failure.
  await db.$executeRaw`
    UPDATE "WebhookDelivery"
    SET status = ${status}::"DeliveryStatus", failures = ${failures}::int,
      "dueAt" = now() + interval '1 second' * ${wait ?? null}::float8,
      "responseStatus" = ${outcome.responseStatus}::int, error = ${outcome.error}::text
    WHERE id = ${lease.id}::uuid AND attempts = ${lease.attempts}::int
      AND (status = 'PENDING' OR ${isOver}::bool)`;
}

/** Hands an attempt that this node broke off to any other, at no cost to the receiver. */
export async function release(db: Transaction, { id, attempts }: Lease): Promise<void> {
  await db.$executeRaw`
    UPDATE "WebhookDelivery" SET "dueAt" = now()
    WHERE id = ${id}::uuid AND attempts = ${attempts}::int AND status = 'PENDING'`;
}

/**
 * Removes old deliveries, and answers whether more are waiting. One that is still owed stays,
 * unless others to its receiver have been given up: a dead one's backlog would grow without end.
 */
export async function prune(db: Transaction): Promise<boolean> {
  const pruned = await db.$executeRaw`
    DELETE FROM "WebhookDelivery" WHERE id = ANY(ARRAY(
      SELECT id FROM "WebhookDelivery" d
      WHERE "queuedAt" < now() - interval '7 days'
        AND (status <> 'PENDING' OR EXISTS (
          SELECT FROM "WebhookDelivery" WHERE "webhookId" = d."webhookId" AND status = 'FAILED'))
      ORDER BY "queuedAt" LIMIT ${PRUNE_BATCH_SIZE} FOR UPDATE SKIP LOCKED))`;
  return pruned === PRUNE_BATCH_SIZE;
}
