import { randomBytes } from 'node:crypto';
import { partsOf } from '../server/built-in-games.js';
import { launch } from '../server/launch.js';
import { openInMemory } from '../server/platform/database/in-memory.js';
import { readSettings } from '../server/platform/settings.js';
import type { Server, ServerOptions } from '../server/server-options.js';
import { catchUp } from './catch-up.js';
import { DiceQueue } from './dice-queue.js';
import { MovableClock } from './movable-clock.js';

/** Faces in the order that they are to fall. Lists within the list only help the reader. */
export type Faces = readonly (number | readonly number[])[];

export type TestServerOptions = Omit<ServerOptions, 'databaseUrl' | 'dataDir'> & {
  /** The first dice to fall. A log that holds one never verifies. */
  dice?: Faces;
};

export interface TestServer extends Server {
  keys: { secretKey: string; publishableKey: string };
  dice: {
    /** Adds to the dice that are to fall next. */
    script: (...faces: Faces) => void;
  };
  clock: {
    now: () => Date;
    /** Moves the server's time on, and waits until clocks, bots and results have caught up. */
    advance: (ms: number) => Promise<void>;
  };
}

/** The real server, on a free port and in memory. It reads no environment variable. */
export async function startTestServer(options: TestServerOptions = {}): Promise<TestServer> {
  const { games, builtInGames, modules, dice = [], ...given } = options;
  if ('databaseUrl' in given || 'dataDir' in given) {
    throw new TypeError(
      'a test server keeps its data in memory: leave out databaseUrl and dataDir',
    );
  }
  const defaults = {
    PORT: '0',
    ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex'),
    ROLLBOOK_RATE_LIMIT: '0',
    ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true',
    ROLLBOOK_LOG_LEVEL: 'error',
  };
  const [clock, diceScript] = [new MovableClock(), new DiceQueue()];
  diceScript.add(dice.flat());
  const parts = { ...partsOf({ games, builtInGames, modules }), clock, diceScript };
  const { url, keys, close, app } = await launch(readSettings(defaults, given), {
    ...parts,
    open: openInMemory,
  });
  const advance = async (ms: number): Promise<void> => {
    // A test that held up the process looks like an outage, whose grace must begin before the jump.
    await catchUp([app]);
    clock.jump(ms);
    await catchUp([app]);
  };
  return {
    url,
    keys: keys as TestServer['keys'],
    close,
    dice: { script: (...faces) => diceScript.add(faces.flat()) },
    clock: { now: () => clock.date(), advance },
  };
}
