import { games } from '../../src/games/catalogue.js';
import { MAX_OPEN_QUEUES } from '../../src/server/queues/queue.service.js';
import { MAX_SEASONS } from '../../src/server/queues/season.service.js';
import { playOut } from '../support/matches.js';
import { playersOf, queuesOn } from '../support/queues.js';
import { idOf } from '../support/table.js';
import { matchOnce } from '../support/waiting.js';
import { useWitnessedServer, verifiedExport } from '../support/witnessed.js';

const { server, newWitness } = useWitnessedServer();
const { newPlayers, newQueue, ratedPlayers } = queuesOn(server);

describe('a queue', () => {
  test('gives its matches its rules and its clock, and advice only if it is not rated', async () => {
    const rules = {
      game: 'greedy',
      preset: 'farkle',
      options: { target: 5000 },
      seatCount: 3,
      moveSeconds: 90,
    };
    const [rated, casual] = [await newQueue(rules), await newQueue({ rated: false })];
    const players = await newPlayers(3);

    const match = await rated.start(players);

    expect(rated).toMatchObject({ ...rules, rated: true, guests: false, season: { number: 1 } });
    expect(match).toMatchObject({
      queueId: rated.id,
      options: rated.options,
      moveSeconds: 90,
      advice: false,
    });
    expect((await players[0].problem(`GET /v1/matches/${match.id}/advice`)).code).toBe('FORBIDDEN');
    expect(await casual.join(players[0])).toMatchObject({ advice: true, moveSeconds: 60 });
  });

  test.each(games)('of $name takes each of its presets', async ({ id, presets }) => {
    const [player] = await newPlayers(1);
    for (const preset of Object.keys(presets)) {
      const queue = await newQueue({ game: id, preset, seatCount: 6 });
      expect((await queue.join(player)).options).toEqual(queue.options);
    }
  });

  test.each([
    [{ preset: 'nope' }, 'preset'],
    [{ game: 'greedy', options: { target: -1 } }, 'options.target'],
    [{ game: 'greedy', options: { goal: 5 } }, 'goal'],
    [{ options: { teams: 3 } }, 'teams'],
    [{ moveSeconds: 0 }, 'moveSeconds'],
  ])('is refused with %j', async (input, cause) => {
    const body = { name: 'Ranked', game: 'snake-eyes', ...input };
    expect(await server.admin.problem('POST /v1/queues', body)).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringContaining(cause),
    });
  });

  test('takes guests if it is not rated, or is told to', async () => {
    const guest = await server.publishable.newPlayer();
    const queue = await newQueue();
    const refusal = { code: 'FORBIDDEN', detail: expect.stringContaining('guests') };
    expect(await guest.problem(`POST ${queue.path}/join`)).toMatchObject(refusal);
    expect(
      await server.admin.problem(`POST ${queue.path}/join`, { playerId: guest.id }),
    ).toMatchObject(refusal);

    await server.admin.ok(`PATCH ${queue.path}`, { guests: true });
    for (const each of [queue, await newQueue({ rated: false })]) {
      expect(playersOf(await each.join(guest))).toEqual([guest.id]);
    }
  });

  test('gives its matches its witnesses, until it is told to stop', async () => {
    const witness = await newWitness();
    const unknown = { name: 'Ranked', game: 'slam', witnesses: [idOf('witness')] };
    expect((await server.admin.problem('POST /v1/queues', unknown)).code).toBe('NOT_FOUND');
    const queue = await newQueue({ witnesses: [witness.id], moveSeconds: 600 });
    const players = await ratedPlayers(0, 20);
    for (const player of players) await queue.join(player);
    await server.advance(40_000);

    const { id } = await playOut(await queue.matchOf(players[1]), players);

    expect(queue.witnesses).toEqual([witness.id]);
    expect(await verifiedExport(players[0], id)).toMatchObject({
      witnesses: [{ key: witness.key }],
    });
    await server.admin.ok(`PATCH ${queue.path}`, { witnesses: [] });
    expect((await queue.join(players[0])).witnesses).toEqual([]);
  });

  test('that is closed takes out those who wait, and lets nobody in', async () => {
    const app = await server.newApp();
    const [queue, [ada]] = [await newQueue({}, app), await newPlayers(1, app)];
    const lobby = await queue.join(ada);

    const closed = await app.ok(`DELETE ${queue.path}`);

    expect(closed.season.endedAt).toBe(closed.closedAt);
    await matchOnce(ada, lobby, { status: 'VOID' });
    expect(await queue.seatOf(ada)).toEqual({ status: 'OUT', match: null });
    expect((await ada.problem(`POST ${queue.path}/join`)).code).toBe('WRONG_STATUS');
    expect((await ada.get('/v1/queues')).items).toEqual([]);
    expect((await ada.get('/v1/queues?closed=true')).items).toEqual([closed]);
  });

  test('and its seasons have their limits', async () => {
    const app = await server.newApp();
    const { id, path } = await newQueue({}, app);
    const row = await server.db.queue.findFirst({ where: { id }, omit: { witnesses: true } });
    const copies = Array.from({ length: MAX_OPEN_QUEUES - 1 }, (_, n) => ({
      ...row,
      id: idOf(`queue ${n}`),
    }));
    await server.db.queue.createMany({ data: copies });
    await server.db.season.updateMany({ where: { queueId: id }, data: { number: MAX_SEASONS } });

    const another = { name: 'One more', game: 'slam' };
    expect((await app.problem('POST /v1/queues', another)).code).toBe('TOO_LARGE');
    expect((await app.problem(`POST ${path}/seasons`)).code).toBe('TOO_LARGE');
    await app.ok(`DELETE ${path}`);
    await app.post('/v1/queues', another);
  });
});
