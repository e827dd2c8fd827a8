// What a witness shows to anyone.
import type { WitnessRecord, WitnessRecords } from '../core/log/witness.shapes.js';
import type { WitnessHead } from '../server/generated/prisma/client.js';
import type { Database } from '../server/platform/database/database.js';
import { WitnessError } from './errors.js';

const WAS_SHOWN = { entry: { not: null } };

export async function readRecord(db: Database, id: string): Promise<WitnessRecord> {
  const row = await db.witnessHead.findUnique({ where: { id, ...WAS_SHOWN } });
  if (!row) throw new WitnessError('NOT_FOUND', `this witness has not been shown match ${id}`);
  return recordOf(row);
}

export async function listRecords(
  db: Database,
  { cursor, limit }: { cursor?: string; limit: number },
): Promise<WitnessRecords> {
  const rows = await db.witnessHead.findMany({
    where: { id: { gt: cursor }, ...WAS_SHOWN },
    orderBy: { id: 'asc' },
    take: limit + 1,
  });
  const items = rows.slice(0, limit).map(recordOf);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.match ?? null) : null };
}

function recordOf(row: WitnessHead): WitnessRecord {
  return {
    match: row.id,
    serverKey: row.serverKey,
    rolls: row.rolls,
    ended: row.ended,
    entry: JSON.parse(row.entry as string) as WitnessRecord['entry'],
    receipt: row.receipt as string,
    serverReceipt: row.serverReceipt as string,
  };
}
