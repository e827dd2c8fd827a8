// What one caller can make the server do is bounded: see "Logs" and "Bots" in docs/limits.md.
import { MAX_INVITATIONS, MAX_LOBBIES_PER_HOST } from '../../src/server/matches/lobby-limit.js';
import { MatchWriter } from '../../src/server/matches/match-writer.js';
import { Chains } from '../../src/server/matches/secrets/chains.js';
import { READS_AT_ONCE } from '../../src/server/platform/requester.js';
import { TournamentStore } from '../../src/server/tournaments/storage/tournament-store.js';
import { eventually, movePath, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../support/streams.js';
import { Event } from '../support/tournaments.js';
import { verdictOn } from '../support/verdict.js';

const CREATE = '/v1/games/greedy/matches';
const ENDLESS = { target: 100_000, turnMinimum: 1000, threeZilches: 'LOSE_ALL' };
const LONG = 10_500;
const server = useServer({ ROLLBOOK_RATE_LIMIT: '100000', ROLLBOOK_TRUST_PROXY: '1' });

const refusal = (code, words) => ({ code, detail: expect.stringContaining(words) });
const aliases = (count, field) =>
  Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

afterEach(closeStreams);

describe('a long log', () => {
  let long, players, dispute;
  const exportsOf = (count) =>
    `{ match(id: "${long.id}") { ${aliases(count, 'export { entries }')} } }`;
  const reviewsOf = (count) =>
    `{ ${aliases(count, `matchAdvice(matchId: "${long.id}", seq: ${LONG - 1}) { seq }`)} }`;

  beforeAll(async () => {
    const order = { options: ENDLESS, visibility: 'PUBLIC' };
    ({ match: long, players } = await startMatch(server.admin, order));
    await players[0].send(`POST ${movePath(long, 'roll')}`).set('idempotency-key', 'first');
    dispute = await players[0].post(`/v1/matches/${long.id}/disputes`, { roll: 1, reason: 'Odd' });
    await server.get(MatchWriter).execute(long.id, async (draft) => {
      while (draft.match.head.seq < LONG) {
        const { position } = draft.match;
        const move = draft.game.strategy.casualMove(position);
        await draft.do({ type: 'move', seat: position.turnSeat, by: 'APP', ...move });
      }
    });
  });

  it('is exported as a stream, the same over REST and GraphQL', async () => {
    const rest = await server.nobody.send(`GET /v1/matches/${long.id}/export`);
    const graphql = await server.nobody.send('POST /graphql', { query: exportsOf(2) });

    expect(verdictOn(rest.body)).toBe('VALID');
    const { a0, a1 } = graphql.body.data.match;
    for (const { entries } of [a0, a1]) {
      expect(JSON.stringify(entries) === JSON.stringify(rest.body.entries)).toBe(true);
    }
    for (const { headers } of [rest, graphql]) {
      expect(headers).toMatchObject({ 'transfer-encoding': 'chunked' });
    }
  });

  it('cannot be asked for many times in one request', async () => {
    for (const query of [exportsOf(24), reviewsOf(100)]) {
      expect(await server.nobody.graphqlProblem(query)).toMatchObject(
        refusal('TOO_LARGE', '250000'),
      );
    }
    const pages = `{ match(id: "${long.id}") { ${aliases(21, 'entries(first: 1000) { nodes { seq } }')} } }`;
    expect(await server.nobody.graphqlProblem(pages)).toMatchObject(refusal('TOO_LARGE', '20000'));
    const { ended } = subscribe(openSocket(server.nobody), exportsOf(2));
    expect(await ended).toMatchObject(refusal('TOO_LARGE', 'export over HTTP'));
  });

  it("uses up its reader's budget for every kind of reading, and nobody else's", async () => {
    const node = await server.addNode({ ROLLBOOK_RATE_LIMIT: '100' });
    const [reader, other] = players.map((player) => player.at(node));
    const path = `/v1/matches/${long.id}`;
    const spent = refusal('RATE_LIMITED', 'more than 10000 entries');
    await reader.get(`${path}/export`);

    for (const read of [
      `${path}/export`,
      `${path}/entries`,
      `${path}/advice?seq=5`,
      `/v1/disputes/${dispute.id}`,
    ]) {
      expect(await reader.problem(`GET ${read}`)).toMatchObject(spent);
    }
    expect(await reader.problem(`POST ${path}/disputes`, { roll: 2, reason: 'Odd' })).toMatchObject(
      spent,
    );
    expect((await openEvents(reader, `${path}/stream`)).problem).toMatchObject(spent);
    const retry = await reader
      .send(`POST ${movePath(long, 'roll')}`)
      .set('idempotency-key', 'first');
    expect(retry.body).toMatchObject(spent);
    expect((await reader.get(path)).seq).toBe(LONG);
    expect((await other.get(`${path}/entries?limit=2`)).items).toHaveLength(2);
  });

  it('is not read for the other fields of a query that has been refused', async () => {
    const node = await server.addNode({ ROLLBOOK_RATE_LIMIT: '100' });
    const reader = players[0].at(node);
    const counted = async (code) => {
      const { text } = await server.admin.at(node).send('GET /metrics');
      return Number(new RegExp(`matchAdvice.*${code}.*\\} (\\d+)`).exec(text)?.[1] ?? 0);
    };
    await reader.get(`/v1/matches/${long.id}/export`);

    expect(await reader.graphqlProblem(reviewsOf(100))).toMatchObject({ code: 'RATE_LIMITED' });
    await eventually(async () =>
      expect(await counted('REQUEST_TIMEOUT')).toBeGreaterThanOrEqual(100 - 2 * READS_AT_ONCE),
    );
  });

  it('is replayed in turns with other reads, and no further once its caller has gone', async () => {
    const leave = new AbortController();
    let isAnswered = false;
    const reviews = fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: reviewsOf(20) }),
      signal: leave.signal,
    }).then(
      () => (isAnswered = true),
      () => {},
    );
    const stopped = async () => {
      const { text } = await server.admin.send('GET /metrics');
      return Number(/matchAdvice.*REQUEST_TIMEOUT.*\} (\d+)/.exec(text)?.[1] ?? 0);
    };
    const before = await stopped();

    expect((await players[1].get(`/v1/matches/${long.id}/entries`)).items).toHaveLength(500);
    expect(isAnswered).toBe(false);
    leave.abort();
    await reviews;
    await eventually(async () => expect((await stopped()) - before).toBeGreaterThanOrEqual(20));
  });
});

