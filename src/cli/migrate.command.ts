import { openDatabase } from '../server/platform/database/open.js';
import { readDatabaseSettings } from '../server/platform/settings.js';

/** For a database whose server runs as a role that may not change its tables. */
export async function migrateDatabase(): Promise<void> {
  const { close } = await openDatabase(readDatabaseSettings(process.env));
  await close();
  console.log('The database is up to date.');
}
