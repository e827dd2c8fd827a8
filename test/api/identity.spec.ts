import { eventually, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { verdictOn } from '../support/verdict.js';

const server = useServer();
const codeOf = async (client, route, body) => (await client.problem(route, body)).code;

test('a known external id is the same player with a fresh token; strangers may not use one', async () => {
  const first = await server.admin.post('/v1/players', { name: 'Old', externalId: 'chat:1' });
  const again = await server.admin.post('/v1/players', { name: 'New', externalId: 'chat:1' });
  const elsewhere = await (
    await server.newApp()
  ).post('/v1/players', { name: 'Old', externalId: 'chat:1' });

  expect(await server.as(first.token).get('/v1/me')).toEqual({
    id: again.player.id,
    name: 'New',
  });
  expect(elsewhere.player.id).not.toBe(first.player.id);
  expect(
    await codeOf(server.publishable, 'POST /v1/players', { name: 'x', externalId: 'chat:1' }),
  ).toBe('FORBIDDEN');
});

test('an erased player loses name and tokens, and their log stays valid', async () => {
  const { match, players } = await startMatch(server.admin);
  const erase = `DELETE /v1/players/${players[1].id}`;
  expect(await codeOf(players[0], erase)).toBe('FORBIDDEN');
  await players[1].ok(erase);

  expect(await codeOf(players[1], 'GET /v1/me')).toBe('UNAUTHENTICATED');
  expect(await codeOf(server.admin, `POST /v1/players/${players[1].id}/tokens`)).toBe('NOT_FOUND');
  const exported = await players[0].get(`/v1/matches/${match.id}/export`);
  expect(exported.names[players[1].id]).toBe('Erased player');
  expect(verdictOn(exported)).toBe('VALID');
});

test('a revoked key or token stops working, on other nodes too', async () => {
  const node = await server.addNode();
  const [key, player] = [await server.admin.newKey('AUDITOR'), await server.admin.newPlayer()];
  for (const client of [key, player]) await client.at(node).get('/v1/app');

  await server.admin.ok(`DELETE /v1/keys/${key.id}`);
  await server.admin.ok(`DELETE /v1/players/${player.id}/tokens`);

  for (const client of [key, player]) {
    expect(await codeOf(client, 'GET /v1/app')).toBe('UNAUTHENTICATED');
    await eventually(async () =>
      expect(await codeOf(client.at(node), 'GET /v1/app')).toBe('UNAUTHENTICATED'),
    );
  }
});

test('an app cannot lock itself out, and stores its secrets only as hashes', async () => {
  const app = await server.newApp();
  const player = await app.newPlayer();
  const { items: keys } = await app.get('/v1/keys');

  expect(await codeOf(app, `DELETE /v1/keys/${keys[0].id}`)).toBe('WRONG_STATUS');
  const stored = JSON.stringify([
    await server.db.apiKey.findMany(),
    await server.db.credential.findMany(),
    await server.db.idempotencyKey.findMany(),
  ]);
  for (const { credential } of [app, player]) expect(stored).not.toContain(credential);
});

test('CORS allows every origin until the app lists its own', async () => {
  const app = await server.newApp();
  const from = (origin) => app.send('GET /v1/app').set('origin', origin);
  expect((await from('https://any.example')).headers['access-control-allow-origin']).toBe('*');

  await app.ok('PATCH /v1/app', { origins: ['https://dice.example'] });

  expect((await from('https://dice.example')).status).toBe(200);
  expect((await from(server.url)).status).toBe(200);
  const refused = await from('https://any.example');
  expect([refused.status, refused.headers['access-control-allow-origin']]).toEqual([
    403,
    undefined,
  ]);
});

test.each(['/v1/app', '/graphql'])('a preflight of %s needs no credential', async (path) => {
  const { status, headers } = await server.nobody.send(`OPTIONS ${path}`).set({
    origin: 'https://any.example',
    'access-control-request-method': 'PATCH',
    'access-control-request-headers': 'authorization,idempotency-key',
  });
  expect(status).toBe(204);
  expect(headers).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-methods': expect.stringContaining('PATCH'),
    'access-control-allow-headers': 'authorization,idempotency-key',
  });
});

test('a new ROLLBOOK_APP_KEY takes the place of the old', async () => {
  const old = server.admin;
  const app = await old.get('/v1/app');
  await server.restart({ ROLLBOOK_APP_KEY: 'any text of thirty-two characters or more' });

  expect(await server.admin.get('/v1/app')).toEqual(app);
  expect(await codeOf(old, 'GET /v1/app')).toBe('UNAUTHENTICATED');
});
