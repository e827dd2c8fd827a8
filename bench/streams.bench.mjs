// 5,000 players each hold a stream on one node, while their matches move there and on another node.
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { WebSocket } from 'ws';
import { runSql } from '../scripts/local-postgres.mjs';
import { percentile, report } from './support/report.mjs';
import { RestTable } from './support/rollbook-table.mjs';
import { withStack } from './support/stack.mjs';

const STREAMS = 5000;
const AT_ONCE = 20;
const MOVES_PER_SECOND = 100;
/** Long enough to take in the node's major garbage collections, which make the p99. */
const SECONDS = 60;
const WARM_UP_SECONDS = 8;

const SUBSCRIPTION = `subscription($matchId: ID!) { matchUpdates(matchId: $matchId) {
  receipt entry { json } match { seq status turnSeat seats { score } legalMoves { move input points } }
} }`;

/** Each calls `hear` with every event's data, and gives a way to close the stream. */
const TRANSPORTS = {
  async 'Server-sent events'(url, token, matchId, hear) {
    const headers = { authorization: `Bearer ${token}` };
    const request = get(`${url}/v1/matches/${matchId}/stream`, { headers, agent: false });
    const [response] = await once(request, 'response');
    const parser = createParser({ onEvent: ({ data }) => hear(JSON.parse(data)) });
    response.setEncoding('utf8').on('data', (text) => parser.feed(text));
    return () => response.destroy();
  },

  async WebSockets(url, token, matchId, hear) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
    const send = (message) => socket.send(JSON.stringify(message));
    await once(socket, 'open');
    send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
    await once(socket, 'message');
    socket.on('message', (text) => hear(JSON.parse(text).payload.data.matchUpdates));
    send({ id: '1', type: 'subscribe', payload: { query: SUBSCRIPTION, variables: { matchId } } });
    return () => socket.terminate();
  },
};

async function inLanes(items, work) {
  const queue = items.values();
  const lane = async (_, number) => {
    for (const item of queue) await work(item, number);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
}

const lanesTo = ({ url }, settings) =>
  Array.from({ length: AT_ONCE }, () => new RestTable(url, settings.ROLLBOOK_APP_KEY));

async function startMatches(lanes) {
  const tables = Array.from({ length: STREAMS / 2 }, () => ({}));
  await inLanes(tables, async (table, number) => {
    const lane = lanes[number];
    lane.tokens = undefined;
    await lane.newMatch();
    Object.assign(table, { tokens: lane.tokens, match: lane.match });
  });
  return tables;
}

/** Both players watch. A table's `heard` is told when each has its newest entry. */
async function watchAll(open, { url }, tables) {
  const closers = [];
  await inLanes(tables, async (table) => {
    const hear = ({ match }) => match && table.heard(match.seq);
    for (const token of table.tokens) {
      const caughtUp = new Promise((resolve) => (table.heard = resolve));
      closers.push(await open(url, token, table.match.id, hear));
      await caughtUp;
    }
  });
  return closers;
}

/** By the clock that PostgreSQL reads too. */
const now = () => performance.timeOrigin + performance.now();

async function timeMove(lane, table) {
  const heardAt = [];
  const { id, seq } = table.match;
  const sentAt = now();
  const bothHeard = new Promise((resolve) => {
    table.heard = (heard) => heard > seq && heardAt.push(now()) === 2 && resolve();
  });
  // A copy, since the lane's connection may be given the next move before this one is answered.
  const mover = Object.assign(Object.create(lane), table);
  await Promise.all([mover.move(), bothHeard]);
  table.match = mover.match;
  return { id, seq: seq + 1, sentAt, heardAt };
}

async function timeMoves(lanes, tables) {
  const moves = [];
  const start = performance.now();
  for (let n = 0; n < (WARM_UP_SECONDS + SECONDS) * MOVES_PER_SECOND; n++) {
    await sleep(start + (n * 1000) / MOVES_PER_SECOND - performance.now());
    moves.push(timeMove(lanes[n % AT_ONCE], tables[n % tables.length]));
  }
  return (await Promise.all(moves)).slice(WARM_UP_SECONDS * MOVES_PER_SECOND);
}

/** PostgreSQL takes a commit's time just before it writes the commit to disk. */
async function delaysOf(moves, { DATABASE_URL }) {
  const commits = await runSql(
    DATABASE_URL,
    `SELECT extract(epoch FROM pg_xact_commit_timestamp(e.xmin))::float8 * 1000 AS at
     FROM unnest($1::uuid[], $2::int[]) WITH ORDINALITY move(id, seq, n)
     JOIN "Entry" e ON e."matchId" = move.id AND e.seq = move.seq ORDER BY n`,
    [moves.map(({ id }) => id), moves.map(({ seq }) => seq)],
  );
  return {
    fromCommit: moves.flatMap(({ heardAt }, n) => heardAt.map((at) => at - commits[n].at)),
    fromSending: moves.flatMap(({ heardAt, sentAt }) => heardAt.map((at) => at - sentAt)),
  };
}

function rowsOf(where, { fromCommit, fromSending }, mostMs) {
  const row = (name, delays, share, atMost) => ({
    name: `${where}: ${name}`,
    value: percentile(delays, share),
    unit: 'ms',
    atMost,
  });
  return [
    row('commit to watcher, median', fromCommit, 0.5),
    row('commit to watcher, p99', fromCommit, 0.99, mostMs),
    row('move sent to watcher, median', fromSending, 0.5),
    row('move sent to watcher, p99', fromSending, 0.99),
  ];
}

async function measure({ newDatabase, startNode }) {
  const settings = await newDatabase();
  const elsewhere = lanesTo(await startNode(settings), settings);
  const tables = await startMatches(elsewhere);

  for (const [name, open] of Object.entries(TRANSPORTS)) {
    const node = await startNode(settings);
    const closers = await watchAll(open, node, tables);
    const here = await timeMoves(lanesTo(node, settings), tables);
    const there = await timeMoves(elsewhere, tables);
    report(
      `${name}: ${STREAMS} streams of ${tables.length} matches, ${MOVES_PER_SECOND} moves a second`,
      [
        { name: "the node's memory", value: node.rssMb(), unit: 'MB', atMost: 500 },
        ...rowsOf('same node', await delaysOf(here, settings), 50),
        ...rowsOf('another node', await delaysOf(there, settings), 250),
      ],
    );
    for (const close of closers) close();
    await node.stop();
  }
}

await withStack(measure, { track_commit_timestamp: 'on' });
