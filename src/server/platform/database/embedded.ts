import { closeSync, statfsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { checkNotMoved, ensureDatabaseIn, lockFolder } from './data-folder.js';
import type { Connection } from './database.js';
import { DurableEngine } from './durable-engine.js';
import { poolsOver } from './embedded-pool.js';
import { migrate } from './migrate.js';

const RESTART_EVERY_MS = 2000;
/** Two segments of the write-ahead log. With less, it would only stop again. */
const ROOM_TO_RESTART = 32 * 2 ** 20;

/** PGlite in the data folder. */
export async function openEmbedded(dataDir: string, migrates: boolean): Promise<Connection> {
  if (migrates) checkNotMoved(dataDir);
  const lock = lockFolder(dataDir);
  const closing = new AbortController();
  let engine: DurableEngine | undefined;
  let pool: pg.Pool | undefined;
  const close = async (): Promise<void> => {
    closing.abort();
    await pool?.end();
    await engine?.close();
    closeSync(lock);
  };
  try {
    engine = new DurableEngine(await ensureDatabaseIn(dataDir));
    await engine.start();
    const pools = poolsOver(engine);
    pool = pools.pool;
    if (migrates) await migrate(pool);
    void keepRunning(engine, pool, dataDir, closing.signal);
    return { ...pools, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function keepRunning(
  engine: DurableEngine,
  pool: pg.Pool,
  dataDir: string,
  closing: AbortSignal,
): Promise<void> {
  while (!closing.aborted) {
    // Until it succeeds, every statement fails with the cause.
    if (!engine.isRunning) await restart(engine, pool, dataDir).catch(() => {});
    await sleep(RESTART_EVERY_MS, undefined, { ref: false });
  }
}

async function restart(engine: DurableEngine, pool: pg.Pool, dataDir: string): Promise<void> {
  const { bavail, bsize } = statfsSync(dataDir);
  if (bavail * bsize < ROOM_TO_RESTART) return;
  // Holding the one connection, so that no transaction begins before the restart and ends after it.
  const client = await pool.connect();
  await engine.start().finally(() => client.release());
}
