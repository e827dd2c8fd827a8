import { readFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { packagePath } from '../package-root.js';
import { Database } from './database.js';
import { poolOver } from './embedded.js';
import { migrate } from './migrate.js';
import type { OpenDatabase } from './open.js';
import { SESSION_SETTINGS } from './session.js';

/** However the process ends, nothing is left behind. */
export async function openInMemory(): Promise<OpenDatabase> {
  // Made by the build, because PGlite takes five seconds to make a database.
  const blank = new Blob([await readFile(packagePath('dist/blank-database.tar.gz'))]);
  const lite = await PGlite.create({ loadDataDir: blank });
  const pool = poolOver(lite);
  await pool.query(SESSION_SETTINGS);
  await migrate(pool);
  return { db: new Database({ pool }), close: () => pool.end().then(() => lite.close()) };
}
