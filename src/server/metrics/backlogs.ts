import type { Database } from '../platform/database/database.js';

export interface Backlog {
  queue: string;
  size: number;
  /** How long the oldest has been due. */
  seconds: number;
}

/** Work that is due and that no node has taken, over all nodes. Each count reads one index range. */
export function readBacklogs(db: Database): Promise<Backlog[]> {
  return db.$queryRaw<Backlog[]>`
    SELECT queue, size::int, coalesce(extract(epoch FROM now() - oldest), 0)::float8 AS seconds
    FROM (
      SELECT 'outbox', count(*), min("dueAt") FROM "OutboxEvent" WHERE "dueAt" <= now()
      UNION ALL
      SELECT 'webhooks', count(*), min("dueAt") FROM "WebhookDelivery" WHERE "dueAt" <= now()
      UNION ALL
      SELECT 'matches', count(*), min("dueAt") FROM "Match" WHERE "dueAt" <= now()
      UNION ALL
      SELECT 'outbox_retries', count(*), NULL FROM "OutboxEvent" WHERE "dueAt" > now() AND attempts > 0
      UNION ALL
      SELECT 'webhook_retries', count(*), NULL FROM "WebhookDelivery" WHERE "dueAt" > now() AND failures > 0
    ) AS backlog (queue, size, oldest)`;
}
