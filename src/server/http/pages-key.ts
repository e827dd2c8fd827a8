import { firstPublishableKey, liveKey } from '../identity/apps.js';
import { StartupError } from '../platform/errors.js';
import type { Platform } from '../platform/platform.module.js';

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
