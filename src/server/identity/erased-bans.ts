import { createHmac, randomBytes } from 'node:crypto';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Player as PlayerRow } from '../generated/prisma/client.js';
import { Background } from '../platform/background.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { type SealedSecret, Sealer } from '../platform/secrets/sealer.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { bannedError } from './player-rows.js';

type Account = Pick<PlayerRow, 'appId' | 'externalId' | 'issuer' | 'subject'>;

const RESEAL_EVERY_MS = 60_000;
const KEY_IS_MISSING =
  "the app's bans need another master key: list the earlier key in ROLLBOOK_MASTER_KEY too, or lift the bans of erased players";

/**
 * Keeps a ban in force after erasure, by a keyed hash of each way to sign in. The key is stored
 * encrypted, so the database alone cannot be searched for an address or an id that one has guessed.
 */
@Injectable()
export class ErasedBans implements OnModuleInit {
  private readonly sealer: Sealer;

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) settings: Settings,
    background: Background,
  ) {
    this.sealer = new Sealer(settings, KEY_IS_MISSING);
    background.every(RESEAL_EVERY_MS, 'ban key resealing', () => this.reseal());
  }

  onModuleInit(): Promise<void> {
    return this.reseal();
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

  private async reseal(): Promise<void> {
    const { earlierKeyIds } = this.sealer;
    if (earlierKeyIds.length === 0) return;
    const stale = await this.db.banKey.findMany({ where: { masterKeyId: { in: earlierKeyIds } } });
    for (const key of stale) {
      await this.db.banKey.updateMany({
        where: key,
        data: this.sealer.seal(this.sealer.open(key)),
      });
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
