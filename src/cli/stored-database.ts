import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../server/platform/database/database.js';
import { openDatabase } from '../server/platform/database/open.js';
import { StartupError } from '../server/platform/errors.js';
import type { DatabaseSettings } from '../server/platform/settings.js';

/** For a command about what is stored: a mistyped folder must not be made, and found in order. */
export async function withStoredDatabase<T>(
  settings: DatabaseSettings,
  use: (db: Database) => Promise<T>,
  options?: Parameters<typeof openDatabase>[1],
): Promise<T> {
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, 'database'))) {
    throw new StartupError(
      `there is no data folder ${settings.dataDir}; set ROLLBOOK_DATA_DIR or DATABASE_URL`,
    );
  }
  const { db, close } = await openDatabase(settings, options);
  return use(db).finally(close);
}
