import { LRUCache } from 'lru-cache';
import type { MatchState } from '../../../core/play/match.js';
import { arrayOf, type Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';

/** Far more matches than move in the seconds by which a replica lags. */
const MAX_HEADS = 20_000;

const LOST = `
  SELECT id FROM unnest($1::uuid[], $2::int[], $3::text[]) known(id, seq, hash)
  WHERE NOT EXISTS (
    SELECT FROM "Entry" e
    WHERE e."matchId" = known.id AND e.seq = known.seq
      AND sha256(convert_to(e.text, 'UTF8')) = decode(known.hash, 'hex') OFFSET 0)`;

export function entriesLost(): ApiError {
  const detail = 'the database has lost acknowledged entries of this match, so it cannot go on';
  return new ApiError('WRONG_STATUS', detail);
}

export interface KnownHead {
  seq: number;
  hash: string;
  /** The `moment` when it was noted. */
  since: number;
}

/**
 * The newest head of each recent match that this node has committed or read, and so may have signed.
 * After a failover to a replica that lagged, the database lacks some. A head is in doubt from when
 * there is reason to fear that until the database has been asked.
 */
export class KnownHeads {
  private readonly heads = new LRUCache<string, KnownHead>({ max: MAX_HEADS });
  private readonly doubts = new Map<string, KnownHead>();
  private notes = 0;

  constructor(private readonly db: Database) {
    db.onServerChange(() => this.heads.forEach((head, id) => this.doubt(id, head)));
  }

  /** Take it before a read: what is noted while the read is on its way may rightly be newer. */
  get moment(): number {
    return this.notes;
  }

  get inDoubt(): string[] {
    return [...this.doubts.keys()];
  }

  note({ id, head: { seq, hash } }: MatchState, readAt = this.moment): void {
    const known = this.heads.get(id);
    if (!known || seq > known.seq) this.heads.set(id, { seq, hash, since: this.notes++ });
    else if (hash !== known.hash && known.since < readAt) this.doubt(id, known);
  }

  isInDoubt(id: string): boolean {
    return this.doubts.has(id);
  }

  isNewest({ id, head }: MatchState): boolean {
    return this.heads.peek(id)?.hash === head.hash;
  }

  /** Ends the doubt about those of the matches whose head is in the database, and gives the others. */
  async findLost(ids: string[]): Promise<Map<string, KnownHead>> {
    const asked = ids.flatMap((id) => {
      const head = this.doubts.get(id);
      return head ? { id, head } : [];
    });
    const rows = await this.db.plainQuery<{ id: string }>(LOST, [
      arrayOf(asked.map(({ id }) => id)),
      arrayOf(asked.map(({ head }) => head.seq)),
      arrayOf(asked.map(({ head }) => head.hash)),
    ]);
    const missing = new Set(rows.map(({ id }) => id));
    const lost = new Map<string, KnownHead>();
    for (const { id, head } of asked) {
      if (missing.has(id)) lost.set(id, head);
      else if (this.doubts.get(id) === head) this.doubts.delete(id);
    }
    return lost;
  }

  async refuseIfLost(id: string): Promise<void> {
    if ((await this.findLost([id])).size > 0) throw entriesLost();
  }

  /** Once a loss has been dealt with. */
  forget(id: string): void {
    this.heads.delete(id);
    this.doubts.delete(id);
  }

  private doubt(id: string, head: KnownHead): void {
    if (!this.doubts.has(id)) this.doubts.set(id, head);
  }
}
