import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { LOG_FORMAT, LOG_FORMATS, type LogFormat } from '../../../core/log/formats.js';
import { type Claim, type KeySet, keySetOf } from '../../../core/log/receipt.js';
import type { MatchState } from '../../../core/play/match.js';
import type { ExportClaim } from '../../../core/verify/tournament-signature.js';
import { Database, type Transaction } from '../../platform/database/database.js';
import { ApiError, StartupError } from '../../platform/errors.js';
import { type Settings, SETTINGS } from '../../platform/settings.js';
import { loadMasterKeys, type MasterKey } from '../../platform/secrets/master-keys.js';

/** All that is done with the master keys: signing receipts, and deriving chains. */
@Injectable()
export class Keyring implements OnModuleInit {
  private readonly keys: MasterKey[];
  private readonly current: MasterKey;

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) settings: Settings,
  ) {
    const keys = loadMasterKeys(settings);
    this.keys = keys;
    this.current = keys[0];
  }

  get currentPublicKey(): string {
    return this.current.x;
  }

  currentKeyIdFor(format: LogFormat = LOG_FORMAT): string {
    return storedIdOf(this.current, format);
  }

  async onModuleInit(): Promise<void> {
    const stranded = await this.db.match.count({
      where: {
        status: { in: ['LOBBY', 'PLAYING'] },
        masterKeyId: { notIn: this.keys.flatMap(storedIdsOf) },
      },
    });
    if (stranded > 0) {
      const matches =
        stranded === 1 ? '1 unfinished match needs' : `${stranded} unfinished matches need`;
      throw new StartupError(
        `ROLLBOOK_MASTER_KEY lacks a key that ${matches}; list the earlier key too`,
      );
    }
    // A key that is not current yet is published too, so that it is known before it signs.
    const data = this.keys.map(({ kid, x }) => ({ kid, x }));
    await this.db.signingKey.createMany({ data, skipDuplicates: true });
  }

  /** Only for a head that is committed. */
  receiptFor({ id, head }: Pick<MatchState, 'id' | 'head'>): string {
    return this.current.sign({ match: id, seq: head.seq, hash: head.hash });
  }

  /** For a match's witnesses, who know only the key in its entry 0, through any rotation. */
  receiptBy(serverKey: string | undefined, claim: Claim): string {
    return this.keyThat(({ x }) => x === serverKey).sign(claim);
  }

  signExport({ tournament, exportHash }: ExportClaim): string {
    return this.current.sign({ tournament, exportHash });
  }

  publicKeys(): Promise<KeySet> {
    return publicKeysIn(this.db);
  }

  /** The last link of a match's chain, from which all others follow. */
  lastLink(masterKeyId: string, matchId: string, salt: string): Buffer {
    return this.keyThat((key) => storedIdsOf(key).includes(masterKeyId)).lastLink(matchId, salt);
  }

  private keyThat(fits: (key: MasterKey) => boolean): MasterKey {
    const key = this.keys.find(fits);
    if (!key) throw new ApiError('UNAVAILABLE', "this node does not have this match's master key");
    return key;
  }
}

/**
 * How a match names its master key. A node of release 1.0 ignores formats, and would roll
 * unwitnessed dice. It finds no key by a name that has one in it, and so refuses the match.
 */
function storedIdOf({ kid }: MasterKey, format: LogFormat): string {
  return format === LOG_FORMAT ? kid : `${format}:${kid}`;
}

function storedIdsOf(key: MasterKey): string[] {
  return LOG_FORMATS.map((format) => storedIdOf(key, format));
}

export async function publicKeysIn(db: Transaction): Promise<KeySet> {
  const rows = await db.signingKey.findMany({ orderBy: [{ createdAt: 'desc' }, { kid: 'asc' }] });
  return keySetOf(rows.map(({ x }) => x));
}
