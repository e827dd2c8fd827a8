import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { eventually, movePath, playOne, startMatch } from '../support/matches.js';
import { useReceivers } from '../support/receiver.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents } from '../support/streams.js';

const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();
afterEach(closeStreams);

/** Each sample's value, by its name and labels. */
async function scrape() {
  const { text } = await server.admin.send('GET /metrics');
  const samples = text.matchAll(/^rollbook_(\S+) (\S+)$/gm);
  return Object.fromEntries(Array.from(samples, ([, name, value]) => [name, Number(value)]));
}

const statusesFor = (callers) =>
  Promise.all(callers.map(async (caller) => (await caller.send('GET /metrics')).status));

test('operations are counted by outcome, over REST and GraphQL alike', async () => {
  const { match, players } = await startMatch(server.admin);
  await players[1].problem(`POST ${movePath(match, 'roll')}`);
  await players[1].graphqlProblem(
    `mutation { greedyRoll(input: { matchId: "${match.id}" }) { receipt } }`,
  );
  await playOne(match, players);
  await openEvents(server.admin, `/v1/matches/${match.id}/stream`);
  await server.nobody.problem(`GET /${randomUUID()}`);

  expect(await scrape()).toMatchObject({
    'operations_total{operation="greedyRoll",outcome="OK"}': 1,
    'operations_total{operation="greedyRoll",outcome="NOT_YOUR_TURN"}': 2,
    'operation_seconds_count{operation="greedyRoll"}': 3,
    'http_errors_total{status="404"}': 1,
    commits_total: 4,
    open_streams: 1,
    database_up: 1,
  });
});

test('a webhook that fails shows as a backlog', async () => {
  const { url } = await newReceiver((response) => response.writeHead(500).end());
  await server.admin.post('/v1/webhooks', { url, events: ['match.started'] });
  await startMatch(server.admin);

  await eventually(async () => {
    const samples = await scrape();
    expect(samples['backlog{queue="webhook_retries"}']).toBeGreaterThan(0);
    expect(samples).toMatchObject({ 'backlog{queue="outbox"}': 0, 'backlog{queue="matches"}': 0 });
  });
});

test('docs/operations.md names every metric and every setting', async () => {
  const page = readFileSync('docs/operations.md', 'utf8');
  const { text } = await server.admin.send('GET /metrics');
  const names = [
    ...text.match(/(?<=^# TYPE )rollbook_\w+/gm),
    ...readFileSync('src/server/platform/settings.ts', 'utf8').match(/(?<=env\.)[A-Z_]+/g),
  ];
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test("metrics take the first app's secret key, or else only the token that is set", async () => {
  const { admin, nobody, publishable } = server;
  const others = [
    nobody,
    publishable,
    await admin.newPlayer(),
    await admin.newKey('AUDITOR'),
    await server.newApp(),
  ];
  expect(await statusesFor([admin, ...others])).toEqual([200, 401, 401, 401, 401, 401]);

  const token = randomBytes(20).toString('hex');
  const node = await server.addNode({ ROLLBOOK_METRICS_TOKEN: token });
  expect(await statusesFor([node.as(token), node.admin, node.nobody])).toEqual([200, 401, 401]);
});
