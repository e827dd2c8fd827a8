import { readFileSync } from 'node:fs';
import { Client as Urql, fetchExchange, subscriptionExchange } from '@urql/core';
import { EventSource } from 'eventsource';
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { OpenStreams } from '../../src/server/api/open-streams.js';
import { eventually, playOne, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import {
  closeStreams,
  MATCH_UPDATES,
  openEvents,
  openSocket,
  range,
  reaches,
  seqsOf,
} from '../support/streams.js';

const server = useServer();
let otherNode;
beforeEach(async () => (otherNode = server.otherNodes[0] ?? (await server.addNode())));
afterEach(async () => {
  await closeStreams();
  await eventually(() => expect(server.get(OpenStreams).size).toBe(0));
});

describe('a ticket', () => {
  const streamOf = ({ id }, ticket) => `/v1/matches/${id}/stream?ticket=${ticket}`;

  test("opens its holder's streams on any node, and does nothing else", async () => {
    const { match, players } = await startMatch(server.admin);
    const { match: another } = await startMatch(server.admin);
    const { ticket, expiresAt } = await players[0].post('/v1/tickets');

    await reaches(await openEvents(otherNode.nobody, streamOf(match, ticket)), match);
    const mine = await openEvents(server.nobody, `/v1/me/stream?ticket=${ticket}`);
    await eventually(() => expect(mine.events).toMatchObject([{ reason: 'MY_TURN' }]));

    expect((Date.parse(expiresAt) - Date.now()) / 3_600_000).toBeCloseTo(24, 1);
    const problems = [
      (await openEvents(server.nobody, streamOf(another, ticket))).problem,
      await server.nobody.problem(`GET /v1/me?ticket=${ticket}`),
      await server.as(ticket).problem('GET /v1/me'),
      (await openEvents(server.nobody, streamOf(match, players[0].credential))).problem,
    ];
    expect(problems.map(({ status }) => status)).toEqual([404, 401, 401, 401]);
    expect(JSON.stringify(await server.db.ticket.findMany())).not.toContain(ticket);
  });

  test('dies with its credential, or after its day', async () => {
    const { match, players } = await startMatch(server.admin);
    const [first, second] = await Promise.all(players.map((each) => each.post('/v1/tickets')));
    const open = ({ ticket }) => openEvents(server.nobody, streamOf(match, ticket));
    const stream = await open(first);

    await server.admin.ok(`DELETE /v1/players/${players[0].id}/tokens`);
    expect(await stream.ended).toBe('ended');
    expect((await open(first)).problem).toMatchObject({ code: 'UNAUTHENTICATED' });

    expect((await open(second)).problem).toBeUndefined();
    await server.db.ticket.updateMany({ data: { expiresAt: new Date(Date.now() - 1) } });
    expect((await open(second)).problem.detail).toContain('expired');
  });
});

describe('clients that know nothing of Rollbook', () => {
  const examples = [...readFileSync('docs/streams.md', 'utf8').matchAll(/```js\n(.*?)```/gs)];

  test.each(['EventSource', 'graphql-ws'].map((name, index) => [name, examples[index][1]]))(
    'the example for %s in docs/streams.md goes on where it was after a restart',
    async (_, code) => {
      const { match, players } = await startMatch(server.admin);
      const stream = { events: [] };
      const given = {
        url: server.url,
        token: players[1].credential,
        matchId: match.id,
        show: (update) => stream.events.push(update),
        EventSource,
        createClient: (options) => createClient({ ...options, webSocketImpl: WebSocket }),
      };
      const example = new Function(
        ...Object.keys(given),
        `return (async () => {${code} return stop})()`,
      );
      const stop = await example(...Object.values(given));
      try {
        await reaches(stream, match);
        await server.restart();
        const { match: next } = await playOne(match, players);

        await reaches(stream, next);
        expect(seqsOf(stream)).toEqual(range(0, next.seq));
      } finally {
        stop();
      }
    },
  );

  test('urql moves over HTTP and hears of it by subscription, across a restart', async () => {
    const { match, players } = await startMatch(server.admin);
    const variables = { matchId: match.id, after: -1 };
    const socket = openSocket(players[0], {
      retryAttempts: Infinity,
      shouldRetry: () => true,
      retryWait: () => new Promise((resolve) => setTimeout(resolve, 50)),
    });
    const forwardSubscription = (request) => ({
      subscribe: (sink) => ({ unsubscribe: socket.subscribe({ ...request, variables }, sink) }),
    });
    const urql = new Urql({
      url: `${server.url}/graphql`,
      fetchOptions: { headers: { authorization: `Bearer ${players[0].credential}` } },
      exchanges: [fetchExchange, subscriptionExchange({ forwardSubscription })],
    });
    const stream = { events: [] };
    urql.subscription(MATCH_UPDATES, variables).subscribe(({ data: { matchUpdates } }) => {
      stream.events.push(matchUpdates);
      variables.after = matchUpdates.entry.seq;
    });
    await reaches(stream, match);

    await server.restart();
    const roll = 'mutation($id: ID!) { greedyRoll(input: { matchId: $id }) { match { seq } } }';
    const { data } = await urql.mutation(roll, { id: match.id });

    await reaches(stream, data.greedyRoll.match);
    expect(seqsOf(stream)).toEqual(range(0, match.seq + 1));
  });
});
