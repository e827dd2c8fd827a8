// Moves a second with 32 matches at once, beside the backends that a developer might pick instead.
import { execSync, fork } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runPostgresTool, runSql } from '../scripts/local-postgres.mjs';
import { rssMbOf } from '../scripts/local-server.mjs';
import { MATCHES_AT_ONCE, playInTurns } from './support/load.mjs';
import { report } from './support/report.mjs';
import { GraphqlTable, RestTable, tablesAt } from './support/rollbook-table.mjs';
import { withStack } from './support/stack.mjs';

const PEERS = join(import.meta.dirname, 'peers');

async function startPeer(name, ...args) {
  if (!existsSync(join(PEERS, 'node_modules')))
    execSync('npm ci --ignore-scripts', { cwd: PEERS, stdio: 'ignore' });
  const env = { ...process.env, NODE_ENV: 'production' };
  const server = fork(join(PEERS, 'serve.mjs'), [name, ...args], { env, stdio: 'ignore' });
  const port = await new Promise((resolve, reject) => {
    // Colyseus sends messages of its own, meant for a process manager.
    server.on('message', ({ port }) => port && resolve(port));
    server.on('exit', () => reject(new Error(`${name} did not start`)));
  });
  const { Table } = await import(`./peers/${name}.mjs`);
  return {
    tables: Array.from({ length: MATCHES_AT_ONCE }, () => new Table(`http://127.0.0.1:${port}`)),
    rssMb: () => rssMbOf(server.pid),
    stop: () => server.kill('SIGKILL'),
  };
}

async function measure(...contenders) {
  const figures = await playInTurns(contenders.map(({ tables }) => tables));
  for (const [index, contender] of contenders.entries()) {
    figures[index].rssMb = contender.rssMb();
    await contender.stop();
  }
  return figures;
}

/** One durable row a transaction and nothing else: what the database alone can do. */
async function measurePgbench(url) {
  await runSql(url, 'CREATE TABLE log (id bigserial PRIMARY KEY, text text)');
  const flags = ['-n', '-M', 'prepared', '-c', MATCHES_AT_ONCE, '-j', 2, '-T', 10, '-f', '-', url];
  const input = "INSERT INTO log (text) VALUES (repeat('x', 400));";
  return Number(/tps = ([\d.]+)/.exec(runPostgresTool('pgbench', flags, { input }))[1]);
}

async function secondsToStart(startNode, settings) {
  const start = performance.now();
  const node = await startNode(settings);
  const seconds = (performance.now() - start) / 1000;
  await node.stop();
  return seconds;
}

const rowsOf = (name, { movesPerSecond, p99, rssMb }, { mostMs, mostMb } = {}) => [
  { name, value: movesPerSecond, unit: 'moves/s' },
  { name: '  p99', value: p99, unit: 'ms', atMost: mostMs },
  { name: '  memory', value: rssMb, unit: 'MB', atMost: mostMb },
];

await withStack(async ({ newDatabase, startNode }) => {
  const startRollbook = async (settings, Table) => {
    const node = await startNode(settings);
    return { ...node, tables: tablesAt(node, settings, MATCHES_AT_ONCE, Table) };
  };
  const [rest, durablePeer, graphql, memoryPeer] = await measure(
    await startRollbook(await newDatabase(), RestTable),
    await startPeer('boardgame-io', (await newDatabase()).DATABASE_URL),
    await startRollbook(await newDatabase(), GraphqlTable),
    await startPeer('boardgame-io'),
  );
  const [colyseus] = await measure(await startPeer('colyseus'));
  const pgbench = await measurePgbench((await newDatabase()).DATABASE_URL);

  const postgres = await newDatabase();
  const embedded = {
    ...postgres,
    DATABASE_URL: '',
    ROLLBOOK_DATA_DIR: mkdtempSync(join(tmpdir(), 'rollbook-bench-')),
  };
  const starts = [];
  for (const [name, settings] of Object.entries({ PostgreSQL: postgres, embedded })) {
    for (const which of ['first start', 'later start']) {
      starts.push({
        name: `${name}, ${which}`,
        value: await secondsToStart(startNode, settings),
        unit: 's',
      });
    }
  }
  const [embeddedRest] = await measure(await startRollbook(embedded, RestTable));
  rmSync(embedded.ROLLBOOK_DATA_DIR, { recursive: true });

  const targets = { mostMs: 50, mostMb: 300 };
  const ratio = (name, ours, theirs, atLeast) => ({
    name,
    value: ours.movesPerSecond / theirs.movesPerSecond,
    unit: '×',
    atLeast,
  });
  report(`Moves, ${MATCHES_AT_ONCE} matches at once`, [
    ...rowsOf('Rollbook on PostgreSQL, REST', rest, targets),
    ...rowsOf('Rollbook on PostgreSQL, GraphQL', graphql, targets),
    ...rowsOf('Rollbook embedded, REST', embeddedRest),
    ...rowsOf('boardgame.io on PostgreSQL', durablePeer),
    ...rowsOf('boardgame.io in memory', memoryPeer),
    ...rowsOf('Colyseus in memory', colyseus),
    { name: 'pgbench, one durable row', value: pgbench, unit: 'rows/s' },
    ratio('REST / boardgame.io on PostgreSQL', rest, durablePeer),
    ratio('GraphQL / boardgame.io on PostgreSQL', graphql, durablePeer),
    ratio('REST / boardgame.io in memory', rest, memoryPeer, 1.2),
    ratio('GraphQL / boardgame.io in memory', graphql, memoryPeer, 0.9),
    ratio('REST / Colyseus in memory', rest, colyseus),
    ratio('REST / pgbench', rest, { movesPerSecond: pgbench }),
  ]);
  report('Start-up', starts);
});
