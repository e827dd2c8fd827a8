// A witness that was restored from a backup has forgotten links that it gave out. If it went on,
// the operator would know the coming rolls of those matches.
import type { Database } from '../server/platform/database/database.js';

/** A match that was only opened may have been played since the backup, too. */
const UNFINISHED = { ended: false, dropped: false };

/** A game server's database has the same tables, and so does a new one. */
export async function hasWitnessed(db: Database): Promise<boolean> {
  return (await db.witnessKey.count()) > 0;
}

export function countUnfinished(db: Database): Promise<number> {
  return db.witnessHead.count({ where: UNFINISHED });
}

/** They keep their records. Gives how many there were. */
export async function dropUnfinished(db: Database): Promise<number> {
  return (await db.witnessHead.updateMany({ where: UNFINISHED, data: { dropped: true } })).count;
}
