// A real Chromium, for the tests in test/full.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { useServer } from './server.js';

const require = createRequire(import.meta.url);

export const LAPTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };

/** A name that only the tests' Chromium knows. Unlike an address on loopback, it is no secure context. */
export const HALL_HOST = 'scores.hall.test';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--host-resolver-rules=MAP ${HALL_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

export function findProgram(...names) {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  if (found) return found;
  throw new Error(
    `These tests need \`${names[0]}\` on PATH. On Debian: apt-get install ${names[0]}`,
  );
}

/** A server whose play page has a key, on either database. */
export function usePagesServer(overrides, extensions) {
  const server = useServer(overrides, extensions);
  beforeAll(() => server.restart({ ROLLBOOK_PAGES_KEY: server.running.firstApp.publishableKey }));
  return server;
}

/**
 * One Chromium for a file's tests. A test fails if any of its pages logs an error, breaks the
 * content security policy or asks anything of a host that is not the server or among its `otherOrigins`.
 */
export function useBrowser(server) {
  let chromium;
  let contexts = [];
  let complaints = [];
  let tolerated = [];

  beforeAll(async () => {
    // The shell is the same engine without a browser's own windows, which take much of the time.
    const executablePath = findProgram('chromium-headless-shell', 'chromium', 'chromium-browser');
    const options = { executablePath, args: QUIET };
    chromium = await require('playwright-core').chromium.launch(options);
  });
  afterEach(async () => {
    const unexpected = complaints.filter((text) => !tolerated.some((sign) => sign.test(text)));
    await Promise.all(contexts.map((context) => context.close()));
    [contexts, complaints, tolerated] = [[], [], []];
    expect(unexpected).toEqual([]);
  });
  afterAll(() => chromium?.close());

  return {
    /** A page in a browser profile of its own. `options` are those of a Playwright context. */
    async open(path, options) {
      const context = await chromium.newContext({
        baseURL: server.url,
        viewport: LAPTOP,
        locale: 'en-GB',
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(30_000);
      const origins = [options?.baseURL ?? server.url, ...(server.otherOrigins ?? [])];
      await watch(context, origins, (text) => complaints.push(text));
      const page = await context.newPage();
      await page.goto(path);
      return page;
    },

    /** For this test. Chromium logs every refused request as an error: `/status of 401/`. */
    tolerate(pattern) {
      tolerated.push(pattern);
    },
  };
}

async function watch(context, origins, complain) {
  context.on('console', (message) => {
    if (message.type() === 'error') complain(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (failure) => complain(`uncaught: ${failure.error().stack}`));
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && !origins.includes(url.origin))
      complain(`request to another host: ${url}`);
  });
  // A violation that a script catches, such as a refused `eval`, is not logged by itself.
  await context.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
    console.error('policy violation:', event.violatedDirective, event.blockedURI))`);
}

/** Fails on whatever axe-core rates serious or critical, and on a page wider than its screen. */
export async function expectAccessible(page) {
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate('axe.run({ preload: false })');
  const serious = violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect([...serious]).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
