import { randomUUID } from 'node:crypto';
import { SignJWT, UnsecuredJWT } from 'jose';
import { startMatch } from '../support/matches.js';
import { newSigningKey, secondsFromNow, startProvider } from '../support/oidc-provider.js';
import { useSdk } from '../support/sdk.js';
import { useServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const { connect } = useSdk(server);
const SIGN_IN = 'POST /v1/players/sign-in';
let provider;

beforeEach(async () => {
  provider = await startProvider();
  await server.admin.ok('PUT /v1/app/oidc', provider.settings);
});
afterEach(() => provider.destroy());

const signIn = async (subject, input) =>
  server.publishable.ok(SIGN_IN, { idToken: await provider.idToken(subject), ...input });
const refusal = async (idToken, input) =>
  server.publishable.problem(SIGN_IN, { idToken: await idToken, ...input });
const accountOf = ({ id }) => server.admin.get(`/v1/players/${id}`);

describe('an ID token', () => {
  test('signs the same player in again, apart from any externalId, and keeps their name', async () => {
    const first = await connect().signInWithIdToken(await provider.idToken('7', { name: 'Ada' }));
    const again = await server.publishable.graphql(
      'mutation ($idToken: String!) { playerSignIn(input: { idToken: $idToken }) { player { id name } } }',
      { idToken: await provider.idToken('7', { name: 'Ada Lovelace' }) },
    );
    expect(again.playerSignIn.player).toEqual({ id: first.player.id, name: 'Ada' });
    expect(
      await first.request('GET /v1/players/{playerId}', { playerId: first.player.id }),
    ).toMatchObject({
      oidc: { issuer: provider.settings.issuer, subject: '7' },
      externalId: null,
      guest: false,
    });
    expect(provider.requests).toHaveLength(1);

    const namesake = await server.admin.post('/v1/players', { name: 'Bo', externalId: '7' });
    expect(namesake.player.id).not.toBe(first.player.id);
    expect((await signIn('7', { name: 'Countess' })).player).toEqual({
      ...first.player,
      name: 'Countess',
    });

    const iss = 'https://another.test';
    await server.admin.ok('PUT /v1/app/oidc', { ...provider.settings, issuer: iss });
    const other = await connect().signInWithIdToken(
      await provider.idToken('7', { iss, name: '\n' }),
    );
    expect(other.player.id).not.toBe(first.player.id);
    expect(other.player.name).toBe('Player');
  });

  test('makes one player of several first sign-ins at once', async () => {
    const answers = await Promise.all([1, 2, 3, 4].map(() => signIn('eager')));
    expect(new Set(answers.map(({ player }) => player.id)).size).toBe(1);
  });

  test.each([
    [{ exp: secondsFromNow(-120) }, 'has expired'],
    [{ exp: undefined }, '"exp"'],
    [{ nbf: secondsFromNow(3000) }, '"nbf"'],
    [{ iss: 'https://another.test' }, '"iss"'],
    [{ aud: 'another-app' }, '"aud"'],
    [{ aud: ['dice-app', 'another-app'], azp: 'another-app' }, '"azp"'],
    [{ sub: undefined }, '"sub"'],
    [{ sub: 'a\0b' }, '"sub"'],
  ])('with %j is refused', async (claims, cause) => {
    expect(await refusal(provider.idToken('7', claims))).toMatchObject({
      code: 'UNAUTHENTICATED',
      detail: expect.stringContaining(cause),
    });
  });

  test('is refused if it is signed by a foreign key, a shared secret or nothing', async () => {
    const foreign = await newSigningKey();
    const { jwk } = provider.keys[0];
    const { issuer: iss, audience: aud } = provider.settings;
    const claims = { iss, aud, sub: '7', exp: secondsFromNow(60) };
    for (const idToken of [
      provider.idToken('7', {}, foreign),
      provider.idToken('7', {}, { ...foreign, jwk }),
      new SignJWT(claims)
        .setProtectedHeader({ alg: 'HS256', kid: jwk.kid })
        .sign(Buffer.from(jwk.x)),
      new UnsecuredJWT(claims).encode(),
      'not a token',
    ]) {
      expect(await refusal(idToken)).toMatchObject({ code: 'UNAUTHENTICATED' });
    }
  });

  test('works at once with a rotated key, and no longer with the withdrawn one', async () => {
    const { player } = await signIn('7');
    const [withdrawn] = provider.keys;
    provider.keys = [await newSigningKey('RS256')];
    expect((await signIn('7')).player).toEqual(player);
    expect(await refusal(provider.idToken('7', {}, withdrawn))).toMatchObject({
      detail: "idToken: is signed by none of the provider's keys",
    });
  });

  test('with an unknown key makes only so many requests, and locks nobody out', async () => {
    const idToken = await provider.idToken('7', {}, await newSigningKey());
    let problem;
    for (let tries = 0; tries < 62; tries++) problem = await refusal(idToken);
    expect(problem.code).toBe('RATE_LIMITED');
    expect(provider.requests).toHaveLength(60);
    await signIn('7');
  });

  test('is not taken by an app that has no provider', async () => {
    expect((await server.publishable.get('/v1/app')).oidc).toEqual(provider.settings);
    expect(await server.admin.ok('DELETE /v1/app/oidc')).toMatchObject({ oidc: null });
    expect(await refusal(provider.idToken('7'))).toMatchObject({ code: 'WRONG_STATUS' });
  });
});

describe("the provider's key set", () => {
  test.each([
    ['an error', (response) => response.writeHead(500).end()],
    ['a redirect', (response) => response.writeHead(302, { location: '/elsewhere' }).end()],
    ['a page', (response) => response.end('<html>')],
    ['other JSON', (response) => response.end('{"keys":7}')],
    ['too much', (response) => response.end(`{"keys":[]${' '.repeat(300_000)}}`)],
  ])('is unavailable when the answer is %s', async (_, answer) => {
    provider.answer = answer;
    expect(await refusal(provider.idToken('7'))).toMatchObject({ code: 'UNAVAILABLE' });
    expect(provider.requests).toHaveLength(1);
  });

  test('must be at a public address, over https', async () => {
    const { admin } = server;
    const node = await server.addNode({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: '' });
    expect(await admin.at(node).problem('PUT /v1/app/oidc', provider.settings)).toMatchObject({
      detail: 'jwksUrl: must be an https:// URL',
    });
    const idToken = await provider.idToken('7');
    expect(await admin.at(node).problem(SIGN_IN, { idToken })).toMatchObject({
      code: 'UNAVAILABLE',
      detail: expect.stringContaining('127.0.0.1 is not a public address'),
    });
    expect(provider.connections).toBe(0);
  });
});

describe('a guest', () => {
  const link = {
    externalId: (guestToken, externalId) =>
      server.admin.send('POST /v1/players', { externalId, guestToken }),
    oidc: async (guestToken, subject) =>
      server.publishable.send(SIGN_IN, { idToken: await provider.idToken(subject), guestToken }),
  };

  test.each(Object.keys(link))('is linked by %s, once, and keeps their history', async (way) => {
    const [guest, other] = [
      await server.publishable.newPlayer('Gus'),
      await server.publishable.newPlayer(),
    ];
    const { match } = await startMatch(server.admin, { players: [guest, other] });
    const account = randomUUID();
    expect(await accountOf(guest)).toMatchObject({ guest: true });

    const player = { id: guest.id, name: 'Gus' };
    expect((await link[way](guest.credential, account)).body.player).toEqual(player);
    expect((await link[way](guest.credential, account)).body.player).toEqual(player);
    const { token } = (await link[way](undefined, account)).body;
    expect((await server.as(token).get('/v1/matches')).items).toMatchObject([{ id: match.id }]);
    expect(await accountOf(guest)).toMatchObject({ guest: false });

    const foreigner = await (await server.newApp()).newPlayer();
    for (const [guestToken, id, cause] of [
      [other.credential, account, 'has a player already'],
      [guest.credential, 'second', 'linked to another account'],
      [foreigner.credential, 'third', 'is unknown'],
      [server.admin.credential, 'third', 'is unknown'],
    ]) {
      expect((await link[way](guestToken, id)).body.detail).toContain(cause);
    }
    expect(await accountOf(other)).toMatchObject({ guest: true, externalId: null, oidc: null });
  });

  test("of a tournament is out of its organiser's reach once linked", async () => {
    const organiser = await server.admin.newKey('ORGANISER');
    const event = await Event.create(organiser, {}, [{ name: 'Gus', guest: true }]);
    const entrant = `/v1/tournaments/${event.id}/entrants/${event.ids.Gus}`;
    const [kept, given] = [
      await organiser.post(`${entrant}/tokens`),
      await organiser.post(`${entrant}/tokens`),
    ];
    await signIn('gus', { guestToken: given.token });

    expect(await server.as(kept.token).problem('GET /v1/me')).toMatchObject({ status: 401 });
    expect(await organiser.problem(`POST ${entrant}/tokens`)).toMatchObject({ code: 'FORBIDDEN' });
    await organiser.ok(`PATCH ${entrant}`, { name: 'Goose' });
    expect(await accountOf(given.player)).toMatchObject({ name: 'Gus' });
  });
});

test('a banned account cannot sign in, even after erasure, until the ban is lifted', async () => {
  const { player } = await signIn('cheat');
  const path = `/v1/players/${player.id}`;
  const banned = { code: 'FORBIDDEN', detail: `player ${player.id} is banned` };
  await server.admin.ok(`PATCH ${path}`, { banned: true });
  expect(await refusal(provider.idToken('cheat'))).toMatchObject(banned);

  await server.admin.ok(`DELETE ${path}`);
  const { credential: guestToken } = await server.publishable.newPlayer();
  expect(await refusal(provider.idToken('cheat'))).toMatchObject(banned);
  expect(await refusal(provider.idToken('cheat'), { guestToken })).toMatchObject(banned);

  await server.admin.ok(`PATCH ${path}`, { banned: false });
  expect((await signIn('cheat')).player.id).not.toBe(player.id);
});
