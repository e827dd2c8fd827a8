// The little that needs the secret key: it defines the queue, and passes on turn notices.
import { EventEmitter, once } from 'node:events';
import { fileURLToPath } from 'node:url';
import files from '@fastify/static';
import fastify from 'fastify';
import { Webhook } from 'standardwebhooks';

const { ROLLBOOK_URL: url = 'http://127.0.0.1:3000', PORT = '4000' } = process.env;
const { ROLLBOOK_SECRET_KEY: secretKey, ROLLBOOK_PUBLISHABLE_KEY: publishableKey } = process.env;
if (!secretKey || !publishableKey) {
  throw new Error('Set ROLLBOOK_SECRET_KEY and ROLLBOOK_PUBLISHABLE_KEY');
}

const QUEUE = { name: 'Quick 10,000', game: 'greedy', options: { target: 1000 }, guests: true };
const LONGEST_WAIT_MS = 25_000;

async function rollbook(route, body, authorization = `Bearer ${secretKey}`) {
  const [method, path] = route.split(' ');
  const request = { method, headers: { authorization }, body: JSON.stringify(body) };
  const response = await fetch(url + path, request);
  const answer = await response.json();
  if (response.ok) return answer;
  throw Object.assign(new Error(answer.detail), { statusCode: response.status });
}

const { items: queues } = await rollbook('GET /v1/queues');
const queue =
  queues.find(({ name }) => name === QUEUE.name) ?? (await rollbook('POST /v1/queues', QUEUE));

/** For each player, the newest notice that they have not been given. */
const unread = new Map();
const arrivals = new EventEmitter();
const app = fastify();
app.register(files, { root: fileURLToPath(new URL('dist', import.meta.url)) });
app.get('/config.json', () => ({ url, publishableKey, queueId: queue.id }));

// The signature covers the raw body.
app.removeContentTypeParser('application/json');
app.addContentTypeParser('application/json', { parseAs: 'string' }, async (_, body) => body);
app.post('/webhook', async ({ body, headers }, reply) => {
  let event;
  try {
    event = new Webhook(secret).verify(body, headers);
  } catch {
    return reply.code(400).send();
  }
  unread.set(event.data.playerId, event.data);
  arrivals.emit(event.data.playerId);
  return reply.code(204).send();
});

// Stands in for a push service.
app.get('/notice', async ({ headers }, reply) => {
  const { id } = await rollbook('GET /v1/me', undefined, headers.authorization ?? '');
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  if (!unread.has(id)) await once(arrivals, id, { signal }).catch(() => {});
  const notice = unread.get(id);
  // The page may have been reloaded while it waited.
  if (!reply.raw.destroyed) unread.delete(id);
  return notice ?? reply.code(204).send();
});

const address = await app.listen({ port: Number(PORT), host: '127.0.0.1' });

// A secret is shown only once, so the webhook of an earlier start is replaced.
const hook = { url: `${address}/webhook`, events: ['match.turn'] };
for (const earlier of (await rollbook('GET /v1/webhooks')).items) {
  if (earlier.url === hook.url) await rollbook(`DELETE /v1/webhooks/${earlier.id}`);
}
const { secret } = await rollbook('POST /v1/webhooks', hook);
console.log(`Open ${address} in two tabs`);