describe('lobbies', () => {
  const PAPER = { diceSource: 'PHYSICAL' };

  test('a burst of creates stops at the limit, and builds no chain for a refusal or a retry', async () => {
    const host = await server.admin.newPlayer();
    const send = (order, key) => host.send(`POST ${CREATE}`, order).set('idempotency-key', key);
    await send({}, 'first');
    const chains = server.get(Chains);
    let built = 0;
    chains.newSecret = () => (built++, Object.getPrototypeOf(chains).newSecret.call(chains));

    const burst = await times(MAX_LOBBIES_PER_HOST + 5, (_, index) => send(PAPER, `k${index}`));
    const statuses = [
      (await send({ options: ENDLESS }, 'late')).status,
      (await send({}, 'first')).status,
    ];
    delete chains.newSecret;
    expect(burst.filter(({ ok }) => ok)).toHaveLength(MAX_LOBBIES_PER_HOST - 1);
    expect(statuses).toEqual([429, 201]);
    expect(built).toBe(0);
  });

  test('a rematch counts as a lobby of its host', async () => {
    const { match, players } = await startMatch(server.admin, PAPER);
    await players[1].post(`/v1/matches/${match.id}/resign`);
    await times(MAX_LOBBIES_PER_HOST, () => players[0].post(CREATE, PAPER));

    expect(await players[0].problem(`POST /v1/matches/${match.id}/rematch`)).toMatchObject(
      refusal('RATE_LIMITED', 'lobbies'),
    );
  });

  test('players reserve a seat for another only so often, and the app as often as it likes', async () => {
    const { fromOne, fromAll } = MAX_INVITATIONS;
    const [invited, late, ...hosts] = await times(2 + fromAll / fromOne, () =>
      server.admin.newPlayer(),
    );
    const orderOf = (host) => ({ ...PAPER, players: [host.id, invited.id] });
    const problemOf = (host) => host.problem(`POST ${CREATE}`, orderOf(host));
    let lobbies;
    for (const host of hosts) {
      lobbies = await times(fromOne, () => host.post(CREATE, orderOf(host)));
      expect(await problemOf(host)).toMatchObject(refusal('RATE_LIMITED', 'already share 10'));
    }

    expect(await problemOf(late)).toMatchObject(refusal('RATE_LIMITED', '100 invitations'));
    await server.admin.post(CREATE, orderOf(late));
    await invited.post(`/v1/matches/${lobbies[0].match.id}/resign`);
    await late.post(CREATE, orderOf(late));
  });
});

test('guests are counted by address, and in IPv6 by network', async () => {
  const node = await server.addNode({ ROLLBOOK_GUEST_LIMIT: '2' });
  const signIn = async (client, address) =>
    (await client.at(node).send('POST /v1/players', { name: 'A' }).set('x-forwarded-for', address))
      .status;
  const statuses = [];
  for (const address of [
    '2001:db8::1',
    '2001:db8::2',
    '2001:db8::3',
    '2001:db8:0:1::1',
    '192.0.2.1',
  ]) {
    statuses.push(await signIn(server.publishable, address));
  }

  expect(statuses).toEqual([201, 201, 429, 201, 201]);
  expect(await signIn(server.admin, '2001:db8::1')).toBe(201);
});

test('viewers who come all at once to a node share one reading of the tournament', async () => {
  const event = await Event.create(server.admin, {}, ['A', 'B']);
  const store = (await server.addNode()).get(TournamentStore);
  const records = await times(20, () => store.find(event.id));
  expect(new Set(records).size).toBe(1);
  expect(records[0].entrants).toHaveLength(2);
});
