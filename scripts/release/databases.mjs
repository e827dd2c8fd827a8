// A release's two stored forms: a PostgreSQL dump, and an embedded data folder with the same rows.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { runPostgresTool } from '../local-postgres.mjs';

/** What only psql, or only PostgreSQL 17 and later, understands. */
const UNPORTABLE = /^(\\(un)?restrict |SET transaction_timeout ).*\n/gm;
/** A window this wide sees that PostgreSQL's three databases are nearly the same. */
const PACKING = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };

export function dumpOf(databaseUrl) {
  const flags = ['--inserts', '--no-owner', '--no-privileges', databaseUrl];
  return runPostgresTool('pg_dump', flags, { encoding: 'utf8' }).replace(UNPORTABLE, '');
}

export function emptyTablesIn(dump) {
  const tables = dump.match(/(?<=^CREATE TABLE )\S+/gm);
  return tables.filter((table) => !dump.includes(`\nINSERT INTO ${table} `));
}

/** The very files that this version of PGlite writes, since a later one may not read them. */
export async function packedFolderOf(dump, masterKey) {
  const { PGlite } = await import('@electric-sql/pglite');
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-release-'));
  try {
    const lite = await PGlite.create(join(folder, 'database'));
    await lite.exec(dump);
    await lite.close();
    writeFileSync(join(folder, 'master.key'), `${masterKey}\n`, { mode: 0o600 });
    const tar = execFileSync('tar', ['-cf', '-', '.'], { cwd: folder, maxBuffer: 2 ** 30 });
    return brotliCompressSync(tar, { params: PACKING });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gives a new folder, for `ROLLBOOK_DATA_DIR`. */
export function unpackFolder(packed) {
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-release-'));
  const input = brotliDecompressSync(packed);
  execFileSync('tar', ['--no-same-owner', '-xf', '-'], { cwd: folder, input });
  return folder;
}
