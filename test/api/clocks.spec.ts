import { findGame } from '../../src/games/catalogue.js';
import { LOBBY_IDLE_MS } from '../../src/server/matches/match-record.js';
import { MatchWriter } from '../../src/server/matches/match-writer.js';
import { playOne, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { verdictOn } from '../support/verdict.js';
import { entryOnce, logOf, matchOnce } from '../support/waiting.js';

const server = useServer();
const byClock = (entries) => entries.filter(({ by }) => by === 'CLOCK');
const verdictOnMatch = async ({ id }) =>
  verdictOn(await server.admin.get(`/v1/matches/${id}/export`));

/** The match, once enough time has passed for it to have these fields. */
const matchInTime = ({ id }, fields) =>
  server.advanceUntil(async () => {
    const match = await server.admin.get(`/v1/matches/${id}`);
    expect(match).toMatchObject(fields);
    return match;
  });

/** The seats of the clock's turns, in order. */
const turnsPlayed = (entries) =>
  byClock(entries)
    .filter(({ type }) => type === 'move')
    .map(({ seat }) => seat)
    .filter((seat, at, seats) => seat !== seats[at - 1]);

test('the clock plays the turns that a seat may miss, and removes it on the next', async () => {
  const { match } = await startMatch(server.admin, {
    moveSeconds: 1,
    missedTurns: 1,
    options: { target: 100_000 },
  });

  const end = await matchInTime(match, { status: 'FINISHED' });
  const entries = await logOf(server.admin, match);
  expect(turnsPlayed(entries)).toEqual([0, 1]);
  expect(byClock(entries)[0].at >= match.deadline).toBe(true);
  expect(entries.at(-1)).toMatchObject({ type: 'left', seat: 0, reason: 'TIMEOUT' });
  expect(end.seats.map(({ place }) => place)).toEqual([2, 1]);
  expect(await verdictOnMatch(match)).toBe('VALID');
});

test('with physical dice, the first miss removes the seat', async () => {
  const { match } = await startMatch(server.admin, { moveSeconds: 1, diceSource: 'PHYSICAL' });
  await matchOnce(server.admin, match, { endReason: 'OTHERS_LEFT' });
  expect(byClock(await logOf(server.admin, match))).toMatchObject([{ type: 'left', seat: 0 }]);
});

test('among three nodes, each deadline bites once', async () => {
  await server.addNode();
  await server.addNode();
  const order = {
    game: 'ship-captain-crew',
    moveSeconds: 1,
    missedTurns: 1,
    options: { pots: 50 },
    seatCount: 3,
  };
  const started = await Promise.all(
    Array.from({ length: 5 }, () => startMatch(server.admin, order)),
  );

  for (const { match } of started) {
    await matchInTime(match, { endReason: 'OTHERS_LEFT' });
    const entries = await logOf(server.admin, match);
    expect(turnsPlayed(entries)).toEqual([0, 1, 2]);
    expect(entries.filter(({ type }) => type === 'left')).toHaveLength(2);
    expect(await verdictOnMatch(match)).toBe('VALID');
  }
});

test('a server that is down for longer than moveSeconds costs nobody a turn', async () => {
  const order = { moveSeconds: 50, missedTurns: 0 };
  const { match, players } = await startMatch(server.admin, order);
  const { match: deserted } = await startMatch(server.admin, order);
  await server.pause();
  server.clock.jump(50_500);
  const resumedAt = server.clock.now();
  expect(resumedAt).toBeGreaterThan(Date.parse(deserted.deadline));
  await server.resume();

  await server.advance(1000);
  expect((await playOne(match, players)).entries).toMatchObject([{ seat: 0, by: 'PLAYER' }]);
  await server.advance(40_000);
  await matchInTime(deserted, { status: 'FINISHED' });
  const removal = await entryOnce(server.admin, deserted, { by: 'CLOCK' });
  expect(Date.parse(removal.at)).toBeGreaterThanOrEqual(resumedAt + 50_000);
});

test('a match that cannot move holds up no other, and goes on once it can', async () => {
  const { match: stuck } = await startMatch(server.admin, { moveSeconds: 4, missedTurns: 0 });
  const where = { id: stuck.id };
  const { snapshot } = await server.db.match.findUnique({ where });
  const fromLaterRelease = snapshot.replace('"rulesVersion":1', '"rulesVersion":99');
  await server.db.match.update({ where, data: { snapshot: fromLaterRelease } });
  await server.restart();

  const { match: other } = await startMatch(server.admin, { moveSeconds: 5, missedTurns: 0 });
  await matchInTime(other, { status: 'FINISHED' });
  expect(await server.db.match.findUnique({ where })).toMatchObject({ status: 'PLAYING' });

  await server.db.match.update({ where, data: { snapshot } });
  await matchInTime(stuck, { status: 'FINISHED' });
});

describe('a lobby', () => {
  async function lobbyStartingSoon(order) {
    const { appId } = await server.db.match.findFirst();
    const startsAt = new Date(server.clock.now() + 500);
    const game = findGame('slam');
    return (await server.get(MatchWriter).create({ appId, game, startsAt, ...order })).record;
  }
  beforeAll(() => server.admin.post('/v1/games/slam/matches'));

  test('with a start time starts then, whoever has joined', async () => {
    const players = [(await server.admin.newPlayer()).id, (await server.admin.newPlayer()).id];
    const lobby = await lobbyStartingSoon({ players });
    const { at, seats } = await entryOnce(server.admin, lobby, { type: 'started' });
    expect(Date.parse(at)).toBeGreaterThanOrEqual(lobby.startsAt.getTime());
    expect(seats).toMatchObject(players.map((player) => ({ player, seedHash: null })));
  });

  test('with too few players at its start time is voided', async () => {
    await matchOnce(server.admin, await lobbyStartingSoon(), { status: 'VOID' });
  });

  test('is voided after a day without an entry, and no sooner', async () => {
    const open = async () => (await server.admin.post('/v1/games/slam/matches')).match;
    const [idle, lively] = [await open(), await open()];
    await server.advance(LOBBY_IDLE_MS - 60_000);
    await server.admin.post(`/v1/matches/${lively.id}/bots`, { level: 'CASUAL' });
    await server.catchUp();
    await matchOnce(server.admin, idle, { status: 'LOBBY' });

    await server.advance(60_000);
    expect(await entryOnce(server.admin, idle, { type: 'voided' })).toMatchObject({ by: 'CLOCK' });
    await matchOnce(server.admin, lively, { status: 'LOBBY' });
    expect(await verdictOnMatch(idle)).toBe('VALID');
  });
});
