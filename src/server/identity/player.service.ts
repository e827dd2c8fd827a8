import { Injectable } from '@nestjs/common';
import type { CallOf } from '../api/operation.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { newCredential, storeCredential } from './credentials.js';
import type { Player, PlayerWithToken } from './identity.shapes.js';
import { bannedError } from './player-rows.js';
import type * as operations from './player.operations.js';

/** What other modules ask about players. */
@Injectable()
export class PlayerService {
  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
  ) {}

  async createToken(
    playerId: string,
    { caller, retryKey }: CallOf<typeof operations.playerTokenCreate>,
  ): Promise<PlayerWithToken> {
    const { appId } = caller;
    await this.idempotency.once(retryKey, async (tx) => (await this.find(appId, playerId, tx)).id);
    return this.issueToken(appId, playerId);
  }

  /** `NOT_FOUND` unless the player belongs to the app and has not been erased. */
  async find(appId: string, id: string, db: Transaction = this.db): Promise<Player> {
    const [player] = await this.findExisting(appId, [id], db);
    if (!player) throw notFound('player', id);
    return player;
  }

  /** Refuses those that `find` would, and the banned. */
  async checkMayPlay(appId: string, ids: string[]): Promise<void> {
    const isBanned = await this.bansOf(appId, ids);
    for (const id of ids) {
      if (!isBanned.has(id)) throw notFound('player', id);
      if (isBanned.get(id)) throw bannedError(id);
    }
  }

  /** Those that `checkMayPlay` would refuse. */
  async barredAmong(appId: string, ids: string[]): Promise<string[]> {
    const isBanned = await this.bansOf(appId, ids);
    return ids.filter((id) => isBanned.get(id) ?? true);
  }

  /** Refuses the banned alone. */
  async checkNotBanned(appId: string, ids: string[], db?: Transaction): Promise<void> {
    for (const [id, isBanned] of await this.bansOf(appId, ids, db))
      if (isBanned) throw bannedError(id);
  }

  async isGuest(appId: string, id: string): Promise<boolean> {
    return (await this.db.player.count({ where: { id, appId, isGuest: true } })) > 0;
  }

  /** Leaves out those that `find` would refuse. */
  findExisting(appId: string, ids: string[], db: Transaction = this.db): Promise<Player[]> {
    return db.$queryRaw<Player[]>`
      SELECT id, name FROM "Player"
      WHERE id = ANY(${ids}::uuid[]) AND "appId" = ${appId}::uuid AND "erasedAt" IS NULL`;
  }

  /** Makes or renames guests that another module stands in for, until they are erased or linked. */
  async saveAll(tx: Transaction, appId: string, players: readonly Player[]): Promise<void> {
    if (players.length === 0) return;
    await tx.$executeRaw`
      INSERT INTO "Player" (id, "appId", name)
      SELECT id, ${appId}::uuid, name
      FROM json_to_recordset(${JSON.stringify(players)}::json) AS p(id uuid, name text)
      ON CONFLICT (id) DO UPDATE SET name = excluded.name
      WHERE "Player"."erasedAt" IS NULL AND "Player"."isGuest"`;
  }

  /** Tokens are stored only as hashes, so a retried request is given a fresh one. */
  async issueToken(appId: string, playerId: string): Promise<PlayerWithToken> {
    const [player] = await this.db.$queryRaw<(Player & { bannedAt: Date | null })[]>`
      SELECT id, name, "bannedAt" FROM "Player"
      WHERE id = ${playerId}::uuid AND "appId" = ${appId}::uuid AND "erasedAt" IS NULL`;
    if (!player) throw notFound('player', playerId);
    if (player.bannedAt) throw bannedError(playerId);
    const token = await storeCredential(this.db, newCredential('token'), { playerId });
    return { player: { id: playerId, name: player.name }, token };
  }

  private async bansOf(
    appId: string,
    ids: string[],
    db: Transaction = this.db,
  ): Promise<Map<string, boolean>> {
    const rows = await db.$queryRaw<{ id: string; isBanned: boolean }[]>`
      SELECT id, "bannedAt" IS NOT NULL AS "isBanned" FROM "Player"
      WHERE id = ANY(${ids}::uuid[]) AND "appId" = ${appId}::uuid AND "erasedAt" IS NULL`;
    return new Map(rows.map(({ id, isBanned }) => [id, isBanned]));
  }
}
