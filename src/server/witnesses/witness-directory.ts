import { Inject, Injectable } from '@nestjs/common';
import type { Witness } from '../generated/prisma/client.js';
import type { DefaultWitnesses } from '../identity/default-witnesses.js';
import { RecentLookups } from '../identity/recent-lookups.js';
import { Background } from '../platform/background.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import { SecretKeeper } from '../platform/secrets/secret-keeper.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import type { Contact } from './witness-client.js';

type SealedToken = Pick<Witness, 'sealedToken' | 'masterKeyId'>;

const KEY_IS_MISSING =
  "a witness's token needs another master key: list the earlier key in ROLLBOOK_MASTER_KEY too, or give the token again";

/** The registered witnesses and each app's default, as the database had them a second ago at most. */
@Injectable()
export class WitnessDirectory extends SecretKeeper implements DefaultWitnesses {
  private readonly witnesses = new RecentLookups<Witness>(async (ids) => {
    const rows = await this.db.witness.findMany({ where: { id: { in: ids } } });
    return rows.map((row) => [row.id, row]);
  });
  private readonly defaults = new RecentLookups<string[]>((appIds) => defaultsOf(this.db, appIds));
  private readonly contacts = new WeakMap<Witness, Contact>();

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) settings: Settings,
    background: Background,
  ) {
    super(settings, background, 'witness', KEY_IS_MISSING);
  }

  async find(id: string): Promise<Witness> {
    const witness = await this.witnesses.get(id);
    if (!witness) throw notFound('witness', id);
    return witness;
  }

  contactOf(witness: Witness): Contact {
    const contact = this.contacts.get(witness) ?? { url: witness.url, token: this.open(witness) };
    this.contacts.set(witness, contact);
    return contact;
  }

  /** Throws unless these can witness a new match of the app together. */
  async check(appId: string, ids: string[]): Promise<void> {
    checkWitnesses(appId, ids, await Promise.all(ids.map(async (id) => this.witnesses.get(id))));
  }

  async recentDefault(appId: string): Promise<string[]> {
    return (await this.defaults.get(appId)) ?? [];
  }

  async of(tx: Transaction, appId: string): Promise<string[]> {
    return (await defaultsOf(tx, [appId]))[0]?.[1] ?? [];
  }

  async set(tx: Transaction, appId: string, ids: string[]): Promise<void> {
    // First, since it locks the rows against a witness being retired meanwhile.
    await tx.witness.updateMany({ where: { appId }, data: { defaultPosition: null } });
    checkWitnesses(appId, ids, await tx.witness.findMany({ where: { id: { in: ids } } }));
    for (const [defaultPosition, id] of ids.entries()) {
      await tx.witness.updateMany({ where: { id }, data: { defaultPosition } });
    }
  }

  forgetAll(): void {
    this.witnesses.forgetAll();
    this.defaults.forgetAll();
  }

  seal(token: string): SealedToken {
    const { sealedSecret, masterKeyId } = this.sealer.seal(Buffer.from(token));
    return { sealedToken: sealedSecret, masterKeyId };
  }

  private open({ sealedToken, masterKeyId }: SealedToken): string {
    return this.sealer.open({ sealedSecret: sealedToken, masterKeyId }).toString();
  }

  protected async reseal(earlierKeyIds: string[]): Promise<void> {
    for (const stale of await this.db.witness.findMany({
      where: { masterKeyId: { in: earlierKeyIds } },
    })) {
      const { id, sealedToken } = stale;
      const data = this.seal(this.open(stale));
      await this.db.witness.updateMany({ where: { id, sealedToken }, data });
    }
  }
}

async function defaultsOf(db: Transaction, appIds: string[]): Promise<[string, string[]][]> {
  const rows = await db.witness.findMany({
    where: { appId: { in: appIds }, defaultPosition: { not: null } },
    orderBy: { defaultPosition: 'asc' },
    select: { id: true, appId: true },
  });
  return appIds.map((appId) => [appId, rows.flatMap((row) => (row.appId === appId ? row.id : []))]);
}

function checkWitnesses(appId: string, ids: string[], found: (Witness | undefined)[]): void {
  const witnesses = ids.map((id) => {
    const witness = found.find((each) => each?.id === id);
    if (witness?.appId !== appId) throw notFound('witness', id);
    if (!witness.retiredAt) return witness;
    const detail = `witnesses: "${witness.name}" is retired, and takes no new matches`;
    throw new ApiError('WRONG_STATUS', detail);
  });
  checkDistinct(witnesses);
}

export function checkDistinct(witnesses: { key: string }[]): void {
  if (new Set(witnesses.map(({ key }) => key)).size === witnesses.length) return;
  throw new ApiError('VALIDATION_FAILED', 'witnesses: two of them are the same, by their keys');
}
