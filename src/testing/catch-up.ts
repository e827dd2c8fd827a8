import type { INestApplication } from '@nestjs/common';
import { Dispatcher } from '../server/bots/dispatcher.js';
import { Database } from '../server/platform/database/database.js';
import { Outbox } from '../server/platform/outbox.js';
import { Scheduler } from '../server/tournaments/schedule/scheduler.js';

const ANY_EVENT_DUE = 'SELECT 1 FROM "OutboxEvent" WHERE "dueAt" <= now() LIMIT 1';

/** Has these nodes of one server do what their bots, clocks, outbox and schedules are due. */
export async function catchUp(nodes: readonly INestApplication[]): Promise<void> {
  await Promise.all(nodes.map((node) => node.get(Dispatcher, { strict: false }).catchUp()));
  await Promise.all(nodes.map(drainOutbox));
  await Promise.all(nodes.map((node) => node.get(Scheduler, { strict: false }).catchUp()));
}

/** One pass is not enough: it skips the events that a poll holds, and a subscriber may announce more. */
async function drainOutbox(node: INestApplication): Promise<void> {
  const db = node.get(Database, { strict: false });
  do await node.get(Outbox, { strict: false }).catchUp();
  while ((await db.hotQuery(ANY_EVENT_DUE, [])).length > 0);
}
