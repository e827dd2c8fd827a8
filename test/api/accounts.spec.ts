import { tablesWith } from '../support/accounts.js';
import { eventually, playOut, startMatch } from '../support/matches.js';
import { useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';
import { logOf } from '../support/waiting.js';

const server = useServer();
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
const erase = (player) => app.ok(`DELETE ${path(player)}`);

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
  expect(await tablesWith(server, 'Marzipan')).toEqual(['Match']);
  const tooMuch = { metadata: { text: 'é'.repeat(2048) } };
  for (const route of [`POST ${CREATE}`, `PATCH ${path(ada)}`]) {
    expect((await ada.problem(route, tooMuch)).detail).toContain('4096 bytes');
  }

  await patch(ada, { metadata });
  await erase(ada);
  await eventually(async () => expect(await tablesWith(server, 'Marzipan')).toEqual([]));
  expect((await ben.post(`${CREATE}/${match.id}/roll`)).match.metadata).toEqual({});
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
    const tables = (await tablesWith(server, ada.id)).filter(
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
    expect(all('queueSeat')).toMatchObject([{ matchId: match.id, isWaiting: false }]);
    expect(all('tableResult')).toMatchObject([{ seat: { score: 9 } }]);
    const { playerExport } = await ada.graphql(
      `{ playerExport(playerId: "${ada.id}") { records } }`,
    );
    expect(playerExport.records).toEqual(exported.records);
  });

  test('says that they wait in a queue only until their match starts', async () => {
    const queue = await app.post('/v1/queues', { name: 'Quick', game: 'ship-captain-crew' });
    const queueSeats = async () =>
      (await ada.get(`${path(ada)}/export`)).records.filter(({ kind }) => kind === 'queueSeat');
    await ada.post(`/v1/queues/${queue.id}/join`);
    expect(await queueSeats()).toMatchObject([{ isWaiting: true }]);
    await ben.post(`/v1/queues/${queue.id}/join`);
    expect(await queueSeats()).toMatchObject([{ isWaiting: false }]);
  });

  test('may be asked for only so often', async () => {
    const limited = ada.at(await server.addNode({ ROLLBOOK_RATE_LIMIT: '6000' }));
    for (let count = 0; count < 20; count++) await limited.get(`${path(ada)}/export`);
    expect(await limited.problem(`GET ${path(ada)}/export`)).toMatchObject({
      code: 'RATE_LIMITED',
    });
  });
});
