import { firstAppId } from '../identity/apps.js';
import type { Database } from '../platform/database/database.js';
import { StartupError } from '../platform/errors.js';
import type { Platform } from '../platform/platform.module.js';

async function liveKey(
  db: Database,
  where: { publishableKey: string } | { appId?: string },
): Promise<string | null> {
  const key = await db.apiKey.findFirst({
    where: { ...where, role: 'PUBLISHABLE', revokedAt: null },
    orderBy: { id: 'asc' },
  });
  return key?.publishableKey ?? null;
}

export async function firstPublishableKey({ db }: Platform): Promise<string | undefined> {
  return (await liveKey(db, { appId: await firstAppId(db) })) ?? undefined;
}

/**
 * The key with which the play page makes its guests. A server on PostgreSQL may be open to the
 * world, so there it takes a setting to let strangers in.
 */
export async function pagesKey(platform: Platform): Promise<string | null> {
  const { db, settings } = platform;
  if (settings.pagesKey) return liveKey(db, { publishableKey: settings.pagesKey });
  return settings.databaseUrl ? null : ((await firstPublishableKey(platform)) ?? null);
}

export async function checkPagesKey(platform: Platform): Promise<void> {
  if (platform.settings.pagesKey && (await pagesKey(platform)) === null) {
    throw new StartupError(
      'ROLLBOOK_PAGES_KEY: must be a publishable key (rb_pk_…) of this database that is not revoked; every visitor can read it',
    );
  }
}
