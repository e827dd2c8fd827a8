// How a connection is kept open, times out and ends.
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { jest } from '@jest/globals';
import { HEARTBEAT_MS } from '../../src/server/api/open-streams.js';
import { MatchStream } from '../../src/server/streams/match-stream.js';
import { MatchStore } from '../../src/server/matches/storage/match-store.js';
import { bareSocket, connectTo, openStreams, times, watching } from '../support/connections.js';
import { eventually, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../support/streams.js';

const server = useServer();
afterEach(async () => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  await closeStreams();
});

describe('connections', () => {
  const problemIn = async (socket) => JSON.parse((await text(socket)).split('\r\n\r\n')[1]);

  test.each([
    ['headers', 'GET /v1/games HTTP/1.1\r\nhost: te'],
    [
      'a body',
      'POST /graphql HTTP/1.1\r\nhost: test\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{',
    ],
  ])('a request that stops half way through %s times out', async (_, sent) => {
    const node = await server.addNode();
    const http = node.running.app.getHttpServer();
    expect(http).toMatchObject({ headersTimeout: 15_000, requestTimeout: 60_000 });
    Object.assign(http, { headersTimeout: 100, requestTimeout: 200 });
    const problem = await problemIn(await connectTo(node, sent));
    expect(problem).toMatchObject({ status: 408, code: 'REQUEST_TIMEOUT' });
  });

  test.each([
    ['VALIDATION_FAILED', 'hello\r\n\r\n'],
    ['TOO_LARGE', `GET /v1/games?${'x'.repeat(20_000)} HTTP/1.1\r\n\r\n`],
  ])('a request that cannot be read is a problem too: %s', async (code, sent) => {
    expect(await problemIn(await connectTo(server, sent))).toMatchObject({ code });
  });

  test('a connection on which nothing moves is closed', async () => {
    const node = await server.addNode();
    const http = node.running.app.getHttpServer();
    expect(http.timeout).toBe(120_000);
    http.timeout = 100;
    expect(await text(await connectTo(node, ''))).toBe('');
  });

  test('a request that offers an upgrade to HTTP/2 is answered as usual', async () => {
    const headers = { connection: 'upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
    const request = httpRequest(`${server.url}/graphql`, { method: 'POST', headers, agent: false });
    const [response] = await once(request.end('{"query":"{__typename}"}'), 'response');
    expect(JSON.parse(await text(response))).toEqual({ data: { __typename: 'Query' } });
  });

  test('a node that stops answers the move in flight, then closes streams and spare connections', async () => {
    const node = await server.addNode();
    const { match, players } = await startMatch(server.admin);
    const socket = openSocket(players[0].at(node));
    const overSocket = subscribe(socket, watching(match));
    const overEvents = await openEvents(players[0].at(node), `/v1/matches/${match.id}/stream`);
    const spare = await connectTo(node, '');
    await eventually(() => expect(overSocket.events).toHaveLength(match.seq + 1));
    const store = node.get(MatchStore);
    let stopped;
    jest.spyOn(store, 'find').mockImplementationOnce(async (id) => {
      stopped = node.pause();
      await overEvents.ended;
      return store.find(id);
    });
    const cutOff = jest.spyOn(node.running.app.getHttpServer(), 'closeAllConnections');

    const roll = `mutation { greedyRoll(input: { matchId: "${match.id}" }) { match { seq } } }`;
    const move = subscribe(socket, roll);

    expect([await move.ended, move.events]).toEqual(['ended', [{ match: { seq: match.seq + 1 } }]]);
    expect(await overEvents.ended).toBe('ended');
    expect(await overSocket.ended).toMatchObject({ closed: 1013 });
    await Promise.all([stopped, text(spare)]);
    expect(cutOff).not.toHaveBeenCalled();
  });
});

describe('heartbeats', () => {
  let node;
  beforeEach(async () => {
    node = await server.addNode();
    const timers = ['setTimeout', 'clearTimeout', 'setImmediate', 'clearImmediate', 'nextTick'];
    jest.useFakeTimers({
      doNotFake: [...timers, 'queueMicrotask', 'Date', 'performance', 'hrtime'],
    });
  });

  test('keep a quiet stream open, on both transports', async () => {
    const { match, players } = await startMatch(server.admin);
    const stream = await openEvents(players[0].at(node), `/v1/matches/${match.id}/stream`);
    const socket = await bareSocket(players[0].at(node));

    for (const count of [1, 2, 3]) {
      jest.advanceTimersByTime(HEARTBEAT_MS);
      await once(socket, 'ping');
      // Answered after the pong that went before it.
      socket.ping();
      await once(socket, 'pong');
      await eventually(() => expect(stream.comments).toHaveLength(count));
    }
    expect(openStreams(node)).toBe(2);
    socket.close();
  });

  test('a WebSocket that asks and never reads is dropped before any beat', async () => {
    const socket = await bareSocket(server.admin.at(node));
    socket.on('error', () => {}).pause();
    expect(openStreams(node)).toBe(1);

    // Each answer repeats its id, and so takes half a megabyte.
    for (const id of times(100, (index) => `${index}`.padEnd(500_000, 'x'))) {
      socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query: '{__typename}' } }));
    }

    await eventually(() => expect(openStreams(node)).toBe(0));
    socket.terminate();
  });

  test('a reader that stops reading is given no more, and then dropped', async () => {
    const { match, players } = await startMatch(server.admin);
    const json = { filler: 'x'.repeat(100_000) };
    let taken = 0;
    jest.spyOn(node.get(MatchStream), 'follow').mockImplementation(async function* () {
      for (; taken < 5000; taken++) yield { data: { entry: { type: 'joined', json } } };
    });
    const head = `host: test\r\nauthorization: Bearer ${players[0].credential}`;
    const events = await connectTo(
      node,
      `GET /v1/matches/${match.id}/stream HTTP/1.1\r\n${head}\r\n\r\n`,
    );
    const socket = await bareSocket(players[0].at(node));
    const payload = { query: watching(match).replace('seq', 'json') };
    socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload }));
    socket.pause();
    await eventually(() => expect(openStreams(node)).toBe(3));

    await eventually(() => {
      jest.advanceTimersByTime(HEARTBEAT_MS);
      expect(openStreams(node)).toBe(0);
    });

    expect(taken).toBeLessThan(1000);
    events.destroy();
    socket.terminate();
  });
});
