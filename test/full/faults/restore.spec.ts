// The steps of "Backup and restore" in docs/operations.md.
import { execFile } from 'node:child_process';
import { cpSync, renameSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createDatabase,
  runPostgresTool,
  startPostgres,
} from '../../../scripts/local-postgres.mjs';
import { ROLLBOOK } from '../../../scripts/local-server.mjs';
import { movePath, playOne, playOut, startMatch } from '../../support/matches.js';
import { newDataFolder, TestServer } from '../../support/server.js';
import { verdictOn } from '../../support/verdict.js';

let server, postgres;

afterEach(async () => {
  await server.stop();
  postgres?.stop();
  postgres = undefined;
});

function rollbook(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [ROLLBOOK, ...args], { env: server.env }, (error, stdout, stderr) =>
      resolve({ exitCode: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** `backUp` gives a function that restores, for when the server is stopped. */
const ON_POSTGRES = {
  async settings() {
    postgres = await startPostgres({ fsync: 'off' });
    return { DATABASE_URL: postgres.url };
  },
  backUp() {
    const dump = runPostgresTool('pg_dump', ['--format=custom', server.env.DATABASE_URL]);
    return async () => {
      const url = (server.env.DATABASE_URL = await createDatabase(postgres.url));
      const flags = ['--no-owner', '--single-transaction', '--dbname', url];
      runPostgresTool('pg_restore', flags, { input: dump });
    };
  },
};

const EMBEDDED = {
  async settings() {
    return { DATABASE_URL: '', ROLLBOOK_MASTER_KEY: '', ROLLBOOK_DATA_DIR: await newDataFolder() };
  },
  async backUp() {
    const folder = server.env.ROLLBOOK_DATA_DIR;
    await server.pause();
    cpSync(folder, `${folder}.backup`, { recursive: true });
    await server.resume();
    return () => {
      rmSync(folder, { recursive: true });
      renameSync(`${folder}.backup`, folder);
    };
  },
};

test.each([
  ['PostgreSQL', ON_POSTGRES],
  ['the embedded database', EMBEDDED],
])(
  'a backup of %s is restored, and its unfinished matches are voided before anything moves',
  async (_, { settings, backUp }) => {
    server = new TestServer();
    const { admin } = await server.start(await settings());
    const exportOf = ({ id }) => admin.get(`/v1/matches/${id}/export`);
    const { match: short, players } = await startMatch(admin, { options: { target: 500 } });
    const finished = await playOut(short, players);
    const { match: playing } = await startMatch(admin, { players });
    const { match: physical } = await startMatch(admin, { players, diceSource: 'PHYSICAL' });
    const { match: lobby } = await players[0].post('/v1/games/greedy/matches', {});
    const finishedExport = await exportOf(finished);
    const { match: timed } = await startMatch(admin, { players, moveSeconds: 5, missedTurns: 10 });

    const restore = await backUp();
    const lost = await playOne(playing, players);
    await server.pause();
    await restore();
    await sleep(Math.max(0, Date.parse(timed.deadline) - Date.now()));
    const restoredAt = new Date().toISOString();

    expect(await rollbook('void-unfinished')).toMatchObject({
      exitCode: 1,
      stderr: 'rollbook: this would void 3 unfinished matches for good; add --yes to do it\n',
    });
    const { exitCode, stdout } = await rollbook('void-unfinished', '--yes');
    expect([exitCode, stdout.trim().split('\n').sort()]).toEqual([
      0,
      [playing.id, lobby.id, timed.id].sort(),
    ]);
    expect(await rollbook('audit')).toMatchObject({ exitCode: 0 });
    await server.resume();

    for (const match of [playing, lobby, timed]) {
      const { entries } = await exportOf(match);
      expect(entries.filter(({ at }) => at > restoredAt)).toMatchObject([{ type: 'voided' }]);
    }
    const voided = await exportOf(playing);
    // The roll that was lost would have come again, and its receipt still shows the loss.
    expect(voided.entries.at(-1).end.nextLink).toBe(lost.entries[0].roll.link);
    expect(verdictOn(voided, { receipts: [playing.receipt] })).toBe('VALID');
    expect(verdictOn(voided, { receipts: [lost.receipt] })).not.toBe('VALID');
    expect(await exportOf(finished)).toEqual(finishedExport);
    await players[0].post(movePath(physical, 'roll'), { dice: [1, 2, 3, 4, 6, 6] });
    await expect(server.db.entry.deleteMany()).rejects.toThrow();
  },
  300_000,
);
