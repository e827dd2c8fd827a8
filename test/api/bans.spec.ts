import { randomBytes, randomUUID } from 'node:crypto';
import { verifyExport } from '../../src/client/index.js';
import { tablesWith } from '../support/accounts.js';
import { eventually, playOut, startMatch } from '../support/matches.js';
import { SHORT, useSdk } from '../support/sdk.js';
import { Event } from '../support/tournaments.js';
import { logOf, matchOnce } from '../support/waiting.js';
import { typesOf, useWitnessedServer, verifiedExport } from '../support/witnessed.js';

const { server, witnessedMatch } = useWitnessedServer();
const { connect } = useSdk(server);
const CREATE = '/v1/games/greedy/matches';
let app, ada, ben, cy;

beforeEach(async () => {
  app = await server.newApp();
  [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => app.newPlayer(name)));
});

const path = ({ id }) => `/v1/players/${id}`;
const patch = (player, changes, by = app) => by.ok(`PATCH ${path(player)}`, changes);
const view = ({ id }) => app.get(`/v1/matches/${id}`);
const ban = (player) => patch(player, { banned: true });
const erase = (player) => app.ok(`DELETE ${path(player)}`);

// First, since a node will not start without the master key of a match that is unfinished.
test('a ban outlasts erasure and a new master key, and holds in its own app alone', async () => {
  const { admin } = server;
  const account = { name: 'Cheat', externalId: randomUUID() };
  const { player } = await admin.post('/v1/players', account);
  await patch(player, { banned: true }, admin);
  const banned = { code: 'FORBIDDEN', detail: `player ${player.id} is banned` };
  expect(await admin.problem('POST /v1/players', account)).toMatchObject(banned);
  await admin.ok(`DELETE ${path(player)}`);

  const [earlier, next] = [server.env.ROLLBOOK_MASTER_KEY, randomBytes(32).toString('hex')];
  await server.restart({ ROLLBOOK_MASTER_KEY: next });
  expect((await admin.problem('POST /v1/players', account)).detail).toContain('another master key');
  await server.restart({ ROLLBOOK_MASTER_KEY: `${next},${earlier}` });
  await server.restart({ ROLLBOOK_MASTER_KEY: next });

  expect(await admin.problem('POST /v1/players', account)).toMatchObject(banned);
  expect(await admin.problem(`PATCH ${path(await admin.newPlayer())}`, account)).toMatchObject(
    banned,
  );
  await (await server.newApp()).post('/v1/players', account);
  expect((await admin.get('/v1/players?banned=true')).items).toMatchObject([
    { id: player.id, name: 'Erased player', externalId: null, erased: true },
  ]);
});

