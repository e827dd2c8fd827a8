import { randomBytes } from 'node:crypto';
import { PGlite } from '@electric-sql/pglite';
import { Database } from '../server/platform/database/database.js';
import { poolOver } from '../server/platform/database/embedded.js';
import { migrate } from '../server/platform/database/migrate.js';
import type { OpenDatabase } from '../server/platform/database/open.js';
import { readSettings } from '../server/platform/settings.js';
import { startServer } from '../server/start-server.js';

export interface Venue {
  url: string;
  key: string | undefined;
  stop?: () => Promise<void>;
}

/** The real server, on loopback and in memory: however the process ends, nothing is left behind. */
export async function startThrowawayServer(): Promise<Required<Venue>> {
  const settings = readSettings({
    PORT: '0',
    ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex'),
    ROLLBOOK_LOG_LEVEL: 'error',
  });
  const { url, firstApp, stop } = await startServer(settings, openInMemory);
  return { url, key: firstApp?.publishableKey, stop };
}

async function openInMemory(): Promise<OpenDatabase> {
  const lite = await PGlite.create();
  const pool = poolOver(lite);
  await migrate(pool);
  return { db: new Database({ pool }), close: () => pool.end().then(() => lite.close()) };
}
