// Empty embedded databases. Each takes seconds to make, so they are copied or used again.
import { hash } from 'node:crypto';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { openInMemory } from '../../src/server/platform/database/in-memory.js';
import { migrate } from '../../src/server/platform/database/migrate.js';
import { whenIdle } from './runner/idle.mjs';

const spare = [];

/** An empty database in memory. `giveBack` leaves it for this worker's next file. */
export async function borrowDatabase() {
  const database = spare.length > 0 ? await emptied(spare.pop()) : await openInMemory();
  const giveBack = () => {
    spare.push(database);
    whenIdle(() => spare.pop()?.close());
  };
  return { db: database.db, giveBack };
}

async function emptied(database) {
  const { pool } = database.db.pools;
  const client = await pool.connect();
  // Prepared statements return the types that are dropped here.
  await client.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public; DEALLOCATE ALL');
  client.connection.parsedStatements = {};
  client.release();
  await migrate(pool);
  return database;
}

/** A data folder with a blank database. */
export async function newDataFolder() {
  const archive = readFileSync('dist/blank-database.tar.gz');
  const blank = join(tmpdir(), `rollbook-blank-${hash('sha1', archive)}`);
  if (!existsSync(join(blank, 'PG_VERSION'))) {
    const draft = mkdtempSync(`${blank}-`);
    await (await PGlite.create(draft, { loadDataDir: new Blob([archive]) })).close();
    if (existsSync(blank)) rmSync(draft, { recursive: true });
    else renameSync(draft, blank);
  }
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-test-'));
  cpSync(blank, join(folder, 'database'), { recursive: true });
  return folder;
}
