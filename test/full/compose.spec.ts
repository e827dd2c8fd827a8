// The files for Docker, as far as they can be run without it. Needs `caddy`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { freePort } from '../../scripts/local-postgres.mjs';
import { settingsShape } from '../../src/server/platform/settings.js';
import { eventually } from '../support/matches.js';
import { useProcesses } from '../support/processes.js';
import { useServer } from '../support/server.js';

const [caddyfile, compose, dockerfile, ci] = [
  'Caddyfile',
  'docker-compose.yml',
  'Dockerfile',
  '.ci/run',
].map((file) => readFileSync(file, 'utf8'));
const RATE = 3;
const TLS_PROXY = '127.0.0.2';
const server = useServer({
  ROLLBOOK_RATE_LIMIT: String(RATE),
  ROLLBOOK_TRUST_PROXY: /ROLLBOOK_TRUST_PROXY:-(\d)/.exec(compose)[1],
});
const { atEnd, newFolder } = useProcesses();

function ask(url, options) {
  return new Promise((resolve, reject) => {
    get(url, { agent: false, ...options }, (answer) => resolve(answer.resume())).on(
      'error',
      reject,
    );
  });
}

async function startCaddy(TRUSTED_PROXIES) {
  const [folder, port] = [newFolder(), await freePort()];
  const onLoopback = caddyfile
    .replace(':80 {', `{\n admin off\n}\n:${port} {\n bind 127.0.0.1`)
    .replace('name rollbook', 'name 127.0.0.1')
    .replace('port 3000', `port ${new URL(server.url).port}`);
  writeFileSync(join(folder, 'Caddyfile'), onLoopback);
  const env = { PATH: process.env.PATH, HOME: folder, TRUSTED_PROXIES };
  const caddy = spawn('caddy', ['run'], { cwd: folder, env, stdio: 'ignore' });
  await once(caddy, 'spawn');
  atEnd(() => caddy.kill('SIGKILL'));
  const url = `http://127.0.0.1:${port}`;
  await eventually(async () => expect((await ask(`${url}/healthz`)).statusCode).toBe(200));
  return url;
}

/** How many of one more request than the rate get through, each claiming to be for `visitorOf(n)`. */
async function admitted(url, localAddress, visitorOf) {
  let count = 0;
  for (let n = 0; n <= RATE; n++) {
    const headers = { 'x-forwarded-for': visitorOf(n) };
    if ((await ask(`${url}/v1/games`, { localAddress, headers })).statusCode === 200) count++;
  }
  return count;
}

test('behind a trusted proxy each visitor has their own rate, and cannot claim another', async () => {
  const url = await startCaddy(TLS_PROXY);
  expect(await admitted(url, TLS_PROXY, (n) => `192.0.2.${n}`)).toBe(RATE + 1);
  expect(await admitted(url, TLS_PROXY, (n) => `192.0.2.${n}, 198.51.100.1`)).toBe(RATE);
  expect(await admitted(url, '127.0.0.3', (n) => `203.0.113.${n}`)).toBe(RATE);
});

test('by default no proxy is trusted', async () => {
  expect(await admitted(await startCaddy(''), '127.0.0.4', (n) => `203.0.113.${n}`)).toBe(RATE);
});

test('Caddy lets go of an idle connection before a node does', async () => {
  const config = execFileSync('caddy', ['adapt'], { encoding: 'utf8', stdio: 'pipe' });
  const proxySeconds = /"keep_alive":\{"idle_timeout":(\d+)/.exec(config)[1] / 1e9;
  const { headers } = await ask(`${server.url}/healthz`, { headers: { connection: 'keep-alive' } });
  expect(Number(/timeout=(\d+)/.exec(headers['keep-alive'])[1])).toBeGreaterThan(proxySeconds);
});

test('every setting reaches the nodes, but for those of the container itself', () => {
  const ofContainer = ['PORT', 'HOST', 'ROLLBOOK_DATA_DIR', 'ROLLBOOK_LIBPQ_SSL'];
  const service = /^ {2}rollbook:$.*?\n\n/ms.exec(compose)[0];
  const missing = Object.keys(settingsShape.in.shape).filter(
    (name) => !service.includes(` ${name}: `),
  );
  expect(missing.sort()).toEqual(ofContainer.sort());
});

test('the images are of versions that .ci/run tries', () => {
  const packages = { node: 'nodejs', postgres: 'postgresql', caddy: 'caddy' };
  const images = [...(dockerfile + compose).matchAll(/(?:FROM|image:) (\w+):([\d.]+)/g)];
  expect(images).toHaveLength(4);
  for (const [, name, version] of images) expect(ci).toContain(`${packages[name]}=${version}\n`);
});
