import { Rollbook, verifyExport } from '../../src/client/index.js';
import { DeadlineWatcher } from '../../src/server/webhooks/deadline-watcher.js';
import { eventually, playOne, playOut, startMatch } from '../support/matches.js';
import { useReceivers } from '../support/receiver.js';
import { RELEASES } from '../support/releases.js';
import { useSdk } from '../support/sdk.js';
import { logOf } from '../support/waiting.js';
import { useWitnessedServer } from '../support/witnessed.js';

const { server, newWitness } = useWitnessedServer();
const newReceiver = useReceivers();
const { connect } = useSdk(server);
const DAY = 86_400;
const CREATE = '/v1/games/greedy/matches';
let app, ada, ben, cy;

beforeEach(async () => {
  app = await server.newApp();
  [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => app.newPlayer(name)));
});
afterEach(() => server.db.webhook.deleteMany());

/** Gives a function that lists the `data` of all that the receiver has been sent by now. */
async function listenFor(...events) {
  const receiver = await newReceiver();
  await app.post('/v1/webhooks', { url: receiver.url, events });
  return async () => {
    await eventually(async () => {
      await server.catchUp();
      await server.get(DeadlineWatcher).checkDue();
      // That skips a match which the poll holds, and whose warning is yet to be committed.
      const due = { checkAt: { lte: server.clock.date() } };
      expect(await server.db.deadlineWatch.count({ where: due })).toBe(0);
      expect(await server.db.outboxEvent.count()).toBe(0);
      expect(await server.db.webhookDelivery.count({ where: { status: 'PENDING' } })).toBe(0);
    });
    return receiver.requests.map(({ body }) => JSON.parse(body).data).sort((a, b) => a.seq - b.seq);
  };
}

async function passTurn(match, players) {
  const { turnSeat } = match;
  while (match.turnSeat === turnSeat) ({ match } = await playOne(match, players));
  return match;
}

const days = (count) => server.advance(Math.round(count * DAY * 1000));
const view = ({ id }) => app.get(`/v1/matches/${id}`);
const idsOf = (...players) => players.map(({ id }) => id);

describe('match.turn', () => {
  test('is sent once for each turn, with its deadline, to those who asked', async () => {
    const [turns, starts] = [await listenFor('match.turn'), await listenFor('match.started')];
    const players = [ada, ben];
    let { match } = await startMatch(app, { players, moveSeconds: DAY, options: { target: 1000 } });
    const expected = [];
    while (match.status === 'PLAYING') {
      const { id: matchId, turnSeat: seat, seq, deadline } = match;
      const playerId = players[seat].id;
      expected.push({ matchId, game: 'greedy', tournamentId: null, playerId, seat, seq, deadline });
      match = await passTurn(match, players);
    }
    expect(await turns()).toEqual(expected);
    expect(await starts()).toHaveLength(1);
  });

  test('is not sent again for each roll that waits for a witness', async () => {
    const turns = await listenFor('match.turn');
    const players = [ada, ben];
    const { match } = await startMatch(app, { players, witnesses: [(await newWitness(app)).id] });
    await passTurn(match, players);
    expect((await turns()).map(({ playerId }) => playerId)).toEqual(idsOf(ada, ben));
  });

  test('follows a bot, the clock and a resignation, and is never for a bot', async () => {
    const turns = await listenFor('match.turn');
    const { match } = await ada.post(CREATE, {
      seatCount: 4,
      moveSeconds: DAY,
      visibility: 'PUBLIC',
    });
    await ada.post(`/v1/matches/${match.id}/bots`, { level: 'CASUAL' });
    for (const player of [ada, ben, cy]) await player.post(`/v1/matches/${match.id}/join`);
    await days(1.1);
    await ben.post(`/v1/matches/${match.id}/resign`);
    expect((await turns()).map(({ playerId }) => playerId)).toEqual(idsOf(ada, ben, cy));
    await app.post(`/v1/matches/${match.id}/void`);
  });

  test('costs the moves of an app nothing until it asks, on any node and in any match', async () => {
    const eventCount = async () =>
      (await server.db.$queryRaw`SELECT last_value FROM "OutboxEvent_id_seq"`)[0].last_value;
    const node = await server.addNode();
    const players = [ada.at(node), ben.at(node)];
    let { match } = await startMatch(app, { players, options: { target: 100_000 } });
    const before = await eventCount();
    match = await passTurn(await passTurn(match, players), players);
    expect(await eventCount()).toBe(before);

    const turns = await listenFor('match.turn');
    await eventually(async () => {
      match = await passTurn(match, players);
      expect((await turns()).at(-1)).toMatchObject({ seq: match.seq, deadline: null });
    });
    await server.otherNodes.pop().pause();
  });
});

