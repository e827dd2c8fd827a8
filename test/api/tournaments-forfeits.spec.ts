import { playOut } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { Event, namesAt, OnlineEvent, verified } from '../support/tournaments.js';

const server = useServer();
const FORFEIT = { forfeit: true };
const create = (settings, names) => Event.create(server.admin, settings, names);
const online = (settings, names) => OnlineEvent.open(server, settings, names);

async function ratedGames({ players }) {
  await server.catchUp();
  const where = { playerId: { in: Object.values(players).map(({ id }) => id) } };
  return (await server.db.playerRecord.findMany({ where })).reduce(
    (sum, { played }) => sum + played,
    0,
  );
}

async function expectExport(event, version) {
  const file = await event.ok('GET /export');
  expect(file.format).toBe(`rollbook-tournament/${version}`);
  expect(verified(file)).toMatchObject({ outcome: 'VALID' });
  return file;
}

describe('a typed forfeit', () => {
  it('is last, with no points and no win, whatever its score', async () => {
    const event = await create({ placePoints: { 4: [7, 5, 3, 1] } }, 'ABCD');
    const [table] = (await event.seat()).tables;
    await expectExport(event, 1);
    const { seats } = await event.type(table, {
      A: { score: 9000, ...FORFEIT },
      B: { score: 2 },
      C: { score: 1 },
      D: FORFEIT,
    });
    expect(seats.map(({ place }) => place)).toEqual([3, 1, 2, 3]);
    expect(await event.column('points')).toEqual({ A: 0, B: 7, C: 5, D: 0 });
    expect(await event.column('totalScore')).toMatchObject({ A: 0 });
    const file = await expectExport(event, 2);
    expect(verified({ ...file, format: 'rollbook-tournament/1' }).outcome).toBe('INVALID');
    delete file.rounds[0].tables[0].result[0].forfeit;
    expect(verified(file).outcome).toBe('INVALID');
  });

  it.each(['KNOCKOUT', 'LIVES'])('of every seat puts them all out of a %s', async (format) => {
    const event = await create({ format, tableSize: 2, lives: 1 }, 'ABCD');
    const [first, second] = (await event.seat()).tables;
    await event.type(first, { A: FORFEIT, D: FORFEIT });
    await event.type(second, { B: FORFEIT });
    expect(await event.column('isOut')).toEqual({ A: true, B: true, C: false, D: true });
    expect(await event.column('wins')).toEqual({ A: 0, B: 0, C: 1, D: 0 });
  });

  it('earns its opponent what a bye does, where points are scores', async () => {
    const event = await create({ scoring: 'TOTAL', tableSize: 2 }, 'ABCD');
    const [first, second] = (await event.seat()).tables;
    await event.type(first, { A: FORFEIT });
    await event.record(second, { B: 800, C: 300 });
    expect(await event.column('points')).toEqual({ A: 0, B: 800, C: 300, D: 800 });
  });

  it('waits for the card of a larger table, when one withdraws in mid-round', async () => {
    const event = await create({}, 'ABC');
    const [table] = (await event.seat()).tables;
    await event.ok(`POST /entrants/${event.ids.A}/withdraw`, FORFEIT);
    expect((await event.ok('GET /rounds/1')).tables[0]).toMatchObject({
      resultSource: null,
      seats: [FORFEIT, {}, {}],
    });
    await event.record(table, { B: -5, C: -9 });
    expect(await event.column('points')).toEqual({ A: 0, B: 1, C: 0.5 });
  });
});

