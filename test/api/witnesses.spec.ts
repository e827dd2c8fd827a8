// Registering witnesses, and choosing them for matches and tournaments.
import { randomBytes, randomUUID } from 'node:crypto';
import { startMatch } from '../support/matches.js';
import { Event } from '../support/tournaments.js';
import { useWitness } from '../support/witness.js';
import { useWitnessedServer } from '../support/witnessed.js';

const { server, newWitness } = useWitnessedServer();
const other = useWitness();
const NEW_MATCH = '/v1/games/greedy/matches';
const answering = (status, body) => () => ({ answer: { status, body } });

let app, witness, named;
beforeEach(async () => {
  app = await server.newApp();
  witness = await newWitness(app);
  named = [{ key: witness.key, name: 'The league' }];
});

const listed = async (query = '') => (await app.get(`/v1/witnesses${query}`)).items;
const witnessesOf = async (order) => (await app.post(NEW_MATCH, order)).match.witnesses;
const registration = (more) => ({
  url: witness.proxy.url,
  token: witness.token,
  name: 'Again',
  ...more,
});

describe('registering', () => {
  test('lists the witness with its key, and shows or stores its token nowhere', async () => {
    const send = () =>
      app
        .send('POST /v1/witnesses', registration({ url: `${witness.url}/` }))
        .set('Idempotency-Key', 'once');
    const { status, body } = await send();
    expect([status, body]).toMatchObject([
      201,
      { url: witness.url, key: witness.key, isDefault: false },
    ]);
    expect(body.thumbprint).toBe((await witness.keys()).keys[0].kid);
    expect((await witness.ask('/v1/witness/matches')).body.items).toEqual([]);

    await witness.pause();
    expect((await send()).body).toEqual(body);
    expect((await listed()).map(({ id }) => id)).toEqual([witness.id, body.id]);
    const stored = [await server.db.witness.findMany(), await server.db.idempotencyKey.findMany()];
    expect(JSON.stringify([stored, await listed()])).not.toContain(witness.token);
  });

  test.each([
    ['a wrong token', () => ({ token: 'x'.repeat(40) }), /^token: the witness does not accept it/],
    ['a token with a line break', () => ({ token: 'a\nb' }), /^token: must be/],
    ['an address that is no URL', () => ({ url: 'league.example' }), /^url: must be an http/],
    ['a query in the address', () => ({ url: `${witness.url}?a=1` }), /^url: must hold no/],
    [
      'https for a witness without TLS',
      () => ({ url: witness.url.replace('http', 'https') }),
      /^url: .* does not speak TLS$/,
    ],
    [
      'a route after the address',
      () => ({ url: `${witness.url}/v1/witness` }),
      /no route after it$/,
    ],
    ['a game server', () => ({ url: server.url }), /^url: .* it answered 404/],
    [
      'a witness that is down',
      () => witness.pause().then(() => ({ url: witness.url })),
      /^url: .*ECONNREFUSED/,
    ],
    [
      'a web page',
      () => void (witness.meddle = answering(200, '<html>')),
      /^url: .* publishes no keys/,
    ],
    ['a redirect', () => void (witness.meddle = answering(302)), /^url: .* it answered 302/],
    [
      'an endless answer',
      () => void (witness.meddle = answering(200, ' '.repeat(1e5))),
      /^url: .*size/,
    ],
  ])('refuses %s, and changes nothing', async (_, change, detail) => {
    const before = await listed();
    expect(await app.problem('POST /v1/witnesses', registration(await change()))).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringMatching(detail),
    });
    expect(await listed()).toEqual(before);
  });

  test('reaches a private address only where webhooks may', async () => {
    const guarded = await server.addNode({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'false' });
    const asked = witness.proxy.seen.length;
    const { detail } = await app.at(guarded).problem('POST /v1/witnesses', registration());
    expect(detail).toMatch(/^url: .*127\.0\.0\.1 is not a public address/);
    expect(witness.proxy.seen).toHaveLength(asked);
    await guarded.pause();
  });

  test("takes a witness's new token and address, but not another witness's", async () => {
    const route = `PATCH /v1/witnesses/${witness.id}`;
    const token = randomBytes(20).toString('hex');
    await witness.restart({ ROLLBOOK_WITNESS_TOKEN: token });
    expect((await app.problem(`POST ${NEW_MATCH}`, { witnesses: [witness.id] })).detail).toMatch(
      /answered 401/,
    );

    expect((await app.problem(route, { url: other.url })).detail).toMatch(/^token:/);
    expect((await app.problem(route, { url: other.url, token: other.token })).detail).toMatch(
      /lacks the key of this one/,
    );
    await app.ok(route, { url: witness.url, token, name: 'Renamed' });
    expect(await witnessesOf({ witnesses: [witness.id] })).toEqual([
      { key: witness.key, name: 'Renamed' },
    ]);
  });
});

