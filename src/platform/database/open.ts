import pg from 'pg';
import { StartupError } from '../errors.js';
import type { DatabaseSettings } from '../settings.js';
import { Database } from './database.js';
import type { Connection } from './embedded.js';
import { migrate } from './migrate.js';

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
  let connection: Connection | undefined;
  try {
    // Loaded only when used: PGlite is large.
    connection = databaseUrl
      ? connectToServer(databaseUrl)
      : await (await import('./embedded.js')).openEmbedded(dataDir);
    await checkVersion(connection.pool);
    if (migrates) await migrate(connection.pool);
    return { db: new Database(connection.pool), close: connection.close };
  } catch (error) {
    await connection?.close();
    if (error instanceof StartupError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const where = databaseUrl ? 'the database at DATABASE_URL' : `the data folder ${dataDir}`;
    throw new StartupError(`cannot open ${where}: ${message || code}`);
  }
}

function connectToServer(connectionString: string): Connection {
  const pool = new pg.Pool({
    connectionString,
    max: 10,
    connectionTimeoutMillis: 3000,
    keepAlive: true,
  });
  // An idle connection that breaks is replaced on next use; unheard, its error would end the process.
  pool.on('error', () => {});
  return { pool, close: () => pool.end() };
}

async function checkVersion(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_version: string }>('SHOW server_version');
  const version = rows[0]?.server_version ?? '';
  if (parseInt(version) >= OLDEST_POSTGRES) return;
  throw new StartupError(
    `PostgreSQL ${OLDEST_POSTGRES} or later is needed, and this is ${version}`,
  );
}
