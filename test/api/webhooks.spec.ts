import { spawn } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once, setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { enqueue, prune } from '../../src/server/webhooks/delivery-queue.js';
import { eventually, playOne, playOut, startMatch } from '../support/matches.js';
import { useReceivers } from '../support/receiver.js';
import { useServer } from '../support/server.js';

const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();
let app;

beforeEach(async () => {
  app = await server.newApp();
});
afterEach(() => server.db.webhook.deleteMany());

const answering = (status, headers) => (response) => response.writeHead(status, headers).end();
const silent = () => {};

/** A receiver, and a webhook of `owner` that posts to it. */
async function hook(answer, events = ['match.started'], owner = app) {
  const receiver = await newReceiver(answer);
  const { id, secret } = await owner.post('/v1/webhooks', { url: receiver.url, events });
  const path = `/v1/webhooks/${id}`;
  const log = async (query = '') => (await owner.get(`${path}/deliveries${query}`)).items;
  return Object.assign(receiver, {
    id,
    secret,
    path,
    log,
    /** Waits for that many events, and gives them verified. */
    received: (count) =>
      eventually(() => {
        expect(receiver.requests).toHaveLength(count);
        return receiver.requests.map(({ body, headers }) =>
          new Webhook(secret).verify(body, headers),
        );
      }),
    /** Waits until the newest delivery looks like this. */
    logs: (expected) =>
      eventually(async () => {
        const [newest] = await log();
        expect(newest).toMatchObject(expected);
        return newest;
      }),
  });
}

const rewrite = (id, data) => server.db.webhookDelivery.update({ where: { id }, data });
const longAgo = new Date('2020-01-01');

/** Gives a function that lets the time for an answer run out, for the requests sent until then. */
function holdTimeouts() {
  const [timeout, timeIsUp] = [AbortSignal.timeout, new AbortController()];
  const spy = jest
    .spyOn(AbortSignal, 'timeout')
    .mockImplementation((ms) => (ms >= 10_000 ? timeIsUp.signal : timeout.call(AbortSignal, ms)));
  setMaxListeners(0, timeIsUp.signal);
  return () => {
    spy.mockRestore();
    timeIsUp.abort();
  };
}

describe('managing webhooks', () => {
  test('lists them without their secrets, and deletes them with their deliveries', async () => {
    const receiver = await hook(answering(500));
    expect((await app.get('/v1/webhooks')).items).toEqual([
      {
        id: receiver.id,
        url: receiver.url,
        events: ['match.started'],
        createdAt: expect.any(String),
        disabledAt: null,
        oldSecretUntil: null,
      },
    ]);
    await startMatch(app);
    await receiver.received(1);
    await app.ok(`DELETE ${receiver.path}`);
    expect((await app.get('/v1/webhooks')).items).toEqual([]);
    expect(await server.db.webhookDelivery.count()).toBe(0);
  });

  test('works over GraphQL, and a retry gets the same secret, which is stored nowhere', async () => {
    const input = {
      url: (await newReceiver()).url,
      events: ['dispute.ruled'],
      idempotencyKey: 'k',
    };
    const create = () =>
      app.graphql(
        'mutation ($input: WebhookCreateInput!) { webhookCreate(input: $input) { id events secret } }',
        { input },
      );
    const { webhookCreate: made } = await create();
    expect(made).toMatchObject({ events: input.events, secret: expect.stringMatching(/^whsec_/) });
    expect(await create()).toEqual({ webhookCreate: made });
    const stored = [await server.db.webhook.findMany(), await server.db.idempotencyKey.findMany()];
    expect(JSON.stringify(stored)).not.toContain(made.secret.slice(6, 30));
  });

  test.each([
    [{ url: 'ftp://hooks.test/' }, 'url'],
    [{ url: 'hooks.test' }, 'url'],
    [{ url: 'https://ada:pw@hooks.test/' }, 'password'],
    [{ events: [] }, 'events'],
    [{ events: ['match.paused'] }, 'events'],
  ])('refuses %j', async (fault, cause) => {
    const input = { url: 'https://hooks.test/', events: ['match.started'], ...fault };
    expect(await app.problem('POST /v1/webhooks', input)).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringContaining(cause),
    });
  });

  test('allows an app twenty', async () => {
    const input = { url: (await newReceiver()).url, events: ['match.started'] };
    for (let made = 0; made < 20; made++) await app.post('/v1/webhooks', input);
    expect((await app.problem('POST /v1/webhooks', input)).detail).toContain('20 webhooks');
  });

  test("is for the app's own secret key", async () => {
    const receiver = await hook();
    await startMatch(app);
    const { id } = await receiver.logs({ status: 'DELIVERED' });
    const [stranger, organiser] = [await server.newApp(), await app.newKey('ORGANISER')];
    for (const route of [
      `GET ${receiver.path}/deliveries`,
      `POST ${receiver.path}/deliveries/${id}/redeliver`,
      `DELETE ${receiver.path}`,
    ]) {
      expect((await stranger.problem(route)).code).toBe('NOT_FOUND');
      expect((await organiser.problem(route)).code).toBe('FORBIDDEN');
    }
    const unknown = `POST ${receiver.path}/deliveries/${randomUUID()}/redeliver`;
    expect((await app.problem(unknown)).code).toBe('NOT_FOUND');
  });
});

