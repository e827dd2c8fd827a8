// Limits on a caller that turn on more than their role: on their history, their app or a field.
import { startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const server = useServer();
const CREATE = '/v1/games/greedy/matches';
const codeOf = async (client, route, body) => (await client.problem(route, body)).code;
let other;

beforeAll(async () => {
  other = await server.newApp();
});

test('a player who declined a reserved seat still sees the match, and may take the seat after all', async () => {
  const players = [await server.admin.newPlayer(), await server.admin.newPlayer()];
  const { match } = await server.admin.post(CREATE, { players: players.map(({ id }) => id) });
  await players[0].post(`/v1/matches/${match.id}/resign`);

  const { entries } = await players[0].post(`/v1/matches/${match.id}/join`);
  expect(entries).toMatchObject([{ type: 'joined', player: players[0].id }]);
});

test("a secret key seats neither another app's player nor an erased one", async () => {
  const { match } = await server.admin.post(CREATE);
  const erased = await server.admin.newPlayer();
  await server.admin.ok(`DELETE /v1/players/${erased.id}`);

  for (const { id: playerId } of [await other.newPlayer(), erased]) {
    expect(await codeOf(server.admin, `POST /v1/matches/${match.id}/join`, { playerId })).toBe(
      'NOT_FOUND',
    );
  }
});

test('an idempotency key does not carry over to another operation with the same input', async () => {
  const { match } = await startMatch(server.admin, { diceSource: 'PHYSICAL' });
  const send = (command) =>
    server.admin.send(`POST /v1/matches/${match.id}/${command}`).set('Idempotency-Key', 'k');

  expect((await send('void')).status).toBe(200);
  expect((await send('undo')).body.code).toBe('IDEMPOTENCY_MISMATCH');
});

test("another port of the server's host is a foreign origin", async () => {
  const app = await server.newApp();
  await app.ok('PATCH /v1/app', { origins: ['https://dice.example'] });
  const origin = Object.assign(new URL(server.url), { port: '1' }).origin;

  expect((await app.send('GET /v1/app').set('origin', origin)).status).toBe(403);
});

test("a public tournament shows an entrant's former names to its own app's keys alone", async () => {
  const event = await Event.create(server.admin, { visibility: 'PUBLIC' }, ['Jon']);
  await event.ok(`PATCH /entrants/${event.ids.Jon}`, { name: 'John' });
  const seenBy = async (client) =>
    (await client.get(`${event.path}/entrants`)).items[0].formerNames;

  expect(await seenBy(server.admin)).toEqual(['Jon']);
  for (const client of [other, server.publishable, server.nobody]) {
    expect(await seenBy(client)).toEqual([]);
  }
});
