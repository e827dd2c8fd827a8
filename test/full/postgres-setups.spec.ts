// PostgreSQL as providers and administrators set it up.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, freePort, runSql } from '../../scripts/local-postgres.mjs';
import { eventually, playOut, startMatch } from '../support/matches.js';
import { documented, rollbook, useProcesses } from '../support/processes.js';
import { RELEASES } from '../support/releases.js';
import { TestServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const { atEnd, newFolder } = useProcesses();
let url;

beforeEach(async () => {
  url = await createDatabase(process.env.TEST_DATABASE_URL);
});

async function start(DATABASE_URL) {
  const server = new TestServer();
  atEnd(() => server.stop());
  return server.start({ DATABASE_URL });
}

async function expectServes(databaseUrl) {
  const { admin, db } = await start(databaseUrl);
  const { match, players } = await startMatch(admin, { options: { target: 500 } });
  await playOut(match, players);
  // An event stays until every subscriber has done its work.
  await eventually(async () => expect(await db.outboxEvent.count()).toBe(0));
  const event = await Event.create(admin, {}, 'AB');
  await event.playRound({ A: 2, B: 1 });
  expect((await admin.get('/v1/matches?status=FINISHED')).items).toHaveLength(1);
}

const schemasWithLogs = async () =>
  (await runSql(url, `SELECT schemaname FROM pg_tables WHERE tablename = 'Entry' ORDER BY 1`)).map(
    ({ schemaname }) => schemaname,
  );

const voidUnfinished = (DATABASE_URL) =>
  rollbook({ DATABASE_URL, ROLLBOOK_MASTER_KEY: 'ab'.repeat(32) }, 'void-unfinished', '--yes');

test('a database into which nothing was restored is not reported to be in order', async () => {
  const stderr = expect.stringContaining("has none of Rollbook's tables");
  expect(await voidUnfinished(url)).toMatchObject({ exitCode: 1, stderr });
  expect(await rollbook({ DATABASE_URL: url }, 'audit')).toMatchObject({ exitCode: 2, stderr });
  expect(await schemasWithLogs()).toEqual([]);
});

describe('a schema other than public', () => {
  test("is made and used when Prisma's parameter names it, beside another Rollbook", async () => {
    await start(url);
    await expectServes(`${url}?schema=Dice%20Night`);
    expect(await schemasWithLogs()).toEqual(['Dice Night', 'public']);
    expect(await runSql(url, 'SELECT FROM public."Entry"')).toEqual([]);
  });

  test('is used when it is first on the search path', async () => {
    const onPath = `${url}?options=-csearch_path%3Ddice`;
    await expect(start(onPath)).rejects.toThrow('the search path holds no schema');
    await runSql(url, 'CREATE SCHEMA dice');
    await expectServes(onPath);
    expect(await schemasWithLogs()).toEqual(['dice']);
  });

  test('is not passed over for an empty public when the URL has lost the parameter', async () => {
    await start(`${url}?schema=dice`);
    await expect(start(url)).rejects.toThrow('in the schema dice, not public');
    expect(await voidUnfinished(`${url}?schema=dcie`)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('not dcie; give DATABASE_URL schema=dice'),
    });
    expect(await schemasWithLogs()).toEqual(['dice']);
    await start(`${url}?schema=public`);
    expect(await schemasWithLogs()).toEqual(['dice', 'public']);
  });

  test('does not hide what the first release stored while it ignored the parameter', async () => {
    await runSql(url, RELEASES[0].text('dump.sql'));
    await expect(start(`${url}?schema=dice`)).rejects.toThrow('its data is in public');
    expect(await schemasWithLogs()).toEqual(['public']);
  });
});

test('a role that cannot create serves a database that its owner has migrated', async () => {
  const role = `server_${new URL(url).pathname.slice(-8)}`;
  await runSql(url, `CREATE ROLE ${role} LOGIN`);
  const asRole = `${url.replace('postgres@', `${role}@`)}?schema=dice`;
  await expect(start(asRole)).rejects.toThrow('run rollbook migrate as its owner');

  expect(await rollbook({ DATABASE_URL: `${url}?schema=dice` }, 'migrate')).toMatchObject({
    exitCode: 0,
  });
  const grants = documented('GRANT').replaceAll('rollbook_server', role).trim().split('\n');
  await runSql(url, grants.slice(0, -1).join(''));
  await expect(start(asRole)).rejects.toThrow('grant it the tables and sequences');
  await runSql(url, grants.at(-1));
  await expectServes(asRole);
});

test('a read-only database is not ready, and no node starts on it', async () => {
  const server = await start(url);
  const name = new URL(url).pathname.slice(1);
  await runSql(
    process.env.TEST_DATABASE_URL,
    `ALTER DATABASE ${name} SET default_transaction_read_only = on;`,
  );
  await runSql(
    process.env.TEST_DATABASE_URL,
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}'`,
  );
  await eventually(async () => {
    expect((await server.nobody.problem('GET /readyz')).detail).toBe('the database is read-only');
  });
  await expect(start(url)).rejects.toThrow('the database is read-only');
});

describe('PgBouncer', () => {
  async function pooled(...settings) {
    const [folder, through] = [newFolder(), new URL(url)];
    const target = `host=127.0.0.1 port=${through.port} user=postgres`;
    through.port = await freePort();
    const lines = ['[databases]', `* = ${target}`, '[pgbouncer]', 'listen_addr = 127.0.0.1'];
    lines.push(
      `listen_port = ${through.port}`,
      'unix_socket_dir =',
      'auth_type = any',
      ...settings,
    );
    chmodSync(folder, 0o755);
    writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
    // It refuses to run as root, and Debian puts it where only root looks.
    const user = process.getuid() === 0 ? ['--user=postgres'] : [];
    const pooler = spawn('pgbouncer', [...user, join(folder, 'pgbouncer.ini')], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
      stdio: 'ignore',
    });
    await once(pooler, 'spawn');
    atEnd(() => pooler.kill('SIGKILL'));
    // Several at once, so that it has several connections to choose from.
    const use = () => runSql(through.href, 'SELECT pg_sleep(0.1)');
    await eventually(() => Promise.all([use(), use()]));
    return through.href;
  }

  test.each([
    [['pool_mode = transaction']],
    [['pool_mode = transaction', 'server_round_robin = 1']],
    [['pool_mode = statement', 'default_pool_size = 1']],
  ])('with %j is refused before anything is made', async (settings) => {
    await expect(start(await pooled(...settings))).rejects.toThrow('use session mode');
    expect(await schemasWithLogs()).toEqual([]);
  });

  test('serves in session mode', async () => {
    await expectServes(await pooled('pool_mode = session'));
  });
});
