import { randomBytes } from 'node:crypto';
import { partsOf } from '../server/built-in-games.js';
import { launch } from '../server/launch.js';
import { openInMemory } from '../server/platform/database/in-memory.js';
import { readSettings } from '../server/platform/settings.js';
import type { Extensions } from '../server/server-options.js';

export interface Venue {
  url: string;
  key: string | undefined;
  stop?: () => Promise<void>;
}

/** The real server, on loopback and in memory. */
export async function startThrowawayServer(games?: Extensions['games']): Promise<Required<Venue>> {
  const masterKey = randomBytes(32).toString('hex');
  const settings = readSettings({}, { port: 0, masterKey, logLevel: 'error' });
  const { url, keys, close } = await launch(settings, {
    ...partsOf({ games }),
    open: openInMemory,
  });
  return { url, key: keys.publishableKey, stop: close };
}
