import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type KeySet, keySetOf } from '../core/log/receipt.js';
import type { Database } from '../server/platform/database/database.js';
import { StartupError } from '../server/platform/errors.js';
import { Chain } from '../server/platform/secrets/chain.js';
import { loadMasterKeys, type MasterKey } from '../server/platform/secrets/master-keys.js';
import type { Settings } from '../server/platform/settings.js';
import { WitnessError } from './errors.js';
import type { Head } from './heads.js';

type ChainSecret = Pick<Head, 'id' | 'key' | 'salt' | 'rollLimit'>;

const CACHE_BYTES = 64 * 2 ** 20;
const OVERHEAD_BYTES = 1024;

/** A witness's keys, and the chains that follow from them. */
export class Secrets {
  /** By salt: each try at opening a match has its own. */
  private readonly chains = new LRUCache<string, Chain>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (chain) => chain.byteLength + OVERHEAD_BYTES,
  });

  private constructor(
    private readonly db: Database,
    private readonly keys: [MasterKey, ...MasterKey[]],
  ) {}

  /** Publishes the keys, unless they would strand a match in play. */
  static async load(db: Database, settings: Settings): Promise<Secrets> {
    const keys = loadMasterKeys(settings, 'witness');
    const held = keys.map(({ x }) => x);
    const stranded = await db.witnessHead.count({
      where: { ended: false, dropped: false, seq: { not: null }, key: { notIn: held } },
    });
    if (stranded > 0) {
      const matches =
        stranded === 1 ? '1 unfinished match needs' : `${stranded} unfinished matches need`;
      throw new StartupError(
        `ROLLBOOK_MASTER_KEY lacks a key that ${matches}; list the earlier key too or, if it is lost, run rollbook witness drop-unfinished`,
      );
    }
    await db.witnessKey.createMany({ data: held.map((x) => ({ x })), skipDuplicates: true });
    return new Secrets(db, keys);
  }

  /** The key of new matches. */
  get currentKey(): string {
    return this.keys[0].x;
  }

  async publicKeys(): Promise<KeySet> {
    const rows = await this.db.witnessKey.findMany({
      orderBy: [{ createdAt: 'desc' }, { x: 'asc' }],
    });
    return keySetOf(rows.map(({ x }) => x));
  }

  /** Ed25519 has no randomness, so the same head always gets the same receipt. */
  receiptFor({ id, key, seq, hash }: Head): string {
    return this.masterKeyOf(key).sign({ match: id, seq, hash });
  }

  async link({ id, key, salt, rollLimit }: ChainSecret, n: number): Promise<string> {
    let chain = this.chains.get(salt);
    if (!chain) {
      const lastLink = this.masterKeyOf(key).lastLink(id, salt);
      chain = await Chain.build(id, lastLink, rollLimit, (step) => nextTurn().then(step));
      this.chains.set(salt, chain);
    }
    return chain.linkAt(n);
  }

  forget({ salt }: ChainSecret): void {
    this.chains.delete(salt);
  }

  private masterKeyOf(key: string): MasterKey {
    const found = this.keys.find(({ x }) => x === key);
    if (found) return found;
    throw new WitnessError('UNAVAILABLE', "this witness does not have this match's master key");
  }
}
