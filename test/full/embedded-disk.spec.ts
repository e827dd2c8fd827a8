// The embedded database on a machine that loses power, fills its disk or lacks a native package.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '../../src/server/platform/database/open.js';
import { eventually, greediestMove, movePath, playOne, startMatch } from '../support/matches.js';
import { useProcesses } from '../support/processes.js';
import { newDataFolder } from '../support/server.js';
import { Event } from '../support/tournaments.js';
import { verdictOn } from '../support/verdict.js';

const { atEnd, newFolder, serve, spawn } = useProcesses();

/** Makes `folder` as it would be found after the power cut. A file that was never synced is empty. */
function rebuild(synced, id, folder) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const listing = existsSync(join(synced, id)) ? JSON.parse(readFileSync(join(synced, id))) : [];
  for (const entry of listing) {
    const [copy, path] = [join(synced, entry.id), join(folder, entry.name)];
    if (entry.isFolder) rebuild(synced, entry.id, path);
    else if (existsSync(copy)) copyFileSync(copy, path);
    else writeFileSync(path, '');
  }
}

async function expectPlaysOn(node, { match, receipt }, players) {
  await playOne(
    match,
    players.map((player) => player.at(node)),
  );
  const log = await node.admin.get(`/v1/matches/${match.id}/export`);
  expect(verdictOn(log, { receipts: [receipt] })).toBe('VALID');
}

test('after a power cut, all that was answered is there, from the very first start on', async () => {
  const [disk, synced, afterwards] = [newFolder(), newFolder(), newFolder()];
  const node = await serve(
    { ROLLBOOK_DATA_DIR: join(disk, 'a/data'), SYNCED_COPY: synced },
    'power-cut',
  );
  const event = await Event.create(node.admin, {}, 'AB');
  await event.playRound({ A: 9, B: 1 });
  const { match, players } = await startMatch(node.admin);
  const last = await playOne(match, players);
  await node.stop('SIGKILL');

  const { ino, birthtimeNs } = statSync(disk, { bigint: true });
  rebuild(synced, `${ino}-${birthtimeNs}`, afterwards);
  const restarted = await serve({ ROLLBOOK_DATA_DIR: join(afterwards, 'a/data') });

  await expectPlaysOn(restarted, last, players);
  event.organiser = restarted.admin;
  expect(await event.column('totalScore')).toEqual({ A: 9, B: 1 });
}, 300_000);

/** A node whose disk filled when its write-ahead log needed a new segment, in the middle of a match. */
async function playUntilFull() {
  const [dataDir, flag] = [await newDataFolder(), join(newFolder(), 'full')];
  atEnd(() => rmSync(dataDir, { recursive: true }));
  const { db, close } = await openDatabase({ dataDir });
  await db.$executeRaw`
    SELECT pg_logical_emit_message(true, 'padding', repeat('x', 16 * 1024 * 1024 - 1000000
      - ((pg_current_wal_insert_lsn() - '0/0') % (16 * 1024 * 1024))::int))`;
  await close();
  const node = await serve({ ROLLBOOK_DATA_DIR: dataDir, DISK_IS_FULL: flag }, 'full-disk');
  // A start this near the end of a segment makes the next one ahead of need.
  rmSync(join(dataDir, 'database/pg_wal/000000010000000000000002'));
  let { match, players } = await startMatch(node.admin, { options: { target: 100_000 } });

  writeFileSync(flag, '');
  for (let last; ; { match } = last) {
    const { move, input } = greediestMove(match);
    const { ok, body } = await players[match.turnSeat].send(`POST ${movePath(match, move)}`, input);
    if (!ok) return { node, players, last, refusal: body, makeRoom: () => rmSync(flag) };
    last = body;
  }
}

test('a disk that fills at a new segment gives UNAVAILABLE, and the node goes on once there is room', async () => {
  const { node, players, last, refusal, makeRoom } = await playUntilFull();
  const inTransaction = await node.admin.problem('POST /v1/players', { name: 'Ada' });
  expect([refusal.code, inTransaction.code]).toEqual(['UNAVAILABLE', 'UNAVAILABLE']);
  await node.admin.send('GET /readyz').expect(503);
  expect(node.output).toMatch(/has stopped: .*pg_wal.*No space left on device/);

  makeRoom();
  await eventually(() => node.admin.get('/readyz'));
  await node.admin.newPlayer();
  const match = await node.admin.get(`/v1/matches/${last.match.id}`);
  await expectPlaysOn(node, { match, receipt: last.receipt }, players);
  expect(await node.stop()).toBe(0);
}, 300_000);

test('a node whose disk is full still stops when it is told to', async () => {
  const { node } = await playUntilFull();
  expect(await node.stop()).toBe(0);
}, 300_000);

test.each([
  ['sodium-native', 'glibc 2.33'],
  ['fs-native-extensions', 'not Alpine'],
])('where %s does not load, the start fails with one line', async (name, platforms) => {
  const node = spawn({ ROLLBOOK_DATA_DIR: newFolder(), NO_ADDON: name }, 'no-addon');
  expect(await node.exited).toBe(1);
  expect(node.output).toMatch(new RegExp(`^rollbook: ${name} does not load.*${platforms}.*\n$`));
});
