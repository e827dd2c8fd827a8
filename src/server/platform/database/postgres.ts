import pg from 'pg';
import { DatabaseProbe } from './database-probe.js';
import type { DatabaseUrl } from './database-url.js';
import type { Connection } from './database.js';
import { migrate } from './migrate.js';
import { checkGrants, checkServer, checkSessionsAreKept, schemaToUse } from './postgres-checks.js';
import { Primary } from './primary.js';
import { SESSION_SETTINGS } from './session.js';

const POOL_SIZE = 6;
const HOT_POOL_SIZE = 4;
/** For a new connection, and for a turn on a busy pool. */
const CONNECT_MS = 10_000;
const STATEMENT_MS = 30_000;
/** For one connection that goes silent while the others work. */
const SOCKET_SILENCE_MS = STATEMENT_MS + 5000;

/**
 * A node that vanishes must not keep its locks or its connections, and an acknowledged move must
 * be on disk. Compiling a poll of thousands of streams would take longer than running it. These
 * are set by statement because poolers refuse them as start-up parameters.
 */
const SERVER_SESSION_SETTINGS = `${SESSION_SETTINGS}
  SET jit = off;
  SET statement_timeout = ${STATEMENT_MS};
  SET idle_in_transaction_session_timeout = '10s';
  SET tcp_keepalives_idle = '10s';
  SET tcp_keepalives_interval = '5s';
  SET tcp_keepalives_count = 3;
  SELECT set_config('synchronous_commit', 'on', false)
  WHERE current_setting('synchronous_commit') = 'off';`;

/** A plan that is kept must stay good: made while a table is small, it would scan all of it. */
const HOT_SESSION_SETTINGS = `${SERVER_SESSION_SETTINGS}
  SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off;
  SET enable_hashjoin = off;
  SET enable_mergejoin = off;`;

/** The pool waits for this hook, though its published type does not say so. */
type PoolConfig = Omit<pg.PoolConfig, 'onConnect'> & {
  onConnect?: (client: pg.ClientBase) => unknown;
};

export async function openPostgres(
  { connectionString, schema: asked }: DatabaseUrl,
  { migrates, mustExist }: { migrates: boolean; mustExist: boolean },
): Promise<Connection> {
  const config = {
    connectionString,
    fallback_application_name: 'rollbook',
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const schema = await withPool(config, async (pool) => {
    await checkSessionsAreKept(pool);
    await checkServer(pool, migrates);
    return schemaToUse(pool, asked, mustExist);
  });
  const setUp = (client: pg.ClientBase, settings: string): Promise<unknown> =>
    client.query(`${settings} SET search_path = ${pg.escapeIdentifier(schema)};`);
  if (migrates) {
    // Without the limits below: a migration, or the wait for another node's, takes as long as it takes.
    const onConnect: PoolConfig['onConnect'] = (client) => setUp(client, SESSION_SETTINGS);
    await withPool({ ...config, onConnect }, async (pool) => {
      await migrate(pool, schema);
      await checkGrants(pool, schema);
    });
  }

  const server = new Primary();
  const probe = new DatabaseProbe(config);
  const poolOf = (max: number, settings: string): pg.Pool =>
    newPool({
      ...config,
      max,
      onConnect: async (client) => {
        await setUp(client, settings);
        if (migrates) await server.admit(client);
      },
      // Not the driver's `query_timeout`: after it, a connection goes back to the pool still hung.
      stream: () => {
        const socket = probe.newSocket();
        return socket.setTimeout(SOCKET_SILENCE_MS, () => socket.destroy());
      },
    });
  const pool = poolOf(POOL_SIZE, SERVER_SESSION_SETTINGS);
  const hotPool = poolOf(HOT_POOL_SIZE, HOT_SESSION_SETTINGS);
  const close = async (): Promise<void> => {
    await Promise.all([pool.end(), hotPool.end()]);
    await probe.close();
  };
  return { pool, hotPool, schema, server, close };
}

function withPool<T>(config: PoolConfig, use: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const pool = newPool(config);
  return use(pool).finally(() => pool.end());
}

/** A broken connection fails its statement and is replaced; unheard, its error ends the process. */
function newPool(config: PoolConfig): pg.Pool {
  const ignore = (): void => {};
  return new pg.Pool(config).on('error', ignore).on('connect', (each) => each.on('error', ignore));
}
