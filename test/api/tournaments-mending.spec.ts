import { withDelta } from '../../src/core/tournaments/standings/delta.js';
import { eventually } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { Event, namesAt, OnlineEvent, verified } from '../support/tournaments.js';

const server = useServer();
const create = (settings, names) => Event.create(server.admin, settings, names);
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const historyOf = async (event, reader = server.admin) =>
  (await reader.get(`${event.path}/history`)).items.flatMap(({ summary }) => summary).join('\n');

afterEach(closeStreams);

it('takes only one of two cards that were typed from the same version', async () => {
  const event = await create({}, 'AB');
  const [table] = (await event.seat()).tables;
  const send = (score) => {
    const seats = table.entrantIds.map((entrantId) => ({ entrantId, score }));
    return server.admin.send(event.route(`PUT /tables/${table.id}/result`), {
      seats,
      expectedVersion: table.version,
    });
  };
  const [won, lost] = (await Promise.all([send(1), send(2)])).sort((a, b) => a.status - b.status);
  expect(won.body.version).toBe(table.version + 1);
  expect(lost.body.code).toBe('STALE_SEQ');
  expect((await event.column('totalScore')).A).toBe(won.body.seats[0].score);
});

describe('warnings', () => {
  it('come with a card that is stored all the same, unless it is a dry run', async () => {
    const event = await create({}, 'AB');
    const [table] = (await event.seat()).tables;
    const wild = { A: { score: 83007300 }, B: { score: 7400 } };
    expect(codesOf(await event.type(table, wild, { dryRun: true }))).toEqual(['UNLIKELY_SCORE']);
    expect(await event.column('played')).toEqual({ A: 0, B: 0 });
    expect(codesOf(await event.record(table, { A: 10_350, B: -500 }))).toEqual([]);
    expect(codesOf(await event.record(table, { A: 500 }))).toEqual(['MISSING_SCORE']);
    expect(codesOf(await event.type(table, { A: { place: 2 }, B: { place: 2 } }))).toEqual([
      'NOBODY_FIRST',
    ]);
    expect(await event.column('points')).toEqual({ A: 0.5, B: 0.5 });
  });

  it('name a size without points, whether it is seated, has a bye or is imported', async () => {
    const placePoints = { 4: [7, 5, 3, 1] };
    expect((await (await create({ placePoints }, 'ABC')).seat()).warnings).toMatchObject([
      { tableSize: 3 },
    ]);
    const league = await create({ format: 'OPEN', placePoints });
    const file = [
      'Round,Table,Player,Score',
      ...[...'ABCDE'].map((name) => `1,1,${name},100`),
    ].join('\n');
    const { body } = await server.admin
      .send(league.route('POST /import?dryRun=true'))
      .type('text/csv')
      .send(file)
      .expect(200);
    expect(body.warnings).toMatchObject([{ code: 'NO_POINTS_FOR_SIZE', tableSize: 5 }]);
  });

  it('name a tie for the last seat of a final, which a roll-off settles', async () => {
    const event = await create({}, 'ABC');
    await event.playRound({ A: 9, B: 5, C: 5 });
    await event.ok('PUT /roll-off', { entrantIds: event.idsOf('C') });
    const { warnings } = await event.seat({ finalists: 2 });
    expect(warnings).toMatchObject([
      { detail: 'C, B are level in the standings. By the recorded roll-off, C goes on.' },
    ]);
  });

  it('say that a round robin seats two, and that its last round leaves pairs unmet', async () => {
    const settings = { name: 'Cup', game: 'slam', format: 'ROUND_ROBIN', tableSize: 4 };
    expect(codesOf(await server.admin.post('/v1/tournaments', settings))).toEqual([
      'TABLE_SIZE_IGNORED',
    ]);
    expect(
      codesOf(await (await create({ format: 'ROUND_ROBIN', rounds: 1 }, 'ABCD')).seat()),
    ).toEqual(['FIXTURES_LEFT']);
  });
});

describe('settings', () => {
  it('change with an account of it, as far as they still can', async () => {
    const event = await create({ format: 'SWISS', tableSize: 3 }, 'ABC');
    await event.playRound({ A: 3, B: 2, C: 1 });
    const { changes, tableSize } = await event.ok('PATCH ', {
      name: 'Cup',
      placePoints: { 3: [5, 2, 0] },
      rounds: 3,
    });
    expect(tableSize).toBe(3);
    expect(changes.summary).toContain('The name changed from "Dice night" to "Cup".');
    expect(changes.standings[0]).toMatchObject({ pointsBefore: 1, points: 5 });
    for (const [change, code] of [
      [{ format: 'LIVES' }, 'WRONG_STATUS'],
      [{ diceSource: 'SERVER' }, 'WRONG_STATUS'],
      [{ scoring: 'TOTAL' }, 'VALIDATION_FAILED'],
      [{ bestOf: 1, bestGames: 1 }, 'VALIDATION_FAILED'],
    ]) {
      expect((await event.problem('PATCH ', change)).code).toBe(code);
    }
    expect((await event.ok('PATCH ', { format: 'SWISS' })).changes.summary).toEqual([]);
  });

  it('can take a paper event online, and are then fixed by its matches', async () => {
    const event = await create({}, 'AB');
    await event.ok('PATCH ', { diceSource: 'SERVER', options: { target: 500 } });
    const [{ matchId }] = (await event.seat()).tables;
    expect((await server.admin.get(`/v1/matches/${matchId}`)).options.target).toBe(500);
    expect((await event.problem('PATCH ', { options: { target: 600 } })).code).toBe('WRONG_STATUS');
  });

  it('count the best games, and break ties by score difference', async () => {
    const event = await create(
      { format: 'OPEN', bestGames: 1, tieBreaks: ['SCORE_DIFFERENCE'] },
      'ABC',
    );
    for (const card of [
      { A: 10, B: 9 },
      { A: 10, B: 9, C: 0 },
      { C: 50, B: 1 },
    ]) {
      const seats = Object.entries(card).map(([name, score]) => ({
        entrantId: event.ids[name],
        score,
      }));
      await event.ok('POST /tables', { round: 1, seats });
    }
    const lines = (await event.list('standings')).map(({ entrant, points, tieBreaks }) => [
      entrant.name,
      points,
      tieBreaks[0].value,
    ]);
    expect(lines).toEqual([
      ['C', 1, 39.5],
      ['A', 1, 6.5],
      ['B', 0.5, -46],
    ]);
    expect(verified(await event.ok('GET /export')).outcome).toBe('VALID');
  });
});

