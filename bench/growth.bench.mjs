// Ten times the stored matches and ten times the live ones must cost about the same.
import { runSql } from '../scripts/local-postgres.mjs';
import { MATCHES_AT_ONCE, playInTurns } from './support/load.mjs';
import { percentile, report } from './support/report.mjs';
import { Connection } from './support/connection.mjs';
import { RestTable, tablesAt } from './support/rollbook-table.mjs';
import { withStack } from './support/stack.mjs';

/** Copies one finished match, with the first ten entries of its log, and makes a player for every five. */
const fillHistory = (count) => `
  CREATE TEMP TABLE model AS SELECT * FROM "Match" WHERE status = 'FINISHED' LIMIT 1;
  CREATE FUNCTION pg_temp.id(kind int, n int) RETURNS uuid LANGUAGE sql
    RETURN (lpad(to_hex(kind), 8, '0') || lpad(to_hex(n), 24, '0'))::uuid;
  INSERT INTO "Player" (id, "appId", name)
    SELECT pg_temp.id(1, n), "appId", 'Player ' || n FROM model, generate_series(0, ${count / 5}) n;
  INSERT INTO "PlayerRecord" ("playerId", game, "appId", played, won, "bestScore", mu, sigma, rating, faces)
    SELECT pg_temp.id(1, n), game, "appId", 10, 5, 10500, 25, 5, random() * 30, '{1,1,1,1,1,1}'
    FROM model, generate_series(0, ${count / 5}) n;
  INSERT INTO "Match"
    SELECT copy.* FROM model, generate_series(1, ${count}) n,
      json_populate_record(model, json_build_object('id', pg_temp.id(2, n))) copy;
  INSERT INTO "MatchPlayer" ("matchId", "playerId", status)
    SELECT pg_temp.id(2, n), pg_temp.id(1, (n + seat) % ${count / 5}), 'FINISHED'
    FROM generate_series(1, ${count}) n, generate_series(0, 1) seat;
  INSERT INTO "Entry" ("matchId", seq, text)
    SELECT pg_temp.id(2, n), e.seq, e.text FROM generate_series(1, ${count}) n,
      (SELECT e.* FROM "Entry" e JOIN model ON model.id = e."matchId" WHERE e.seq < 10) e;
  ANALYZE; CHECKPOINT`;

const READS = {
  'a page of matches': '/v1/matches?status=FINISHED&cursor=00000002-0000-0000-0000-000000001000',
  "a page of a player's matches": '/v1/matches?player=00000001-0000-0000-0000-000000000007',
  'a page of the leaderboard': '/v1/leaderboards/greedy',
};

/** Takes turns among several matches, so that more are live with as many requests in flight. */
class Rotation {
  isOver = false;

  constructor(tables) {
    this.tables = tables;
  }

  async newMatch() {
    for (const table of this.tables) await table.newMatch();
  }

  async move() {
    const table = this.tables.shift();
    this.tables.push(table);
    if (table.isOver) await table.newMatch();
    await table.move();
  }
}

/** The servers take turns, and the first half of the requests warms them up. */
async function mediansMs(servers, path) {
  const timesOfEach = servers.map(() => []);
  for (let count = 0; count < 400; count++) {
    for (const [index, { get }] of servers.entries()) {
      const start = performance.now();
      await get(path);
      timesOfEach[index].push(performance.now() - start);
    }
  }
  return timesOfEach.map((times) => percentile(times.slice(200), 0.5));
}

async function serverWith({ newDatabase, startNode }, stored, live) {
  const settings = await newDatabase();
  const node = await startNode(settings);
  const model = new RestTable(node.url, settings.ROLLBOOK_APP_KEY);
  for (await model.newMatch(); !model.isOver;) await model.move();
  await runSql(settings.DATABASE_URL, fillHistory(stored));

  const connection = new Connection(node.url);
  return {
    get: (path) => connection.send('GET', path, settings.ROLLBOOK_APP_KEY),
    rotations: Array.from(
      { length: MATCHES_AT_ONCE },
      () => new Rotation(tablesAt(node, settings, live / MATCHES_AT_ONCE)),
    ),
  };
}

await withStack(async (stack) => {
  const servers = [
    await serverWith(stack, 10_000, MATCHES_AT_ONCE),
    await serverWith(stack, 100_000, 10 * MATCHES_AT_ONCE),
  ];
  const played = await playInTurns(servers.map(({ rotations }) => rotations));
  const costs = { 'a move, under load': played.map(({ movesPerSecond }) => 1000 / movesPerSecond) };
  for (const [name, path] of Object.entries(READS)) costs[name] = await mediansMs(servers, path);
  report(
    '10,000 stored and 32 live matches, against 100,000 and 320',
    Object.entries(costs).flatMap(([name, [small, large]]) => [
      { name, value: small, unit: 'ms' },
      { name: '  with ten times as many', value: large, unit: 'ms', atMost: 1.5 * small },
    ]),
  );
});
