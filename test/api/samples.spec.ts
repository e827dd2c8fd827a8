// The bodies that /docs offers to send.
import { routeOf } from '../../src/server/api/operation.js';
import { games } from '../../src/games/catalogue.js';
import { useServer } from '../support/server.js';
import { Transports } from '../support/sweep/transports.js';
import { idOf } from '../support/table.js';

const server = useServer();
const samples = new Map();

beforeAll(async () => {
  const { paths } = await server.nobody.get('/openapi.json');
  for (const { operationId, requestBody } of Object.values(paths).flatMap(Object.values)) {
    const json = requestBody?.content['application/json'];
    if (json) samples.set(operationId, json.example);
  }
});

test("every sample has its operation's shape", async () => {
  const { operations } = await Transports.of(server);
  const refused = operations.flatMap((operation) => {
    if (!samples.has(operation.name)) return [];
    const inPath = routeOf(operation).params.map((name) => [
      name,
      { game: 'greedy', number: 1 }[name] ?? idOf(name),
    ]);
    const sample = samples.get(operation.name);
    const { error } = operation.input.safeParse({ ...Object.fromEntries(inPath), ...sample });
    return sample && !error ? [] : `${operation.name}: ${error?.message}`;
  });
  expect(samples.size).toBeGreaterThan(50);
  expect(refused).toEqual([]);
});

const send = (client, name, path) => client.post(path, samples.get(name));

test.each(games)('a match of $name is made and joined with the samples alone', async ({ id }) => {
  const { admin } = server;
  const prefix = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const ada = await admin.newPlayer(samples.get('playerCreate').name);
  const { match } = await send(ada, `${prefix}Create`, `/v1/games/${id}/matches`);
  await send(ada, 'matchJoin', `/v1/matches/${match.id}/join`);
  const seated = await send(ada, 'matchAddBot', `/v1/matches/${match.id}/bots`);
  expect(seated.match.status).toBe('PLAYING');

  const [{ move }] = seated.match.legalMoves;
  const name = prefix + move[0].toUpperCase() + move.slice(1);
  const { entries } = await send(ada, name, `/v1/games/${id}/matches/${match.id}/${move}`);
  expect(entries[0]).toMatchObject({ move });
  if (move !== 'roll') return;
  const dispute = await send(ada, 'disputeOpen', `/v1/matches/${match.id}/disputes`);
  await send(admin, 'disputeRule', `/v1/disputes/${dispute.id}/ruling`);
});

test('a tournament is made, entered and seated with the samples alone', async () => {
  const { admin } = server;
  await send(admin, 'keyCreate', '/v1/keys');
  const { id } = await send(admin, 'tournamentCreate', '/v1/tournaments');
  const base = `/v1/tournaments/${id}`;
  const ada = await send(admin, 'entrantCreate', `${base}/entrants`);
  await send(admin, 'entrantsCreate', `${base}/entrants/bulk`);
  await send(admin, 'adjustmentCreate', `${base}/entrants/${ada.id}/adjustments`);
  expect((await send(admin, 'roundSeat', `${base}/rounds`)).tables).not.toEqual([]);
});
