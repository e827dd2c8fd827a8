// One DATABASE_URL for the server and for PostgreSQL's tools, and the documented commands with it.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createDatabase,
  postgresFolder,
  runSql,
  startPostgres,
} from '../../scripts/local-postgres.mjs';
import { playOne, startMatch } from '../support/matches.js';
import { documented, rollbook, useProcesses } from '../support/processes.js';
import { TestServer } from '../support/server.js';

const { atEnd } = useProcesses();
const folder = mkdtempSync(join(tmpdir(), 'rollbook-tls-'));
const [own, another] = [join(folder, 'own.pem'), join(folder, 'another.pem')];
let postgres;

beforeAll(async () => {
  for (const file of [own, another]) {
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=db -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-out', file, '-keyout', `${file}.key`], {
      stdio: 'ignore',
    });
  }
  chmodSync(`${own}.key`, 0o600);
  if (process.getuid() === 0) execFileSync('chown', ['-R', 'postgres', folder]);
  const tls = { ssl: 'on', ssl_cert_file: own, ssl_key_file: `${own}.key` };
  postgres = await startPostgres({ fsync: 'off', ...tls });
});
afterAll(() => {
  postgres.stop();
  rmSync(folder, { recursive: true });
});

const REMEDY = /^rollbook: .*certificate.*sslrootcert=FILE.*ROLLBOOK_LIBPQ_SSL.*\n$/;

test.each([
  ['sslmode=require', {}, REMEDY],
  ['sslmode=require', { ROLLBOOK_LIBPQ_SSL: 'true' }, /^$/],
  ['sslmode=verify-full', { ROLLBOOK_LIBPQ_SSL: 'true' }, REMEDY],
  ['sslmode=require&sslrootcert=OWN', {}, /^$/],
  ['sslmode=verify-ca&sslrootcert=OWN&host=localhost', {}, REMEDY],
  ['sslrootcert=system', { SSL_CERT_FILE: 'OWN' }, /^$/],
  ['sslmode=verify-full&sslrootcert=system', { SSL_CERT_FILE: 'ANOTHER' }, REMEDY],
  ['sslmode=require&sslrootcert=system', {}, /^rollbook: .*needs sslmode=verify-full\n$/],
])('?%s with %j', async (query, settings, said) => {
  const env = JSON.stringify({ DATABASE_URL: `${postgres.url}?${query}`, ...settings });
  const withFiles = env.replace('OWN', own).replace('ANOTHER', another);
  const { exitCode, stderr } = await rollbook(JSON.parse(withFiles), 'migrate');
  expect(stderr).toMatch(said);
  expect(exitCode).toBe(stderr ? 1 : 0);
});

function run(script, env) {
  const PATH = `${postgresFolder()}:${process.env.PATH}`;
  execFileSync('bash', ['-ec', script], { cwd: folder, env: { PATH, ...env }, stdio: 'pipe' });
}

/** Plays a move, has `backUp` run, plays another, and gives the match as the backup has it. */
async function playAround(DATABASE_URL, backUp) {
  const server = new TestServer();
  atEnd(() => server.stop());
  await server.start({ DATABASE_URL });
  const { match, players } = await startMatch(server.admin);
  const { match: backedUp } = await playOne(match, players);
  backUp();
  await playOne(backedUp, players);
  await server.pause();
  return backedUp;
}

async function expectHolds(DATABASE_URL, { seq }) {
  const { stdout } = await rollbook({ DATABASE_URL }, 'audit', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ valid: true, matches: 1, entries: seq + 1 });
}

test('the documented backup and restore work with the URL that the server has', async () => {
  const query = `?sslmode=verify-full&sslrootcert=${own}&options=-csearch_path%3Ddice`;
  const [from, to] = [await createDatabase(postgres.url), await createDatabase(postgres.url)];
  await runSql(from, 'CREATE SCHEMA dice');
  const match = await playAround(from + query, () =>
    run(documented('pg_dump --format'), { DATABASE_URL: from + query }),
  );
  run(documented('pg_restore --no-owner'), { DATABASE_URL: to + query });
  await expectHolds(to + query, match);
});

test("Compose's backup and restore work with nothing but what its container has", async () => {
  const compose = readFileSync('docker-compose.yml', 'utf8');
  const [, user, database] = /DATABASE_URL: postgresql:\/\/(\w+):.*@postgres\/(\w+)/.exec(compose);
  await runSql(postgres.url, `CREATE ROLE ${user} SUPERUSER LOGIN`);
  await runSql(postgres.url, `CREATE DATABASE ${database}`);
  const { port } = new URL(postgres.url);
  const url = `postgresql://${user}@127.0.0.1:${port}/${database}`;
  const inContainer = (text) =>
    run(
      documented(text)
        .replace('docker compose stop rollbook', '')
        .replaceAll('docker compose exec -T postgres', ''),
      { PGHOST: '127.0.0.1', PGPORT: port },
    );

  const match = await playAround(url, () => inContainer('postgres pg_dump'));
  inContainer('postgres pg_restore');
  await expectHolds(url, match);
});
