import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase, runSql } from '../../scripts/local-postgres.mjs';
import { unpackFolder } from '../../scripts/release/databases.mjs';
import { Prisma } from '../../src/server/generated/prisma/client.js';
import { openDatabase } from '../../src/server/platform/database/open.js';
import { playOne } from '../support/matches.js';
import { documented, inShell, rollbook, useProcesses } from '../support/processes.js';
import { RELEASES } from '../support/releases.js';
import { TestServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';

const { atEnd } = useProcesses();
// A release's folder has rows in every table.
const [release] = RELEASES;
let env;

beforeEach(async () => {
  const folder = unpackFolder(readFileSync(release.path('embedded.tar.br')));
  atEnd(() => rmSync(folder, { recursive: true }));
  const url = await createDatabase(process.env.TEST_DATABASE_URL);
  env = { ROLLBOOK_DATA_DIR: folder, DATABASE_URL: `${url}?schema=dice` };
});

async function withDatabase(settings, use, options) {
  const { db, close } = await openDatabase(settings, options);
  return use(db).finally(close);
}

async function everyRow(db) {
  const rows = {};
  for (const table of Object.values(Prisma.ModelName)) {
    const found = await db.plainQuery(`SELECT to_json(t)::text AS row FROM "${table}" t`, []);
    rows[table] = found.map(({ row }) => row).sort();
  }
  return rows;
}

test('every row arrives, play goes on there, and the folder serves no more', async () => {
  const { ROLLBOOK_DATA_DIR: dataDir, DATABASE_URL: databaseUrl } = env;
  expect(await inShell(documented('move-database'), { env })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(
      /0 matches did not verify[^]*Moved [\d,]+ rows[^]*KEY as before or, if it was unset/,
    ),
  });
  const before = await withDatabase({ dataDir }, everyRow, { migrates: false });
  expect(before.Entry.length).toBeGreaterThan(0);
  expect(await withDatabase({ databaseUrl }, everyRow)).toEqual(before);
  await expect(openDatabase({ dataDir })).rejects.toThrow(
    'was moved to PostgreSQL already; run rollbook serve',
  );

  // The release's webhook names a receiver that is not this test's.
  await runSql(databaseUrl, 'DELETE FROM dice."Webhook"');
  const contents = release.json('contents.json');
  const server = new TestServer();
  const masterKey = readFileSync(join(dataDir, 'master.key'), 'utf8');
  server.env = { ...contents.settings, PORT: '0', DATABASE_URL: databaseUrl };
  await server.resume({ ROLLBOOK_MASTER_KEY: masterKey });
  atEnd(() => server.stop());
  const players = contents.players.map(({ id, token }) => Object.assign(server.as(token), { id }));
  const { items } = await server.admin.get('/v1/matches?status=PLAYING');
  const match = items.find(
    (each) => each.diceSource === 'SERVER' && !each.deadline && !each.seats.some(({ bot }) => bot),
  );
  expect((await playOne(match, players)).match.seq).toBe(match.seq + 1);
  // Sequences go on from where they were.
  const [{ id }] = await (await Event.create(server.admin)).enter(['Newcomer']);
  expect((await server.db.entrant.findFirst({ orderBy: { serial: 'desc' } })).id).toBe(id);
});

test('a database that is not empty is refused, and left as it was', async () => {
  await withDatabase({ databaseUrl: env.DATABASE_URL }, (db) =>
    db.signingKey.create({ data: { kid: 'theirs', x: '' } }),
  );
  expect(await rollbook(env, 'move-database')).toMatchObject({
    exitCode: 1,
    stderr: 'rollbook: the database at DATABASE_URL must be empty, and "SigningKey" has rows\n',
  });
  expect(await runSql(env.DATABASE_URL, 'SELECT FROM dice."App"')).toEqual([]);
});

test('a copy that fails its audit is no success, and the folder still opens', async () => {
  const folder = { dataDir: env.ROLLBOOK_DATA_DIR };
  await withDatabase(folder, (db) => db.match.updateMany({ data: { headHash: '00'.repeat(32) } }));
  const { exitCode, stdout, stderr } = await rollbook(env, 'move-database');
  expect([exitCode, stdout.includes('Moved')]).toEqual([1, false]);
  expect(stderr).toContain('did not pass its audit');
  expect(await withDatabase(folder, (db) => db.match.count())).toBeGreaterThan(0);
});
