// Runs the database tests again on a real PostgreSQL, and the tests in test/full.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './local-postgres.mjs';

const postgres = await startPostgres({ fsync: 'off' }).catch(({ message }) => {
  console.error(message);
  process.exit(1);
});
process.on('SIGINT', () => {});
const { status } = spawnSync(
  'npm',
  ['test', '--', '--config', 'jest.full.config.js', ...process.argv.slice(2)],
  {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: postgres.url },
  },
);
postgres.stop();
process.exit(status ?? 1);
