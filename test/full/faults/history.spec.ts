// A longer run: FAULT_ROUNDS=20 FAULT_SEED=7 npm run test:full -- faults/history
// The seed fixes the faults and their order. Where each one lands is up to the scheduler.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { runSql } from '../../../scripts/local-postgres.mjs';
import { usePrimitives } from '../../../src/core/log/primitives.js';
import { nativePrimitives } from '../../../src/server/platform/native-primitives.js';
import { eventually } from '../../support/matches.js';
import { useReceivers } from '../../support/receiver.js';
import { closeStreams } from '../../support/streams.js';
import { brokenPromises, EVENTUAL } from './checker.js';
import { Cluster } from './cluster.js';
import { Workload } from './workload.js';

const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 1);
const SEED = Number(process.env.FAULT_SEED ?? 1);
const TIMEOUT_MS = 600_000 + ROUNDS * 180_000;
/** A delivery that a killed node had taken is sent again after 30 seconds. */
const SETTLING_MS = 90_000;

const newReceiver = useReceivers();
let cluster, workload;

usePrimitives(nativePrimitives);
beforeEach(() => {
  cluster = new Cluster();
});
afterEach(async () => {
  workload?.close();
  await closeStreams();
  await cluster.close();
});

function pickerFrom(seed) {
  const random = mersenne(seed);
  return (list) => list[uniformInt(random, 0, list.length - 1)];
}

async function restart(node, signal) {
  await node.stop(signal);
  await node.start();
}

async function loseReplies(proxy) {
  proxy.loseReplies();
  await sleep(300);
  proxy.cut();
}

const kill = (node) => restart(node, 'SIGKILL');
const CLIENT_FAULTS = [(node) => node.toClients.cut(), (node) => loseReplies(node.toClients)];
const CLUSTER_FAULTS = [
  ...CLIENT_FAULTS,
  kill,
  () => Promise.all(cluster.nodes.map(kill)),
  (node) => restart(node, 'SIGTERM'),
  (node) => node.toDatabase.cut(),
  (node) => loseReplies(node.toDatabase),
  async ({ toDatabase, admin }) => {
    toDatabase.silence();
    await admin.problem('GET /readyz');
    toDatabase.resume();
  },
  async () => {
    cluster.postgres.crash();
    await sleep(500);
    cluster.postgres.start();
  },
];

async function everyExport(admin) {
  const exports = new Map();
  for (let query = ''; query !== undefined;) {
    const { items, nextCursor } = await admin.get(`/v1/matches${query}`);
    for (const { id } of items) exports.set(id, await admin.get(`/v1/matches/${id}/export`));
    query = nextCursor ? `?cursor=${nextCursor}` : undefined;
  }
  return exports;
}

/** Plays while each fault strikes once a round, and gives the history. */
async function playThrough(faults, rounds = ROUNDS) {
  const [{ admin }] = cluster.nodes;
  const deliveries = [];
  const receiver = await newReceiver((response) => {
    const { headers, body } = receiver.requests.pop();
    deliveries.push({ id: headers['webhook-id'], ...JSON.parse(body) });
    response.end();
  });
  const events = ['match.started', 'match.finished'];
  await admin.post('/v1/webhooks', { url: receiver.url, events });

  const pick = pickerFrom(SEED);
  workload = new Workload(cluster.nodes, pickerFrom(SEED + 1));
  workload.start();
  await workload.progress(150);
  for (let round = 0; round < rounds; round++) {
    const left = new Set(faults);
    while (left.size > 0) {
      const fault = pick([...left]);
      left.delete(fault);
      await fault(pick(cluster.nodes));
      await workload.progress();
    }
  }
  await workload.finish();

  await eventually(() => admin.get('/readyz'));
  const exports = await everyExport(admin);
  const { answers, retries, streamed } = workload;
  return { answers, retries, streamed, deliveries, exports, crashes: cluster.crashes };
}

async function expectEveryPromiseKept(history) {
  await eventually(() => expect(brokenPromises(history, EVENTUAL)).toEqual({}), SETTLING_MS);
  expect(brokenPromises(history)).toEqual({});

  const { answers, retries, exports } = history;
  const races = answers.filter(({ race }) => race).length / 2;
  expect(Math.min(races, retries, exports.size)).toBeGreaterThan(0);
  process.stderr.write(
    `seed ${SEED}: ${answers.length} answers, ${retries} retries, ${races} races, ${exports.size} matches\n`,
  );
}

test(
  'two nodes keep every promise through kills, crashes and broken networks',
  async () => {
    // Left to these defaults, PostgreSQL would lose its last ten seconds in a crash.
    await cluster.onPostgres({ defaults: { synchronous_commit: 'off', wal_writer_delay: '10s' } });
    await cluster.start();
    const history = await playThrough(CLUSTER_FAULTS);
    await expectEveryPromiseKept(history);

    // Making a player is retried too, and is in no match's log.
    const stored = await runSql(cluster.postgres.url, 'SELECT id FROM "Player" ORDER BY id');
    const told = history.answers.flatMap(({ body }) => body.player?.id ?? []);
    expect(stored.map(({ id }) => id)).toEqual(told.sort());
  },
  TIMEOUT_MS,
);

test(
  'the checker catches nodes that answer before they commit',
  async () => {
    const preload = fileURLToPath(new URL('answer-early.mjs', import.meta.url));
    await cluster.onPostgres({ nodeFlags: ['--import', preload] });
    await cluster.start();

    expect(Object.keys(brokenPromises(await playThrough([kill], 1)))).toEqual(
      expect.arrayContaining(['every receipt holds', 'each race had one winner']),
    );
  },
  TIMEOUT_MS,
);

test(
  'the embedded database keeps every promise through kills, in its first start too',
  async () => {
    const [node] = (await cluster.onEmbedded()).nodes;
    // While it makes the database, as it opens or migrates it, and as it stores its first keys.
    for (const sign of ['database.new/PG_VERSION', 'database', 'master.key']) {
      node.spawn();
      const path = join(cluster.settings.ROLLBOOK_DATA_DIR, sign);
      while (!existsSync(path) && cluster.crashes.length === 0) await sleep(5);
      await node.stop('SIGKILL');
    }
    await cluster.start();
    await expectEveryPromiseKept(await playThrough([...CLIENT_FAULTS, kill]));
  },
  TIMEOUT_MS,
);