describe('choosing', () => {
  test("the app's default goes to matches with server dice that name no witnesses", async () => {
    const [ada, bo] = [await app.newPlayer(), await app.newPlayer()];
    const quick = async (player) => (await player.post('/v1/games/greedy/quick-match')).match;
    const plainLobby = await quick(ada);
    expect(await witnessesOf()).toEqual([]);

    expect((await app.ok('PATCH /v1/app', { witnesses: [witness.id] })).witnesses).toEqual([
      witness.id,
    ]);
    expect((await ada.get('/v1/app')).witnesses).toEqual([witness.id]);
    expect(await witnessesOf()).toEqual(named);
    expect(await witnessesOf({ witnesses: [] })).toEqual([]);
    expect(await witnessesOf({ diceSource: 'PHYSICAL' })).toEqual([]);
    const lobby = await quick(bo);
    expect([lobby.witnesses, lobby.id === plainLobby.id]).toEqual([named, false]);
  });

  test('refuses witnesses that cannot serve', async () => {
    const refusal = async (witnesses, more) =>
      (await app.problem(`POST ${NEW_MATCH}`, { witnesses, ...more })).detail;
    const foreign = await newWitness(await server.newApp());
    const twin = await app.post('/v1/witnesses', registration());
    expect(await refusal([foreign.id])).toBe(`there is no witness ${foreign.id}`);
    expect(await refusal([witness.id, witness.id])).toMatch(/must not list a witness twice/);
    expect(await refusal([witness.id, twin.id])).toMatch(/two of them are the same/);
    expect(await refusal([1, 2, 3, 4].map(() => randomUUID()))).toMatch(/3 witnesses at most/);
    expect(await refusal([witness.id], { diceSource: 'PHYSICAL' })).toMatch(
      /physical dice take no/,
    );
    const patch = { name: 'Renamed', witnesses: [witness.id, foreign.id] };
    expect((await app.problem('PATCH /v1/app', patch)).code).toBe('NOT_FOUND');
    expect(await app.get('/v1/app')).toMatchObject({ name: 'Another app', witnesses: [] });

    await witness.pause();
    expect(await refusal([witness.id])).toMatch(/no match was made, as the witness "The league"/);
    expect((await app.get('/v1/matches')).items).toEqual([]);
  });

  test('a rematch keeps the witnesses that its match had, whatever the default', async () => {
    const rematchOf = async ({ match, players }) => {
      await players[0].post(`/v1/matches/${match.id}/resign`);
      return (await players[1].post(`/v1/matches/${match.id}/rematch`)).match;
    };
    const plain = await startMatch(app);
    expect((await rematchOf(await startMatch(app, { witnesses: [witness.id] }))).witnesses).toEqual(
      named,
    );
    await app.ok('PATCH /v1/app', { witnesses: [witness.id] });
    expect((await rematchOf(plain)).witnesses).toEqual([]);
  });

  test('a retired witness takes no new match, and sees its own to the end', async () => {
    await app.ok('PATCH /v1/app', { witnesses: [witness.id] });
    const { match, players } = await startMatch(app);
    await app.ok(`DELETE /v1/witnesses/${witness.id}`);

    expect([await listed(), (await app.get('/v1/app')).witnesses]).toEqual([[], []]);
    expect(await listed('?retired=true')).toMatchObject([
      { id: witness.id, retiredAt: expect.any(String) },
    ]);
    const retired = {
      code: 'WRONG_STATUS',
      detail: expect.stringContaining('"The league" is retired'),
    };
    expect(await app.problem(`POST ${NEW_MATCH}`, { witnesses: [witness.id] })).toMatchObject(
      retired,
    );
    const { entries } = await players[0].post(`${NEW_MATCH}/${match.id}/roll`);
    expect(entries[1].roll.witnesses).toHaveLength(1);
    await players[0].post(`/v1/matches/${match.id}/resign`);
    expect(await players[0].problem(`POST /v1/matches/${match.id}/rematch`)).toMatchObject(retired);
  });

  test("a tournament's tables have its witnesses, or are not seated at all", async () => {
    await app.ok('PATCH /v1/app', { witnesses: [witness.id] });
    const guests = Array.from({ length: 70 }, (_, at) => ({ name: `Entrant ${at}`, guest: true }));
    const event = await Event.create(app, { diceSource: 'SERVER', tableSize: 2 }, guests);
    const path = `/v1/tournaments/${event.id}`;
    expect((await app.get(path)).witnesses).toEqual([witness.id]);

    await witness.pause();
    expect((await app.problem(`POST ${path}/rounds`)).code).toBe('UNAVAILABLE');
    expect((await app.get(`${path}/rounds`)).items).toEqual([]);
    await witness.resume();
    await event.seat();
    const { items } = await app.get('/v1/matches?limit=100');
    expect(items.map(({ witnesses }) => witnesses)).toEqual(Array(35).fill(named));
    expect((await app.ok(`PATCH ${path}`, { witnesses: [] })).witnesses).toEqual([]);
  });

  test('a tournament that starts by itself waits for its witness', async () => {
    const startsAt = new Date(server.clock.now() + 60_000).toISOString();
    const guests = ['Ada', 'Bo'].map((name) => ({ name, guest: true }));
    const settings = { diceSource: 'SERVER', witnesses: [witness.id], startsAt };
    const event = await Event.create(app, settings, guests);
    await witness.pause();
    await server.advance(60_000);
    expect(await event.list('rounds')).toEqual([]);
    await witness.resume();
    await server.advanceUntil(async () =>
      expect((await app.get('/v1/matches')).items).toMatchObject([{ witnesses: named }]),
    );
  });

  test("a queue's matches have its witnesses", async () => {
    const queue = { name: 'Ranked', game: 'snake-eyes', witnesses: [witness.id] };
    const { id } = await app.post('/v1/queues', queue);
    const join = async () => (await (await app.newPlayer()).post(`/v1/queues/${id}/join`)).match;
    await join();
    expect(await join()).toMatchObject({ status: 'PLAYING', witnesses: named });
  });

  test('a tournament has witnesses only with server dice', async () => {
    await app.ok('PATCH /v1/app', { witnesses: [witness.id] });
    const { id } = await Event.create(app, { diceSource: 'PHYSICAL' }, []);
    const route = `PATCH /v1/tournaments/${id}`;
    expect((await app.problem(route, { witnesses: [witness.id] })).detail).toMatch(/physical dice/);
    expect((await app.ok(route, { diceSource: 'SERVER' })).witnesses).toEqual([witness.id]);
    expect((await app.ok(route, { diceSource: 'PHYSICAL' })).witnesses).toEqual([]);
  });
});
