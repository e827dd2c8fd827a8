import { Injectable } from '@nestjs/common';
import { readReceipt } from '../../core/log/receipt.js';
import type { CallOf, InputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { type Dispute as DisputeRow, Prisma } from '../generated/prisma/client.js';
import { PlayerExport } from '../identity/player-export.js';
import { PlayerNames } from '../identity/player-names.js';
import { GameRegistry } from '../matches/game-registry.js';
import { LogReader } from '../matches/storage/log-reader.js';
import { Database } from '../platform/database/database.js';
import { accepted, notFound } from '../platform/errors.js';
import type { Requester } from '../platform/requester.js';
import { OpenDisputes } from '../tournaments/schedule/open-disputes.js';
import type * as operations from './dispute.operations.js';
import type { Dispute, Evidence } from './dispute.shapes.js';
import { examine } from './evidence.js';
import { type Outcome, readStored } from './stored-dispute.js';
import type { LogSource } from './stored-log.js';

type Reader = CallOf<typeof operations.dispute>['caller'];

@Injectable()
export class DisputeQueries {
  constructor(
    private readonly db: Database,
    private readonly names: PlayerNames,
    private readonly games: GameRegistry,
    private readonly logs: LogReader,
    playerExport: PlayerExport,
    openDisputes: OpenDisputes,
  ) {
    openDisputes.findWith(async (matchIds) => {
      const open = await db.$queryRaw<{ matchId: string }[]>`
        SELECT DISTINCT "matchId" FROM "Dispute"
        WHERE "matchId" = ANY(${matchIds}::uuid[]) AND status = 'OPEN'`;
      return open.map(({ matchId }) => matchId);
    });
    playerExport.add('dispute', async ({ id: playerId }) => {
      const rows = await db.dispute.findMany({ where: { playerId }, orderBy: { id: 'asc' } });
      return Promise.all(
        rows.map(async (row) => ({ ...(await this.view(row)), receipt: row.receipt })),
      );
    });
  }

  logsFor(requester: Requester): LogSource {
    const { db, games, logs } = this;
    return { db, findGame: games.find, read: (range, take) => logs.read(requester, range, take) };
  }

  /** With the evidence as it is now, which may differ from what was found when it was opened. */
  async find(
    id: string,
    { caller, requester }: CallOf<typeof operations.dispute>,
  ): Promise<Dispute> {
    const row = await this.readable(id, caller);
    const receipt = row.receipt === null ? undefined : accepted(readReceipt(row.receipt));
    const { matchId } = row;
    const { evidence, ofBadLog } = await examine(this.logsFor(requester), matchId, row, receipt);
    const { valid, outcome, summary, fault, checkedAt } = evidence;
    if (summary !== readStored(row).evidence.summary) {
      if (ofBadLog) await this.noteOutcome({ matchId }, ofBadLog);
      await this.noteOutcome({ id }, { valid, outcome, summary, fault, checkedAt });
    }
    return this.view(row, evidence);
  }

  /** Lists verify nothing themselves, so they must be told what a later check found. */
  async noteOutcome(where: { id: string } | { matchId: string }, outcome: Outcome): Promise<void> {
    await this.db.dispute.updateMany({ where, data: { laterOutcome: JSON.stringify(outcome) } });
  }

  /** `NOT_FOUND` unless the caller may see the dispute. */
  async readable(id: string, caller: Reader): Promise<DisputeRow> {
    const [row] = await this.search(caller, [Prisma.sql`id = ${id}::uuid`], 1);
    if (!row) throw notFound('dispute', id);
    return row;
  }

  async view(row: DisputeRow, fresh?: Evidence): Promise<Dispute> {
    const { id, status, matchId, game, seq, roll, playerId, reason } = row;
    return {
      id,
      status,
      matchId,
      game,
      seq,
      roll,
      player: playerId === null ? null : { id: playerId, name: await this.names.of(playerId) },
      reason,
      createdAt: row.createdAt.toISOString(),
      ...readStored(row, fresh),
    };
  }

  async list(
    { status, matchId, cursor, limit }: InputOf<typeof operations.disputes>,
    caller: Reader,
  ): Promise<Page<Dispute>> {
    const conditions = [
      status && Prisma.sql`status = ${status}::"DisputeStatus"`,
      matchId && Prisma.sql`"matchId" = ${matchId}::uuid`,
      cursor && Prisma.sql`id < ${cursor}::uuid`,
    ].filter((condition) => typeof condition === 'object');
    const rows = await this.search(caller, conditions, limit + 1);
    return Page.of(await Promise.all(rows.map((row) => this.view(row))), limit, ({ id }) => id);
  }

  /** A secret key sees all of its app's disputes. A player sees their own, and those in their matches. */
  private search(caller: Reader, conditions: Prisma.Sql[], limit: number): Promise<DisputeRow[]> {
    const visible =
      caller.role === 'PLAYER'
        ? Prisma.sql`"matchId" IN (
            SELECT "matchId" FROM "MatchPlayer" WHERE "playerId" = ${caller.id}::uuid
            UNION SELECT "matchId" FROM "Dispute" WHERE "playerId" = ${caller.id}::uuid)`
        : Prisma.sql`"appId" = ${caller.appId}::uuid`;
    return this.db.$queryRaw`
      SELECT * FROM "Dispute" WHERE ${Prisma.join([visible, ...conditions], ' AND ')}
      ORDER BY id DESC LIMIT ${limit}`;
  }
}
