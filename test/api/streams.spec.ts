import { jest } from '@jest/globals';
import { OpenStreams } from '../../src/server/api/open-streams.js';
import { MatchPresenter } from '../../src/server/matches/match-presenter.js';
import { LogReader } from '../../src/server/matches/storage/log-reader.js';
import { MAX_RECENT_ENTRIES } from '../../src/server/streams/match-watch.js';
import { eventually, playOne, playOut, startMatch } from '../support/matches.js';
import { TestServer, useServer } from '../support/server.js';
import {
  closeStreams,
  MATCH_UPDATES,
  openEvents,
  openSocket,
  range,
  reaches,
  seqsOf,
  subscribe,
} from '../support/streams.js';

const server = useServer();
let otherNode;
beforeEach(async () => (otherNode = server.otherNodes[0] ?? (await server.addNode())));
afterEach(async () => {
  jest.restoreAllMocks();
  await closeStreams();
  await eventually(() => expect(server.get(OpenStreams).size).toBe(0));
});

const overEvents = {
  name: 'server-sent events',
  match: (client, { id }, input = {}) =>
    openEvents(client, `/v1/matches/${id}/stream?${new URLSearchParams(input)}`),
  mine: (client) => openEvents(client, '/v1/me/stream'),
  refusal: async (stream) => stream.problem,
};
const overSocket = {
  name: 'a WebSocket',
  match: (client, { id }, input) =>
    subscribe(openSocket(client), MATCH_UPDATES, { matchId: id, ...input }),
  mine: (client) =>
    subscribe(openSocket(client), 'subscription { myUpdates { reason match { id seq } } }'),
  refusal: (stream) => stream.ended,
};

const newLobby = async (host, input) => (await host.post('/v1/games/greedy/matches', input)).match;

async function playUntilTurnPasses(match, players) {
  const { turnSeat } = match;
  while (match.turnSeat === turnSeat) ({ match } = await playOne(match, players));
  return match;
}

