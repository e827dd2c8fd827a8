import { Injectable } from '@nestjs/common';
import { Api } from '../api/api.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { ApiKey } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';
import { ApiError, notFound } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { createKey } from './apps.js';
import { Credentials, newCredential, storeCredential } from './credentials.js';
import * as operations from './identity.operations.js';
import type { App, Key } from './identity.shapes.js';

const APP_FIELDS = { id: true, name: true, origins: true } as const;

function showKey({ id, name, role, publishableKey, createdAt, revokedAt }: ApiKey): Key {
  const times = { createdAt: createdAt.toISOString(), revokedAt: revokedAt?.toISOString() ?? null };
  return { id, name, role, publishableKey, ...times };
}

@Injectable()
export class AppService {
  constructor(
    api: Api,
    private readonly db: Database,
    private readonly idempotency: Idempotency,
    private readonly credentials: Credentials,
  ) {
    api.serve(operations.app, async (_, { caller }) => ({
      ...(await db.app.findUniqueOrThrow({ where: { id: caller.appId }, select: APP_FIELDS })),
      keyRole: caller.role === 'PLAYER' ? null : caller.role,
    }));
    api.serve(operations.appUpdate, (input, call) => this.update(input, call));
    api.serve(operations.keyCreate, (input, call) => this.createKey(input, call));
    api.serve(operations.keys, (input, { caller }) => this.listKeys(caller.appId, input));
    api.serve(operations.keyRevoke, ({ keyId }, call) => this.revokeKey(keyId, call));
  }

  private async update(
    data: InputOf<typeof operations.appUpdate>,
    { caller, retryKey }: Call<'ADMIN'>,
  ): Promise<App> {
    const app = await this.idempotency.once(retryKey, (tx) =>
      tx.app.update({ where: { id: caller.appId }, data, select: APP_FIELDS }),
    );
    this.credentials.forgetAll();
    return app;
  }

  private async createKey(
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

  private async listKeys(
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

  private async revokeKey(id: string, { caller, retryKey }: Call<'ADMIN'>): Promise<Key> {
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
}
