import { randomBytes } from 'node:crypto';
import { createDatabase, startPostgres } from '../../scripts/local-postgres.mjs';
import { spawnServer } from '../../scripts/local-server.mjs';

/**
 * Runs `measure` with a PostgreSQL of its own, fsync on, and cleans up after it. `newDatabase` gives
 * the settings for an empty database; `startNode` starts a server with such settings.
 */
export async function withStack(measure, postgresSettings) {
  const postgres = await startPostgres(postgresSettings);
  const nodes = [];
  const startNode = (settings, options) => {
    nodes.push(spawnServer(settings, options));
    return nodes.at(-1).ready;
  };
  const newDatabase = async () => ({
    DATABASE_URL: await createDatabase(postgres.url),
    ROLLBOOK_MASTER_KEY: randomBytes(32).toString('hex'),
    ROLLBOOK_APP_KEY: randomBytes(20).toString('hex'),
    ROLLBOOK_RATE_LIMIT: '0',
  });
  try {
    return await measure({ postgres, newDatabase, startNode });
  } finally {
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    postgres.stop();
  }
}
