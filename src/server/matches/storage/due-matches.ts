import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.js';
import { Database } from '../../platform/database/database.js';
import { GameRegistry } from '../game-registry.js';
import type { MatchRecord } from '../match-record.js';

/** A match whose work fails, or whose node dies, comes up again after this long. */
const LEASE_MS = 5000;

const LEASE = `
  UPDATE "Match" SET "dueAt" = $2::timestamptz
  WHERE id = ANY(ARRAY(
    SELECT id FROM "Match" WHERE "dueAt" <= $1::timestamptz AND game = ANY($4::text[])
    ORDER BY "dueAt" LIMIT $3::int FOR NO KEY UPDATE SKIP LOCKED))
  RETURNING id`;

/** The `dueAt` column. Every append sets it afresh, which also ends a lease. */
@Injectable()
export class DueMatches {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly games: GameRegistry,
  ) {}

  /** The ids of the longest overdue, each now put off so that no other poll takes it. */
  async lease(limit: number): Promise<string[]> {
    const now = this.clock.now();
    const times = [now, now + LEASE_MS].map((time) => new Date(time).toISOString());
    // Matches of other games wait for a node that has them.
    const games = this.games.all.map(({ id }) => id);
    const rows = await this.db.hotQuery<{ id: string }>(LEASE, [...times, limit, games]);
    return rows.map(({ id }) => id);
  }

  /** Does nothing if the match has moved on, or its clock has changed. */
  async putOff({ id, state, clockRevision }: MatchRecord, until: number): Promise<void> {
    const where = { id, headHash: state.head.hash, clockRevision };
    await this.db.match.updateMany({ where, data: { dueAt: new Date(until) } });
  }
}