it('removes an entrant who has not played, a table, and then the whole event', async () => {
  const event = await OnlineEvent.open(server, { tableSize: 2 }, 'ABCDEF');
  const { tables } = await event.seat();
  expect(tables.map(namesAt)).toEqual(['AF', 'BE', 'CD']);
  await event.join(tables[0], 'AF');
  expect((await event.problem(`DELETE /entrants/${event.ids.A}`)).detail).toMatch(/has played/);
  await event.ok(`DELETE /entrants/${event.ids.B}`);
  await event.ok(`DELETE /tables/${tables[2].id}`);
  expect(await event.ok('GET /rounds/1')).toMatchObject({
    tables: [{ label: '1' }],
    byes: [event.ids.E],
  });

  const remove = () => server.admin.send(event.route('DELETE ')).set('Idempotency-Key', event.id);
  expect([(await remove()).status, (await remove()).status]).toEqual([200, 200]);
  expect((await event.problem('GET ')).code).toBe('NOT_FOUND');
  for (const table of tables) expect((await event.matchAt(table)).status).toBe('VOID');
});

it('tells staff who did what and the old names, and forgets all of an erased player', async () => {
  const event = await create({ visibility: 'PUBLIC' }, ['Margit', 'Marge', 'Marguerite', 'B']);
  const [kept, merged, removed] = event.idsOf(['Margit', 'Marge', 'Marguerite']);
  await event.ok(`PATCH /entrants/${kept}`, { name: 'Margit Voss' });
  await event.ok(`PATCH /entrants/${removed}`, { name: 'Marguerite Voss' });
  await event.ok(`POST /entrants/${kept}/adjustments`, { points: -1.5, reason: 'Margit was late' });
  await event.ok(`POST /entrants/${merged}/merge`, { into: kept });
  const players = [];
  for (const id of [kept, removed])
    players.push((await event.ok(`POST /entrants/${id}/tokens`)).player);
  await event.ok(`DELETE /entrants/${removed}`);

  const referee = await server.admin.newKey('REFEREE');
  expect(await historyOf(event, referee)).toMatch(
    /"Margit" became "Margit Voss"[^]*penalty of 1.5 \(Margit was late\)[^]*"Marge", was merged[^]*Marguerite Voss was removed/,
  );
  expect(await historyOf(event, server.nobody)).not.toMatch(/became|Marge"|Marguerite/);
  const authorFor = async (reader) => (await reader.get(`${event.path}/history`)).items[0].byName;
  expect([await authorFor(referee), await authorFor(server.nobody)]).toEqual([
    expect.any(String),
    null,
  ]);

  for (const { id } of players) await server.admin.ok(`DELETE /v1/players/${id}`);
  await server.catchUp();
  const where = { tournamentId: event.id };
  const stored = await Promise.all(
    ['entrant', 'historyNote', 'tournamentChange'].map((model) =>
      server.db[model].findMany({ where }),
    ),
  );
  expect(JSON.stringify(stored, (_, value) => (typeof value === 'bigint' ? 0 : value))).not.toMatch(
    /Marg/,
  );
  expect(await event.column('points')).toEqual({ 'Erased player': -1.5, B: 0 });
});

it('streams one result as one table, which adds up to the whole picture', async () => {
  const names = Array.from({ length: 240 }, (_, at) => `P${at}`);
  const event = await create({ visibility: 'PUBLIC' }, names);
  const { tables } = await event.seat();
  const stream = await openEvents(server.nobody, `${event.path}/changes`);
  await eventually(() => expect(stream.events).toHaveLength(1));
  const [{ whole }] = stream.events;
  let { standings } = whole;
  for (const [at, table] of [tables[59], tables[3], tables[59]].entries()) {
    const { changes, warnings, ...saved } = await event.record(
      table,
      Object.fromEntries(names.map((name, i) => [name, (i * (at + 7)) % 23])),
    );
    await eventually(() => expect(stream.events).toHaveLength(at + 2));
    const delta = stream.events.at(-1);
    expect(delta).toMatchObject({ whole: null, tables: [saved] });
    expect(JSON.stringify(delta).length).toBeLessThan(JSON.stringify(whole).length / 15);
    standings = withDelta(standings, delta);
    expect(standings).toEqual(await event.list('standings'));
  }
  await event.enter(['Late']);
  await eventually(() => expect(stream.events.at(-1).whole?.entrantCount).toBe(241));
});
