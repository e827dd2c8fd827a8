import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../../scripts/local-postgres.mjs';
import { startMatch } from '../support/matches.js';
import { TestServer } from '../support/server.js';
import { entryOnce } from '../support/waiting.js';

test('a database that is down for longer than moveSeconds costs nobody a turn', async () => {
  const postgres = await startPostgres({ fsync: 'off' });
  const server = new TestServer();
  try {
    await server.start({ DATABASE_URL: postgres.url, ROLLBOOK_LOG_LEVEL: 'silent' });
    const { match } = await startMatch(server.admin, { moveSeconds: 5 });
    postgres.crash();
    await sleep(Date.parse(match.deadline) + 500 - Date.now());
    const restartedAt = Date.now();
    postgres.start();

    const takeover = await entryOnce(server.admin, match, { by: 'CLOCK' });
    expect(Date.parse(takeover.at)).toBeGreaterThanOrEqual(restartedAt + 5000);
  } finally {
    await server.stop();
    postgres.stop();
  }
});
