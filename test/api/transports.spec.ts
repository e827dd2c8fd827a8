import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { jest } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { WebSocket } from 'ws';
import { MAX_BODY_BYTES } from '../../src/api/json-body.js';
import { HEARTBEAT_MS, MAX_STREAMS, OpenStreams } from '../../src/api/open-streams.js';
import { MatchStream } from '../../src/streams/match-stream.js';
import { MatchStore } from '../../src/matches/storage/match-store.js';
import { eventually, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, socketUrl, subscribe } from '../support/streams.js';

const server = useServer();
afterEach(async () => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  await closeStreams();
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const openStreams = (node) => node.get(OpenStreams).size;
const watching = ({ id }) => `subscription { matchUpdates(matchId: "${id}") { entry { seq } } }`;

/** The refusal, or `undefined`, over HTTP and over a WebSocket, which must agree. */
async function refusalOf(client, query, variables) {
  const { body } = await client.send('POST /graphql', { query, variables });
  const overHttp = body.errors && { ...body.errors[0].extensions, detail: body.errors[0].message };
  expect(await subscribe(openSocket(client), query, variables).ended).toEqual(overHttp ?? 'ended');
  return overHttp;
}

/** A bare connection to the test's server. */
async function connectTo({ url }, sent) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.write(sent);
  return socket;
}

async function bareSocket({ server, credential }) {
  const socket = new WebSocket(socketUrl(server), 'graphql-transport-ws');
  await once(socket, 'open');
  const payload = { Authorization: `Bearer ${credential}` };
  socket.send(JSON.stringify({ type: 'connection_init', payload }));
  await once(socket, 'message');
  return socket;
}

test('the server passes every audit of GraphQL over HTTP', async () => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

describe("GraphQL's limits", () => {
  const ENTRIES = 'entries(first: 1000) { nodes { seq } }';
  const doubling = (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`;

  test.each([
    ['characters', `{ __typename } #${'x'.repeat(100_000)}`],
    ['tokens', `{ ${'a '.repeat(5000)} }`],
    ['too deeply', `{ match(id: ${'['.repeat(4990)}`],
    ['nesting', `{ __type(name: "Match") { ${'ofType { '.repeat(19)} name ${'}'.repeat(21)}`],
    ['aliases', `{ ${times(101, (n) => `a${n}: __typename`).join(' ')} }`],
    ['repeats of app.keyRole', `{ ${`app { ${'keyRole '.repeat(11)} } `.repeat(10)} }`],
    [
      'written out',
      `{ ...F0 } ${times(200, doubling).join(' ')} fragment F200 on Query { ${'... { '.repeat(60)} __typename ${'}'.repeat(61)}`,
    ],
    ['costs', `{ matches(first: 200) { nodes { ${ENTRIES} } } }`],
    ['costs', '{ matches { edges { node { ... on GreedyMatch { export { format } } } } } }'],
    ['costs', `query($n: Int = 200) { matches(first: $n) { nodes { ${ENTRIES} } } }`],
    [
      'costs',
      `{ a: matches(first: -999999) { nodes { ${ENTRIES} } } matches { nodes { ${ENTRIES} } } }`,
    ],
  ])('a query is refused for: %s', async (cause, query) => {
    expect(await refusalOf(server.admin, query)).toEqual({
      code: 'TOO_LARGE',
      detail: expect.stringContaining(cause),
    });
  });

  test('a page size in a variable is priced for each request', async () => {
    const query = `query($n: Int) { matches(first: $n) { nodes { ${ENTRIES} } } }`;
    expect(await refusalOf(server.admin, query, { n: 5 })).toBeUndefined();
    expect(await refusalOf(server.admin, query, { n: 200 })).toMatchObject({ code: 'TOO_LARGE' });
    expect(await refusalOf(server.admin, query, { n: 5 })).toBeUndefined();
  });

  test.each([
    getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true, oneOf: true }),
    '{ matches { nodes { id entries { nodes { seq } } } } }',
    '{ matches(first: 20) { nodes { export { entries receipt } } } }',
    '{ matches(first: 200) { nodes { id seats { score player { name } } legalMoves { move } } } }',
  ])('a large honest query is answered (%#)', async (query) => {
    expect(await refusalOf(server.admin, query)).toBeUndefined();
  });

  test.each([
    ['{ nothing }', 'Cannot query field'],
    ['{ me { ', 'Syntax Error'],
    ['{ ...A } fragment A on Query { ...A }', 'within itself'],
    ['{ app { keyRole } app: games { nodes { id } } }', 'conflict'],
  ])('a bad query is told its fault: %s', async (query, fault) => {
    expect(await refusalOf(server.admin, query)).toEqual({
      code: 'VALIDATION_FAILED',
      detail: expect.stringContaining(fault),
    });
  });

  test('a long bad variable is not quoted back whole', async () => {
    const query = 'query($n: Int) { matches(first: $n) { nodes { id } } }';
    const { detail } = await refusalOf(server.admin, query, { n: 'x'.repeat(100_000) });
    expect(detail).toMatch(/^Variable "\$n"/);
    expect(detail.length).toBeLessThan(3000);
  });

  test.each([
    ['a batch', '[{"query":"{__typename}"}]', 400, 'VALIDATION_FAILED'],
    ['broken JSON', '{"query":', 400, 'VALIDATION_FAILED'],
    ['Latin-1', Buffer.from('{"query":"{__typename} #é"}', 'latin1'), 400, 'VALIDATION_FAILED'],
    ['a subscription', JSON.stringify({ query: watching({ id: 1 }) }), 400, 'VALIDATION_FAILED'],
    ['a dear query', '{"query":"{matches{nodes{export{format}}}}"}', 413, 'TOO_LARGE'],
    ['a long body', ' '.repeat(MAX_BODY_BYTES + 1), 413, 'TOO_LARGE'],
  ])('%s is refused in GraphQL’s own form', async (_, body, status, code) => {
    const headers = {
      'content-type': 'application/json',
      accept: 'application/graphql-response+json',
    };
    const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers, body });
    expect([response.status, await response.json()]).toMatchObject([
      status,
      { errors: [{ extensions: { code } }] },
    ]);
  });

  test('a WebSocket that sends too long a message is closed', async () => {
    const socket = await bareSocket(server.admin);
    socket.send(' '.repeat(MAX_BODY_BYTES + 1));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });
});

