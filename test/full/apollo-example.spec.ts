// examples/apollo as its README runs it: built, against `rollbook serve --json`, in a browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { ROLLBOOK } from '../../scripts/local-server.mjs';
import { expectAccessible, PHONE, useBrowser } from '../support/browser.js';
import { Client } from '../support/client.js';
import { useConsumer } from '../support/consumer.js';
import { newDataFolder } from '../support/databases.js';
import { eventually } from '../support/matches.js';
import { startProvider } from '../support/oidc-provider.js';
import { useProcesses } from '../support/processes.js';

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const example = manifestIn('examples/apollo');
const { rollbook, ...packages } = { ...example.dependencies, ...example.devDependencies };

const consumer = useConsumer();
const { atEnd } = useProcesses();
const site = { otherOrigins: [] };
const browser = useBrowser(site);

/** Gives the first line that it prints. */
async function start(args, env) {
  const child = spawn(process.execPath, args, { cwd: consumer.folder, env: { PORT: '0', ...env } });
  const exited = once(child, 'close');
  atEnd(() => (child.kill('SIGKILL'), exited));
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const failed = exited.then(() => Promise.reject(new Error(log)));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), failed]);
  return line;
}

async function build() {
  const isSource = (path) => !/node_modules|dist|generated/.test(path);
  cpSync('examples/apollo', consumer.folder, { recursive: true, filter: isSource });
  for (const name of Object.keys(packages)) {
    const link = join(consumer.folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link);
  }
  await consumer.node('codegen.js');
  await consumer.node('node_modules/typescript/bin/tsc');
  await consumer.node('node_modules/vite/bin/vite.js', 'build');
}

test('it names the versions that it is tested with', () => {
  const installed = Object.keys(packages).map((name) => [
    name,
    manifestIn(`node_modules/${name}`).version,
  ]);
  expect(packages).toEqual(Object.fromEntries(installed));
  expect([rollbook, example.scripts.build]).toEqual([
    'file:../..',
    'node codegen.js && tsc && vite build',
  ]);
});

test('an account and a guest meet in the queue, are told of their turns, and play to the end', async () => {
  const settings = {
    ROLLBOOK_DATA_DIR: await newDataFolder(),
    ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true',
    ROLLBOOK_LOG_LEVEL: 'debug',
  };
  atEnd(() => rmSync(settings.ROLLBOOK_DATA_DIR, { recursive: true }));
  const [line] = await Promise.all([start([ROLLBOOK, 'serve', '--json'], settings), build()]);
  const { url, secretKey, publishableKey } = JSON.parse(line);
  const admin = new Client({ url }, secretKey);
  const provider = await startProvider();
  atEnd(provider.destroy);
  await admin.ok('PUT /v1/app/oidc', provider.settings);
  const keys = { ROLLBOOK_SECRET_KEY: secretKey, ROLLBOOK_PUBLISHABLE_KEY: publishableKey };
  [site.url] = /http\S+/.exec(await start(['backend.js'], { ROLLBOOK_URL: url, ...keys }));
  site.otherOrigins.push(url);

  const idToken = await provider.idToken('user-1', { name: 'Ada' });
  const ada = await browser.open(`/#id_token=${idToken}`, { viewport: PHONE });
  const ben = await browser.open('/');
  await ben.getByLabel('Your name').fill('Ben');
  await ben.getByRole('button', { name: 'Play as a guest' }).click();
  await ada.getByRole('button', { name: 'Find an opponent' }).click();
  await ada.getByText('Waiting for an opponent').waitFor();
  await ben.getByRole('button', { name: 'Find an opponent' }).click();

  await ada.getByText('Ben (online)').waitFor();
  await ada.getByText('your turn, move by').waitFor();
  expect(await ben.getByRole('status').textContent()).toBe('');
  await expectAccessible(ada);
  // It banks when it may, and else keeps the most or rolls.
  await eventually(async () => {
    for (const page of [ada, ben]) {
      await page.evaluate(`{
        const worth = ({ textContent }) => /^bank/.test(textContent) ? 1e9 : Number(/for (\\d+)/.exec(textContent)?.[1] ?? 0);
        const moves = [...document.querySelectorAll('section > button:enabled')];
        moves.sort((a, b) => worth(b) - worth(a))[0]?.click();
      }`);
    }
    for (const page of [ada, ben]) expect(await page.getByText(/You (won|lost)/).count()).toBe(1);
  }, 90_000);

  await ben.getByText('your turn, move by').waitFor();
  const [queue] = (await admin.get('/v1/queues')).items;
  await eventually(async () => {
    const { items } = await admin.get(`/v1/queues/${queue.id}/leaderboard`);
    expect(items.map(({ player }) => player.name).sort()).toEqual(['Ada', 'Ben']);
  });
  // Before the servers stop, which the pages would complain of.
  await Promise.all([ada.close(), ben.close()]);
}, 240_000);
