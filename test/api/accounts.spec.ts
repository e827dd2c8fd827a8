import { randomBytes, randomUUID } from 'node:crypto';
import { verifyExport } from '../../src/client/index.js';
import { Prisma } from '../../src/server/generated/prisma/client.js';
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

async function tablesWith(text) {
  const found = [];
  for (const table of Object.values(Prisma.ModelName)) {
    const rows = await server.db.plainQuery(`SELECT t::text FROM "${table}" t`, []);
    if (JSON.stringify(rows).includes(text)) found.push(table);
  }
  return found;
}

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

describe('an account', () => {
  test('is changed by its player, but for what only a secret key sets', async () => {
    const metadata = { avatar: null, level: 1.5, badges: [{ won: null }] };
    await patch(ada, { name: 'Countess', metadata }, ada);
    expect(await ada.get('/v1/me')).toEqual({ id: ada.id, name: 'Countess' });
    const query = `{ player(playerId: "${ada.id}") { name metadata banned } }`;
    expect((await ada.graphql(query)).player).toEqual({
      name: 'Countess',
      metadata,
      banned: false,
    });

    for (const changes of [{ externalId: 'u1' }, { externalId: '' }, { banned: false }]) {
      expect(await ada.problem(`PATCH ${path(ada)}`, changes)).toMatchObject({ code: 'FORBIDDEN' });
    }
    expect(await patch(ada, { externalId: 'u1' })).toMatchObject({ externalId: 'u1', metadata });
    expect(
      await app.problem(`PATCH ${path(ben)}`, { name: 'Never', externalId: 'u1' }),
    ).toMatchObject({
      detail: 'externalId: another player has it',
    });
    expect(await app.get(path(ben))).toMatchObject({ name: 'Ben' });
    const cleared = await patch(ada, { externalId: '', metadata: {} });
    expect([cleared.externalId, cleared.metadata]).toEqual([null, {}]);
  });

  test('keeps its name when it signs in again without one', async () => {
    const backend = connect({ key: app.credential });
    const { player } = await backend.signIn('Di', { externalId: 'di' });
    expect((await backend.signIn(undefined, { externalId: 'di' })).player).toEqual(player);
    await expect(backend.signIn(undefined, { externalId: 'new' })).rejects.toThrow(
      'name: is required',
    );
    expect((await app.get('/v1/players?externalId=new')).items).toEqual([]);
  });

  test('is found by externalId, by part of its name, or by its ban', async () => {
    await patch(ada, { externalId: 'u1', name: 'Émile 100%' });
    await patch(ben, { name: 'emily', banned: true });
    await erase(cy);
    const found = async (filter) =>
      (await app.get(`/v1/players?${new URLSearchParams(filter)}`)).items
        .map(({ id }) => id)
        .sort();
    expect(await found({})).toEqual([ada.id, ben.id].sort());
    expect(await found({ name: 'MIL' })).toEqual([ada.id, ben.id].sort());
    for (const filter of [
      { externalId: 'u1' },
      { name: 'éMILE' },
      { name: '%' },
      { banned: false },
    ]) {
      expect(await found(filter)).toEqual([ada.id]);
    }
    expect(await found({ banned: true })).toEqual([ben.id]);
    expect(await found({ externalId: 'u' })).toEqual([]);
    expect(await found({ name: '_' })).toEqual([]);
  });
});

test("a match's metadata is bounded, stays out of the log, and goes when its host is erased", async () => {
  const metadata = { room: 'Marzipan', table: null };
  const { match } = await startMatch(app, { players: [ada, ben, cy], metadata });
  expect((await view(match)).metadata).toEqual(metadata);
  expect(await tablesWith('Marzipan')).toEqual(['Match']);
  const tooMuch = { metadata: { text: 'é'.repeat(2048) } };
  for (const route of [`POST ${CREATE}`, `PATCH ${path(ada)}`]) {
    expect((await ada.problem(route, tooMuch)).detail).toContain('4096 bytes');
  }

  await patch(ada, { metadata });
  await erase(ada);
  await eventually(async () => expect(await tablesWith('Marzipan')).toEqual([]));
  expect((await ben.post(`${CREATE}/${match.id}/roll`)).match.metadata).toEqual({});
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
    expect(await tablesWith('Quince')).toEqual(['Player']);
    await erase(ada);
    expect(await tablesWith('Quince')).toEqual([]);
  });
});

