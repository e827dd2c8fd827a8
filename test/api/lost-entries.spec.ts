// The database is wound back under a running node. test/full/failover.spec.ts does it with a replica.
import { eventually, movePath, playOne, playOut, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents, openSocket, subscribe } from '../support/streams.js';
import { verdictOn } from '../support/verdict.js';
import { logOf, matchOnce } from '../support/waiting.js';

const server = useServer({ ROLLBOOK_LOG_LEVEL: 'silent' });
afterEach(closeStreams);

/** Gives a function that takes the match back to how it is now. */
async function savePoint({ id }) {
  const row = await server.db.match.findUnique({ where: { id } });
  return () =>
    server.db.$transaction(async (tx) => {
      await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
      await tx.entry.deleteMany({ where: { matchId: id, seq: { gt: row.seq } } });
      await tx.match.update({ where: { id }, data: row });
    });
}

async function expectVoidedAfter(match) {
  await matchOnce(server.admin, match, { status: 'VOID' });
  const log = await server.admin.get(`/v1/matches/${match.id}/export`);
  expect(log.entries.slice(match.seq + 1)).toMatchObject([{ type: 'voided', by: 'APP' }]);
  expect(verdictOn(log)).toBe('VALID');
}

test.each([
  ['in play', playOne],
  ['that had ended', playOut],
])('a match %s is voided, and does not deal its dice again', async (_, play) => {
  const { match, players } = await startMatch(server.admin, { options: { target: 500 } });
  const windBack = await savePoint(match);
  await play(match, players);
  await windBack();

  const problem = await players[match.turnSeat].problem(`POST ${movePath(match, 'roll')}`);

  expect(problem.code).toBe('WRONG_STATUS');
  await expectVoidedAfter(match);
});

test('a node that only streamed the lost entries stops the match, and tells its watchers', async () => {
  const { match, players } = await startMatch(server.admin);
  const windBack = await savePoint(match);
  const watcher = players[0].at(await server.addNode());
  const events = await openEvents(watcher, `/v1/matches/${match.id}/stream`);
  const mine = await openEvents(watcher, '/v1/me/stream');
  const query = `subscription { matchUpdates(matchId: "${match.id}") { match { status } } }`;
  const socket = subscribe(openSocket(watcher), query);
  await eventually(() => expect(socket.events).not.toEqual([]));
  const { match: later } = await playOne((await playOne(match, players)).match, players);
  await eventually(() => expect(events.ids).toContain(String(later.seq)));

  await windBack();

  expect(await socket.ended).toMatchObject({
    code: 'WRONG_STATUS',
    detail: expect.stringContaining('lost acknowledged entries'),
  });
  await events.ended;
  expect(events.events.at(-1)).toMatchObject({ entry: null, match: { status: 'VOID' } });
  await eventually(() => expect(mine.events.at(-1)).toMatchObject({ reason: 'ENDED' }));
  await expectVoidedAfter(match);
});

test('two nodes that take turns, while others read, void nothing', async () => {
  const other = await server.addNode();
  let { match, players } = await startMatch(server.admin, { options: { target: 1000 } });
  while (match.status === 'PLAYING') {
    const at = match.seq % 3 === 0 ? other : server;
    const reads = [server, other].map((node) =>
      server.admin.at(node).get(`/v1/matches/${match.id}`),
    );
    ({ match } = await playOne(
      match,
      players.map((player) => player.at(at)),
    ));
    await Promise.all(reads);
  }
  expect((await logOf(server.admin, match)).at(-1).end.reason).not.toBe('VOIDED');
});
