import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';

/** All that the pool uses of PGlite. */
export type Engine = Pick<PGlite, 'waitReady' | 'execProtocolStream'>;

/** A pool of one connection to PGlite, so that all other code is the same on both databases. */
export function poolOver(engine: Engine): pg.Pool {
  const config = createPgConfig(engine as PGlite);
  const { connection } = config;
  const parse = connection.parse.bind(connection);
  // adapter-pg passes its type parsers where PGlite expects a list of type ids.
  connection.parse = (query: { text: string; types?: unknown }) =>
    parse({ ...query, types: Array.isArray(query.types) ? query.types : [] });

  const pool = new pg.Pool({ ...config, max: 1, idleTimeoutMillis: 0 });
  const connect = pool.connect.bind(pool);
  // A connection that is released with an error is made anew, which crosses PGlite's replies.
  pool.connect = (async () => {
    const client = await connect();
    const release = client.release.bind(client);
    return Object.assign(client, { release: () => release() });
  }) as typeof pool.connect;
  pool.query = (async (query: string | pg.QueryConfig, values?: unknown[]) => {
    // PGlite answers without I/O, so a busy caller would otherwise starve timers and sockets.
    await nextTurn();
    const client = await pool.connect();
    try {
      return await client.query(query, values);
    } finally {
      client.release();
    }
  }) as typeof pool.query;
  return pool;
}
