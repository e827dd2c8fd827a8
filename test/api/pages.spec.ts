import { useServer } from '../support/server.js';

const server = useServer();
const get = (path) => fetch(server.url + path);
const pagesKey = async () => (await (await get('/pages.json')).json()).publishableKey;

test.each([
  '/',
  '/verify',
  '/fairness',
  '/referee',
  '/organise',
  '/event',
  '/projector?tournament=1',
])('%s is served under a strict policy, and checked for changes on every visit', async (path) => {
  const { status, headers } = await get(path);
  expect(status).toBe(200);
  expect(headers.get('content-type')).toMatch(/^text\/html/);
  expect(headers.get('cache-control')).toBe('no-cache');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|data:|\*/);
});

test('an asset is cached for good, and a missing one is a problem like any other', async () => {
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await get('/')).text());
  expect((await get(script)).headers.get('cache-control')).toMatch(/max-age=\d{8}, immutable/);
  for (const path of ['/assets/missing.js', '/assets/', '/no-such-page'])
    expect(await (await get(path)).json()).toMatchObject({ code: 'NOT_FOUND' });
});

test('only the embedded database gives the pages a key by default', async () => {
  const { publishableKey } = server.running.firstApp;
  expect(await pagesKey()).toBe(server.env.DATABASE_URL ? null : publishableKey);
});

test('a secret key is refused as the key for the pages, without being repeated', async () => {
  const secret = server.env.ROLLBOOK_APP_KEY;
  const failure = await server.addNode({ ROLLBOOK_PAGES_KEY: secret }).catch((error) => error);
  expect(failure.message).toMatch(/^ROLLBOOK_PAGES_KEY: must be a publishable key/);
  expect(failure.message).not.toContain(secret);
});

test('the key that is set is served until it is revoked', async () => {
  const { key } = await server.admin.post('/v1/keys', { role: 'PUBLISHABLE' });
  await server.restart({ ROLLBOOK_PAGES_KEY: key.publishableKey });
  expect(await pagesKey()).toBe(key.publishableKey);
  await server.admin.ok(`DELETE /v1/keys/${key.id}`);
  expect(await pagesKey()).toBeNull();
});