describe.each([overEvents, overSocket])('over $name', (transport) => {
  test('watchers on both nodes get every entry once and in order, whichever node writes', async () => {
    let { match, players } = await startMatch(server.admin, { options: { target: 2000 } });
    const streams = [];
    while (match.status === 'PLAYING') {
      const node = match.seq % 3 === 0 ? otherNode : server;
      const opening = streams.length < 6 && transport.match(players[1].at(node), match);
      ({ match } = await playOne(
        match,
        players.map((player) => player.at(node)),
      ));
      if (opening) streams.push(await opening);
    }

    for (const stream of streams) {
      await reaches(stream, match);
      expect(seqsOf(stream)).toEqual(range(0, match.seq));
      expect(stream.events.at(-1)).toMatchObject({
        match: { seq: match.seq, status: 'FINISHED', receipt: match.receipt },
        receipt: match.receipt,
      });
      const withMatch = stream.events.filter((event) => event.match);
      expect(withMatch.filter((event) => event.match.seq !== event.entry.seq)).toEqual([]);
    }
  });

  test('`after` skips what the client has, and may not be ahead of the match', async () => {
    const { match, players } = await startMatch(server.admin);
    const behind = await transport.match(players[0], match, { after: 1 });
    const level = await transport.match(players[0], match, { after: match.seq });
    const ahead = await transport.match(players[0], match, { after: 99 });
    const { match: next } = await playOne(match, players);

    await Promise.all([reaches(behind, next), reaches(level, next)]);
    expect(seqsOf(behind)).toEqual(range(2, next.seq));
    expect(seqsOf(level)).toEqual([next.seq]);
    expect(await transport.refusal(ahead)).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringContaining('after'),
    });
  });

  test('a rematch is told without an entry, also to a client that was away', async () => {
    const { match: started, players } = await startMatch(server.admin, { game: 'snake-eyes' });
    const match = await playOut(started, players);
    const present = await transport.match(players[1].at(otherNode), match);
    await reaches(present, match);

    const rematchId = (await players[0].post(`/v1/matches/${match.id}/rematch`)).match.id;
    const back = await transport.match(players[1], match, { after: match.seq });

    await eventually(() => expect(seqsOf(present)).toEqual([...range(0, match.seq), null]));
    await eventually(() => expect(seqsOf(back)).toEqual([null]));
    for (const { events, ids = [] } of [present, back]) {
      expect(events.at(-1)).toMatchObject({ match: { rematchId }, receipt: match.receipt });
      expect(ids).toEqual([...new Set(ids)]);
    }
  });

  test('a private match is refused to strangers, and a public one is not', async () => {
    const { match: hidden } = await startMatch(server.admin);
    const { match: shown } = await startMatch(server.admin, { visibility: 'PUBLIC' });
    for (const stranger of [server.nobody, await server.admin.newPlayer(), await server.newApp()]) {
      const refused = await transport.match(stranger, hidden);
      expect(await transport.refusal(refused)).toMatchObject({ code: 'NOT_FOUND' });
      await reaches(await transport.match(stranger, shown), shown);
    }
  });

  test('an invite shows the lobby, and the play only to one who joined', async () => {
    const [host, guest] = [await server.admin.newPlayer(), await server.admin.newPlayer()];
    const lobby = await newLobby(host);
    const { inviteCode } = lobby;
    const streams = await Promise.all(
      [host, guest, server.nobody].map((client) => transport.match(client, lobby, { inviteCode })),
    );
    const { match: half } = await host.post(`/v1/matches/${lobby.id}/join`);
    await Promise.all(streams.map((stream) => reaches(stream, half)));
    const shownCodes = streams.map(({ events }) => events.at(-1).match.inviteCode);
    expect(shownCodes).toEqual([inviteCode, null, null]);

    const { match } = await guest.post(`/v1/matches/${lobby.id}/join`, { inviteCode });

    await reaches(streams[1], match);
    await streams[2].ended;
    expect(seqsOf(streams[2])).toEqual([0, 1]);
  });

  test.each([
    ['a token', (player) => server.admin.ok(`DELETE /v1/players/${player.id}/tokens`)],
    ['a key', (_, key) => server.admin.ok(`DELETE /v1/keys/${key.id}`)],
  ])('revoking %s closes its streams on every node, and no others', async (what, revoke) => {
    const { match, players } = await startMatch(server.admin);
    const key = await server.admin.newKey('AUDITOR');
    const [revoked, spared] = what === 'a token' ? [players[1], key] : [key, players[1]];
    const closing = await transport.match(revoked.at(otherNode), match);
    const staying = await transport.match(spared.at(otherNode), match);
    await reaches(closing, match);

    await revoke(players[1], key);

    const told = transport === overEvents ? 'ended' : { code: 'UNAUTHENTICATED' };
    expect({ told: await closing.ended }).toMatchObject({ told });
    await reaches(staying, (await playOne(match, players)).match);
  });

  test.each(['the same', 'another'])("a player's stream on %s node", async (where) => {
    const [ada, bob] = [await server.admin.newPlayer(), await server.admin.newPlayer()];
    const { match: waiting } = await startMatch(server.admin, { players: [ada, bob] });
    await startMatch(server.admin, { players: [bob, ada] });
    const invited = await newLobby(bob, { players: [bob.id, ada.id] });
    await server.admin.post(`/v1/matches/${(await newLobby(ada)).id}/void`);
    const stream = await transport.mine(where === 'another' ? ada.at(otherNode) : ada);
    const told = [];
    const isTold = (...news) => {
      told.push(...news.map(([reason, { id }]) => [reason, id]));
      const heard = () => stream.events.map(({ reason, match }) => [reason, match.id]);
      return eventually(() => expect(heard()).toEqual(told));
    };
    await isTold(['MY_TURN', waiting], ['OPENED', invited]);

    await playUntilTurnPasses(await playUntilTurnPasses(waiting, [ada, bob]), [ada, bob]);
    await isTold(['MY_TURN', waiting]);
    await bob.post(`/v1/matches/${waiting.id}/resign`);
    await isTold(['ENDED', waiting]);

    await server.admin.post(`/v1/matches/${invited.id}/void`);
    await isTold(['ENDED', invited]);
    const brief = await newLobby(server.admin, { players: [bob.id, ada.id] });
    await server.admin.post(`/v1/matches/${brief.id}/void`);
    await isTold(['OPENED', brief], ['ENDED', brief]);
  });

  test("only a player has a player's stream", async () => {
    const stream = await transport.mine(server.admin);
    expect(await transport.refusal(stream)).toMatchObject({ code: 'FORBIDDEN' });
  });
});

