import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Entry } from '../../../core/log/entry.shapes.js';
import { type Match as MatchRow, Prisma } from '../../generated/prisma/client.js';
import { Batcher } from '../../platform/batcher.js';
import { Database, queryIn, type Transaction } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { type Logger, LOGGER } from '../../platform/logger.js';
import { GameRegistry } from '../game-registry.js';
import { type MatchRecord, recordFrom } from '../match-record.js';
import { unlessDamaged } from './damaged-row.js';
import { KnownHeads } from './known-heads.js';
import { asEntry, type EntryRow } from './log-reader.js';

const COLUMNS = Object.values(Prisma.MatchScalarFieldEnum).map((name) => `"${name}"`);
const MATCHES = `SELECT ${COLUMNS.join()} FROM "Match" WHERE id = ANY($1::uuid[]) ORDER BY id DESC`;

const MATCHES_A_PAGE = 100;

export interface SeqRange {
  after?: number;
  through?: number;
  limit?: number;
}

/** Reads matches and their logs, always from the database. It checks nobody's rights. */
@Injectable()
export class MatchStore {
  readonly heads: KnownHeads;
  private readonly gameIds = new LRUCache<string, string>({ max: 10_000 });
  /** So that a poll logs each only once. */
  private readonly damagedIds = new LRUCache<string, true>({ max: 10_000 });
  private readonly rowLookups = new Batcher((ids: string[]) => this.lookUpRows(ids));
  private readonly gameLookups = new Batcher((ids: string[]) => this.lookUpGames(ids));

  constructor(
    private readonly db: Database,
    private readonly games: GameRegistry,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.heads = new KnownHeads(db);
  }

  async find(id: string): Promise<MatchRecord> {
    const readAt = this.heads.moment;
    const row = await this.rowLookups.add(id);
    if (!row) throw notFound('match', id);
    const record = recordFrom(row, this.games);
    this.heads.note(record.state, readAt);
    return record;
  }

  /** Newest first. */
  findAll(ids: string[], tx?: Transaction): Promise<MatchRecord[]> {
    return this.read(ids, tx, (row) => recordFrom(row, this.games));
  }

  /** For lists and polls, where one damaged match must not fail the others. It is left out. */
  findReadable(ids: string[], tx?: Transaction): Promise<MatchRecord[]> {
    return this.read(ids, tx, (row) => this.ifReadable(row));
  }

  /** All of a player's matches that fit, newest first, a page at a time. */
  async *ofPlayer(
    where: Prisma.MatchPlayerWhereInput & { playerId: string },
    before?: string,
  ): AsyncGenerator<MatchRecord[]> {
    do {
      const rows = await this.db.matchPlayer.findMany({
        where: { ...where, matchId: { lt: before } },
        orderBy: { matchId: 'desc' },
        take: MATCHES_A_PAGE,
      });
      yield await this.findReadable(rows.map(({ matchId }) => matchId));
      before = rows[MATCHES_A_PAGE - 1]?.matchId;
    } while (before !== undefined);
  }

  ifReadable(row: MatchRow): MatchRecord | undefined {
    const record = unlessDamaged(() => recordFrom(row, this.games));
    if (!record && !this.damagedIds.has(row.id)) {
      this.damagedIds.set(row.id, true);
      this.logger.error({ match: row.id }, "a match's row is damaged; run rollbook audit");
    }
    return record;
  }

  private async read(
    ids: string[],
    tx: Transaction | undefined,
    toRecord: (row: MatchRow) => MatchRecord | undefined,
  ): Promise<MatchRecord[]> {
    const query = tx ? queryIn(tx) : this.db.hotQuery;
    const readAt = this.heads.moment;
    const rows = await query<MatchRow>(MATCHES, [ids]);
    const records = rows.flatMap((row) => toRecord(row) ?? []);
    // A transaction also sees what it has yet to commit.
    if (!tx) for (const { state } of records) this.heads.note(state, readAt);
    return records;
  }

  async lobbyWithKey(lobbyKey: string): Promise<string | undefined> {
    return (await this.db.match.findFirst({ where: { lobbyKey }, select: { id: true } }))?.id;
  }

  /** False if the match already has a rematch. */
  async linkRematch(tx: Transaction, id: string, rematchId: string): Promise<boolean> {
    const where = { id, rematchId: null };
    return (await tx.match.updateMany({ where, data: { rematchId } })).count > 0;
  }

  /** A match's game never changes, so this alone is remembered. */
  async gameOf(id: string): Promise<string> {
    return this.gameIds.get(id) ?? this.gameLookups.add(id);
  }

  noteGame({ id, game }: Pick<MatchRecord, 'id' | 'game'>): string {
    if (!this.gameIds.has(id)) this.gameIds.set(id, game);
    return game;
  }

  /** For a few entries. `LogReader` reads as many as a caller asks for. */
  async entries(matchId: string, range: SeqRange = {}, db?: Transaction): Promise<Entry[]> {
    return (await this.rows(matchId, range, db)).map(asEntry);
  }

  /** Leaves out those that are damaged. */
  async readableEntries(matchId: string, range: SeqRange, db?: Transaction): Promise<Entry[]> {
    const rows = await this.rows(matchId, range, db);
    return rows.flatMap((row) => unlessDamaged(() => asEntry(row)) ?? []);
  }

  private rows(matchId: string, range: SeqRange, db: Transaction = this.db): Promise<EntryRow[]> {
    return db.entry.findMany({
      where: { matchId, seq: { gt: range.after, lte: range.through } },
      orderBy: { seq: 'asc' },
      take: range.limit,
      select: { seq: true, text: true },
    });
  }

  private async lookUpRows(ids: string[]): Promise<(MatchRow | undefined)[]> {
    const rows = await this.db.hotQuery<MatchRow>(MATCHES, [ids]);
    const found = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => found.get(id));
  }

  private async lookUpGames(ids: string[]): Promise<(string | Promise<string>)[]> {
    const where = { id: { in: ids } };
    const rows = await this.db.match.findMany({ where, select: { id: true, game: true } });
    const found = new Map(rows.map((row) => [row.id, this.noteGame(row)]));
    return ids.map((id) => found.get(id) ?? Promise.reject(notFound('match', id)));
  }
}
