// Where a witness keeps its matches. Requests that arrive together share one commit.
import { LRUCache } from 'lru-cache';
import { Batcher } from '../server/platform/batcher.js';
import type { Database } from '../server/platform/database/database.js';

/** What a request is decided from. `seq` and `hash` are null until the match is first shown. */
export interface Head {
  id: string;
  rollLimit: number;
  serverKey: string;
  key: string;
  salt: string;
  commitment: string;
  rolls: number;
  ended: boolean;
  dropped: boolean;
  seq: number | null;
  hash: string | null;
}

/** What is kept beside a head, for its record. */
interface Proof {
  entry: string;
  receipt: string;
  serverReceipt: string;
}

const CACHED_HEADS = 50_000;

const READ = `
  SELECT id, "rollLimit", "serverKey", key, salt, commitment, rolls, ended, dropped, seq, hash
  FROM "WitnessHead" WHERE id = $1`;

const INSERT = `
  INSERT INTO "WitnessHead" (id, "rollLimit", "serverKey", key, salt, commitment)
  SELECT * FROM json_to_recordset($1::json)
    AS c(id uuid, "rollLimit" int, "serverKey" text, key text, salt text, commitment text)
  ON CONFLICT DO NOTHING RETURNING id`;

/** A head moves only from the hash that the request was decided from, which settles every race. */
const MOVE = `
  UPDATE "WitnessHead" h
  SET rolls = c.rolls, ended = c.ended, seq = c.seq, hash = c.hash, entry = c.entry,
      receipt = c.receipt, "serverReceipt" = c."serverReceipt"
  FROM json_to_recordset($1::json) AS c(id uuid, salt text, prev text, rolls int, ended bool,
    seq int, hash text, entry text, receipt text, "serverReceipt" text)
  WHERE h.id = c.id AND h.salt = c.salt AND h.hash IS NOT DISTINCT FROM c.prev AND NOT h.dropped
  RETURNING h.id`;

/** It takes one write of a match at a time. A write that gives false lost a race, and wrote nothing. */
export class Heads {
  private readonly cache = new LRUCache<string, Head>({ max: CACHED_HEADS });
  private readonly inserts = this.batcherOf(INSERT);
  private readonly moves = this.batcherOf(MOVE);

  constructor(private readonly db: Database) {}

  /** It may be out of date: only a write confirms it. */
  cached(id: string): Head | undefined {
    return this.cache.get(id);
  }

  async read(id: string): Promise<Head | undefined> {
    const [head] = await this.db.hotQuery<Head>(READ, [id]);
    this.cache.set(id, head);
    return head;
  }

  async insert(head: Head): Promise<boolean> {
    const won = await this.inserts.add(head);
    if (won) this.cache.set(head.id, head);
    return won;
  }

  async move(from: Head, to: Head, proof: Proof): Promise<boolean> {
    const { id, salt, rolls, ended, seq, hash } = to;
    const row = { id, salt, prev: from.hash, rolls, ended, seq, hash, ...proof };
    const won = await this.moves.add(row);
    this.cache.set(id, won && !ended ? to : undefined);
    return won;
  }

  private batcherOf(statement: string): Batcher<{ id: string }, boolean> {
    return new Batcher(async (rows) => {
      // In one order, so that two nodes do not deadlock.
      const sorted = rows.toSorted((a, b) => (a.id < b.id ? -1 : 1));
      const won = await this.db.hotQuery<{ id: string }>(statement, [JSON.stringify(sorted)]);
      const ids = new Set(won.map(({ id }) => id));
      return rows.map(({ id }) => ids.has(id));
    });
  }
}