describe('online', () => {
  it.each(['greedy', 'ship-captain-crew', 'slam', 'snake-eyes', 'whamee'])(
    'whoever neither sits down nor moves forfeits at %s, however the clock plays',
    async (game) => {
      const event = await online(
        { game, format: 'KNOCKOUT', tableSize: 2, moveSeconds: 60, joinSeconds: 60 },
        'ABCD',
      );
      const { tables } = await event.seat();
      await event.join(tables[0], 'D');
      const isOver = async () =>
        (await Promise.all(tables.map((table) => event.matchAt(table)))).every(
          ({ status }) => status === 'FINISHED',
        );
      while (!(await isOver())) await server.advance(61_000);
      await server.catchUp();
      expect(await event.column('forfeits')).toEqual({ A: 1, B: 1, C: 1, D: 0 });
      expect(await event.column('points')).toEqual({ A: 0, B: 0, C: 0, D: 1 });
      expect(await ratedGames(event)).toBe(0);
      expect(verified(await expectExport(event, 2)).notes).toEqual([]);
    },
  );

  it('one who comes late and moves does not forfeit, and a forfeit typed later unrates the match', async () => {
    const event = await online({ game: 'ship-captain-crew' }, 'AB');
    const [table] = (await event.seat()).tables;
    await event.join(table, 'A');
    const { match } = await server.admin.post(`/v1/matches/${table.matchId}/start`);
    await playOut(match, Object.values(event.players));
    expect(await ratedGames(event)).toBe(2);
    expect(await event.column('forfeits')).toEqual({ A: 0, B: 0 });
    await expectExport(event, 1);
    await event.type(table, { A: FORFEIT });
    expect(await ratedGames(event)).toBe(0);
    await event.record(table, { A: 1, B: 2 });
    expect(await ratedGames(event)).toBe(2);
  });

  it.each([['A'], ['AB']])('a typed walkover closes the match that %s joined', async (joined) => {
    const event = await online({ joinSeconds: 60 }, 'AB');
    const [table] = (await event.seat()).tables;
    await event.join(table, joined);
    await event.type(table, { B: FORFEIT });
    await server.advance(61_000);
    expect((await event.matchAt(table)).status).toBe('VOID');
    expect(await event.column('points')).toEqual({ A: 1, B: 0 });
    await expectExport(event, 2);
  });

  it('one who withdraws with a forfeit leaves the match, and the others play on', async () => {
    const event = await online({}, 'ABC');
    const [table] = (await event.seat()).tables;
    await event.join(table, 'ABC');
    await event.ok(`POST /entrants/${event.ids.A}/withdraw`, FORFEIT);
    await event.resign(table, 'B');
    expect(await ratedGames(event)).toBe(0);
    expect(await event.column('points')).toEqual({ A: 0, B: 0.5, C: 1 });
    expect(verified(await expectExport(event, 2)).notes).toEqual([
      expect.stringMatching(/made a forfeit/),
    ]);
  });

  it('the only one who came wins a lobby that the clock gives up', async () => {
    const event = await online({ joinSeconds: 60 }, 'AB');
    const [table] = (await event.seat()).tables;
    await event.join(table, 'A');
    await event.resign(table, 'B');
    await server.advance(61_000);
    expect(await event.column('points')).toEqual({ A: 1, B: 0 });
    await expectExport(event, 2);
  });
});

describe('a ruling that has been answered', () => {
  it('is seen by the very next read, and by the next round', async () => {
    const event = await online({ format: 'KNOCKOUT', tableSize: 2 }, 'ABCD');
    const { tables } = await event.seat();
    for (const [at, loser] of [...'DC'].entries()) {
      await event.join(tables[at], namesAt(tables[at]));
      await event.resign(tables[at], loser);
    }
    await server.catchUp();
    await event.rule(tables[0], { remedy: 'AMEND', places: [2, 1] });
    expect(await event.column('isOut')).toMatchObject({ A: true, D: false });
    expect([...namesAt((await event.seat()).tables[0])].sort()).toEqual(['B', 'D']);
    await expectExport(event, 1);
  });

  it('overrules a typed card, by a void in play or an amendment back to the played result', async () => {
    const event = await online({ tableSize: 2 }, 'ABCD');
    const [first, second] = (await event.seat()).tables;
    await event.join(first, 'AD');
    await event.join(second, 'BC');
    await event.resign(second, 'C');
    await event.record(first, { A: 5, D: 1 });
    await event.record(second, { B: 1, C: 5 });
    await event.rule(second, { remedy: 'NONE' });
    expect(await event.column('points')).toEqual({ A: 1, B: 0, C: 1, D: 0 });
    await event.rule(first, { remedy: 'VOID' });
    await event.rule(second, {
      remedy: 'AMEND',
      places: (await event.matchAt(second)).seats.map(({ place }) => place),
    });
    expect(await event.column('points')).toEqual({ A: 0, B: 1, C: 0, D: 0 });
  });
});
