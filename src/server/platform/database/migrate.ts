import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { StartupError } from '../errors.js';
import { packagePath } from '../package-root.js';

// The lock, the table and the checksum are Prisma Migrate's own, so its CLI agrees with us.
const ADVISORY_LOCK = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

const NOT_PERMITTED = '42501';

interface Migration {
  name: string;
  checksum: string;
}

function readMigrations(): (Migration & { sql: string })[] {
  const folder = packagePath('prisma/migrations');
  return readdirSync(folder)
    .filter((name) => /^\d+_/.test(name))
    .sort()
    .map((name) => {
      const sql = readFileSync(`${folder}/${name}/migration.sql`, 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    });
}

/**
 * Applies every pending migration or none. Nodes that start together take turns. With none pending
 * it creates nothing, not even `IF NOT EXISTS`, which also needs the right to.
 */
export async function migrate(pool: pg.Pool, schema = 'public'): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query(`SELECT pg_advisory_xact_lock(${ADVISORY_LOCK})`);
    await ensureHistory(client, schema);
    const { rows: applied } = await client.query<Migration>(`
      SELECT migration_name AS name, checksum FROM _prisma_migrations
      WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`);
    for (const { name, sql, checksum } of readMigrations()) {
      const earlier = applied.find((migration) => migration.name === name);
      if (earlier?.checksum === checksum) continue;
      if (earlier) throw new StartupError(`migration ${name} was edited after it was applied`);
      await client.query(sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), checksum, name],
      );
    }
    await client.query('COMMIT');
  } catch (error) {
    // It fails only if the connection is lost, which rolls back too.
    await client.query('ROLLBACK').catch(() => {});
    const { code, message } = error as pg.DatabaseError;
    if (code !== NOT_PERMITTED) throw error;
    throw new StartupError(
      `this role cannot migrate the database (${message}); run rollbook migrate as its owner, and grant this role the tables`,
    );
  } finally {
    client.release();
  }
}

async function ensureHistory(client: pg.PoolClient, schema: string): Promise<void> {
  const name = pg.escapeIdentifier(schema);
  const { rows } = await client.query<{ hasSchema: boolean; hasHistory: boolean }>(
    `SELECT to_regnamespace($1) IS NOT NULL AS "hasSchema",
       to_regclass($1 || '._prisma_migrations') IS NOT NULL AS "hasHistory"`,
    [name],
  );
  if (!rows[0]?.hasSchema) await client.query(`CREATE SCHEMA ${name}`);
  if (!rows[0]?.hasHistory) await client.query(CREATE_HISTORY);
}
