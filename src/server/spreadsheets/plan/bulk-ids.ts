import { randomBytes } from 'node:crypto';
import { v7 } from 'uuid';

const ID_BYTES = 16;
const IDS_PER_DRAW = 256;

/** Ids for thousands of tables. Drawing the random bytes of each alone costs more than the table. */
export function bulkIds(): () => string {
  let pool = Buffer.alloc(0);
  let used = 0;
  return () => {
    if (used === pool.length) [pool, used] = [randomBytes(ID_BYTES * IDS_PER_DRAW), 0];
    used += ID_BYTES;
    return v7({ random: pool.subarray(used - ID_BYTES, used) });
  };
}
