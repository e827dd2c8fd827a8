import { Inject, Injectable } from '@nestjs/common';
import type { Caller } from '../api/caller.js';
import type { Call, CallOf, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import { type ApiKey, Prisma } from '../generated/prisma/client.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import { createKey, firstAppId } from './apps.js';
import { Credentials, newCredential, storeCredential } from './credentials.js';
import { DefaultWitnesses } from './default-witnesses.js';
import type * as operations from './identity.operations.js';
import type { App, Key, OidcProvider } from './identity.shapes.js';

const APP_FIELDS = {
  id: true,
  name: true,
  origins: true,
  pauseOnDispute: true,
  oidc: true,
} as const;

type AppRow = Omit<App, 'oidc' | 'witnesses'> & { oidc: unknown };

function showKey({ id, name, role, publishableKey, createdAt, revokedAt }: ApiKey): Key {
  const times = { createdAt: createdAt.toISOString(), revokedAt: revokedAt?.toISOString() ?? null };
  return { id, name, role, publishableKey, ...times };
}

@Injectable()
export class AppService {
  constructor(
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly credentials: Credentials,
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly defaultWitnesses: DefaultWitnesses,
  ) {}

  async find({
    appId,
    role,
  }: CallOf<typeof operations.app>['caller']): Promise<OutputOf<typeof operations.app>> {
    const app = await this.db.app.findUniqueOrThrow({ where: { id: appId }, select: APP_FIELDS });
    return { ...(await this.show(this.db, app)), keyRole: role === 'PLAYER' ? null : role };
  }

  async pausesOnDispute(id: string): Promise<boolean> {
    return (await this.db.app.count({ where: { id, pauseOnDispute: true } })) > 0;
  }

  /** For code in this process. What it does is recorded as done by the app's oldest secret key. */
  async adminOf(appId?: string): Promise<Caller<'ADMIN'>> {
    const where = {
      appId: appId ?? (await firstAppId(this.db)),
      role: 'ADMIN',
      revokedAt: null,
    } as const;
    const key = await this.db.apiKey.findFirst({ where, orderBy: { id: 'asc' } });
    if (!key) throw notFound('app', appId ?? 'yet');
    return { role: 'ADMIN', appId: key.appId, id: key.id, credentialHash: '', origins: [] };
  }

  async update(
    { witnesses, ...data }: InputOf<typeof operations.appUpdate>,
    { caller, retryKey }: Call<'ADMIN'>,
  ): Promise<App> {
    const app = await this.idempotency.once(retryKey, async (tx) => {
      const updated = await tx.app.update({
        where: { id: caller.appId },
        data,
        select: APP_FIELDS,
      });
      if (witnesses) await this.defaultWitnesses.set(tx, caller.appId, witnesses);
      return this.show(tx, updated);
    });
    this.defaultWitnesses.forgetAll();
    this.credentials.forgetAll();
    return app;
  }

  async setOidcProvider(
    provider: OidcProvider | null,
    { caller, retryKey }: Call<'ADMIN'>,
  ): Promise<App> {
    // Whoever could change the keys on their way here could sign in as anyone.
    if (provider && !/^https:/i.test(provider.jwksUrl) && !this.settings.webhooksAllowPrivate) {
      throw new ApiError('VALIDATION_FAILED', 'jwksUrl: must be an https:// URL');
    }
    const data = { oidc: provider ?? Prisma.DbNull };
    return this.idempotency.once(retryKey, async (tx) =>
      this.show(tx, await tx.app.update({ where: { id: caller.appId }, data, select: APP_FIELDS })),
    );
  }

  async oidcProviderOf(id: string): Promise<OidcProvider> {
    const { oidc } = await this.db.app.findUniqueOrThrow({ where: { id }, select: APP_FIELDS });
    if (oidc) return oidc as OidcProvider;
    throw new ApiError('WRONG_STATUS', 'this app has no OpenID Connect provider: PUT /v1/app/oidc');
  }

  async createKey(
    { role, name }: InputOf<typeof operations.keyCreate>,
    { caller, retryKey }: Call<'ADMIN'>,
  ): Promise<OutputOf<typeof operations.keyCreate>> {
    let secretKey: string | undefined;
    const key = await this.idempotency.once(retryKey, async (tx) => {
      const { id, text } = await createKey(tx, caller.appId, role, name);
      secretKey = text;
      return showKey(await tx.apiKey.findUniqueOrThrow({ where: { id } }));
    });
    if (role === 'PUBLISHABLE') return { key, secretKey: null };
    // A retry: the first secret is stored only as a hash, so the same key is given a second.
    secretKey ??= await storeCredential(this.db, newCredential('secretKey'), { keyId: key.id });
    return { key, secretKey };
  }

  async listKeys(
    appId: string,
    { cursor, limit }: InputOf<typeof operations.keys>,
  ): Promise<Page<Key>> {
    const keys = await this.db.apiKey.findMany({
      where: { appId, id: { gt: cursor } },
      orderBy: { id: 'asc' },
      take: limit + 1,
    });
    return Page.of(keys, limit, ({ id }) => id).map(showKey);
  }

  /** Who or what each key was made for, revoked ones too. */
  async keyNames(appId: string, ids: string[]): Promise<Map<string, string>> {
    const keys = await this.db.apiKey.findMany({ where: { appId, id: { in: ids } } });
    return new Map(keys.map(({ id, name }) => [id, name]));
  }

  async revokeKey(id: string, { caller, retryKey }: Call<'ADMIN'>): Promise<Key> {
    const { appId } = caller;
    const key = await this.idempotency.once(retryKey, async (tx) => {
      // Two keys that revoke each other at once must not both succeed.
      await tx.$executeRaw`SELECT FROM "App" WHERE id = ${appId}::uuid FOR NO KEY UPDATE`;
      const where = { appId, revokedAt: null };
      await tx.apiKey.updateMany({ where: { ...where, id }, data: { revokedAt: new Date() } });
      if ((await tx.apiKey.count({ where: { ...where, role: 'ADMIN' } })) === 0) {
        throw new ApiError('WRONG_STATUS', "this is the app's last ADMIN key; make another first");
      }
      const revoked = await tx.apiKey.findFirst({ where: { appId, id } });
      if (!revoked) throw notFound('key', id);
      return showKey(revoked);
    });
    this.credentials.forgetAll();
    return key;
  }

  private async show(db: Transaction, row: AppRow): Promise<App> {
    const witnesses = await this.defaultWitnesses.of(db, row.id);
    return { ...row, oidc: row.oidc as OidcProvider | null, witnesses };
  }
}