describe('admission', () => {
  test('an origin that the app does not list is refused alike on every transport', async () => {
    const app = await server.newApp();
    await app.ok('PATCH /v1/app', { origins: ['https://dice.example'] });
    const origin = 'https://other.example';

    const rest = await app.send('GET /v1/app').set('origin', origin);
    const graphql = await app.send('POST /graphql', { query: '{ __typename }' }).set({ origin });
    class FromElsewhere extends WebSocket {
      constructor(url, protocol) {
        super(url, protocol, { origin });
      }
    }
    const socket = openSocket(app, { webSocketImpl: FromElsewhere });

    expect(await subscribe(socket, '{ __typename }').ended).toEqual({
      closed: 4403,
      detail: `FORBIDDEN: ${rest.body.detail}`,
    });
    expect([rest.body.code, graphql.body.errors[0].extensions.code]).toEqual([
      'FORBIDDEN',
      'FORBIDDEN',
    ]);
    for (const { status, headers } of [rest, graphql]) {
      expect([status, headers['access-control-allow-origin']]).toEqual([403, undefined]);
    }
  });

  test('a WebSocket with an unknown credential is closed, and says why', async () => {
    const { ended } = subscribe(openSocket(server.as('unknown')), '{ __typename }');
    expect(await ended).toEqual({
      closed: 4403,
      detail: expect.stringMatching(/^UNAUTHENTICATED/),
    });
  });

  test('each operation on a WebSocket, and each mutation of a request, counts against the rate', async () => {
    const node = await server.addNode({ ROLLBOOK_RATE_LIMIT: '4' });
    const [ada, bob] = [await server.admin.newPlayer(), await server.admin.newPlayer()];
    const socket = openSocket(ada.at(node));
    const answers = [];
    for (let n = 0; n < 4; n++) answers.push(await subscribe(socket, '{ me { id } }').ended);
    expect(answers).toMatchObject(['ended', 'ended', 'ended', { code: 'RATE_LIMITED' }]);

    const creates = times(6, (n) => `m${n}: greedyCreate { receipt }`).join(' ');
    const problem = await bob.at(node).graphqlProblem(`mutation { ${creates} }`);
    expect(problem).toMatchObject({ code: 'RATE_LIMITED', retryAfterSeconds: expect.any(Number) });
    expect((await bob.get(`/v1/matches?player=${bob.id}`)).items).toHaveLength(4);
  });

  test('open streams are limited by caller, unless rate limits are off', async () => {
    const node = await server.addNode({ ROLLBOOK_RATE_LIMIT: '6000' });
    const { match, players } = await startMatch(server.admin);
    const path = `/v1/matches/${match.id}/stream?after=${match.seq}`;
    const open = (count, client) => Promise.all(times(count, () => openEvents(client, path)));
    const problemsOf = (streams) => streams.flatMap(({ problem }) => problem?.code ?? []);

    const streams = await open(MAX_STREAMS.player + 1, players[0].at(node));
    expect(problemsOf(streams)).toEqual(['RATE_LIMITED']);
    const { ended } = subscribe(openSocket(players[0].at(node)), watching(match));
    expect(await ended).toMatchObject({ closed: 1013, detail: expect.stringMatching(/^RATE_LIM/) });
    expect(problemsOf(await open(1, players[1].at(node)))).toEqual([]);
    expect(problemsOf(await open(MAX_STREAMS.player + 1, players[0]))).toEqual([]);

    streams.find(({ problem }) => !problem).close();
    await eventually(async () =>
      expect(problemsOf(await open(1, players[0].at(node)))).toEqual([]),
    );
  });

  test.each([
    ['nobody', async () => '', 401],
    [
      'a player',
      async () => `authorization: Bearer ${(await server.admin.newPlayer()).credential}\r\n`,
      403,
    ],
  ])('an upload by %s is refused before its body is sent', async (_, header, status) => {
    const head = `POST /v1/tournaments/any/import HTTP/1.1\r\nhost: test\r\n${await header()}`;
    const socket = await connectTo(server, `${head}content-length: 1000000\r\n\r\n`);
    expect(String(await once(socket, 'data'))).toMatch(`HTTP/1.1 ${status}`);
    socket.destroy();
  });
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
