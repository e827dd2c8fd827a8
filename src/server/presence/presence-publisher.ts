import { randomUUID } from 'node:crypto';
import type { Database } from '../platform/database/database.js';

const LEASE_MS = 10_000;
const RENEW_EVERY_MS = 3000;

const PUBLISH = `
  WITH node AS (
    INSERT INTO "PresenceNode" (id, "expiresAt") VALUES ($1, now() + interval '${LEASE_MS} ms')
    ON CONFLICT (id) DO UPDATE SET "expiresAt" = excluded."expiresAt"
  )
  INSERT INTO "PresenceShard" ("nodeId", suffix, revision, players)
  SELECT $1, suffix, $2, players FROM json_to_recordset($3) AS s(suffix text, players uuid[])
  ON CONFLICT ("nodeId", suffix) DO UPDATE
  SET (revision, players) = (excluded.revision, excluded.players)`;

/** Keeps the list of those who are online at this node in the database, for the other nodes. */
export class PresencePublisher {
  nodeId = randomUUID();
  private revision = 0;
  private renewedAt = -Infinity;
  /** By the last two digits of their ids, which are random. */
  private readonly shards = new Map<string, Set<string>>();
  private changed = new Set<string>();

  constructor(private readonly db: Database) {}

  set(playerId: string, isOnline: boolean): void {
    const suffix = playerId.slice(-2);
    const shard = this.shards.get(suffix) ?? new Set();
    if (isOnline) shard.add(playerId);
    else shard.delete(playerId);
    if (shard.size === 0) this.shards.delete(suffix);
    else this.shards.set(suffix, shard);
    this.changed.add(suffix);
  }

  /** For when the database may have lost rows of this node: the old ones are left to expire. */
  startAfresh(): void {
    this.nodeId = randomUUID();
    this.changed = new Set(this.shards.keys());
  }

  /** Writes nothing while nobody is here. */
  async publish(): Promise<void> {
    const startedAt = performance.now();
    const age = startedAt - this.renewedAt;
    if (age > LEASE_MS) this.startAfresh();
    if (this.changed.size === 0 && (this.shards.size === 0 || age < RENEW_EVERY_MS)) return;

    const shards = [...this.changed].map((suffix) => ({
      suffix,
      players: [...(this.shards.get(suffix) ?? [])],
    }));
    this.changed.clear();
    try {
      await this.db.plainQuery(PUBLISH, [this.nodeId, ++this.revision, JSON.stringify(shards)]);
      this.renewedAt = startedAt;
    } catch (error) {
      for (const { suffix } of shards) this.changed.add(suffix);
      throw error;
    }
  }
}
