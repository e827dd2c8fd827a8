import type pg from 'pg';
import { StartupError } from '../errors.js';
import type { DatabaseSettings } from '../settings.js';
import { Database } from './database.js';
import { migrate } from './migrate.js';
import { openPostgres } from './postgres.js';

const OLDEST_POSTGRES = 15;

export interface OpenDatabase {
  db: Database;
  close: () => Promise<void>;
}

/** PostgreSQL at `DATABASE_URL`, or else the embedded one, migrated and ready. */
export async function openDatabase(
  { databaseUrl, dataDir }: DatabaseSettings,
  { migrates = true } = {},
): Promise<OpenDatabase> {
  const prepare = async (pool: pg.Pool): Promise<void> => {
    await checkServer(pool);
    if (migrates) await migrate(pool);
  };
  try {
    // Loaded only when used: PGlite is large.
    const { close, ...pools } = databaseUrl
      ? await openPostgres(databaseUrl, prepare)
      : await (await import('./embedded.js')).openEmbedded(dataDir, prepare);
    return { db: new Database(pools), close };
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const where = databaseUrl ? 'the database at DATABASE_URL' : `the data folder ${dataDir}`;
    throw new StartupError(`cannot open ${where}: ${message || code}`);
  }
}

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ version: string; encoding: string }>(
    `SELECT current_setting('server_version') AS version, current_setting('server_encoding') AS encoding`,
  );
  const { version = '', encoding = '' } = rows[0] ?? {};
  if (parseInt(version) < OLDEST_POSTGRES) {
    throw new StartupError(
      `PostgreSQL ${OLDEST_POSTGRES} or later is needed, and this is ${version}`,
    );
  }
  // Any other would refuse some names, or fail to read them as JSON.
  if (encoding !== 'UTF8') {
    throw new StartupError(`the database's encoding must be UTF8, and it is ${encoding}`);
  }
}