describe.each([
  ['banned', ban],
  ['erased', erase],
])('a player who is %s', (_, remove) => {
  test('has left every match and lobby by the time of the answer', async () => {
    const pair = (await startMatch(app, { players: [ada, ben] })).match;
    const trio = (await startMatch(app, { players: [ada, ben, cy] })).match;
    const hosted = (await ada.post(CREATE)).match;
    const invitation = (await ben.post(CREATE, { players: [ben.id, ada.id] })).match;
    const quick = (await ada.post('/v1/games/greedy/quick-match')).match;
    await remove(ada);

    expect(await view(pair)).toMatchObject({
      status: 'FINISHED',
      seats: [{ place: 2 }, { place: 1 }],
    });
    expect(await view(trio)).toMatchObject({ status: 'PLAYING', turnSeat: 1 });
    expect((await logOf(app, trio)).at(-1)).toMatchObject({
      type: 'left',
      reason: 'RESIGNED',
      by: 'APP',
    });
    for (const lobby of [hosted, invitation])
      expect(await view(lobby)).toMatchObject({ status: 'VOID' });
    expect((await cy.post('/v1/games/greedy/quick-match')).match).toMatchObject({
      status: 'LOBBY',
      seats: [{ player: { id: cy.id } }],
    });
    for (const { id } of [pair, trio, hosted, invitation, quick]) {
      expect(verifyExport(await app.get(`/v1/matches/${id}/export`))).toMatchObject({
        valid: true,
      });
    }
  });

  test('leaves no metadata of theirs in a rematch, where erasure would not find it', async () => {
    const { match } = await ada.post(CREATE, {
      players: [ada.id, ben.id, cy.id],
      metadata: { note: 'Ada at home' },
    });
    for (const player of [ada, ben, cy]) await player.post(`/v1/matches/${match.id}/join`);
    await remove(ada);
    await cy.post(`/v1/matches/${match.id}/resign`);

    expect((await ben.post(`/v1/matches/${match.id}/rematch`)).match.metadata).toEqual({});
  });

  test('is in no rematch, and cannot be seated', async () => {
    const pair = await playOut((await startMatch(app, { players: [ada, ben], ...SHORT })).match, [
      ada,
      ben,
    ]);
    const trio = (await startMatch(app, { players: [ada, ben, cy] })).match;
    await remove(ada);
    await cy.post(`/v1/matches/${trio.id}/resign`);

    expect(await ben.problem(`POST /v1/matches/${pair.id}/rematch`)).toMatchObject({
      code: 'WRONG_STATUS',
    });
    await ben.post(`/v1/matches/${trio.id}/rematch`);
    const { match } = await cy.post(`/v1/matches/${trio.id}/rematch`);
    expect(match).toMatchObject({ status: 'PLAYING', hostId: null, seatCount: 2 });
    for (const [route, input] of [
      [`POST ${CREATE}`, { players: [ada.id, ben.id] }],
      ['POST /v1/games/greedy/quick-match', { playerId: ada.id }],
      [`POST ${path(ada)}/tokens`],
    ]) {
      expect((await app.problem(route, input)).detail).toContain(ada.id);
    }
  });

  test("forfeits a tournament's table that waits for them, but no card that is yet to be typed", async () => {
    const entrants = [{ playerId: ada.id }, { playerId: ben.id }];
    const online = await Event.create(
      app,
      { diceSource: 'SERVER', tableSize: 2, rounds: 2 },
      entrants,
    );
    const paper = await Event.create(app, { diceSource: 'PHYSICAL', tableSize: 2 }, entrants);
    const [{ matchId }] = (await online.seat()).tables;
    await paper.seat();
    await remove(ada);

    const seatsAt = async (event) => (await event.list('rounds'))[0].tables[0].seats;
    expect((await seatsAt(online)).filter(({ forfeit }) => forfeit)).toMatchObject([
      { entrantId: online.ids.Ada },
    ]);
    expect(await view({ id: matchId })).toMatchObject({ status: 'VOID' });
    expect((await seatsAt(paper)).filter(({ forfeit }) => forfeit)).toEqual([]);
    expect(await paper.list('entrants')).toMatchObject([{ withdrawn: true }, { withdrawn: false }]);
  });

  test('loses their open streams', async () => {
    await startMatch(app, { players: [ada, ben] });
    const reading = async () => {
      for await (const { reason } of connect({ key: ada.credential }).stream('GET /v1/me/stream')) {
        if (reason === 'MY_TURN') await remove(ada);
      }
    };
    await expect(reading()).rejects.toMatchObject({
      code: expect.stringMatching(/UNAUTHENTICATED|FORBIDDEN/),
    });
  });
});

describe('a ban', () => {
  test('stops tokens and tournament entries until it is lifted', async () => {
    const event = await Event.create(app, {}, [{ playerId: ada.id }]);
    await ban(ada);
    expect(await ada.problem('GET /v1/me')).toMatchObject({
      status: 403,
      detail: 'this player is banned',
    });
    const reinstate = `POST /entrants/${event.ids.Ada}/reinstate`;
    await expect(event.ok(reinstate)).rejects.toThrow('is banned');
    await expect(Event.create(app, {}, [{ playerId: ada.id }])).rejects.toThrow('is banned');

    await patch(ada, { banned: false });
    await event.ok(reinstate);
    const { match } = await startMatch(app, { players: [ada, ben] });
    expect(await server.db.player.findFirst({ where: { id: ada.id } })).toMatchObject({
      leavingAt: null,
    });
    expect(match.status).toBe('PLAYING');
  });

  test('waits for a roll that has been called, through a restart', async () => {
    const { app, witness, match, players, roll } = await witnessedMatch();
    witness.meddle = () => ({ cutRequest: true });
    await players[0].problem(roll);
    await patch(players[0], { banned: true }, app);
    await server.restart();
    // It shares the server's database, whose connections have closed.
    witness.db = server.db;
    await witness.restart();
    await server.advance(60_000);
    const tried = { id: players[0].id, leavingAt: { gt: server.clock.date() } };
    await eventually(async () => expect(await server.db.player.count({ where: tried })).toBe(1));
    await matchOnce(app, match, { awaitingWitness: true });

    witness.meddle = undefined;
    await server.advanceUntil(async () => {
      const { entries } = await verifiedExport(app, match.id);
      expect(typesOf(entries.slice(-3))).toEqual(['called', 'move', 'left']);
    });
  });

  test('leaves no trace of the account in any table once it is erased', async () => {
    await app
      .send(`PATCH ${path(ada)}`, { externalId: 'Quince', metadata: { Quince: 1 }, banned: true })
      .set('Idempotency-Key', randomUUID());
    expect(await tablesWith(server, 'Quince')).toEqual(['Player']);
    await erase(ada);
    expect(await tablesWith(server, 'Quince')).toEqual([]);
  });
});
