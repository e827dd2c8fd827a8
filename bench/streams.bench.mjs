// 5,000 players each hold a stream on one node, while their matches move there and on another node.
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { WebSocket } from 'ws';
import { percentile, report } from './support/report.mjs';
import { RestTable } from './support/rollbook-table.mjs';
import { withStack } from './support/stack.mjs';

const STREAMS = 5000;
const AT_ONCE = 20;
const MOVES_PER_SECOND = 100;
const SECONDS = 16;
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

/** A client cannot see the commit, so this times from before it: from when the move is sent. */
async function timeMove(lane, table) {
  const delays = [];
  const { seq } = table.match;
  const sentAt = performance.now();
  const bothHeard = new Promise((resolve) => {
    table.heard = (heard) =>
      heard > seq && delays.push(performance.now() - sentAt) === 2 && resolve();
  });
  // A copy, since the lane's connection may be given the next move before this one is answered.
  const mover = Object.assign(Object.create(lane), table);
  await Promise.all([mover.move(), bothHeard]);
  table.match = mover.match;
  return delays;
}

async function delaysAt(lanes, tables) {
  const moves = [];
  const start = performance.now();
  for (let n = 0; n < (WARM_UP_SECONDS + SECONDS) * MOVES_PER_SECOND; n++) {
    await sleep(start + (n * 1000) / MOVES_PER_SECOND - performance.now());
    moves.push(timeMove(lanes[n % AT_ONCE], tables[n]));
  }
  return (await Promise.all(moves)).slice(WARM_UP_SECONDS * MOVES_PER_SECOND).flat();
}

await withStack(async ({ newDatabase, startNode }) => {
  const settings = await newDatabase();
  const elsewhere = lanesTo(await startNode(settings), settings);
  const tables = await startMatches(elsewhere);

  for (const [name, open] of Object.entries(TRANSPORTS)) {
    const node = await startNode(settings);
    const closers = await watchAll(open, node, tables);
    const here = await delaysAt(lanesTo(node, settings), tables);
    const there = await delaysAt(elsewhere, tables);
    const delay = (name, delays, share, atMost) => ({
      name,
      value: percentile(delays, share),
      unit: 'ms',
      atMost,
    });
    report(
      `${name}: ${STREAMS} streams of ${tables.length} matches, ${MOVES_PER_SECOND} moves a second`,
      [
        { name: "the node's memory", value: node.rssMb(), unit: 'MB', atMost: 500 },
        delay('move sent to watcher, same node, median', here, 0.5),
        delay('move sent to watcher, same node, p99', here, 0.99, 50),
        delay('move sent to watcher, another node, median', there, 0.5),
        delay('move sent to watcher, another node, p99', there, 0.99, 250),
      ],
    );
    for (const close of closers) close();
    await node.stop();
  }
});