test('an event has its `seq` for an id, and `Last-Event-ID` overrides `after`', async () => {
  const { match, players } = await startMatch(server.admin);
  const path = `/v1/matches/${match.id}/stream?after=0`;
  const headers = { 'last-event-id': '1', origin: 'https://dice.example' };
  const stream = await openEvents(players[0], path, headers);

  await reaches(stream, match);
  const { items } = await players[0].get(`/v1/matches/${match.id}/entries?after=1`);
  expect(stream.events.map(({ entry }) => entry)).toEqual(items);
  expect(stream.events.at(-1).match).toEqual(await players[0].get(`/v1/matches/${match.id}`));
  expect(stream.ids).toEqual(['2', '3']);
  expect(Object.fromEntries(stream.response.headers)).toMatchObject({
    'content-type': 'text/event-stream',
    'access-control-allow-origin': '*',
  });
  const { problem } = await openEvents(players[0], path, { 'last-event-id': 'two' });
  expect(problem).toMatchObject({ status: 400, code: 'VALIDATION_FAILED' });
});

test('a long backlog is read in pages', async () => {
  const players = [await server.admin.newPlayer(), await server.admin.newPlayer()];
  let { match } = await startMatch(server.admin, { players, options: { target: 100_000 } });
  while (match.seq < 210) ({ match } = await playOne(match, players));
  const reads = jest.spyOn(server.get(LogReader), 'pages');

  const stream = await overEvents.match(players[0], match);

  await reaches(stream, match);
  expect(seqsOf(stream)).toEqual(range(0, match.seq));
  expect(reads.mock.calls.map(([, { after }]) => after)).toEqual([-1, 99, 199]);
});

test('a commit is read and signed once, however many watch it', async () => {
  const { match, players } = await startMatch(server.admin, { visibility: 'PUBLIC' });
  const streams = await Promise.all(
    range(1, 20).map(() => overEvents.match(otherNode.nobody, match)),
  );
  await Promise.all(streams.map((stream) => reaches(stream, match)));
  const reads = jest.spyOn(otherNode.get(LogReader), 'pages');
  const views = jest.spyOn(otherNode.get(MatchPresenter), 'view');

  const { match: next } = await playOne(match, players);

  await Promise.all(streams.map((stream) => reaches(stream, next)));
  expect([reads.mock.calls.length, views.mock.calls.length]).toEqual([0, 1]);
});

test('streams outlast a database outage, and then bring what they missed', async () => {
  let isDown = false;
  const refusing = new Proxy(() => {}, {
    get: () => refusing,
    apply: () => Promise.reject(Object.assign(new Error('refused'), { code: 'ECONNREFUSED' })),
  });
  // Bound, or the outage would replace Prisma's own private methods in mid-transaction.
  const member = (real, name) =>
    typeof real[name] === 'function' ? real[name].bind(real) : real[name];
  const db = new Proxy(server.db, {
    get: (real, name) => (isDown ? refusing : member(real, name)),
  });
  const node = Object.assign(new TestServer(), { env: { ...server.env, PORT: '0' } });
  await node.resume({ ROLLBOOK_LOG_LEVEL: 'silent' }, async () => ({ db, close() {} }));
  server.otherNodes.push(node);
  let { match, players } = await startMatch(server.admin, { options: { target: 100_000 } });
  const streams = [overEvents, overSocket].map((over) => over.match(players[1].at(node), match));
  const mine = await overEvents.mine(players[1].at(node));
  for (const stream of streams) await reaches(await stream, match);

  isDown = true;
  while (match.seq < MAX_RECENT_ENTRIES + 10) ({ match } = await playOne(match, players));
  ({ match } = await players[0].post(`/v1/matches/${match.id}/resign`));
  // It fails once more, just as the streams turn to it for the entries that the poll left out.
  jest.spyOn(node.get(LogReader), 'pages').mockImplementationOnce(async function* () {
    yield await refusing();
  });
  isDown = false;

  for (const stream of await Promise.all(streams)) {
    await reaches(stream, match);
    expect(seqsOf(stream)).toEqual(range(0, match.seq));
  }
  await eventually(() => expect(mine.events).toMatchObject([{ reason: 'ENDED' }]));
});
