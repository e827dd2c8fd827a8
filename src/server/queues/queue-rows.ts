import type { Prisma, Queue as QueueRow, Season as SeasonRow } from '../generated/prisma/client.js';
import type { Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import type { Queue, Season } from './queue.shapes.js';

/** With its newest season, and then the one before. */
export type StoredQueue = QueueRow & { seasons: SeasonRow[] };

export const WITH_SEASONS = {
  seasons: { orderBy: { number: 'desc' }, take: 2 },
} satisfies Prisma.QueueInclude;

export async function findQueue(db: Transaction, appId: string, id: string): Promise<StoredQueue> {
  const queue = await db.queue.findFirst({ where: { id, appId }, include: WITH_SEASONS });
  if (!queue) throw notFound('queue', id);
  return queue;
}

/** Changes to one queue take turns. */
export async function lockQueue(tx: Transaction, appId: string, id: string): Promise<StoredQueue> {
  await tx.$executeRaw`
    SELECT FROM "Queue" WHERE id = ${id}::uuid AND "appId" = ${appId}::uuid FOR NO KEY UPDATE`;
  return findQueue(tx, appId, id);
}

export function checkIsOpen({ closedAt }: QueueRow): void {
  if (closedAt) throw new ApiError('WRONG_STATUS', 'this queue is closed');
}

export function seasonOf({ seasons }: StoredQueue): SeasonRow {
  return seasons[0] as SeasonRow;
}

/** Undefined for the app's default. */
export function witnessesOf({ witnesses }: QueueRow): string[] | undefined {
  return (witnesses as string[] | null) ?? undefined;
}

export function showSeason({ number, name, startedAt, endedAt }: SeasonRow): Season {
  return {
    number,
    name,
    startedAt: startedAt.toISOString(),
    endedAt: endedAt?.toISOString() ?? null,
  };
}

export function showQueue(queue: StoredQueue): Queue {
  const { id, name, game, preset, seatCount, moveSeconds, rated, guests } = queue;
  return {
    ...{ id, name, game, preset, seatCount, moveSeconds, rated, guests },
    options: queue.options as Queue['options'],
    witnesses: witnessesOf(queue) ?? null,
    season: showSeason(seasonOf(queue)),
    createdAt: queue.createdAt.toISOString(),
    closedAt: queue.closedAt?.toISOString() ?? null,
  };
}
