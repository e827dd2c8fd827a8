import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import { tryLock } from 'fs-native-extensions';
import pg from 'pg';
import { StartupError } from '../errors.js';
import type { Connection, Prepare } from './database.js';
import { SESSION_SETTINGS } from './session.js';

/** PGlite in the data folder. It survives a killed process, but it does not fsync. */
export async function openEmbedded(dataDir: string, prepare: Prepare): Promise<Connection> {
  const lock = lockFolder(dataDir);
  let lite: PGlite | undefined;
  let pool: pg.Pool | undefined;
  const close = async (): Promise<void> => {
    await pool?.end();
    await lite?.close();
    closeSync(lock);
  };
  try {
    lite = await PGlite.create(await ensureInitialised(join(dataDir, 'database')));
    pool = poolOver(lite);
    await pool.query(SESSION_SETTINGS);
    await prepare(pool);
    return { pool, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** A second process would corrupt the folder. The system frees the lock however its holder dies. */
function lockFolder(dataDir: string): number {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = openSync(join(dataDir, 'lock'), 'a');
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new StartupError(`the data folder ${dataDir} is in use by another Rollbook; stop it first`);
}

/** A kill during the first start leaves a folder that cannot be opened, so it is made aside. */
async function ensureInitialised(folder: string): Promise<string> {
  if (existsSync(folder)) return folder;
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
  return folder;
}

/** A pool of one connection to PGlite, so that all other code is the same on both databases. */
export function poolOver(lite: PGlite): pg.Pool {
  const config = createPgConfig(lite);
  const { connection } = config;
  const parse = connection.parse.bind(connection);
  // adapter-pg passes its type parsers where PGlite expects a list of type ids.
  connection.parse = (query: { text: string; types?: unknown }) =>
    parse({ ...query, types: Array.isArray(query.types) ? query.types : [] });

  const pool = new pg.Pool({ ...config, max: 1, idleTimeoutMillis: 0 });
  // pg's own pool.query reconnects after an SQL error, which crosses PGlite's replies.
  pool.query = (async (query: string | pg.QueryConfig) => {
    // PGlite answers without I/O, so a busy caller would otherwise starve timers and sockets.
    await nextTurn();
    const client = await pool.connect();
    try {
      return await client.query(query);
    } finally {
      client.release();
    }
  }) as typeof pool.query;
  return pool;
}
