// Copies one Rollbook database into another. It goes by the catalogue, so it knows no module's tables.
import pg from 'pg';
import { Prisma } from '../../generated/prisma/client.js';
import { StartupError } from '../errors.js';
import { type Database, type Query, queryIn } from './database.js';

const ROWS_A_PAGE = 500;
const A_DAY = { timeout: 24 * 60 * 60 * 1000 };

const REFERENCES = `
  SELECT child.relname::text AS child, parent.relname::text AS parent
  FROM pg_constraint, pg_class child, pg_class parent
  WHERE contype = 'f' AND child.oid = conrelid AND parent.oid = confrelid AND conrelid <> confrelid`;

/** Copies every row or none, and gives how many. Both must be migrated alike, and `to` empty. */
export function copyDatabase(from: Database, to: Database): Promise<number> {
  return from.$transaction(
    (source) => to.$transaction((target) => copyAll(queryIn(source), queryIn(target)), A_DAY),
    A_DAY,
  );
}

async function copyAll(from: Query, to: Query): Promise<number> {
  const tables = await tablesInOrder(from);
  // A server that starts on the target meanwhile waits, and then finds all of it.
  await to(`LOCK TABLE ${tables.join()} IN ACCESS EXCLUSIVE MODE`, []);
  for (const table of tables) {
    if ((await to(`SELECT 1 FROM ${table} LIMIT 1`, [])).length === 0) continue;
    throw new StartupError(`the database at DATABASE_URL must be empty, and ${table} has rows`);
  }
  let copied = 0;
  for (const table of tables) copied += await copyTable(from, to, table);
  const sequences = await from<{ name: string; value: string }>(
    `SELECT quote_ident(sequencename) AS name, last_value::text AS value FROM pg_sequences
     WHERE last_value IS NOT NULL`,
    [],
  );
  for (const { name, value } of sequences) {
    await to('SELECT setval($1::text::regclass, $2::text::bigint)', [name, value]);
  }
  return copied;
}

/** Quoted, and each after those that it refers to. */
async function tablesInOrder(query: Query): Promise<string[]> {
  const references = await query<{ child: string; parent: string }>(REFERENCES, []);
  const withParents = (table: string): string[] => [
    ...references
      .filter(({ child }) => child === table)
      .flatMap(({ parent }) => withParents(parent)),
    table,
  ];
  return [...new Set(Object.values(Prisma.ModelName).flatMap(withParents))].map(
    pg.escapeIdentifier,
  );
}

/** A row travels in PostgreSQL's own text form, which loses nothing, and must read back the same. */
async function copyTable(from: Query, to: Query, table: string): Promise<number> {
  await from(`DECLARE page CURSOR FOR SELECT whole_row::text AS row FROM ${table} whole_row`, []);
  const insert = `
    INSERT INTO ${table} AS whole_row SELECT * FROM unnest($1::text[]::${table}[])
    RETURNING whole_row::text AS row`;
  for (let copied = 0; ;) {
    const rows = (await from<{ row: string }>(`FETCH ${ROWS_A_PAGE} page`, [])).map(
      ({ row }) => row,
    );
    if (rows.length === 0) return from('CLOSE page', []).then(() => copied);
    const stored = new Set((await to<{ row: string }>(insert, [rows])).map(({ row }) => row));
    if (!rows.every((row) => stored.has(row))) {
      throw new StartupError(`a row of ${table} did not arrive as it was sent; nothing was moved`);
    }
    copied += rows.length;
  }
}