describe('match.deadline_near', () => {
  test('is sent once for each deadline, a day before a distant one, through a restart', async () => {
    const warnings = await listenFor('match.deadline_near');
    const players = [ada, ben];
    const { match } = await startMatch(app, { players, moveSeconds: 7 * DAY });
    await days(5.9);
    expect(await warnings()).toEqual([]);
    await server.restart();
    await days(0.2);
    expect(await warnings()).toMatchObject([{ playerId: ada.id, deadline: match.deadline }]);
    await days(0.5);
    const moved = (await playOne(match, players)).match;
    await days(5.9);
    expect(await warnings()).toHaveLength(1);
    await days(0.2);
    const { id: playerId } = players[moved.turnSeat];
    expect((await warnings()).slice(1)).toMatchObject([{ playerId, deadline: moved.deadline }]);

    await ada.post(`/v1/matches/${match.id}/resign`);
    await days(7);
    expect(await warnings()).toHaveLength(2);
    expect(await server.db.deadlineWatch.count({ where: { matchId: match.id } })).toBe(0);
  });

  test('waits while the clock is paused, and gives the time that then counts', async () => {
    const warnings = await listenFor('match.deadline_near');
    const { match } = await startMatch(app, { players: [ada, ben], moveSeconds: DAY });
    await app.post(`/v1/matches/${match.id}/pause`);
    await days(0.9);
    expect(await warnings()).toEqual([]);
    const { clock } = await app.post(`/v1/matches/${match.id}/resume`);
    await days(0.7);
    expect(await warnings()).toEqual([]);
    await days(0.1);
    expect(await warnings()).toMatchObject([{ deadline: clock.runsOutAt }]);
    await app.post(`/v1/matches/${match.id}/void`);
  });
});

test('match.invited goes to each reserved player but the one who asked, in a rematch too', async () => {
  const invitations = await listenFor('match.invited');
  const players = [ada, ben];
  const order = { players: idsOf(ada, ben), options: { target: 1000 }, lobbySeconds: 7 * DAY };
  let { match } = await ada.post(CREATE, { ...order, metadata: { room: 4 } });
  await ada.post(CREATE);
  const about = { game: 'greedy', tournamentId: null, deadline: match.lobbyDeadline };
  expect(await invitations()).toEqual([
    { ...about, matchId: match.id, playerId: ben.id, invitedBy: ada.id },
  ]);

  for (const player of players) ({ match } = await player.post(`/v1/matches/${match.id}/join`));
  await playOut(match, players);
  const { match: rematch } = await ben.post(`/v1/matches/${match.id}/rematch`);
  expect(rematch).toMatchObject({ lobbySeconds: 7 * DAY, metadata: { room: 4 } });
  expect((await invitations()).slice(1)).toMatchObject([
    { matchId: rematch.id, playerId: ada.id, invitedBy: ben.id },
  ]);
});

test('a lobby stays open for lobbySeconds after the last join', async () => {
  const { match } = await ada.post(CREATE, { lobbySeconds: 7 * DAY });
  await days(6);
  const joined = await ada.post(`/v1/matches/${match.id}/join`);
  expect(Date.parse(joined.match.lobbyDeadline) - Date.parse(joined.entries[0].at)).toBe(
    7 * DAY * 1000,
  );
  await days(6.9);
  expect(await view(match)).toMatchObject({ status: 'LOBBY' });
  await days(0.2);
  expect(await view(match)).toMatchObject({ status: 'VOID', lobbyDeadline: null });
  expect((await ada.problem(`POST ${CREATE}`, { lobbySeconds: 31 * DAY })).detail).toMatch(
    /^lobbySeconds/,
  );
});

test('myTurn lists the matches that wait for the player, page by page', async () => {
  const waiting = [];
  for (const players of [
    [ada, ben],
    [ben, ada],
    [ada, cy],
    [ben, cy],
    [ada, ben],
  ]) {
    const { match } = await startMatch(app, { players, visibility: 'PUBLIC' });
    if (players[0] === ada) waiting.unshift(match.id);
  }
  await ada.post(CREATE);
  const listed = [];
  const sdk = connect({ key: ada.credential });
  for await (const { id } of sdk.list('GET /v1/matches', { myTurn: true, limit: 1 }))
    listed.push(id);
  expect(listed).toEqual(waiting);
  const list = async (client, query) =>
    idsOf(...(await client.get(`/v1/matches?myTurn=true&${query}`)).items);
  expect(await list(app, `player=${ada.id}`)).toEqual(waiting);
  expect(await list(ada, `player=${cy.id}`)).toEqual([waiting[1]]);
  expect(await list(ada, 'game=slam')).toEqual([]);
  expect((await app.problem('GET /v1/matches?myTurn=true')).detail).toMatch(/^myTurn/);
});

