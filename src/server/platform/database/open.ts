import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../errors.js';
import type { DatabaseSettings } from '../settings.js';
import { readDatabaseUrl } from './database-url.js';
import { Database } from './database.js';
import { openPostgres } from './postgres.js';

/** Node's codes for a certificate that it does not trust. */
const UNTRUSTED = /CERT|^UNABLE_TO_VERIFY_LEAF_SIGNATURE$/;
const TRUST_IT =
  '; give its authority with sslrootcert=FILE, or set ROLLBOOK_LIBPQ_SSL=true for sslmode=require to encrypt without checking';

export interface OpenDatabase {
  db: Database;
  close: () => Promise<void>;
}

export interface OpenOptions {
  /** Without it, the database is only to be read. */
  migrates?: boolean;
  /** Refuses a folder or a schema that holds no Rollbook, rather than make one there. */
  mustExist?: boolean;
}

/** PostgreSQL at `DATABASE_URL`, or else the embedded one. */
export async function openDatabase(
  { databaseUrl, libpqSsl, dataDir }: DatabaseSettings,
  { migrates = true, mustExist = false }: OpenOptions = {},
): Promise<OpenDatabase> {
  if (mustExist && !databaseUrl && !existsSync(join(dataDir, 'database'))) {
    throw new StartupError(
      `there is no data folder ${dataDir}; set ROLLBOOK_DATA_DIR or DATABASE_URL`,
    );
  }
  try {
    // Loaded only when used: PGlite is large.
    const { close, ...pools } = databaseUrl
      ? await openPostgres(readDatabaseUrl(databaseUrl, libpqSsl), { migrates, mustExist })
      : await (await import('./embedded.js')).openEmbedded(dataDir, migrates);
    return { db: new Database(pools), close };
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const where = databaseUrl ? 'the database at DATABASE_URL' : `the data folder ${dataDir}`;
    const remedy = UNTRUSTED.test(String(code)) ? TRUST_IT : '';
    throw new StartupError(`cannot open ${where}: ${message || code}${remedy}`);
  }
}
