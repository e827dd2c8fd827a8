import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Authenticator, type Caller, type Role } from '../api/caller.js';
import { hashCredential } from '../api/gate.js';
import { Batcher } from '../platform/batcher.js';
import { Database, type Transaction } from '../platform/database/database.js';

type Holder = Caller<Exclude<Role, 'NOBODY'>>;

/** How long another node may go on accepting a revoked credential, or showing an erased name. */
export const REMEMBER_MS = 1000;

const PREFIX = { secretKey: 'rb_sk_', publishableKey: 'rb_pk_', token: 'rb_pt_', ticket: 'rb_tk_' };

export function newCredential(kind: keyof typeof PREFIX): string {
  return PREFIX[kind] + randomBytes(24).toString('hex');
}

export async function storeCredential(
  tx: Transaction,
  credential: string,
  owner: { keyId: string } | { playerId: string },
): Promise<string> {
  await tx.credential.createMany({ data: { hash: hashCredential(credential), ...owner } });
  return credential;
}

@Injectable()
export class Credentials extends Authenticator {
  private readonly recent = new LRUCache<string, Holder>({ max: 20_000, ttl: REMEMBER_MS });
  private readonly lookups = new Batcher((hashes: string[]) => this.lookUp(hashes));

  constructor(private readonly db: Database) {
    super();
  }

  async holderOf(credentialHash: string): Promise<Holder | undefined> {
    return this.recent.get(credentialHash) ?? this.lookups.add(credentialHash);
  }

  async revokedAmong(hashes: string[]): Promise<string[]> {
    const revoked = await this.db.$queryRaw<{ given: string }[]>`
      SELECT given FROM unnest(${`{${hashes.join()}}`}::text[]) given
      WHERE NOT EXISTS (
        SELECT FROM "Credential" c LEFT JOIN "ApiKey" k ON k.id = c."keyId"
        WHERE c.hash = given AND k."revokedAt" IS NULL OFFSET 0)`;
    return revoked.map(({ given }) => given);
  }

  /** Makes a revocation hold on this node at once. */
  forgetAll(): void {
    this.recent.clear();
  }

  private async lookUp(hashes: string[]): Promise<(Holder | undefined)[]> {
    const holders = await this.db.$queryRaw<Holder[]>`
      SELECT c.hash AS "credentialHash", coalesce(k.role::text, 'PLAYER') AS role,
             coalesce(k.id, p.id) AS id, a.id AS "appId", a.origins
      FROM "Credential" c
      LEFT JOIN "ApiKey" k ON k.id = c."keyId" AND k."revokedAt" IS NULL
      LEFT JOIN "Player" p ON p.id = c."playerId" AND p."erasedAt" IS NULL
      JOIN "App" a ON a.id = coalesce(k."appId", p."appId")
      WHERE c.hash = ANY(${hashes})`;
    const byHash = new Map(holders.map((holder) => [holder.credentialHash, holder]));
    for (const [hash, holder] of byHash) this.recent.set(hash, holder);
    return hashes.map((hash) => byHash.get(hash));
  }
}
