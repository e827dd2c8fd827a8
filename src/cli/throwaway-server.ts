import { randomBytes } from 'node:crypto';
import { partsOf } from '../server/built-in-games.js';
import { launch, type RunningServer } from '../server/launch.js';
import { openInMemory } from '../server/platform/database/in-memory.js';
import { readSettings } from '../server/platform/settings.js';
import type { Extensions } from '../server/server-options.js';

export interface Venue {
  url: string;
  key: string | undefined;
  stop?: () => Promise<void>;
}

/** The real server, on loopback and in memory. */
export async function startThrowawayServer(
  games?: Extensions['games'],
): Promise<Required<Venue> & { running: RunningServer }> {
  const masterKey = randomBytes(32).toString('hex');
  // Only its secret key, which stays in this process, can have it call an address, such as a witness's.
  const settings = readSettings(
    {},
    { port: 0, masterKey, logLevel: 'error', webhooksAllowPrivate: true },
  );
  const running = await launch(settings, {
    ...partsOf({ games }),
    open: openInMemory,
  });
  return { url: running.url, key: running.keys.publishableKey, stop: running.close, running };
}
