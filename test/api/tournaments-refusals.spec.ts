import { randomUUID } from 'node:crypto';
import { useServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const server = useServer();
let organiser;

beforeAll(async () => {
  organiser = await server.admin.newKey('ORGANISER');
});

const create = (settings, entrants) => Event.create(organiser, settings, entrants);

describe('bad input', () => {
  it('in a result is named field by field, and changes nothing', async () => {
    const event = await create({ tableSize: 2 }, 'ABCD');
    const [table] = (await event.seat()).tables;
    const put = (seats) => event.problem(`PUT /tables/${table.id}/result`, { seats });
    const { A, B, D } = event.ids;
    const card = [{ entrantId: A, score: 1 }, { entrantId: A, place: 3 }, { entrantId: B }];
    expect((await put(card)).detail.split('; ')).toEqual([
      'seats.1.entrantId: "A" is named twice',
      'seats.1.place: must be from 1 to 2 at this table',
      'seats.2.entrantId: "B" does not sit at this table',
      'seats: "D" is missing',
    ]);
    expect((await put([{ entrantId: A }, { entrantId: D }])).detail).toMatch(/give scores, places/);
    expect((await put([{ entrantId: A, score: 1.5 }, { entrantId: D }])).detail).toMatch(
      /^seats.0.score/,
    );
    expect(await event.list(`tables/${table.id}/results`)).toEqual([]);
  });

  it('among many entrants enters none of them', async () => {
    const event = await create({}, ['Declan O’Brien']);
    const playerId = (await (await server.newApp()).newPlayer()).id;
    const entrants = [
      { name: 'Mei' },
      { name: "declan o'brien" },
      {},
      { playerId },
      { name: 'MEI' },
    ];
    expect((await event.problem('POST /entrants/bulk', { entrants })).detail.split('; ')).toEqual([
      'entrants.1.name: "Declan O’Brien" is already entered',
      'entrants.2.name: is required without a playerId',
      `entrants.3.playerId: there is no player ${playerId}`,
      'entrants.4.name: "Mei" is already entered',
    ]);
    expect(await event.list('entrants')).toHaveLength(1);
  });

  it('past 10,000 entrants is refused', async () => {
    const event = await create(
      {},
      Array.from({ length: 10_000 }, (_, index) => `P${index}`),
    );
    expect((await event.problem('POST /entrants', { name: 'One more' })).detail).toMatch(/10,000/);
    expect((await event.ok('GET /standings?cursor=9999')).items).toMatchObject([
      { rank: 1, entrant: { name: 'P9999' } },
    ]);
  });

  it.each([
    [{ game: 'craps' }, /^game: /],
    [{ preset: 'nope' }, /^preset: /],
    [{ options: { target: 7 } }, /^options.target: /],
    [{ game: 'snake-eyes', tableSize: 11 }, /^tableSize: .* 10 at most/],
    [{ placePoints: { 4: [3, 2, 1] } }, /^placePoints.4: /],
    [{ placePoints: { 2: [1, 0.001] } }, /^placePoints.2.1: /],
    [{ placePoints: { 2: [1, 0] }, scoring: 'TOTAL' }, /^placePoints: /],
    [{ tieBreaks: ['WINS', 'WINS'] }, /^tieBreaks: /],
  ])('in the settings %j is refused', async (settings, detail) => {
    const input = { name: 'Night', game: 'greedy', format: 'TABLES', ...settings };
    expect(await organiser.problem('POST /v1/tournaments', input)).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringMatching(detail),
    });
  });

  it('names what does not exist', async () => {
    const event = await create({}, 'AB');
    const id = randomUUID();
    for (const route of [
      'GET /rounds/1',
      `GET /tables/${id}/results`,
      `POST /entrants/${id}/withdraw`,
    ]) {
      expect((await event.problem(route)).code).toBe('NOT_FOUND');
    }
    expect((await event.problem('POST /rounds', { absent: [id] })).detail).toMatch(/^absent.0: /);
  });
});

it('shows a private tournament to its app and entrants, and lets only organisers change one', async () => {
  const app = await server.newApp();
  const [entrant, stranger] = [await app.newPlayer('In'), await app.newPlayer('Out')];
  const [auditor, publishable] = [await app.newKey('AUDITOR'), await app.newKey('PUBLISHABLE')];
  const hidden = await Event.create(app, {}, [{ playerId: entrant.id }]);
  const open = await Event.create(app, { visibility: 'PUBLIC' }, 'AB');
  const statuses = (callers, route) =>
    Promise.all(callers.map(async (caller) => (await caller.send(route)).status));
  const callers = [auditor, entrant, stranger, publishable, server.admin, server.nobody];

  expect(await statuses(callers, hidden.route('GET /standings'))).toEqual([
    200, 200, 404, 404, 404, 404,
  ]);
  expect(await statuses(callers, open.route('GET /standings'))).toEqual(Array(6).fill(200));
  expect(await statuses(callers, open.route('POST /rounds'))).toEqual([
    403, 403, 403, 403, 404, 401,
  ]);
  const listed = async (caller) => (await caller.get('/v1/tournaments')).items.map(({ id }) => id);
  expect(await listed(entrant)).toEqual([open.id, hidden.id]);
  expect(await listed(stranger)).toEqual([open.id]);
  expect(await listed(publishable)).toEqual([open.id]);
});
