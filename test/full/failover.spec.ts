import { createDatabase, runSql, startPostgres } from '../../scripts/local-postgres.mjs';
import { eventually, movePath, playOne, playOut, startMatch } from '../support/matches.js';
import { MASTER_KEY, useProcesses } from '../support/processes.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { verdictOn } from '../support/verdict.js';
import { logOf, matchOnce } from '../support/waiting.js';
import { Proxy } from './faults/proxy.js';

const { atEnd, serve } = useProcesses();
afterEach(closeStreams);

const portOf = ({ url }) => Number(new URL(url).port);

async function postgres(options) {
  const server = await startPostgres({ fsync: 'off' }, options);
  atEnd(() => server.stop());
  return server;
}

/** A node, with the `address` at which it finds its database. */
async function nodeOn(database) {
  const address = await Proxy.to(portOf(database));
  atEnd(() => address.close());
  const DATABASE_URL = `postgresql://postgres@127.0.0.1:${address.port}/postgres`;
  return Object.assign(await serve({ DATABASE_URL, ROLLBOOK_MASTER_KEY: MASTER_KEY }), { address });
}

test('after a failover to a standby that lagged, just the matches that lost entries are stopped', async () => {
  const primary = await postgres();
  const [node, other] = await Promise.all([nodeOn(primary), nodeOn(primary)]);
  const { match: whole, players } = await startMatch(node.admin);
  const start = async (input) => (await startMatch(node.admin, { players, ...input })).match;
  const [behind, replayed] = [await start(), await start()];
  const ended = await start({ options: { target: 500 } });
  const standby = await postgres({ standbyOf: primary.url });
  const stream = await openEvents(players[0], `/v1/matches/${behind.id}/stream`);
  await playOne((await playOne(behind, players)).match, players);
  await playOne(replayed, players);
  await playOut(ended, players);
  const vanished = await start();

  primary.crash();
  other.address.target = portOf(standby);
  await eventually(() => expect(other.output).toContain('read-only standby'));
  await other.admin.send('GET /readyz').expect(503);
  standby.promote();
  await eventually(() => other.admin.get('/readyz'));
  // A node that never saw the lost move gets there first, and takes the match past it.
  const elsewhere = players.map((player) => player.at(other));
  await playOne((await playOne(replayed, elsewhere)).match, elsewhere);
  node.address.target = portOf(standby);

  for (const match of [behind, replayed, ended]) {
    await matchOnce(other.admin, match, { status: 'VOID' });
    expect(verdictOn(await other.admin.get(`/v1/matches/${match.id}/export`))).toBe('VALID');
  }
  expect((await elsewhere[0].problem(`POST ${movePath(behind, 'roll')}`)).code).toBe(
    'WRONG_STATUS',
  );
  await stream.ended;
  expect(stream.events.at(-1).match.status).toBe('VOID');
  await eventually(() => {
    const reported = node.output.match(/^.*lost acknowledged entries of a match.*$/gm);
    expect(reported.map((line) => JSON.parse(line).match).sort()).toEqual(
      [behind, replayed, ended, vanished].map(({ id }) => id).sort(),
    );
  });
  expect((await playOne(whole, players)).match.status).toBe('PLAYING');
}, 300_000);

test("a node whose clock is 90 seconds fast goes by the database's, and takes nobody's turn", async () => {
  const DATABASE_URL = await createDatabase(process.env.TEST_DATABASE_URL);
  const node = await serve({ DATABASE_URL, ROLLBOOK_MASTER_KEY: MASTER_KEY }, 'fast-clock');
  const before = Date.now();
  const { match, players } = await startMatch(node.admin, { moveSeconds: 80 });
  const { match: brief } = await startMatch(node.admin, { players, moveSeconds: 5 });
  const startedAt = Date.parse(match.deadline) - 80_000;
  expect(startedAt).toBeGreaterThan(before - 1000);
  expect(startedAt).toBeLessThan(Date.now() + 1000);

  // Once the clock has done the work that was due, it has also passed over the work that was not.
  await eventually(async () => {
    expect((await logOf(node.admin, brief)).at(-1).by).toBe('CLOCK');
  });
  const [{ dueAt }] = await runSql(DATABASE_URL, 'SELECT "dueAt" FROM "Match" WHERE id = $1', [
    match.id,
  ]);
  expect(dueAt.toISOString()).toBe(match.deadline);
  expect(node.output).toContain("the time was set by the database's clock");
});
