import { useSdk } from '../support/sdk.js';
import { OpenEvent, verified } from '../support/tournaments.js';
import { useWitnessedServer } from '../support/witnessed.js';

const { server, newWitness } = useWitnessedServer();
const { connect } = useSdk(server);

const ONLINE = { diceSource: 'SERVER', autoAdvance: true, roundSeconds: 1200 };
const inSeconds = (seconds) => new Date(server.clock.now() + seconds * 1000).toISOString();

async function seated(settings, names) {
  const event = await OpenEvent.open(server, settings, names);
  return { event, tables: (await event.seat()).tables };
}

async function downFor(ms) {
  await server.pause();
  server.clock.jump(ms);
  await server.resume();
  await server.catchUp();
}

test('an online knockout without clocks gets past those who never come', async () => {
  const { event, tables } = await seated({ ...ONLINE, format: 'KNOCKOUT', tableSize: 2 }, 'ABCD');
  const { roundEndsAt } = await event.schedule();
  expect(Date.parse((await event.me('A')).next.until)).toBeGreaterThanOrEqual(
    Date.parse(roundEndsAt),
  );
  await event.join(tables[0], 'A');
  await server.advance(1100_000);
  expect(await event.status()).toBe('PLAYING');
  await server.advance(101_000);
  expect(await event.steps()).toEqual({ A: 'WON', B: 'OUT', C: 'OUT', D: 'OUT' });
  expect((await event.matchAt(tables[0])).status).toBe('VOID');
  for (const table of tables) expect((await event.table(table)).resultSource).toBe('WALKOVER');
  expect(await event.list(`tables/${tables[0].id}/results`)).toMatchObject([
    { source: 'WALKOVER', by: null },
  ]);
  const file = await event.ok('GET /export');
  expect(file.format).toBe('rollbook-tournament/2');
  const { valid, summary, notes } = verified(file);
  expect(valid).toBe(true);
  expect(summary).toContain('a walkover gave 2 of its 2 results');
  expect([summary, ...notes].join()).not.toContain('organiser');
});

test.each([
  ['in its lobby', {}],
  ['whose teams need every seat', { game: 'snake-eyes' }],
  ['that began without them', { joinSeconds: 60 }],
])('two who never come leave a match %s, and the others play on', async (_, settings) => {
  const { event, tables } = await seated({ ...ONLINE, ...settings, rounds: 1 }, 'ABCD');
  await event.join(tables[0], 'AB');
  await server.advance(600_000);
  await server.advance(601_000);
  expect((await event.matchAt(tables[0])).status).toBe('PLAYING');
  await event.resign(tables[0], 'B');
  await server.catchUp();
  expect(await event.column('forfeits')).toEqual({ A: 0, B: 0, C: 1, D: 1 });
  expect(await event.steps('A')).toEqual({ A: 'WON' });
  expect((await verified(await event.ok('GET /export'))).valid).toBe(true);
});

test('a table that is replayed after time is up gets its own time', async () => {
  const { event, tables } = await seated({ ...ONLINE, rounds: 1 }, 'AB');
  await server.admin.post(`/v1/matches/${tables[0].matchId}/void`);
  await server.advance(1300_000);
  await event.ok(`POST /tables/${tables[0].id}/match`);
  await server.advance(1100_000);
  expect(await event.steps()).toEqual({ A: 'TAKE_SEAT', B: 'TAKE_SEAT' });
  await server.advance(101_000);
  expect(await event.column('forfeits')).toEqual({ A: 1, B: 1 });
});

test('an online event that could wait for ever is warned of', async () => {
  const event = await OpenEvent.open(server, ONLINE);
  const codesAfter = async (change) =>
    (await event.ok('PATCH ', change)).warnings.map(({ code }) => code);
  expect(await codesAfter({ roundSeconds: null, joinSeconds: 60 })).toEqual(['NO_TIME_LIMIT']);
  expect(await codesAfter({ moveSeconds: 60 })).toEqual([]);
  const settings = { name: 'Cup', game: 'greedy', format: 'KNOCKOUT', diceSource: 'SERVER' };
  const made = await server.admin.post('/v1/tournaments', { ...settings, autoAdvance: true });
  expect(made.warnings).toMatchObject([{ code: 'NO_TIME_LIMIT' }]);
});

test('after an outage there is still time to check in, to contest a card and to take a seat', async () => {
  const starting = await OpenEvent.open(
    server,
    { checkIn: true, startsAt: inSeconds(1200) },
    'ABC',
  );
  for (const name of 'AB') await starting.as(name, 'POST /check-in');
  const paper = await seated({ roundSeconds: 1200, rounds: 1 }, 'AB');
  await paper.event.report('A', paper.tables[0], { A: 500 });
  const online = await seated({ ...ONLINE, rounds: 1 }, 'AB');
  await online.event.join(online.tables[0], 'A');

  await downFor(1300_000);
  for (const [event, name, step] of [
    [starting, 'C', 'CHECK_IN'],
    [paper.event, 'B', 'CONFIRM'],
    [online.event, 'B', 'TAKE_SEAT'],
  ]) {
    const { next } = await event.me(name);
    expect(next.step).toBe(step);
    expect(Date.parse(next.until)).toBeGreaterThan(server.clock.now());
  }

  await server.advance(61_000);
  expect(await starting.steps('C')).toEqual({ C: 'LEFT_OUT' });
  expect(await paper.event.column('forfeits')).toEqual({ A: 0, B: 1 });
  expect(await online.event.column('forfeits')).toEqual({ A: 0, B: 1 });
});

test('a witnessed round that falls due while the witness is down is seated when it is back', async () => {
  const witness = await newWitness();
  const settings = { ...ONLINE, format: 'KNOCKOUT', tableSize: 2, witnesses: [witness.id] };
  const event = await OpenEvent.open(server, { ...settings, startsAt: inSeconds(60) }, 'ABCD');
  witness.meddle = () => ({ cutRequest: true });
  await server.advance(60_000);
  expect(await event.list('rounds')).toEqual([]);

  witness.meddle = undefined;
  await server.advance(10_000);
  const { tables } = await event.ok('GET /rounds/1');
  await event.join(tables[0], 'AD');
  await event.resign(tables[0], 'D');
  await event.join(tables[1], 'B');
  await server.advance(1201_000);
  const [final] = (await event.ok('GET /rounds/2')).tables;
  expect((await event.matchAt(final)).witnesses).toHaveLength(1);
  await event.join(final, 'AB');
  await event.resign(final, 'B');
  await server.catchUp();
  expect(await event.steps('A')).toEqual({ A: 'WON' });
  expect((await verified(await event.ok('GET /export'))).valid).toBe(true);
});

test('null takes a limit away, and leaves alone a setting that cannot be null', async () => {
  const limits = {
    roundSeconds: 60,
    maxEntrants: 4,
    startsAt: inSeconds(60),
    checkInSeconds: 30,
    rounds: 3,
    finalists: 2,
    bestOf: 2,
    moveSeconds: 30,
    joinSeconds: 30,
  };
  const event = await OpenEvent.open(server, { ...limits, tableSize: 3 }, 'AB');
  const none = Object.fromEntries(Object.keys(limits).map((key) => [key, null]));
  const change = { id: event.id, ...none, name: null, tableSize: null };
  await connect({ key: server.admin.credential }).request('PATCH /v1/tournaments/{id}', change);
  expect(await event.ok('GET ')).toMatchObject({ ...none, name: 'Dice night', tableSize: 3 });
  await server.advance(120_000);
  expect(await event.list('rounds')).toEqual([]);
});