describe("a player's export", () => {
  /** The kind of record that stands for each table which names a player. */
  const KIND_OF = {
    Match: 'match',
    MatchPlayer: 'match',
    Entry: 'entry',
    Dispute: 'dispute',
    Entrant: 'entrant',
    TournamentChange: 'tournamentChange',
    HistoryNote: 'tournamentNote',
    PlayerRecord: 'rating',
    CountedSeat: 'ratingChange',
    QueueSeat: 'queueSeat',
    SeasonRecord: 'seasonRating',
    SeasonSeat: 'seasonRatingChange',
  };

  test('holds something from every table that names them, over both transports', async () => {
    await patch(ada, { externalId: 'ada', metadata: { level: 3 } });
    const players = [ada, ben];
    const queue = await app.post('/v1/queues', { name: 'Ranked', game: 'ship-captain-crew' });
    await ada.post(`/v1/queues/${queue.id}/join`);
    const match = await playOut((await ben.post(`/v1/queues/${queue.id}/join`)).match, players);
    await ada.post(`/v1/matches/${match.id}/disputes`, { roll: 1, reason: 'Odd dice' });
    await ben.post(`/v1/matches/${match.id}/disputes`, { roll: 1, reason: 'Not hers' });
    const settings = { selfReport: true, rounds: 2 };
    const event = await Event.create(app, settings, [{ playerId: ada.id }, 'Bo']);
    await event.playRound({ Ada: 9, Bo: 1 });
    const [table] = (await event.seat()).tables;
    const seats = table.entrantIds.map((entrantId, score) => ({ entrantId, score }));
    await ada.post(`${event.path}/tables/${table.id}/report`, { seats });
    await event.ok(`PATCH /entrants/${event.ids.Ada}`, { name: 'Countess' });
    await server.catchUp();

    const exported = await ada.get(`${path(ada)}/export`);
    const all = (kind) => exported.records.filter((record) => record.kind === kind);
    expect(exported).toMatchObject({ player: await app.get(path(ada)), tokenCount: 1 });
    const tables = (await tablesWith(ada.id)).filter(
      (table) => !/^(Player|Credential)$/.test(table),
    );
    expect(tables).toEqual(expect.arrayContaining(['QueueSeat', 'SeasonRecord', 'SeasonSeat']));
    expect(tables.filter((table) => all(KIND_OF[table]).length === 0)).toEqual([]);

    const { seat: mine, score, place } = match.seats.find(({ player }) => player.id === ada.id);
    expect(all('match')).toMatchObject([{ id: match.id, seat: mine, score, place }]);
    expect(all('entry').map(({ entry }) => entry)).toEqual(
      (await logOf(app, match)).filter(({ seat, player }) => seat === mine || player === ada.id),
    );
    expect(all('dispute')).toMatchObject([{ reason: 'Odd dice' }]);
    expect(all('entrant')).toMatchObject([{ name: 'Countess', formerNames: ['Ada'] }]);
    expect(all('table')).toMatchObject([{ card: null }, { id: table.id, card: { seats } }]);
    expect(all('tableResult')).toMatchObject([{ seat: { score: 9 } }]);
    const { playerExport } = await ada.graphql(
      `{ playerExport(playerId: "${ada.id}") { records } }`,
    );
    expect(playerExport.records).toEqual(exported.records);
  });

  test('may be asked for only so often', async () => {
    const limited = ada.at(await server.addNode({ ROLLBOOK_RATE_LIMIT: '6000' }));
    for (let count = 0; count < 20; count++) await limited.get(`${path(ada)}/export`);
    expect(await limited.problem(`GET ${path(ada)}/export`)).toMatchObject({
      code: 'RATE_LIMITED',
    });
  });
});
