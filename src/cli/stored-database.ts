import type { Database } from '../server/platform/database/database.js';
import { openDatabase, type OpenOptions } from '../server/platform/database/open.js';
import type { DatabaseSettings } from '../server/platform/settings.js';

/** For a command about what is stored: a mistyped folder or URL must not be filled, and found in order. */
export async function withStoredDatabase<T>(
  settings: DatabaseSettings,
  use: (db: Database) => Promise<T>,
  options?: OpenOptions,
): Promise<T> {
  const { db, close } = await openDatabase(settings, { mustExist: true, ...options });
  return use(db).finally(close);
}
