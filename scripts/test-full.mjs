// Runs the long tests, then the database tests again on a real PostgreSQL, and the tests in test/full.
import { spawnSync } from 'node:child_process';
import { startPostgres } from './local-postgres.mjs';

const patterns = process.argv.slice(2);
if (patterns.length === 0) {
  const { status } = spawnSync('npm', ['run', 'test:long'], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const postgres = await startPostgres({ fsync: 'off' }).catch(({ message }) => {
  console.error(message);
  process.exit(1);
});
process.on('SIGINT', () => {});
const { status } = spawnSync(
  'npm',
  ['test', '--', '--config', 'jest.full.config.js', ...patterns],
  {
    stdio: 'inherit',
    env: { ...process.env, TEST_DATABASE_URL: postgres.url },
  },
);
postgres.stop();
process.exit(status ?? 1);
