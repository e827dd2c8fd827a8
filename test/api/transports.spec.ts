// What each transport lets in, and what it refuses.
import { once } from 'node:events';
import { jest } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { WebSocket } from 'ws';
import { MAX_BODY_BYTES } from '../../src/server/api/json-body.js';
import { MAX_STREAMS } from '../../src/server/api/open-streams.js';
import { bareSocket, connectTo, times, watching } from '../support/connections.js';
import { eventually, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../support/streams.js';

const server = useServer();
afterEach(async () => {
  jest.restoreAllMocks();
  await closeStreams();
});

/** The refusal, or `undefined`, over HTTP and over a WebSocket, which must agree. */
async function refusalOf(client, query, variables) {
  const { body } = await client.send('POST /graphql', { query, variables });
  const overHttp = body.errors && { ...body.errors[0].extensions, detail: body.errors[0].message };
  expect(await subscribe(openSocket(client), query, variables).ended).toEqual(overHttp ?? 'ended');
  return overHttp;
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
