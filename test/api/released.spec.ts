// What each release stored still opens and plays on: its dump on PostgreSQL, or else its embedded folder.
import { setTimeout as sleep } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import { emptyTablesIn } from '../../scripts/release/databases.mjs';
import { openDatabase } from '../../src/server/platform/database/open.js';
import { eventually, movePath, playOne } from '../support/matches.js';
import { startReceiver } from '../support/receiver.js';
import { RELEASES } from '../support/releases.js';
import { restore } from '../support/restore.js';
import { TestServer } from '../support/server.js';
import { Event } from '../support/tournaments.js';
import { verdictOn } from '../support/verdict.js';
import { entryOnce, logOf } from '../support/waiting.js';

/**
 * Before any background work starts, points the webhook at this test's receiver, and renews what
 * would have lapsed since the release, so that the tests see the same in any year.
 */
async function renew(db, { matches }, receiver) {
  const now = new Date();
  const tomorrow = new Date(now.getTime() + 24 * 60 * 60 * 1000);
  await db.webhook.updateMany({ data: { url: receiver.url } });
  await db.webhookDelivery.updateMany({ data: { queuedAt: now } });
  await db.webhookDelivery.updateMany({ where: { status: 'PENDING' }, data: { dueAt: now } });
  await db.idempotencyKey.updateMany({ data: { createdAt: now } });
  await db.ticket.updateMany({ data: { expiresAt: tomorrow } });
  await db.match.updateMany({ where: { id: matches.lobby }, data: { dueAt: tomorrow } });
}

describe.each(RELEASES)('what $version stored', (release) => {
  const contents = release.json('contents.json');
  const { matches, owed, credentials, tournaments } = contents;
  const server = new TestServer();
  const players = contents.players.map(({ id, token }) => Object.assign(server.as(token), { id }));
  const matchOf = (id) => server.admin.get(`/v1/matches/${id}`);
  let receiver;

  beforeAll(async () => {
    receiver = await startReceiver();
    server.env = { ...contents.settings, PORT: '0', ...(await restore(release)) };
    await server.resume({}, async (...given) => {
      const database = await openDatabase(...given);
      await renew(database.db, contents, receiver);
      return database;
    });
  });
  afterAll(async () => {
    await server.stop();
    receiver.destroy();
  });

  /** The receipt that the release gave for the match must hold for the longer log too. */
  async function expectValid(id) {
    const before = contents.answers[`/v1/matches/${id}`];
    const log = await server.admin.get(`/v1/matches/${id}/export`);
    expect(verdictOn(log, { receipts: before ? [before.receipt] : [] })).toBe('VALID');
  }

  async function finish(id) {
    let match = await matchOf(id);
    while (match.status === 'PLAYING') {
      if (match.seats[match.turnSeat].bot) match = await sleep(50).then(() => matchOf(id));
      else ({ match } = await playOne(match, players));
    }
    expect(match.status).toBe('FINISHED');
    await expectValid(id);
  }

  test('has rows in every table', () => {
    expect(emptyTablesIn(release.text('dump.sql'))).toEqual([]);
  });

  test('reads as it did then, but for added fields', async () => {
    for (const [path, answer] of Object.entries(contents.answers)) {
      expect({ [path]: await server.admin.get(path) }).toMatchObject({ [path]: answer });
    }
  });

  test('a retry gets its first answer', async () => {
    for (const { route, body, idempotencyKey, answer } of contents.retries) {
      const again = await server.admin.send(route, body).set('Idempotency-Key', idempotencyKey);
      expect(again.body).toMatchObject(answer);
    }
  });

  test('a ticket opens a stream, and what was revoked or erased stays refused', async () => {
    const stream = await fetch(`${server.url}/v1/me/stream?ticket=${credentials.ticket}`);
    await stream.body.cancel();
    expect(stream.status).toBe(200);
    for (const credential of credentials.refused) {
      expect((await server.as(credential).problem('GET /v1/app')).code).toBe('UNAUTHENTICATED');
    }
  });

  test('a referee rules on the open dispute', async () => {
    const path = `/v1/disputes/${contents.disputes.open}`;
    await server.as(credentials.referee).post(`${path}/ruling`, { verdict: 'REJECTED' });
    expect((await server.admin.get(path)).status).toBe('RULED');
  });

  const inPlay = matches.inPlay.map((id) => contents.answers[`/v1/matches/${id}`]);
  test.each(inPlay)('a match of $game plays to its end', ({ id }) => finish(id));

  test('an amended match and a void one verify', async () => {
    for (const id of [matches.amended, matches.voided]) await expectValid(id);
  });

  test('the lobby fills and plays', async () => {
    const { inviteCode } = await players[0].get(`/v1/matches/${matches.lobby}`);
    await players[1].post(`/v1/matches/${matches.lobby}/join`, { inviteCode, seed: 'late' });
    await finish(matches.lobby);
  });

  test('a throw of physical dice is undone, and another recorded', async () => {
    const { match } = await players[0].post(`/v1/matches/${matches.physical}/undo`);
    await server.admin.post(movePath(match, 'roll'), { dice: [5, 5, 5, 2, 3, 4] });
    const types = (await logOf(server.admin, match)).map(({ type }) => type);
    expect(types.slice(-5)).toEqual(['move', 'undone', 'move', 'undone', 'move']);
    await expectValid(match.id);
  });

  test('bots take their turns, and the clock plays for the absent', async () => {
    await finish(owed.bots);
    await server.advanceUntil(async () =>
      expect((await matchOf(owed.clock)).status).toBe('FINISHED'),
    );
    await entryOnce(server.admin, { id: owed.clock }, { type: 'move', by: 'CLOCK' });
    await expectValid(owed.clock);
  });

  test('events and deliveries that were owed arrive, signed with the same secret', async () => {
    const webhook = new Webhook(contents.webhook.secret);
    await eventually(() => {
      const heard = receiver.requests.map(({ body, headers }) => webhook.verify(body, headers));
      const about = (type) => JSON.stringify(heard.filter((event) => event.type === type));
      expect(about('match.finished')).toContain(owed.uncounted);
      expect(about('dispute.opened')).toContain(contents.disputes.open);
    });
    const { game, seats } = await matchOf(owed.uncounted);
    const { items } = await server.admin.get(`/v1/leaderboards/${game}`);
    expect(items.map(({ player }) => player)).toContainEqual(seats[0].player);
  });

  const eventOf = (id) =>
    Object.assign(new Event(), { organiser: server.admin, path: `/v1/tournaments/${id}` });

  test('the tournament on paper goes on to its end', async () => {
    const event = eventOf(tournaments.paper);
    const names = (await event.list('entrants')).map(({ name }) => name);
    const scores = Object.fromEntries(names.map((name, index) => [name, 500 * index]));
    for (const table of (await event.ok('GET /rounds/2')).tables) await event.record(table, scores);
    await event.playRound(scores);
    expect(await event.status()).toBe('FINISHED');
  });

  test("the online tournament's table finishes, and its winner meets the other's", async () => {
    const event = eventOf(tournaments.online);
    await finish((await event.ok('GET /rounds/1')).tables[1].matchId);
    const [final] = (await eventually(() => event.seat())).tables;
    expect(final.seats).toHaveLength(2);
    expect((await matchOf(final.matchId)).status).toBe('LOBBY');
  });
});
