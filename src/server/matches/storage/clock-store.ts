import { Injectable } from '@nestjs/common';
import { Database, type Transaction } from '../../platform/database/database.js';
import type { ClockFields } from '../match-clock.js';
import { dueAtOf, type MatchRecord } from '../match-record.js';
import { MatchStore } from './match-store.js';

/** Gives undefined to leave the clock as it is. */
export type ClockChange = (record: MatchRecord) => Partial<ClockFields> | undefined;

/**
 * Writes the clock's columns, which no entry records. Each change raises `clockRevision`, so any
 * command that was decided before it, on any node, loses its commit and is decided again.
 */
@Injectable()
export class ClockStore {
  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
  ) {}

  /** Leaves out a match that is damaged. */
  async change(tx: Transaction, ids: string[], change: ClockChange): Promise<void> {
    await tx.$executeRaw`
      SELECT FROM "Match" WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
    const rows = (await this.store.findReadable(ids, tx)).flatMap((record) => {
      const fields = change(record);
      if (!fields) return [];
      const changed = { ...record, ...fields };
      const { id, pausedAt, pausedFor, extendedTo } = changed;
      return { id, pausedAt, pausedFor, extendedTo, dueAt: dueAtOf(changed) };
    });
    if (rows.length === 0) return;
    await tx.$executeRaw`
      UPDATE "Match" m
      SET ("pausedAt", "pausedFor", "extendedTo", "dueAt", "clockRevision") =
        (c."pausedAt", c."pausedFor", c."extendedTo", c."dueAt", m."clockRevision" + 1)
      FROM json_populate_recordset(NULL::"Match", ${JSON.stringify(rows)}::json) c
      WHERE m.id = ANY(${ids}::uuid[]) AND m.id = c.id`;
  }

  /** The matches in play in which a bot or the clock has something to do by then. */
  async dueBy(time: number): Promise<string[]> {
    const where = { status: 'PLAYING', dueAt: { lte: new Date(time) } } as const;
    return (await this.db.match.findMany({ where, select: { id: true } })).map(({ id }) => id);
  }
}
