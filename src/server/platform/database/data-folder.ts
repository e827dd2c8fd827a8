// The folder that holds the embedded database.
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { syncFolder, syncTree } from '../disk.js';
import { StartupError } from '../errors.js';
import { loadAddon } from '../native-addon.js';
import { packagePath } from '../package-root.js';

const MOVED = 'moved-to-postgresql';

/** Made by the build, because PGlite takes five seconds to make a database and one to migrate it. */
export async function blankDatabase(): Promise<Blob> {
  return new Blob([await readFile(packagePath('dist/blank-database.tar.gz'))]);
}

/** A second process would corrupt the folder. The system frees the lock however its holder dies. */
export function lockFolder(dataDir: string): number {
  // Pinned to 1.5.0: 1.6.0 crashes Node 20 as it loads.
  const { tryLock } = loadAddon<{ tryLock: (file: number) => boolean }>(
    'fs-native-extensions',
    'the embedded database needs macOS, Windows or Linux with glibc (not Alpine); set DATABASE_URL to use PostgreSQL',
  );
  const firstMade = mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  for (let made = dataDir; firstMade && made.length >= firstMade.length; made = dirname(made)) {
    syncFolder(dirname(made));
  }
  const lock = openSync(join(dataDir, 'lock'), 'a');
  if (tryLock(lock)) return lock;
  closeSync(lock);
  throw new StartupError(`the data folder ${dataDir} is in use by another Rollbook; stop it first`);
}

/** Gives PGlite's own folder. A kill during the first start would leave half of one, so it is made aside. */
export async function ensureDatabaseIn(dataDir: string): Promise<string> {
  const folder = join(dataDir, 'database');
  if (existsSync(folder)) return folder;
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft, { loadDataDir: await blankDatabase() })).close();
  syncTree(draft);
  renameSync(draft, folder);
  syncFolder(dataDir);
  return folder;
}

/** A server on the old copy would deal the dice that the new one deals. */
export function markAsMoved(dataDir: string): void {
  const text =
    'This database was moved to PostgreSQL. No server starts on it while this file is here.\n';
  writeFileSync(join(dataDir, MOVED), text, { flush: true });
  syncFolder(dataDir);
}

export function checkNotMoved(dataDir: string): void {
  if (!existsSync(join(dataDir, MOVED))) return;
  throw new StartupError(
    `the data folder ${dataDir} was moved to PostgreSQL already; run rollbook serve with that DATABASE_URL, or see "Moving to PostgreSQL" in docs/operations.md to go back`,
  );
}
