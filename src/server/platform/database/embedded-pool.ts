import type { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import { FairScheduler } from '../fair-scheduler.js';
import type { Pools } from './database.js';

/** All that the pool uses of PGlite. */
export type Engine = Pick<PGlite, 'waitReady' | 'execProtocolStream'>;

/** The two take turns, so that a move waits for one other statement and not for all of them. */
type Line = 'hot' | 'ordinary';

/** A pool of one connection to PGlite, so that all other code is the same on both databases. */
export function poolsOver(engine: Engine): Pools {
  const config = createPgConfig(engine as PGlite);
  const { connection } = config;
  const parse = connection.parse.bind(connection);
  // adapter-pg passes its type parsers where PGlite expects a list of type ids.
  connection.parse = (query: { text: string; types?: unknown }) =>
    parse({ ...query, types: Array.isArray(query.types) ? query.types : [] });

  const pool = new pg.Pool({ ...config, max: 1, idleTimeoutMillis: 0 });
  const connect = pool.connect.bind(pool);
  // PGlite answers without I/O. Handed straight on, its connection would starve timers and sockets.
  const turns = new FairScheduler(1);

  function connectIn(line: Line): Promise<pg.PoolClient> {
    return new Promise((resolve, reject) => {
      const lend = async (): Promise<void> => {
        const client = await connect();
        const giveBack = client.release.bind(client);
        // It takes no error: that would make the connection anew, which crosses PGlite's replies.
        await new Promise<void>((release) => resolve(Object.assign(client, { release })));
        giveBack();
      };
      turns.run(line, lend).catch(reject);
    });
  }

  const queryIn = (line: Line): pg.Pool['query'] =>
    (async (query: string | pg.QueryConfig, values?: unknown[]) => {
      const client = await connectIn(line);
      try {
        return await client.query(query, values);
      } finally {
        client.release();
      }
    }) as pg.Pool['query'];

  pool.connect = () => connectIn('ordinary');
  pool.query = queryIn('ordinary');
  const hotQuery = queryIn('hot');
  // Without its name, since a kept plan would not outlast a restart of the engine.
  return { pool, hotPool: { query: ({ text, values }) => hotQuery({ text, values }) } };
}
