import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Authenticator, type Caller, type Role } from '../api/caller.js';
import { hashCredential } from '../api/gate.js';
import { arrayOf, Database, type Transaction } from '../platform/database/database.js';
import { RecentLookups } from './recent-lookups.js';

type Holder = Caller<Exclude<Role, 'NOBODY'>>;

const PREFIX = { secretKey: 'rb_sk_', publishableKey: 'rb_pk_', token: 'rb_pt_', ticket: 'rb_tk_' };

const HOLDERS = `
  SELECT c.hash AS "credentialHash", coalesce(k.role::text, 'PLAYER') AS role,
         coalesce(k.id, p.id) AS id, a.id AS "appId", a.origins,
         p."bannedAt" IS NOT NULL AS "isBanned"
  FROM "Credential" c
  LEFT JOIN "ApiKey" k ON k.id = c."keyId" AND k."revokedAt" IS NULL
  LEFT JOIN "Player" p ON p.id = c."playerId" AND p."erasedAt" IS NULL
  JOIN "App" a ON a.id = coalesce(k."appId", p."appId")
  WHERE c.hash = ANY($1::text[])`;

const REVOKED = `
  SELECT given FROM unnest($1::text[]) given
  WHERE NOT EXISTS (
    SELECT FROM "Credential" c LEFT JOIN "ApiKey" k ON k.id = c."keyId"
    LEFT JOIN "Player" p ON p.id = c."playerId"
    WHERE c.hash = given AND k."revokedAt" IS NULL AND p."bannedAt" IS NULL OFFSET 0)`;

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
  private readonly recent = new RecentLookups((hashes) => this.lookUp(hashes));

  constructor(private readonly db: Database) {
    super();
  }

  async holderOf(credentialHash: string): Promise<Holder | undefined> {
    return this.recent.get(credentialHash);
  }

  async revokedAmong(hashes: string[]): Promise<string[]> {
    const revoked = await this.db.plainQuery<{ given: string }>(REVOKED, [arrayOf(hashes)]);
    return revoked.map(({ given }) => given);
  }

  /** Makes a revocation hold on this node at once. */
  forgetAll(): void {
    this.recent.forgetAll();
  }

  private async lookUp(hashes: string[]): Promise<[string, Holder][]> {
    const holders = await this.db.hotQuery<Holder>(HOLDERS, [hashes]);
    return holders.map((holder) => [holder.credentialHash, holder]);
  }
}
