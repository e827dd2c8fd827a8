// What Standard Webhooks asks of a sender, beyond the signature.
import { randomBytes, randomUUID } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { enqueue } from '../../src/server/webhooks/delivery-queue.js';
import { eventually, startMatch } from '../support/matches.js';
import { useReceivers } from '../support/receiver.js';
import { useServer } from '../support/server.js';

const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();
let app, receiver, webhook, path;

beforeEach(async () => {
  [app, receiver] = [await server.newApp(), await newReceiver()];
  webhook = await app.post('/v1/webhooks', { url: receiver.url, events: ['match.started'] });
  path = `/v1/webhooks/${webhook.id}`;
});

const deliveries = async () => (await app.get(`${path}/deliveries`)).items;
const newestOnce = (fields) =>
  eventually(async () => {
    const [newest] = await deliveries();
    expect(newest).toMatchObject(fields);
    return newest;
  });

/** Causes one event, and says for each secret whether it verifies the request. */
async function verdictsOf(...holders) {
  receiver.requests.length = 0;
  await startMatch(app);
  await eventually(() => expect(receiver.requests).toHaveLength(1));
  const [{ body, headers }] = receiver.requests;
  return holders.map(({ secret }) => {
    try {
      return new Webhook(secret).verify(body, headers).type === 'match.started';
    } catch {
      return false;
    }
  });
}

test('after a rotation, one delivery is signed with both secrets until the overlap ends', async () => {
  const rotate = () => app.send(`POST ${path}/rotate-secret`).set('Idempotency-Key', 'once');
  const { body: rotated } = await rotate();
  expect((await rotate()).body).toEqual(rotated);
  expect(rotated.secret).not.toBe(webhook.secret);
  expect((Date.parse(rotated.oldSecretUntil) - Date.now()) / 3_600_000).toBeCloseTo(24, 1);
  expect(await verdictsOf(webhook, rotated)).toEqual([true, true]);
  expect(await deliveries()).toHaveLength(1);

  await server.db.webhook.updateMany({ data: { oldSecretUntil: new Date(0) } });
  expect(await verdictsOf(webhook, rotated)).toEqual([false, true]);
});

test('a secret that has leaked can be ended at once', async () => {
  const rotated = await app.post(`${path}/rotate-secret`, { overlapSeconds: 0 });
  expect(await verdictsOf(webhook, rotated)).toEqual([false, true]);
});

test('a 410 disables the webhook and ends its backlog, until it is enabled', async () => {
  const waiting = { id: randomUUID(), webhookId: webhook.id, event: 'match.started', body: '{}' };
  await server.db.$transaction(async (tx) => {
    await enqueue(tx, [waiting]);
    await tx.webhookDelivery.update({ where: { id: waiting.id }, data: { dueAt: new Date(4e12) } });
  });
  receiver.answer = (response) => response.writeHead(410).end();
  await startMatch(app);
  await eventually(async () => {
    expect((await app.get('/v1/webhooks')).items[0].disabledAt).not.toBeNull();
  });
  await startMatch(app);
  await server.catchUp();
  expect((await deliveries()).toSorted((a, b) => a.attempts - b.attempts)).toMatchObject([
    { status: 'FAILED', attempts: 0, nextAttemptAt: null },
    { status: 'FAILED', attempts: 1, nextAttemptAt: null, responseStatus: 410 },
  ]);

  receiver.answer = (response) => response.end();
  expect(await app.post(`${path}/enable`)).toMatchObject({ disabledAt: null });
  expect(await verdictsOf(webhook)).toEqual([true]);
});

test('the next attempt waits as long as Retry-After asks', async () => {
  receiver.answer = (response) => response.writeHead(429, { 'retry-after': '3600' }).end();
  await startMatch(app);
  const { lastAttemptAt, nextAttemptAt } = await newestOnce({ responseStatus: 429 });
  const seconds = (Date.parse(nextAttemptAt) - Date.parse(lastAttemptAt)) / 1000;
  expect(seconds).toBeGreaterThanOrEqual(3600);
  expect(seconds).toBeLessThan(4000);
});

test('both secrets outlive a rotation of the master key', async () => {
  const rotated = await app.post(`${path}/rotate-secret`);
  const keys = `${randomBytes(32).toString('hex')},${server.env.ROLLBOOK_MASTER_KEY}`;
  await server.restart({ ROLLBOOK_MASTER_KEY: keys });
  expect(await verdictsOf(webhook, rotated)).toEqual([true, true]);
});
