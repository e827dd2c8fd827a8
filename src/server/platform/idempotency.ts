import { Injectable } from '@nestjs/common';
import type { IdempotencyKey } from '../generated/prisma/client.js';
import { Background } from './background.js';
import { Database, type Query, queryIn, type Transaction } from './database/database.js';
import { ApiError } from './errors.js';
import type { RetryKey } from './retry-key.js';

const PRUNE_EVERY_MS = 60_000;
const PRUNE_BATCH_SIZE = 5000;

const FIND = 'SELECT * FROM "IdempotencyKey" WHERE "callerId" = $1::uuid AND key = $2::text';

@Injectable()
export class Idempotency {
  constructor(
    private readonly db: Database,
    background: Background,
  ) {
    background.every(PRUNE_EVERY_MS, 'idempotency pruning', () => this.prune());
  }

  /**
   * Runs a write in one transaction; a retry gets its result again instead. The result is stored
   * as JSON, so it must be plain data and hold no secret. Match commands do not come this way:
   * their key is stored with their entries.
   */
  once<T>(retryKey: RetryKey | undefined, write: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.db.$transaction(async (tx) => {
      if (!retryKey) return write(tx);
      // A retry that arrives while the first is running waits here for it to commit.
      const { count } = await tx.idempotencyKey.createMany({
        data: retryKey,
        skipDuplicates: true,
      });
      const earlier = count === 0 ? await this.find(retryKey, queryIn(tx)) : undefined;
      if (earlier) return JSON.parse(earlier.answer ?? 'null') as T;

      const result = await write(tx);
      const { callerId, key } = retryKey;
      const answer = JSON.stringify(result);
      await tx.idempotencyKey.updateMany({ where: { callerId, key }, data: { answer } });
      return result;
    });
  }

  /** The write that was made with this key, if any. */
  async find(
    { callerId, key, inputHash }: RetryKey,
    query: Query = this.db.plainQuery,
  ): Promise<IdempotencyKey | undefined> {
    const [stored] = await query<IdempotencyKey>(FIND, [callerId, key]);
    if (stored && stored.inputHash !== inputHash) {
      const detail = 'this idempotency key was first used for another request';
      throw new ApiError('IDEMPOTENCY_MISMATCH', detail);
    }
    return stored;
  }

  /** Passes the callers' stored answers that hold any of `texts` through a JSON reviver. */
  async rewriteAnswers(
    tx: Transaction,
    callerIds: string[],
    texts: string[],
    reviver: (field: string, value: unknown) => unknown,
  ): Promise<void> {
    const asStored = texts.map((text) => JSON.stringify(text).slice(1, -1));
    const found = await tx.$queryRaw<{ callerId: string; key: string }[]>`
      SELECT "callerId", key FROM "IdempotencyKey"
      WHERE "callerId" = ANY(${callerIds}::uuid[]) AND answer IS NOT NULL
        AND EXISTS (SELECT FROM unnest(${asStored}::text[]) text WHERE strpos(answer, text) > 0)
      ORDER BY 1, 2 FOR UPDATE`;
    // One at a time, since an answer can list a whole tournament.
    for (const where of found) {
      const stored = await tx.idempotencyKey.findFirstOrThrow({ where });
      const answer = JSON.stringify(JSON.parse(stored.answer ?? 'null', reviver));
      if (answer !== stored.answer) await tx.idempotencyKey.updateMany({ where, data: { answer } });
    }
  }

  private async prune(): Promise<boolean> {
    const pruned = await this.db.$executeRaw`
      DELETE FROM "IdempotencyKey" WHERE ("callerId", key) IN (
        SELECT "callerId", key FROM "IdempotencyKey" WHERE "createdAt" < now() - interval '25 hours'
        ORDER BY "createdAt" LIMIT ${PRUNE_BATCH_SIZE} FOR UPDATE SKIP LOCKED)`;
    return pruned === PRUNE_BATCH_SIZE;
  }
}