describe('in a lobby', () => {
  const send = (client, { id }, action, input) => client.post(`/v1/matches/${id}/${action}`, input);
  const refusal = (client, { id }, action, input) =>
    client.problem(`POST /v1/matches/${id}/${action}`, input);

  test('a player declines, and it closes once too few are left', async () => {
    const { match } = await ada.post(CREATE, { players: idsOf(ada, ben, cy) });
    expect((await send(ben, match, 'decline')).match.status).toBe('LOBBY');
    expect((await send(cy, match, 'decline')).entries).toMatchObject([
      { type: 'left', player: cy.id, reason: 'RESIGNED', by: 'PLAYER' },
      { type: 'voided', by: 'APP' },
    ]);
    expect(verifyExport(await ada.get(`/v1/matches/${match.id}/export`))).toMatchObject({
      valid: true,
    });
  });

  test('with no host, those who are left start it once one has declined', async () => {
    const QUICK = '/v1/games/greedy/quick-match';
    const { match: played } = await ada.post(QUICK, { seatCount: 3 });
    await ben.post(QUICK, { seatCount: 3 });
    expect(await refusal(ada, played, 'start')).toMatchObject({ code: 'FORBIDDEN' });
    await cy.post(QUICK, { seatCount: 3 });
    for (const player of [ben, cy]) await send(player, played, 'resign');

    const { match } = await send(ada, played, 'rematch');
    await send(cy, match, 'decline');
    expect((await refusal(ada, match, 'start')).detail).toContain('have not joined');
    await send(ben, played, 'rematch');
    expect(await refusal(cy, match, 'start')).toMatchObject({ code: 'FORBIDDEN' });

    expect((await send(ben, match, 'start')).match.status).toBe('PLAYING');
    expect(verifyExport(await ada.get(`/v1/matches/${match.id}/export`))).toMatchObject({
      valid: true,
    });
  });

  test('the host removes someone, who cannot come back on any node, and cancels', async () => {
    const node = await server.addNode();
    const { match } = await ada.post(CREATE, { seatCount: 3 });
    const { inviteCode } = match;
    await send(ben.at(node), match, 'join', { inviteCode });
    expect(await refusal(ada, match, 'remove', { playerId: cy.id })).toMatchObject({
      code: 'WRONG_STATUS',
    });
    await send(ada, match, 'remove', { playerId: ben.id });
    expect(await refusal(ben.at(node), match, 'join', { inviteCode })).toMatchObject({
      code: 'FORBIDDEN',
    });
    await send(cy, match, 'join', { inviteCode });
    await send(ada, match, 'cancel');

    expect((await logOf(ada, match)).slice(2)).toMatchObject([
      { type: 'left', player: ben.id, reason: 'RESIGNED', by: 'HOST' },
      { type: 'joined', player: cy.id },
      { type: 'voided', by: 'APP' },
    ]);
    expect(verifyExport(await ada.get(`/v1/matches/${match.id}/export`))).toMatchObject({
      valid: true,
    });
    await server.otherNodes.pop().pause();
  });

  test('the view says while the host has left', async () => {
    const { match } = await ada.post(CREATE, { seatCount: 3 });
    const states = [match.hostLeft];
    for (const action of ['join', 'resign', 'join']) {
      const { hostLeft } = (await send(ada, match, action)).match;
      expect(await view(match)).toMatchObject({ hostLeft });
      states.push(hostLeft);
    }
    expect(states).toEqual([false, false, true, false]);
  });

  test("none of this, nor a ban, is a fault to this SDK or to a release's", async () => {
    const [faults, toldOfLeaving] = [[], new Set()];
    const released = await Promise.all(RELEASES.map(async ({ sdk }) => (await sdk()).Rollbook));
    const clientOf = ({ credential: key }, Sdk = Rollbook) =>
      new Sdk({
        url: server.url,
        key,
        onFault: (fault) => faults.push(fault),
        onUnsignedMove: ({ player }) => toldOfLeaving.add(player),
      });
    for (const Sdk of [Rollbook, ...released]) {
      const [di, eve] = [await app.newPlayer('Di'), await app.newPlayer('Eve')];
      const hosts = await clientOf(ada).create('greedy', { seatCount: 5, visibility: 'PUBLIC' });
      const others = [];
      for (const player of [ben, di, eve]) others.push(await clientOf(player, Sdk).join(hosts.id));
      await (await clientOf(cy).join(hosts.id)).decline();
      await hosts.remove(ben.id);
      await app.ok(`PATCH /v1/players/${di.id}`, { banned: true });
      await hosts.cancel();
      for (const match of [others[0], others[2]]) {
        await match.refresh();
        expect(match.view).toMatchObject({ status: 'VOID', seats: [{ player: { id: eve.id } }] });
      }
    }
    expect(faults).toEqual([]);
    // Ben was removed, while Cy signed for declining.
    expect([...toldOfLeaving]).toEqual([ben.id]);
  });

  test('only: a match that has started is left as it is', async () => {
    const { match } = await startMatch(app, { players: [ada, ben] });
    for (const [action, input] of [['decline'], ['cancel'], ['remove', { playerId: ben.id }]]) {
      expect(await refusal(ada, match, action, input)).toMatchObject({ code: 'WRONG_STATUS' });
    }
    expect(await view(match)).toMatchObject({ seq: match.seq });
  });
});
