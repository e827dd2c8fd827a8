import { createHmac, randomBytes } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { Player as PlayerRow } from '../generated/prisma/client.js';
import { Background } from '../platform/background.js';
import { Database, type Transaction } from '../platform/database/database.js';
import type { SealedSecret } from '../platform/secrets/sealer.js';
import { SecretKeeper } from '../platform/secrets/secret-keeper.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { bannedError } from './player-rows.js';

type Account = Pick<PlayerRow, 'appId' | 'externalId' | 'issuer' | 'subject'>;

const KEY_IS_MISSING =
  "the app's bans need another master key: list the earlier key in ROLLBOOK_MASTER_KEY too, or lift the bans of erased players";

/**
 * Keeps a ban in force after erasure, by a keyed hash of each way to sign in. The key is stored
 * encrypted, so the database alone cannot be searched for an address or an id that one has guessed.
 */
@Injectable()
export class ErasedBans extends SecretKeeper {
  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) settings: Settings,
    background: Background,
  ) {
    super(settings, background, 'ban key', KEY_IS_MISSING);
  }

  async keep(tx: Transaction, player: PlayerRow): Promise<void> {
    const { id: playerId, appId } = player;
    if (loginsOf(player).length === 0) return;
    await lockKey(tx, appId);
    const fresh = { appId, ...this.sealer.seal(randomBytes(32)) };
    await tx.banKey.createMany({ data: fresh, skipDuplicates: true });
    const key = await tx.banKey.findFirstOrThrow({ where: { appId } });
    const data = this.hashesOf(player, key).map((hash) => ({ hash, appId, playerId }));
    await tx.erasedBan.createMany({ data, skipDuplicates: true });
  }

  async lift(tx: Transaction, { id: playerId, appId }: PlayerRow): Promise<void> {
    await lockKey(tx, appId);
    await tx.erasedBan.deleteMany({ where: { appId, playerId } });
    await tx.banKey.deleteMany({ where: { appId, bans: { none: {} } } });
  }

  /** Call it after the account is written, which waits for an erasure that is under way. */
  async check(tx: Transaction, account: Account): Promise<void> {
    const key = await tx.banKey.findFirst({ where: { appId: account.appId } });
    if (!key) return;
    const ban = await tx.erasedBan.findFirst({
      where: { hash: { in: this.hashesOf(account, key) } },
    });
    if (ban) throw bannedError(ban.playerId);
  }

  private hashesOf(account: Account, key: SealedSecret): string[] {
    return loginsOf(account).map((login) =>
      createHmac('sha256', this.sealer.open(key)).update(JSON.stringify(login)).digest('hex'),
    );
  }

  protected async reseal(earlierKeyIds: string[]): Promise<void> {
    const stale = await this.db.banKey.findMany({ where: { masterKeyId: { in: earlierKeyIds } } });
    for (const key of stale) {
      await this.db.banKey.updateMany({ where: key, data: this.sealer.reseal(key) });
    }
  }
}

function loginsOf({ externalId, issuer, subject }: Account): (string | null)[][] {
  return [[externalId], [issuer, subject]].filter(([first]) => first !== null);
}

/** The key goes with the app's last such ban, and must not while another is being stored. */
async function lockKey(tx: Transaction, appId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`rollbook: bans of ${appId}`}))`;
}
