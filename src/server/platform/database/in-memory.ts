import { PGlite } from '@electric-sql/pglite';
import { blankDatabase } from './data-folder.js';
import { Database } from './database.js';
import { poolsOver } from './embedded-pool.js';
import { migrate } from './migrate.js';
import type { OpenDatabase } from './open.js';
import { SESSION_SETTINGS } from './session.js';

/** However the process ends, nothing is left behind. */
export async function openInMemory(): Promise<OpenDatabase> {
  const lite = await PGlite.create({ loadDataDir: await blankDatabase() });
  const { pool, hotPool } = poolsOver(lite);
  await pool.query(SESSION_SETTINGS);
  await migrate(pool);
  return { db: new Database({ pool, hotPool }), close: () => pool.end().then(() => lite.close()) };
}
