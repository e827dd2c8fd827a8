// What a start asks of PostgreSQL, so that a database that cannot serve is refused in one line.
import pg from 'pg';
import { Prisma } from '../../generated/prisma/client.js';
import { StartupError } from '../errors.js';

const OLDEST_POSTGRES = 15;
const FIRST_MIGRATION = '20261225000000_rollbook';
/** Every release has these, and another program is unlikely to have them all. */
const TELLING_TABLES: Prisma.ModelName[] = ['Entry', 'MatchPlayer', 'SigningKey'];

async function rowOf<Row extends object>(
  db: pg.Pool | pg.ClientBase,
  text: string,
  values?: unknown[],
): Promise<Row> {
  return (await db.query<Row>(text, values)).rows[0] as Row;
}

export async function checkServer(pool: pg.Pool, mustWrite: boolean): Promise<void> {
  const { version, encoding, readOnly } = await rowOf<Record<string, string>>(
    pool,
    `SELECT current_setting('server_version') AS version,
       current_setting('server_encoding') AS encoding,
       current_setting('transaction_read_only') AS "readOnly"`,
  );
  if (parseInt(String(version)) < OLDEST_POSTGRES) {
    throw new StartupError(
      `PostgreSQL ${OLDEST_POSTGRES} or later is needed, and this is ${version}`,
    );
  }
  // Any other would refuse some names, or fail to read them as JSON.
  if (encoding !== 'UTF8') {
    throw new StartupError(`the database's encoding must be UTF8, and it is ${encoding}`);
  }
  if (mustWrite && readOnly === 'on') {
    throw new StartupError('the database is read-only, as a standby is; name the primary');
  }
}

/** Settings and prepared statements last for a session, which a pooler may not keep for its client. */
export async function checkSessionsAreKept(pool: pg.Pool): Promise<void> {
  const clients: pg.PoolClient[] = [];
  try {
    while (clients.length < 2) clients.push(await pool.connect());
    // A pooler that takes turns gives one client two processes; one that reuses gives two clients one.
    const pids: number[] = [];
    for (const client of [...clients.slice(0, 1), ...clients]) {
      pids.push((await rowOf<{ pid: number }>(client, 'SELECT pg_backend_pid() AS pid')).pid);
    }
    const [first, again, other] = pids;
    if (first === again && first !== other) return;
  } finally {
    for (const client of clients) client.release();
  }
  throw new StartupError(
    'DATABASE_URL names a pooler in transaction or statement mode; connect to PostgreSQL itself, or use session mode',
  );
}

/** The URL's `schema`, or else the first of the search path. */
export async function schemaToUse(
  pool: pg.Pool,
  asked: string | undefined,
  mustExist: boolean,
): Promise<string> {
  const schema =
    asked ?? (await rowOf<{ name: string | null }>(pool, 'SELECT current_schema() AS name')).name;
  if (schema === null) {
    throw new StartupError('the search path holds no schema that exists and this role may use');
  }
  // Prisma does not escape the name, and PostgreSQL would shorten it.
  if (schema.includes('"') || Buffer.byteLength(schema) > 63) {
    throw new StartupError("the schema's name must have 63 bytes at most, and no quotation mark");
  }
  if (asked && !(await canRead(pool, asked, 'Entry')) && (await wasMadeByFirstRelease(pool))) {
    throw new StartupError(
      `DATABASE_URL has schema=${asked}, which Rollbook 1.0.0 ignored: its data is in public. Remove schema= to keep it, or start afresh with options=-csearch_path%3D${asked}`,
    );
  }
  const inUse = await schemasInUse(pool);
  if (inUse.includes(schema)) return schema;
  const [other] = inUse;
  // pg_dump refuses `schema=`, so it is easily left off, and an empty Rollbook would look in order.
  if (other && (mustExist || (!asked && schema === 'public'))) {
    const afresh = mustExist ? '' : ', or schema=public to start afresh';
    throw new StartupError(
      `Rollbook's tables are in the schema ${inUse.join(' and ')}, not ${schema}; give DATABASE_URL schema=${encodeURIComponent(other)}${afresh}`,
    );
  }
  if (mustExist)
    throw new StartupError("the database at DATABASE_URL has none of Rollbook's tables");
  return schema;
}

async function schemasInUse(pool: pg.Pool): Promise<string[]> {
  const { rows } = await pool.query<{ name: string }>(
    `SELECT schemaname AS name FROM pg_tables WHERE tablename = ANY($1::text[])
     GROUP BY 1 HAVING count(*) = cardinality($1::text[]) ORDER BY 1`,
    [TELLING_TABLES],
  );
  return rows.map(({ name }) => name);
}

async function canRead(pool: pg.Pool, schema: string, table: string): Promise<boolean> {
  const { rowCount } = await pool.query(
    `SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
     WHERE nspname = $1 AND relname = $2
       AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT')`,
    [schema, table],
  );
  return rowCount === 1;
}

/** Later releases apply more than the first migration in its transaction. */
async function wasMadeByFirstRelease(pool: pg.Pool): Promise<boolean> {
  if (!(await canRead(pool, 'public', '_prisma_migrations'))) return false;
  const { rowCount } = await pool.query(
    `SELECT FROM public._prisma_migrations WHERE finished_at IN (
       SELECT finished_at FROM public._prisma_migrations WHERE migration_name = $1)`,
    [FIRST_MIGRATION],
  );
  return rowCount === 1;
}

export async function checkGrants(pool: pg.Pool, schema: string): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(
    `SELECT relname AS name FROM pg_class
     WHERE relnamespace = $1::regnamespace AND split_part(relname, '_', 1) = ANY($2::text[])
       AND CASE relkind
         WHEN 'r' THEN relname = ANY($2::text[])
           AND NOT (has_table_privilege(oid, 'SELECT') AND has_table_privilege(oid, 'INSERT'))
         WHEN 'S' THEN NOT has_sequence_privilege(oid, 'USAGE, UPDATE')
       END
     ORDER BY relname LIMIT 1`,
    [pg.escapeIdentifier(schema), Object.values(Prisma.ModelName)],
  );
  if (!rows[0]) return;
  throw new StartupError(
    `this role may not use "${rows[0].name}"; grant it the tables and sequences of the schema ${schema}`,
  );
}
