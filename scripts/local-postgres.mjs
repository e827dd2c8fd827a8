// A throwaway PostgreSQL server on loopback, for `npm run test:full` and the benchmarks.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Where PostgreSQL's programs are: in `POSTGRES_BIN`, Debian's newest, or on the PATH. */
export function postgresFolder() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  const folders = [
    ...(process.env.POSTGRES_BIN ? [process.env.POSTGRES_BIN] : []),
    ...versions.map((each) => join(debian, each, 'bin')),
    ...process.env.PATH.split(delimiter),
  ];
  const folder = folders.find((each) => existsSync(join(each, 'initdb')));
  if (!folder) {
    throw new Error(
      'PostgreSQL 15 or later is needed: install it (apt-get install postgresql), or put initdb on PATH.',
    );
  }
  return folder;
}

/** Runs one of PostgreSQL's programs. They refuse root, so root runs them as `postgres`. */
export function runPostgresTool(name, args, options) {
  const command = [join(postgresFolder(), name), ...args];
  if (process.getuid?.() === 0) command.unshift('runuser', '-u', 'postgres', '--');
  return execFileSync(command[0], command.slice(1), {
    cwd: tmpdir(),
    maxBuffer: 2 ** 30,
    ...options,
  });
}

/**
 * `settings` are PostgreSQL's own, such as `{ fsync: 'off' }`. With `standbyOf`, it is a read-only
 * copy of that server as it is now, which receives nothing more.
 */
export async function startPostgres(settings = {}, { standbyOf } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rollbook-postgres-'));
  chmodSync(folder, 0o777);
  const data = join(folder, 'data');
  const port = await freePort();
  const all = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: folder,
    max_connections: 300,
    ...settings,
  };
  const flags = Object.entries(all)
    .map(([name, value]) => `-c ${name}=${value}`)
    .join(' ');
  const control = (...args) =>
    runPostgresTool('pg_ctl', ['-D', data, '-w', ...args], { stdio: 'ignore' });
  const start = () => control('-l', join(folder, 'log'), '-o', flags, 'start');
  /** As a power cut would: the next start recovers from the write-ahead log. */
  const crash = () => control('-m', 'immediate', 'stop');

  if (standbyOf) {
    runPostgresTool('pg_basebackup', ['-D', data, '-d', standbyOf, '-c', 'fast', '--no-sync']);
    writeFileSync(join(data, 'standby.signal'), '');
  } else {
    const layout = ['-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale'];
    runPostgresTool('initdb', ['-D', data, ...layout, '--no-sync']);
  }
  start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    promote: () => control('promote'),
    stop() {
      if (existsSync(join(data, 'postmaster.pid'))) crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function runSql(url, sql, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** Gives the URL of a new, empty database on that server. */
export async function createDatabase(serverUrl) {
  const url = new URL(serverUrl);
  const name = `rollbook_${randomUUID().replaceAll('-', '')}`;
  await runSql(serverUrl, `CREATE DATABASE ${name}`);
  url.pathname = name;
  return url.href;
}