describe('events', () => {
  test('tell of a match, signed, to the webhooks of its app that asked', async () => {
    const [starts, ends] = [await hook(), await hook(undefined, ['match.finished'])];
    const strangers = await hook(undefined, ['match.started'], await server.newApp());
    const { match, players } = await startMatch(app, { game: 'ship-captain-crew' });
    const { seats } = await playOut(match, players);

    const about = { matchId: match.id, game: match.game, tournamentId: null };
    const timestamp = expect.stringMatching(/^\d{4}-.*Z$/);
    const seated = seats.map(({ seat, player }) => ({ seat, playerId: player.id }));
    expect(await starts.received(1)).toEqual([
      { type: 'match.started', timestamp, data: { ...about, seats: seated } },
    ]);
    const results = seats.map(({ score, place }, at) => ({ ...seated[at], score, place }));
    const [payload] = await ends.received(1);
    expect(payload).toEqual({
      type: 'match.finished',
      timestamp,
      data: { ...about, status: 'FINISHED', seats: results },
    });
    const [{ headers, url }] = ends.requests;
    expect(url).toBe('/hook?from=rollbook');
    await ends.logs({ id: headers['webhook-id'], payload, status: 'DELIVERED', attempts: 1 });
    expect(await strangers.log()).toEqual([]);
  });

  test('tell of a match that was voided in play, but not of a lobby', async () => {
    const receiver = await hook(undefined, ['match.finished']);
    const { match: lobby } = await app.post('/v1/games/greedy/matches');
    await app.post(`/v1/matches/${lobby.id}/void`);
    const { match } = await startMatch(app);
    await app.post(`/v1/matches/${match.id}/void`);
    await receiver.logs({ payload: { data: { matchId: match.id, status: 'VOID' } } });
    expect(await receiver.log()).toHaveLength(1);
  });

  test('tell of a dispute and its ruling', async () => {
    const receiver = await hook(undefined, ['dispute.opened', 'dispute.ruled']);
    const { match, players } = await startMatch(app);
    const [{ seq }] = (await playOne(match, players)).entries;
    const { id } = await players[0].post(`/v1/matches/${match.id}/disputes`, {
      seq,
      reason: 'Odd',
    });
    await receiver.received(1);
    const ruling = { verdict: 'REJECTED', remedy: 'NONE' };
    await app.post(`/v1/disputes/${id}/ruling`, { ...ruling, reason: 'Fair' });
    const about = { disputeId: id, matchId: match.id };
    expect((await receiver.received(2)).map(({ type, data }) => [type, data])).toEqual([
      ['dispute.opened', { ...about, seq, roll: 1 }],
      ['dispute.ruled', { ...about, ...ruling }],
    ]);
  });

  test("tell of a tournament's round and its end", async () => {
    const receiver = await hook(undefined, ['tournament.round_seated', 'tournament.finished']);
    const settings = { name: 'Cup', game: 'greedy', format: 'KNOCKOUT', diceSource: 'PHYSICAL' };
    const { id } = await app.post('/v1/tournaments', settings);
    const post = (route, body) => app.post(`/v1/tournaments/${id}/${route}`, body);
    for (const name of ['Ada', 'Bo']) await post('entrants', { name });
    await post('rounds');
    await receiver.received(1);
    await post('import', 'table,player,score\n1,Ada,5\n1,Bo,3');
    expect((await receiver.received(2)).map(({ type, data }) => [type, data])).toEqual([
      ['tournament.round_seated', { tournamentId: id, round: 1 }],
      ['tournament.finished', { tournamentId: id }],
    ]);
  });

  test('are accepted by the receiver in the docs', async () => {
    const [, code] = /```js\n(.*?)```/s.exec(readFileSync('docs/webhooks.md', 'utf8'));
    // It takes over the port of a receiver that was started only to find a free one.
    const { url, secret, logs, close } = await hook();
    await close();
    const env = { PORT: new URL(url).port, WEBHOOK_SECRET: secret };
    const child = spawn(process.execPath, ['--input-type=module', '-e', code], { env });
    try {
      const printed = once(child.stdout.setEncoding('utf8'), 'data');
      await eventually(async () => expect((await fetch(url)).status).toBe(400));
      const { match } = await startMatch(app);
      await logs({ status: 'DELIVERED', responseStatus: 204 });
      expect(await printed).toEqual([`match.started ${match.id}\n`]);
    } finally {
      child.kill();
    }
  });
});

