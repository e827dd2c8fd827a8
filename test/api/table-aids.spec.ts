// What a frontend needs beside the moves: the time, the misses left, a quick heartbeat and previews.
import { Rollbook } from '../../src/client/index.js';
import { eventually, movePath, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { closeStreams, openEvents } from '../support/streams.js';

const server = useServer();
afterEach(closeStreams);

const HOUR = 3600_000;
const read = ({ id }) => server.admin.get(`/v1/matches/${id}`);

test('the time is that of the clocks, and a clock says how many misses are left', async () => {
  const input = { game: 'whamee', moveSeconds: 3600, missedTurns: 1 };
  const { match } = await startMatch(server.admin, { ...input, options: { instantWin: false } });
  const left = [];
  for (let turn = 0; turn < 3; turn++) {
    left.push((await read(match)).clock.missesLeft);
    await server.advance(HOUR + 1000);
  }
  expect(left).toEqual([1, 1, 0]);
  expect((await read(match)).seats.map((seat) => seat.left)).toEqual([true, false]);

  const { now } = await server.nobody.get('/v1/time');
  expect(Math.round((Date.parse(now) - Date.now()) / HOUR)).toBe(3);
  const real = await startMatch(server.admin, { ...input, diceSource: 'PHYSICAL' });
  expect(real.match.clock.missesLeft).toBe(0);
});

test('a stream beats as often as it is asked to, and the SDK asks by its `silenceMs`', async () => {
  const { match, players } = await startMatch(server.admin);
  const open = (seconds) =>
    openEvents(players[0], `/v1/matches/${match.id}/stream`, { 'heartbeat-seconds': seconds });
  const [usual, quick] = [await open('15'), await open('1')];
  await eventually(() => expect(quick.comments).not.toEqual([]));
  expect(usual.comments).toEqual([]);
  for (const seconds of ['0', '16', '1.5', 'soon'])
    expect((await open(seconds)).problem.detail).toContain('Heartbeat-Seconds');

  const asked = [];
  const spy = (url, init) => (asked.push(init.headers['heartbeat-seconds']), fetch(url, init));
  for (const silenceMs of [5000, undefined]) {
    const api = new Rollbook({
      url: server.url,
      key: players[0].credential,
      silenceMs,
      fetch: spy,
    });
    const stream = api.stream('GET /v1/matches/{matchId}/stream', { matchId: match.id });
    await stream.next();
    await stream.return();
  }
  expect(asked).toEqual(['2', undefined]);
});

describe('a preview', () => {
  const preview = ({ id }, body) => server.admin.post(`/v1/matches/${id}/preview`, body);

  test('says what the move then does, and changes nothing', async () => {
    const { match } = await startMatch(server.admin, {
      game: 'snake-eyes',
      diceSource: 'PHYSICAL',
    });
    expect(await preview(match, { move: 'roll', dice: [6, 6, 6, 2] })).toEqual({
      ...{ seq: match.seq, endsMatch: false },
      ...{ scores: [20, 0], places: [null, null] },
    });
    const dice = [6, 6, 6, 3];
    const { endsMatch, scores, places } = await preview(match, { move: 'roll', dice });
    expect([endsMatch, (await read(match)).seq]).toEqual([true, match.seq]);

    const { seats } = (await server.admin.post(movePath(match, 'roll'), { dice })).match;
    expect(seats.map(({ score, place }) => [score, place])).toEqual(
      scores.map((score, seat) => [score, places[seat]]),
    );
  });

  test.each([
    ['SERVER', { move: 'roll' }, 'only a move with physical dice'],
    ['PHYSICAL', { move: 'roll', dice: [1] }, 'is of 6 dice'],
    ['PHYSICAL', { move: 'keep', dice: [1] }, 'is for a roll'],
    ['PHYSICAL', { move: 'constructor' }, 'has no move'],
    ['PHYSICAL', { move: 'bank', input: { all: true } }, 'all'],
  ])('with %s dice refuses %j', async (diceSource, body, cause) => {
    const { match } = await startMatch(server.admin, { diceSource });
    await expect(preview(match, body)).rejects.toThrow(cause);
  });
});
