import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, runSql } from '../../scripts/local-postgres.mjs';
import { unpackFolder } from '../../scripts/release/databases.mjs';

/**
 * Gives the settings for a copy of what a release stored: its dump on PostgreSQL, or else its
 * embedded folder. `sql` changes the copy before any migration has run.
 */
export async function restore(release, sql) {
  const postgres = process.env.TEST_DATABASE_URL;
  if (postgres) {
    const url = await createDatabase(postgres);
    await runSql(url, release.text('dump.sql'));
    if (sql) await runSql(url, sql);
    return { DATABASE_URL: url };
  }
  const folder = unpackFolder(readFileSync(release.path('embedded.tar.br')));
  if (sql) {
    const { PGlite } = await import('@electric-sql/pglite');
    const lite = await PGlite.create(join(folder, 'database'));
    await lite.exec(sql);
    await lite.close();
  }
  // The folder holds its own master key.
  return { ROLLBOOK_DATA_DIR: folder, ROLLBOOK_MASTER_KEY: undefined };
}
