// `rollbook move-database`: from the data folder to an empty PostgreSQL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { usePrimitives } from '../core/log/primitives.js';
import { printable } from '../core/log/printable.js';
import { EXIT_CODES } from '../core/verify/verify.js';
import { catalogueWith } from '../games/catalogue.js';
import { copyDatabase } from '../server/platform/database/copy.js';
import { markAsMoved } from '../server/platform/database/data-folder.js';
import type { Database } from '../server/platform/database/database.js';
import { StartupError } from '../server/platform/errors.js';
import { nativePrimitives } from '../server/platform/native-primitives.js';
import { readDatabaseSettings } from '../server/platform/settings.js';
import { auditOf, describeAudit } from './audit/audit.command.js';
import { addedGames, type GameFlag } from './game-flag.js';
import { withStoredDatabase } from './stored-database.js';
import { counted } from './text.js';

/** Prints the report, and gives the exit code. */
export async function moveDatabase(flags: GameFlag): Promise<number> {
  usePrimitives(nativePrimitives);
  const settings = readDatabaseSettings(process.env);
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl) throw new StartupError('set DATABASE_URL to the empty PostgreSQL to move to');
  const findGame = catalogueWith(await addedGames(flags)).find;

  const move = async (from: Database, to: Database): Promise<number> => {
    const rows = await copyDatabase(from, to);
    const found = await auditOf(to, findGame);
    console.log(describeAudit(found));
    if (found.valid) {
      markAsMoved(dataDir);
      console.log(`Moved ${counted(rows, 'row', 'rows')}.\n${nextSteps(dataDir)}`);
    } else {
      console.error('rollbook: the copy did not pass its audit; the data folder is still in use');
    }
    return EXIT_CODES[found.outcome];
  };
  return withStoredDatabase({ ...settings, databaseUrl: undefined }, (from) =>
    withStoredDatabase(settings, (to) => move(from, to), { mustExist: false }),
  ).catch((error: Error) => {
    if (error instanceof StartupError) throw error;
    const cause = error.message.trim().split('\n').at(-1) ?? '';
    throw new StartupError(
      `the move failed, and the data folder is still in use: ${printable(cause)}`,
    );
  });
}

function nextSteps(dataDir: string): string {
  const keyFile = join(dataDir, 'master.key');
  // After a rotation the file is still there, but holds a retired key.
  const orFile = existsSync(keyFile) ? ` or, if it was unset, the text of ${keyFile}` : '';
  return `Serve with this DATABASE_URL, and ROLLBOOK_MASTER_KEY as before${orFile}.
The play page lets guests in only if ROLLBOOK_PAGES_KEY is set to a publishable key.`;
}
