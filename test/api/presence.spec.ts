import { Presence } from '../../src/server/presence/presence.js';
import { eventually, playOne, playOut, startMatch } from '../support/matches.js';
import { RELEASES } from '../support/releases.js';
import { useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../support/streams.js';

const server = useServer();
const sdk = useSdk(server);
let otherNode;
beforeAll(async () => (otherNode = await server.addNode()));
afterEach(closeStreams);

const streamOf = ({ id }, query = '') => `/v1/matches/${id}/stream?${query}`;
const onlineIn = (match) => match.seats.map(({ online }) => online);
const shown = async ({ id }, node = server) => onlineIn(await node.admin.get(`/v1/matches/${id}`));

describe('online', () => {
  test('watchers on another node hear who comes and goes, and the log gains nothing', async () => {
    const { match, players } = await startMatch(server.admin);
    const watcher = await openEvents(otherNode.admin, streamOf(match, `after=${match.seq}`));
    const heard = () => watcher.presence.map((event) => onlineIn(event.match));
    await eventually(() => expect(heard()).toEqual([[false, false]]));

    const stream = await openEvents(players[1], streamOf(match));
    expect(await shown(match)).toEqual([false, true]);
    await eventually(() => expect(heard()).toHaveLength(2));
    expect(await shown(match, otherNode)).toEqual([false, true]);
    stream.close();
    await server.advanceUntil(() => expect(heard()).toHaveLength(3));

    expect(heard()).toEqual([
      [false, false],
      [false, true],
      [false, false],
    ]);
    expect(watcher.presence.at(-1)).toMatchObject({ entry: null, receipt: match.receipt });
    expect([watcher.events, watcher.ids]).toEqual([[], []]);
  });

  test('a player is online until their last stream closes, on whichever node', async () => {
    const { match, players } = await startMatch(server.admin);
    const open = (player, node) => openEvents(player.at(node), '/v1/me/stream');
    const closing = [await open(players[0], server), await open(players[1], server)];
    await open(players[0], otherNode);
    await eventually(async () => expect(await shown(match, otherNode)).toEqual([true, true]));

    for (const stream of closing) stream.close();

    await server.advanceUntil(async () => {
      expect(await shown(match)).toEqual([true, false]);
      expect(await shown(match, otherNode)).toEqual([true, false]);
    });
  });

  test('a subscription hears of it only if it selects `online`', async () => {
    const { match, players } = await startMatch(server.admin);
    const follow = (fields, fragment = '') =>
      subscribe(
        openSocket(server.admin),
        `subscription { matchUpdates(matchId: "${match.id}") { entry { seq } match { ${fields} } } } ${fragment}`,
      );
    const asking = follow('seats { ...Here }', 'fragment Here on Seat { online }');
    const unaware = follow('seq');
    await eventually(() => expect([asking.events.length, unaware.events.length]).toEqual([4, 4]));

    await openEvents(players[0], '/v1/me/stream');
    await eventually(() => expect(asking.events).toHaveLength(5));
    await playOne(match, players);

    expect([asking.events[4].entry, onlineIn(asking.events[4].match)]).toEqual([
      null,
      [true, false],
    ]);
    await eventually(() =>
      expect(unaware.events.map(({ entry }) => entry?.seq)).toEqual([0, 1, 2, 3, 4]),
    );
  });

  test('the players of a node that has gone are offline once its lease is over', async () => {
    const { match, players } = await startMatch(server.admin);
    const doomed = await server.addNode();
    await openEvents(players[0].at(doomed), '/v1/me/stream');
    await eventually(async () => expect(await shown(match)).toEqual([true, false]));

    const { nodeId: id } = doomed.get(Presence).publisher;
    await doomed.pause();
    await server.db.presenceNode.update({ where: { id }, data: { expiresAt: new Date(0) } });

    await eventually(async () => expect(await shown(match)).toEqual([false, false]), 5000);
  });

  test('the released SDK hears of no such event, and finds no fault', async () => {
    const { Rollbook } = await RELEASES[0].sdk();
    const { match, players } = await startMatch(server.admin);
    const client = new Rollbook({ url: server.url, key: players[0].credential });
    const opened = await client.open(match.id);
    const updates = sdk.watch(opened);
    const watcher = await openEvents(server.admin, streamOf(match));
    await eventually(() => expect(updates.at(-1).connection).toBe('LIVE'));

    await openEvents(players[1], '/v1/me/stream');
    await eventually(() => expect(onlineIn(watcher.presence.at(-1).match)).toEqual([true, true]));
    await playOne(match, players);

    await eventually(() => expect(updates.map(({ entries }) => entries.length)).toEqual([0, 1]));
    expect([opened.fault, opened.verifiedRolls]).toEqual([undefined, 1]);
  });

  test("the SDK's `watch` tells of it, its `stream` only if asked, and a bot is online", async () => {
    const { ada, adas, bens } = await sdk.twoPlayers();
    const plain = ada.stream('GET /v1/matches/{matchId}/stream', {
      matchId: adas.id,
      after: adas.view.seq,
    });
    const first = plain.next();
    const updates = sdk.watch(adas);
    await eventually(() => expect(onlineIn(updates.at(-1).view)).toEqual([true, false]));
    sdk.watch(bens);
    await eventually(() => expect(onlineIn(updates.at(-1).view)).toEqual([true, true]));
    expect(updates.flatMap(({ entries }) => entries)).toEqual([]);
    await adas.move('roll');
    expect((await first).value.entry).toMatchObject({ type: 'move' });
    await plain.return();

    const lobby = await ada.create('slam', { seatCount: 3 });
    await lobby.addBot();
    expect(onlineIn(lobby.view)).toEqual([true]);
  });
});

describe("a spectator's code", () => {
  test('is shown to the host of a private match alone', async () => {
    const { match, players } = await startMatch(server.admin);
    const { match: open } = await startMatch(server.admin, { players, visibility: 'PUBLIC' });
    const codeFor = async (client, { id }) => (await client.get(`/v1/matches/${id}`)).spectatorCode;

    expect(await codeFor(players[0], match)).toMatch(/^[\w-]{16}$/);
    expect([await codeFor(players[1], match), await codeFor(players[0], open)]).toEqual([
      null,
      null,
    ]);
  });

  test('shows that match from its lobby to its end, and gives no seat', async () => {
    const [host, guest, fan] = await Promise.all([1, 2, 3].map(() => server.admin.newPlayer()));
    const { match: lobby } = await host.post('/v1/games/snake-eyes/matches');
    const { id, inviteCode, spectatorCode } = lobby;
    const query = `spectatorCode=${spectatorCode}`;
    const stream = await openEvents(otherNode.nobody, streamOf(lobby, query));
    const { match: another } = await startMatch(server.admin);
    const refusals = await Promise.all([
      fan.problem(`POST /v1/matches/${id}/join`, { inviteCode: spectatorCode }),
      fan.problem(`GET /v1/matches/${id}?spectatorCode=${inviteCode}`),
      fan.problem(`GET /v1/matches/${another.id}?${query}`),
      (await server.newApp()).problem(`GET /v1/matches/${id}?${query}`),
    ]);
    expect(refusals.map(({ code }) => code)).toEqual(Array(4).fill('NOT_FOUND'));

    await host.post(`/v1/matches/${id}/join`);
    const { match } = await guest.post(`/v1/matches/${id}/join`, { inviteCode });
    const end = await playOut(match, [host, guest]);

    await eventually(() => expect(stream.events).toHaveLength(end.seq + 1));
    expect(stream.events.at(-1).match).toMatchObject({ inviteCode: null, spectatorCode: null });
    const code = `spectatorCode: "${spectatorCode}"`;
    const read = await fan.graphql(
      `{ match(id: "${id}", ${code}) { export(${code}) { receipt } } }`,
    );
    expect(read.match.export.receipt).toBe(end.receipt);

    const watched = await sdk.connect({ key: undefined }).open(id, { spectatorCode });
    expect(watched).toMatchObject({ hasEnded: true, checking: 'EVERYTHING', mySeat: undefined });
    expect((await watched.export()).entries).toHaveLength(end.seq + 1);
  });
});
