import { Rollbook } from '../../src/client/index.js';
import { Autopilot } from '../../src/server/bots/autopilot.js';
import { Appender } from '../../src/server/matches/storage/appender.js';
import { MatchStore } from '../../src/server/matches/storage/match-store.js';
import { reason } from '../support/disputes.js';
import { eventually, playOne, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents } from '../support/streams.js';
import { verdictOn } from '../support/verdict.js';

const server = useServer();
afterEach(closeStreams);

// Far longer than the grace, which a slow test can bring about.
const HOUR = 3600_000;
const timed = (app = server.admin) => startMatch(app, { moveSeconds: 3600, missedTurns: 0 });
const read = ({ id }, app = server.admin) => app.get(`/v1/matches/${id}`);
const pause = ({ id }, app = server.admin) => app.post(`/v1/matches/${id}/pause`);
const resume = ({ id }, app = server.admin) => app.post(`/v1/matches/${id}/resume`);
const minutesLeft = ({ clock }) =>
  Math.round((Date.parse(clock.runsOutAt) - server.clock.now()) / 60_000);

test('a pause writes no entry, outlasts a restart, and gives back the time that was left', async () => {
  const { match } = await timed();
  expect(match.clock).toMatchObject({ paused: false, runsOutAt: match.deadline });
  await server.advance(HOUR / 3);
  const paused = await pause(match);
  expect(paused).toMatchObject({ seq: match.seq, deadline: match.deadline });
  expect(paused.clock).toMatchObject({ paused: true, runsOutAt: null });
  expect(Math.round(paused.clock.secondsLeft / 60)).toBe(40);

  await server.restart();
  await server.advance(5 * HOUR);
  expect(await pause(match)).toEqual(paused);
  const resumed = await resume(match);
  expect(resumed).toMatchObject({ seq: match.seq, deadline: match.deadline });
  expect(minutesLeft(resumed)).toBe(40);
  expect(await resume(match)).toEqual(resumed);

  await server.advance(HOUR / 2);
  expect((await read(match)).status).toBe('PLAYING');
  await server.advance(HOUR / 3);
  expect((await read(match)).endReason).toBe('OTHERS_LEFT');
  expect(verdictOn(await server.admin.get(`/v1/matches/${match.id}/export`))).toBe('VALID');
});

test('a move on a node that had not heard of the pause keeps it, and earns a whole turn', async () => {
  const { match, players } = await timed();
  await server.advance(HOUR / 2);
  await pause(match, server.admin.at(await server.addNode()));
  const { match: moved } = await playOne(match, players);
  expect(moved.clock).toMatchObject({ paused: true, secondsLeft: 3600 });
  await server.advance(3 * HOUR);
  expect((await read(match)).seq).toBe(moved.seq);
  expect(minutesLeft(await resume(match))).toBe(60);
});

test('a turn that the clock has decided on, but not committed, is dropped by a pause', async () => {
  const { match } = await timed();
  const other = await server.addNode();
  await server.catchUp();
  // Out of the polls' sight, so that the one step is the test's own.
  await server.db.match.update({ where: { id: match.id }, data: { dueAt: null } });
  await server.advance(2 * HOUR);

  const appender = other.get(Appender);
  const overtaken = [];
  appender.commit = async (append, ...rest) => {
    if (append.after.id === match.id) {
      overtaken.push(append.applied[0].entry);
      await pause(match);
    }
    return Appender.prototype.commit.call(appender, append, ...rest);
  };
  await other.get(Autopilot).step(await other.get(MatchStore).find(match.id));
  delete appender.commit;
  expect(overtaken).toMatchObject([{ by: 'CLOCK' }]);
  expect(await read(match)).toMatchObject({ seq: match.seq, clock: { paused: true } });
});

test('watchers hear of a pause with no entry, and the SDK finds no fault', async () => {
  const { match, players } = await timed();
  const path = `/v1/matches/${match.id}/stream?after=${match.seq}`;
  const stream = await openEvents(players[0].at(await server.addNode()), path);
  const held = await new Rollbook({ url: server.url, key: server.admin.credential }).open(match.id);
  const heard = (of, paused) =>
    eventually(() =>
      expect(of.events.at(-1)).toMatchObject({ entry: null, match: { clock: { paused } } }),
    );

  await held.pause();
  expect(held.view.clock.paused).toBe(true);
  await heard(stream, true);
  await heard(await openEvents(players[1], path), true);
  await held.resume();
  await heard(stream, false);
  expect([held.view.clock.paused, held.fault, stream.ids]).toEqual([false, undefined, []]);
});

test('a pause that is sent again with its key does not undo a resume', async () => {
  const { match } = await timed();
  const send = () =>
    server.admin.send(`POST /v1/matches/${match.id}/pause`).set('Idempotency-Key', match.id);
  expect((await send()).body.clock.paused).toBe(true);
  await resume(match);
  expect((await send()).body.clock.paused).toBe(false);
});

test('only a clock that runs can be stopped', async () => {
  const lobby = await server.admin.post('/v1/games/slam/matches', { moveSeconds: 60 });
  for (const [{ match }, words] of [
    [lobby, 'has not started'],
    [await startMatch(server.admin), 'has no clock'],
  ]) {
    expect(match.clock).toBeNull();
    expect(await server.admin.problem(`POST /v1/matches/${match.id}/pause`)).toMatchObject({
      code: 'WRONG_STATUS',
      detail: expect.stringContaining(words),
    });
  }
});

test("a restart's grace shows in the clock, and not in the deadline", async () => {
  const { match } = await timed();
  await server.pause();
  server.clock.jump(2 * HOUR);
  const backAt = server.clock.now();
  await server.resume();
  await eventually(async () => {
    const { clock, deadline, status } = await read(match);
    expect([status, deadline]).toEqual(['PLAYING', match.deadline]);
    expect(Date.parse(clock.runsOutAt)).toBeGreaterThanOrEqual(backAt + 60_000);
  });
});

describe('a dispute', () => {
  const complain = ({ match, players }) =>
    players[0].post(`/v1/matches/${match.id}/disputes`, { seq: 0, reason });
  const reject = async (app, { id }) =>
    (await app.post(`/v1/disputes/${id}/ruling`, { verdict: 'REJECTED' })).match;
  let app;
  beforeAll(async () => {
    app = await server.newApp();
    expect((await app.ok('PATCH /v1/app', { pauseOnDispute: true })).pauseOnDispute).toBe(true);
  });

  it('leaves the clock alone unless its app asks', async () => {
    const started = await timed();
    await complain(started);
    expect((await read(started.match)).clock.paused).toBe(false);
  });

  it('holds the clock until the last one is ruled on', async () => {
    const started = await timed(app);
    await server.advance(HOUR / 2);
    const [first, second] = [await complain(started), await complain(started)];
    await server.advance(2 * HOUR);
    expect(await reject(app, first)).toMatchObject({ status: 'PLAYING', clock: { paused: true } });
    expect(minutesLeft(await reject(app, second))).toBe(30);
    await server.advance(HOUR);
    expect((await read(started.match, app)).endReason).toBe('OTHERS_LEFT');
  });

  it("does not end an organiser's pause, and does not outlast a resume", async () => {
    const started = await timed(app);
    const dispute = await complain(started);
    await pause(started.match, app);
    expect((await reject(app, dispute)).clock.paused).toBe(true);
    await complain(started);
    expect((await resume(started.match, app)).clock.paused).toBe(false);
  });
});
