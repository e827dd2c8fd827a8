// Plays and verifies a match on each database, to try a version of Node or PostgreSQL in seconds.
//   POSTGRES_BIN=/path/to/bin node scripts/play-once.mjs
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runSql, startPostgres } from './local-postgres.mjs';
import { ROLLBOOK, spawnServer } from './local-server.mjs';

const appKey = randomBytes(20).toString('hex');

async function playMatch(url) {
  const post = async (path, body, key = appKey) => {
    const headers = { authorization: `Bearer ${key}` };
    const response = await fetch(url + path, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };
  let { match } = await post('/v1/games/greedy/matches', {
    seatCount: 2,
    options: { target: 2000 },
  });
  const tokens = {};
  for (const name of ['Ada', 'Ben']) {
    const { player, token } = await post('/v1/players', { name });
    tokens[player.id] = token;
    const seat = { seed: name, inviteCode: match.inviteCode, playerId: player.id };
    ({ match } = await post(`/v1/matches/${match.id}/join`, seat));
  }
  while (match.status !== 'FINISHED') {
    const { move, input } = match.legalMoves.toSorted(
      (a, b) => (b.points ?? -1) - (a.points ?? -1),
    )[0];
    const token = tokens[match.seats[match.turnSeat].player.id];
    ({ match } = await post(`/v1/games/greedy/matches/${match.id}/${move}`, input ?? {}, token));
  }
}

async function playOn(name, database) {
  const env = { ...database, ROLLBOOK_APP_KEY: appKey, ROLLBOOK_MASTER_KEY: '5e'.repeat(32) };
  const server = spawnServer(env);
  await server.ready.then(({ url }) => playMatch(url)).finally(() => server.stop());
  const audit = execFileSync(process.execPath, [ROLLBOOK, 'audit', '--json'], { env });
  const { valid, matches, entries } = JSON.parse(audit);
  if (!valid || matches !== 1) throw new Error(`the audit said ${audit}`);
  console.log(`Node ${process.version} on ${name}: a match of ${entries} entries, verified.`);
}

const folder = mkdtempSync(join(tmpdir(), 'rollbook-once-'));
const postgres = await startPostgres({ fsync: 'off' });
try {
  const [{ server_version: version }] = await runSql(postgres.url, 'SHOW server_version');
  await playOn(`PostgreSQL ${version}`, { DATABASE_URL: postgres.url });
  await playOn('the embedded database', { ROLLBOOK_DATA_DIR: folder });
} finally {
  postgres.stop();
  rmSync(folder, { recursive: true });
}
