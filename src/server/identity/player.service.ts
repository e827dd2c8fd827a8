import { Inject, Injectable } from '@nestjs/common';
import { v7 as newId } from 'uuid';
import type { Call, CallOf, InputOf } from '../api/operation.js';
import { Budget } from '../platform/budget.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { Outbox } from '../platform/outbox.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { Credentials, newCredential, storeCredential } from './credentials.js';
import type * as operations from './identity.operations.js';
import type { Player, PlayerWithToken } from './identity.shapes.js';
import { ERASED_NAME, PlayerNames } from './player-names.js';

type Create = typeof operations.playerCreate;

@Injectable()
export class PlayerService {
  /** Each guest has a rate of their own, so without this the rate would bound nothing. */
  private readonly guests: Budget;

  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly outbox: Outbox,
    private readonly credentials: Credentials,
    private readonly names: PlayerNames,
    @Inject(SETTINGS) { rateLimit, guestLimit }: Settings,
  ) {
    this.guests = new Budget(rateLimit === 0 ? 0 : guestLimit, 3600);
  }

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
    const [player] = await this.findAll(appId, [id], db);
    return player as Player;
  }

  async findAll(appId: string, ids: string[], db: Transaction = this.db): Promise<Player[]> {
    const players = await this.findExisting(appId, ids, db);
    const found = new Set(players.map(({ id }) => id));
    const missing = ids.find((id) => !found.has(id));
    if (missing !== undefined) throw notFound('player', missing);
    return players;
  }

  /** Leaves out those that `findAll` would refuse. */
  findExisting(appId: string, ids: string[], db: Transaction = this.db): Promise<Player[]> {
    return db.$queryRaw<Player[]>`
      SELECT id, name FROM "Player"
      WHERE id = ANY(${ids}::uuid[]) AND "appId" = ${appId}::uuid AND "erasedAt" IS NULL`;
  }

  /** Makes or renames players that another module stands in for. An erased one stays erased. */
  async saveAll(tx: Transaction, appId: string, players: readonly Player[]): Promise<void> {
    if (players.length === 0) return;
    await tx.$executeRaw`
      INSERT INTO "Player" (id, "appId", name)
      SELECT id, ${appId}::uuid, name
      FROM json_to_recordset(${JSON.stringify(players)}::json) AS p(id uuid, name text)
      ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE "Player"."erasedAt" IS NULL`;
  }

  /** Tokens are stored only as hashes, so a retried request is given a fresh one. */
  async issueToken(appId: string, playerId: string): Promise<PlayerWithToken> {
    const player = await this.find(appId, playerId);
    return { player, token: await storeCredential(this.db, newCredential('token'), { playerId }) };
  }

  async create(
    { name, externalId }: InputOf<Create>,
    { caller: { appId, role }, requester, retryKey }: CallOf<Create>,
  ): Promise<PlayerWithToken> {
    if (externalId !== undefined && role !== 'ADMIN') {
      throw new ApiError('FORBIDDEN', "externalId: only the app's secret key may give one");
    }
    const playerId = await this.idempotency.once(retryKey, async (tx) => {
      if (role === 'PUBLISHABLE') {
        await this.guests.spendOrRefuse(
          requester.account,
          'new guests from this address in an hour',
        );
      }
      const [{ id }] = await tx.$queryRaw<[{ id: string }]>`
        INSERT INTO "Player" (id, "appId", name, "externalId")
        VALUES (${newId()}::uuid, ${appId}::uuid, ${name}, ${externalId ?? null})
        ON CONFLICT ("appId", "externalId") DO UPDATE SET name = excluded.name
        RETURNING id`;
      return id;
    });
    if (externalId !== undefined) this.names.forgetAll();
    return this.issueToken(appId, playerId);
  }

  erase(playerId: string, call: Call<'ADMIN' | 'PLAYER'>): Promise<Player> {
    return this.signOut(playerId, call, async (tx) => {
      const data = { name: ERASED_NAME, externalId: null, erasedAt: new Date() };
      await tx.player.updateMany({ where: { id: playerId }, data });
      const { appId } = call.caller;
      await this.outbox.announce(tx, { topic: 'player.erased', appId, subjectId: playerId });
    });
  }

  async signOut(
    playerId: string,
    { caller, retryKey }: Call<'ADMIN' | 'PLAYER'>,
    alongside?: (tx: Transaction) => Promise<void>,
  ): Promise<Player> {
    await this.idempotency.once(retryKey, async (tx) => {
      await this.find(caller.appId, playerId, tx);
      if (caller.role === 'PLAYER' && caller.id !== playerId) {
        throw new ApiError('FORBIDDEN', 'playerId: a player may do this only to themselves');
      }
      await tx.credential.deleteMany({ where: { playerId } });
      await alongside?.(tx);
    });
    this.credentials.forgetAll();
    this.names.forgetAll();
    return { id: playerId, name: await this.names.of(playerId) };
  }
}
