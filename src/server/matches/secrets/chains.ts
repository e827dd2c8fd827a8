import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { LogFormat } from '../../../core/log/formats.js';
import { BulkWork } from '../../platform/bulk-work.js';
import type { Requester } from '../../platform/requester.js';
import type { MatchRecord } from '../match-record.js';
import { Chain } from '../../platform/secrets/chain.js';
import { Keyring } from './keyring.js';

type ChainSecret = Pick<MatchRecord, 'salt' | 'masterKeyId'>;

const CACHE_BYTES = 16 * 2 ** 20;
const OVERHEAD_BYTES = 1024;

@Injectable()
export class Chains {
  /** By salt, not by match: each try at creating a match has a salt, and so a chain, of its own. */
  private readonly recent = new LRUCache<string, Chain>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (chain) => chain.byteLength + OVERHEAD_BYTES,
  });

  constructor(
    private readonly keyring: Keyring,
    private readonly work: BulkWork,
  ) {}

  /** The public key of the master key that new secrets are made with. */
  get serverKey(): string {
    return this.keyring.currentPublicKey;
  }

  newSecret(format?: LogFormat): ChainSecret {
    return {
      salt: randomBytes(16).toString('hex'),
      masterKeyId: this.keyring.currentKeyIdFor(format),
    };
  }

  /** Undefined with physical dice. */
  async of(
    matchId: string,
    { salt, masterKeyId }: ChainSecret,
    length: number,
    requester: Requester,
  ): Promise<Chain | undefined> {
    if (salt === null || masterKeyId === null) return undefined;
    let chain = this.recent.get(salt);
    if (!chain) {
      const lastLink = this.keyring.lastLink(masterKeyId, matchId, salt);
      chain = await Chain.build(matchId, lastLink, length, (step) =>
        this.work.step(requester, step),
      );
      this.recent.set(salt, chain);
    }
    return chain;
  }

  forget({ salt }: ChainSecret): void {
    if (salt !== null) this.recent.delete(salt);
  }
}
