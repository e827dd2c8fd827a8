import type { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import { FairScheduler } from '../fair-scheduler.js';
import type { Pools } from './database.js';

/** All that the pool uses of PGlite. */
export interface Engine extends Pick<PGlite, 'waitReady' | 'execProtocolStream'> {
  /** How often it has started. A prepared statement does not outlast a restart. */
  starts?: number;
}

/** Each hot statement has a line beside this one, so that a move never waits for a whole queue. */
const ORDINARY_LINE = '';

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

  function connectIn(line: string): Promise<pg.PoolClient> {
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

  async function useIn<T>(line: string, use: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await connectIn(line);
    try {
      return await use(client);
    } finally {
      client.release();
    }
  }

  pool.connect = () => connectIn(ORDINARY_LINE);
  pool.query = ((query: string | pg.QueryConfig, values?: unknown[]) =>
    useIn(ORDINARY_LINE, (client) => client.query(query, values))) as pg.Pool['query'];
  const hotPool: Pools['hotPool'] = {
    // A kept plan stays good because `EmbeddedVacuum` has it made anew when a table has grown.
    query: ({ name = '', ...query }) =>
      useIn(name, (client) => client.query({ ...query, name: `${name}_${engine.starts ?? 1}` })),
  };
  return { pool, hotPool };
}
