import { Outbox } from '../../src/server/platform/outbox.js';
import { eventually } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../support/streams.js';
import { Event, namesAt } from '../support/tournaments.js';

const server = useServer();
const BY_ALPHABET = { A: 800, B: 700, C: 600, D: 500, E: 400, F: 300, G: 200, H: 100 };
let organiser, otherNode;
const announced = [];

beforeAll(async () => {
  organiser = await server.admin.newKey('ORGANISER');
  otherNode = await server.addNode();
  for (const node of [server, otherNode]) {
    node
      .get(Outbox)
      .subscribe('test', ['tournament.round_seated', 'tournament.finished'], async (_, all) => {
        announced.push(...all);
      });
  }
});

const create = (settings, entrants) => Event.create(organiser, settings, entrants);

describe('a night with paper cards', () => {
  it('runs 38 people through four rounds and a final', async () => {
    const names = Array.from({ length: 38 }, (_, index) => `Guest ${index + 1}`);
    const event = await create({ rounds: 4 }, names);
    const scores = Object.fromEntries(names.map((name, index) => [name, 10_000 - 50 * index]));
    expect(await event.status()).toBe('REGISTERING');
    for (let round = 1; round <= 4; round++) await event.playRound(scores);

    const meetings = (await event.list('rounds'))
      .flatMap(({ tables }) => tables)
      .flatMap(({ entrantIds: ids }) =>
        ids.flatMap((a) => ids.flatMap((b) => (a < b ? a + b : []))),
      );
    expect(meetings).toHaveLength(4 * (8 * 6 + 2 * 3));
    expect(new Set(meetings).size).toBe(meetings.length);
    expect(await event.status()).toBe('FINISHED');
    expect(await event.problem('POST /rounds')).toMatchObject({ code: 'WRONG_STATUS' });

    const best = (await event.list('standings')).slice(0, 4).map(({ entrant }) => entrant.name);
    const final = await event.seat({ finalists: 4 });
    expect(await event.status()).toBe('PLAYING');
    const upset = Object.fromEntries(best.map((name, index) => [name, index]));
    const { changes } = await event.record(final.tables[0], upset);
    expect(changes.summary).toContain('The tournament is finished.');
    const { items, nextCursor } = await event.ok('GET /standings?limit=4');
    expect(items.map(({ entrant }) => entrant.name)).toEqual(best.toReversed());
    expect((await event.ok(`GET /standings?cursor=${nextCursor}`)).items).toHaveLength(34);
  });

  it('announces each round and the finish once', async () => {
    const event = await create({ format: 'KNOCKOUT', tableSize: 2 }, 'ABC');
    await event.playRound(BY_ALPHABET);
    const final = await event.playRound(BY_ALPHABET);
    await event.record(final.tables[0], { A: 1, B: 2 });
    expect(await event.column('rank')).toEqual({ B: 1, A: 2, C: 3 });
    await eventually(() => {
      const own = announced.filter(({ subjectId }) => subjectId === event.id);
      expect(own.map(({ topic, details }) => `${topic} ${details.round}`).sort()).toEqual([
        'tournament.finished undefined',
        'tournament.round_seated 1',
        'tournament.round_seated 2',
      ]);
    });
  });

  it('takes tables as they were played when OPEN, and a roll-off, until declared over', async () => {
    const event = await create(
      { format: 'OPEN', diceSource: 'SERVER', tieBreaks: ['ROLL_OFF'] },
      'AB',
    );
    const seats = event.idsOf('AB').map((entrantId) => ({ entrantId, place: 1 }));
    await event.ok('POST /tables', { round: 3, seats });
    expect(await event.column('rank')).toEqual({ A: 1, B: 1 });
    const { changes } = await event.ok('PUT /roll-off', { entrantIds: event.idsOf('BA') });
    expect(changes.standings).toMatchObject([{ entrant: { name: 'A' }, rankBefore: 1, rank: 2 }]);

    expect((await event.ok('POST /finish')).status).toBe('FINISHED');
    expect((await event.problem('POST /tables', { round: 3, seats })).code).toBe('WRONG_STATUS');
    expect((await event.problem('POST /entrants', { name: 'C' })).code).toBe('WRONG_STATUS');
    expect((await event.ok('POST /reopen')).status).toBe('PLAYING');
    expect((await event.ok('POST /tables', { round: 3, seats })).label).toBe('2');
  });

  it('works over GraphQL too', async () => {
    const mutate = async (name, input, fields) => {
      const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
      const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`;
      return (await organiser.graphql(query, { input }))[name];
    };
    const settings = { name: 'League', game: 'slam', format: 'SWISS', diceSource: 'PHYSICAL' };
    const { id } = await mutate(
      'tournamentCreate',
      { ...settings, placePoints: { 2: [3, 0] } },
      'id',
    );
    const entrants = [...'ABC'].map((name) => ({ name }));
    await mutate('entrantsCreate', { tournamentId: id, entrants }, 'items { id }');
    const { tables } = await mutate('roundSeat', { tournamentId: id }, 'tables { id entrantIds }');
    const seats = tables[0].entrantIds.map((entrantId, score) => ({ entrantId, score }));
    await mutate('tableResultSet', { tournamentId: id, tableId: tables[0].id, seats }, 'id');
    const { tournament } = await organiser.graphql(`{ tournament(id: "${id}") {
      tableSize round(number: 1) { byes }
      standings(first: 2) { edges { node { points entrant { name } } } pageInfo { hasNextPage } } } }`);
    expect(tournament).toEqual({
      tableSize: 2,
      round: { byes: [expect.any(String)] },
      standings: {
        edges: [...'BC'].map((name) => ({ node: { points: 3, entrant: { name } } })),
        pageInfo: { hasNextPage: true },
      },
    });
  });
});

describe('repairs', () => {
  it('seats a latecomer, swaps seats and takes out an absentee, but not at a table that has begun', async () => {
    const event = await create({ tableSize: 3 }, 'ABCDEFGHI');
    const { tables } = await event.seat();
    expect(tables.map(namesAt)).toEqual(['AFG', 'BEH', 'CDI']);
    await event.record(tables[0], BY_ALPHABET);
    await event.enter('L');
    const seating = (...wanted) => ({
      tables: wanted.map((at) => ({ entrantIds: event.idsOf(at) })),
    });

    const round = await event.ok('PUT /rounds/1/seating', seating('BDHL', 'CE'));
    expect(round.tables.map(namesAt)).toEqual(['AFG', 'BDHL', 'CE']);
    expect(round.tables.map(({ id }) => id)).toEqual(tables.map(({ id }) => id));
    expect(round.changes.summary).toEqual([
      'Round 1, table 2 seats B, D, H, L; it had B, E, H.',
      'Round 1, table 3 seats C, E; it had C, D, I.',
    ]);
    expect(await event.problem('PUT /rounds/1/seating', seating('BDHL', 'CEA'))).toMatchObject({
      code: 'WRONG_STATUS',
      detail: '"A" sits at table 1, which has begun',
    });
    const twice = await event.problem('PUT /rounds/1/seating', seating('BDHL', 'CEB'));
    expect(twice.detail).toBe('tables.1.entrantIds.2: "B" is named twice');
  });

  it('pairs a latecomer with whoever had the bye', async () => {
    const event = await create({ format: 'SWISS' }, 'ABC');
    const { tables } = await event.seat();
    await event.enter('D');
    const wanted = [tables[0].entrantIds, event.idsOf('CD')].map((entrantIds) => ({ entrantIds }));
    const round = await event.ok('PUT /rounds/1/seating', { tables: wanted });
    expect(round).toMatchObject({ byes: [], tables: [{ label: '1' }, { label: '2' }] });
    expect(await event.column('points')).toMatchObject({ C: 0 });
  });

  it('leaves out the absent and the withdrawn, who earn nothing by it', async () => {
    const event = await create({ format: 'SWISS' }, 'ABCDEF');
    await event.ok(`POST /entrants/${event.ids.A}/withdraw`);
    const round = await event.playRound(BY_ALPHABET, { absent: event.idsOf('B') });
    expect(round.tables.map(namesAt).sort()).toEqual(['CE', 'DF']);
    const back = await event.ok(`POST /entrants/${event.ids.A}/reinstate`);
    expect(back).toMatchObject({ withdrawn: false, changes: { summary: ['A was reinstated.'] } });
    expect(await event.column('points')).toMatchObject({ A: 0, B: 0, C: 1 });
    expect((await event.seat()).tables).toHaveLength(3);
  });

  it('merges a name typed two ways, and keeps what it was', async () => {
    const event = await create({}, ['Jon', 'A', 'B']);
    const first = await event.playRound({ Jon: 900, ...BY_ALPHABET });
    await event.enter(['John']);
    await event.playRound({ John: 950, ...BY_ALPHABET }, { absent: event.idsOf(['Jon']) });
    const mergeJon = `POST /entrants/${event.ids.Jon}/merge`;
    expect((await event.problem(mergeJon, { into: event.ids.A })).detail).toMatch(
      /both seated in round 1/,
    );
    const rename = await event.problem(`PATCH /entrants/${event.ids.Jon}`, { name: ' JOHN' });
    expect(rename.detail).toMatch(/^name: "John" is already entered/);

    const merged = await event.ok(mergeJon, { into: event.ids.John });
    expect(merged.changes.standings[0]).toMatchObject({ pointsBefore: 1, points: 2 });
    const renamed = await event.ok(`PATCH /entrants/${merged.id}`, {
      name: 'John Ash',
      seeding: 2,
    });
    expect(renamed).toMatchObject({ seeding: 2, formerNames: ['Jon', 'John'] });
    event.organiser = organiser.at(otherNode);
    expect(await event.column('totalScore')).toEqual({ 'John Ash': 1850, A: 1600, B: 1400 });
    const versions = await event.list(`tables/${first.tables[0].id}/results`);
    expect(versions.map(({ source }) => source)).toEqual(['ORGANISER', 'MERGE']);
  });

  it('goes on without a missing card only by force, and takes the card later', async () => {
    const event = await create({}, 'ABCDEFGH');
    const { tables } = await event.seat();
    await event.record(tables[0], BY_ALPHABET);
    expect((await event.problem('POST /rounds')).detail).toMatch(
      /round 1 has no result at table 2/,
    );
    await event.seat({ force: true });
    expect((await event.record(tables[1], BY_ALPHABET)).changes.laterRounds).toEqual([2]);
    expect(Object.values(await event.column('played'))).toEqual(Array(8).fill(1));
  });

  it('corrects a card two rounds later, keeps both versions and says whom it affects', async () => {
    const event = await create({ format: 'KNOCKOUT', tableSize: 2 }, 'ABCDEFGH');
    const [table] = (await event.playRound(BY_ALPHABET)).tables;
    await event.playRound(BY_ALPHABET);
    await event.seat();
    const seated = (await event.list('rounds')).slice(1);
    event.organiser = server.admin;
    const { changes } = await event.record(table, { A: 80, H: 100 });

    expect(changes.summary).toEqual([
      'Round 1, table 1 was corrected: A from 800 to 80.',
      'A would now have been out before round 2, which stays as seated.',
      'H would now have gone on to round 2, which stays as seated.',
    ]);
    expect(changes.laterRounds).toEqual([2, 3]);
    expect(changes.standings.slice(0, 2)).toMatchObject([
      { entrant: { name: 'A' }, pointsBefore: 2, points: 1 },
      { entrant: { name: 'H' }, pointsBefore: 0, points: 1 },
    ]);
    expect((await event.list('rounds')).slice(1)).toEqual(seated);

    expect((await event.record(table, { A: 80, H: 100 })).changes.summary).toEqual([]);
    const versions = await event.list(`tables/${table.id}/results`);
    expect(versions.map(({ seats }) => seats[0].score)).toEqual([800, 80]);
    expect(versions.map(({ by }) => by === organiser.id)).toEqual([true, false]);
    const { version, by, at } = versions[1];
    expect((await event.list('history')).at(-1)).toEqual({
      byName: 'ROLLBOOK_APP_KEY',
      version,
      by,
      at,
      summary: changes.summary,
    });
  });

  it('drops only a last round without a result, whose old cards stay readable', async () => {
    const event = await create({}, 'ABC');
    await event.playRound(BY_ALPHABET);
    const [table] = (await event.playRound(BY_ALPHABET)).tables;
    expect((await event.problem('DELETE /rounds/1')).code).toBe('WRONG_STATUS');
    expect((await event.problem('DELETE /rounds/2')).code).toBe('WRONG_STATUS');
    await event.ok(`DELETE /tables/${table.id}/result`);
    expect((await event.ok('DELETE /rounds/2')).changes.summary[0]).toBe('Round 2 was dropped.');
    expect(await event.list(`tables/${table.id}/results`)).toMatchObject([{}, { seats: null }]);
    event.organiser = organiser.at(otherNode);
    expect((await event.seat()).number).toBe(2);
  });
});

describe('two at once', () => {
  it.each([[{}], [{ force: true, number: 1 }]])('seat one round, with %j', async (request) => {
    const event = await create({}, 'ABCDEFGH');
    const clicks = [server, server, otherNode, otherNode].map((node) =>
      organiser.at(node).send(event.route('POST /rounds'), request),
    );
    expect((await Promise.all(clicks)).map(({ status }) => status).sort()).toEqual([
      201, 409, 409, 409,
    ]);
    expect(await event.list('rounds')).toHaveLength(1);
  });

  it('with one idempotency key get one answer, then and later', async () => {
    const event = await create({}, 'ABCD');
    const click = (node) =>
      organiser.at(node).send(event.route('POST /rounds')).set('Idempotency-Key', event.id);
    const [first, second] = await Promise.all([click(server), click(otherNode)]);
    await event.record(first.body.tables[0], BY_ALPHABET);
    expect([second.body, (await click(server)).body]).toEqual([first.body, first.body]);
    expect(await event.list('rounds')).toHaveLength(1);
  });

  it('lose no card when two nodes type them', async () => {
    const names = Array.from({ length: 24 }, (_, index) => `P${index}`);
    const event = await create({ format: 'SWISS' }, names);
    const { tables } = await event.seat();
    await Promise.all(
      tables.map(({ id, entrantIds }, index) =>
        organiser.at(index % 2 ? server : otherNode).ok(event.route(`PUT /tables/${id}/result`), {
          seats: entrantIds.map((entrantId, score) => ({ entrantId, score })),
        }),
      ),
    );
    expect(Object.values(await event.column('played'))).toEqual(Array(24).fill(1));
  });
});

describe('the stream', () => {
  afterEach(closeStreams);

  it("shows anyone a public tournament as it is, and then another node's changes", async () => {
    const event = await create({ format: 'SWISS', visibility: 'PUBLIC' }, 'ABC');
    const screen = await openEvents(otherNode.nobody, `${event.path}/stream`);
    const query = `subscription { tournamentUpdates(tournamentId: "${event.id}") { round { number } } }`;
    const socket = subscribe(openSocket(otherNode.nobody), query);
    await eventually(() => expect(screen.events).toMatchObject([{ round: null, entrantCount: 3 }]));

    await event.playRound(BY_ALPHABET);
    const [round] = await event.list('rounds');
    const [tournament, standings] = [await event.ok('GET '), await event.list('standings')];
    await eventually(() => {
      const byes = [{ id: event.ids.C, name: 'C' }];
      expect(screen.events.at(-1)).toEqual({ tournament, round, byes, standings, entrantCount: 3 });
      expect(socket.events.at(-1)).toEqual({ round: { number: 1 } });
    });

    const lastSeen = { 'last-event-id': screen.ids.at(-1) };
    const resumed = await openEvents(server.nobody, `${event.path}/stream`, lastSeen);
    await event.ok('POST /finish');
    await eventually(() =>
      expect(resumed.events).toMatchObject([{ tournament: { status: 'FINISHED' } }]),
    );
  });

  it('of a private tournament does not exist for strangers', async () => {
    const { path } = await create();
    expect((await openEvents(server.nobody, `${path}/stream`)).problem.code).toBe('NOT_FOUND');
  });
});