describe('delivery', () => {
  test('is retried under the same id, given up after the last step, and can be redone', async () => {
    const receiver = await hook(answering(503));
    await startMatch(app);
    const { id, lastAttemptAt, nextAttemptAt } = await receiver.logs({
      status: 'PENDING',
      responseStatus: 503,
    });
    expect(Date.parse(nextAttemptAt) - Date.parse(lastAttemptAt)).toBeGreaterThanOrEqual(5000);

    await rewrite(id, { failures: 10, dueAt: longAgo });
    await receiver.logs({
      status: 'FAILED',
      nextAttemptAt: null,
      error: 'the receiver answered 503',
    });
    expect(await receiver.log('?status=PENDING')).toEqual([]);

    receiver.answer = answering(204);
    await app.post(`${receiver.path}/deliveries/${id}/redeliver`);
    const { attempts } = await receiver.logs({ status: 'DELIVERED', error: null });
    await receiver.received(attempts);
    expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id']))).toEqual(
      new Set([id]),
    );
  });

  test('follows no redirect', async () => {
    const elsewhere = await newReceiver();
    const receiver = await hook(answering(307, { location: elsewhere.url }));
    await startMatch(app);
    await receiver.logs({ responseStatus: 307, error: expect.stringContaining('not followed') });
    expect(elsewhere.connections).toBe(0);
  });

  test('survives a receiver that hangs up, and one that never stops talking', async () => {
    const rude = await hook((response) => response.destroy());
    const endless = await hook((response) => response.write(Buffer.alloc(1_000_000)));
    await startMatch(app);
    await rude.logs({ status: 'PENDING', responseStatus: null, error: expect.any(String) });
    await endless.logs({ status: 'DELIVERED' });
  });

  test("does not wait for a silent receiver's backlog, and is made once among nodes", async () => {
    await server.addNode();
    const timeOut = holdTimeouts();
    const [dead, alive] = [await hook(silent), await hook()];
    const owed = { webhookId: dead.id, event: 'match.started', body: '{}' };
    await enqueue(
      server.db,
      Array.from({ length: 1000 }, () => ({ ...owed, id: randomUUID() })),
    );
    const players = [await app.newPlayer(), await app.newPlayer()];
    const matches = await Promise.all(
      Array.from({ length: 40 }, () => startMatch(app, { players })),
    );

    const told = (await alive.received(40)).map(({ data }) => data.matchId);
    await eventually(async () => expect(await alive.log('?status=PENDING')).toEqual([]));
    timeOut();
    expect(told.sort()).toEqual(matches.map(({ match }) => match.id).sort());
    expect(dead.requests.length).toBeLessThan(500);
    const timedOut = { webhookId: dead.id, error: 'no answer within 15 seconds' };
    await eventually(() => server.db.webhookDelivery.findFirstOrThrow({ where: timedOut }));
    expect((await alive.log()).map(({ attempts }) => attempts)).toEqual(Array(40).fill(1));
  });

  test('that a shutdown broke off is made after the start, under a rotated key too', async () => {
    const receiver = await hook(silent);
    await startMatch(app);
    await receiver.received(1);
    const [oldKey, newKey] = [server.env.ROLLBOOK_MASTER_KEY, randomBytes(32).toString('hex')];
    await server.db.match.updateMany({ data: { masterKeyId: null } });

    await server.restart({ ROLLBOOK_MASTER_KEY: `${newKey},${oldKey}` });
    await receiver.received(2);
    receiver.answer = answering(200);
    await server.restart({ ROLLBOOK_MASTER_KEY: newKey });
    await receiver.received(3);
    await receiver.logs({ status: 'DELIVERED' });
  });

  test('is pruned after a week, unless it is owed to a receiver that was never given up on', async () => {
    const [done, owed, recent] = [await hook(), await hook(answering(500)), await hook()];
    await startMatch(app);
    await recent.logs({ status: 'DELIVERED' });
    await rewrite((await done.logs({ status: 'DELIVERED' })).id, { queuedAt: longAgo });
    await rewrite((await owed.logs({ responseStatus: 500 })).id, { queuedAt: longAgo });
    await prune(server.db);
    const logs = await Promise.all([done, owed, recent].map(({ log }) => log()));
    expect(logs.map(({ length }) => length)).toEqual([0, 1, 1]);

    await startMatch(app);
    await eventually(async () => expect(await owed.log()).toHaveLength(2));
    const { id } = await owed.logs({ responseStatus: 500 });
    await rewrite(id, { dueAt: longAgo, queuedAt: new Date(Date.now() - 3 * 86_400_000) });
    await owed.logs({ status: 'FAILED' });
    await prune(server.db);
    expect(await owed.log()).toMatchObject([{ id }]);
  });

  test('to an address that is not public opens no connection, unless that is allowed', async () => {
    await server.restart({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: '' });
    const receiver = await hook();
    await startMatch(app);
    const { id } = await receiver.logs({ error: '127.0.0.1 is not a public address' });
    expect(receiver.connections).toBe(0);

    await server.restart({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' });
    await app.post(`${receiver.path}/deliveries/${id}/redeliver`);
    await receiver.logs({ status: 'DELIVERED' });
  });
});
