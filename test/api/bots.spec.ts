import { games } from '../../src/games/catalogue.js';
import { eventually, movePath, playOne, playOut, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { verdictOn } from '../support/verdict.js';
import { logOf, matchOnce } from '../support/waiting.js';
import { strategyOf } from '../support/strategies.js';

const server = useServer();
const short = { options: { target: 2000 } };

const create = async (host, input, game = 'greedy') =>
  (await host.post(`/v1/games/${game}/matches`, input)).match;
const addBot = (host, { id }, level, more) =>
  host.post(`/v1/matches/${id}/bots`, { level, ...more });

describe('bots', () => {
  test.each(games.map(({ id }) => id))(
    'play %s to the end, in a log that verifies',
    async (game) => {
      const { admin } = server;
      const match = await create(admin, {}, game);
      const { solver } = strategyOf({ id: game });
      await addBot(admin, match, solver ? 'EXPERT' : 'CASUAL', { seed: 'a seed for the bot' });
      await addBot(admin, match, 'CASUAL');

      const end = await matchOnce(admin, match, { status: 'FINISHED' });
      expect(end.seats.map(({ player }) => player.name)).toEqual([
        solver ? 'Expert bot' : 'Casual bot',
        'Casual bot',
      ]);
      const exported = await admin.get(`/v1/matches/${match.id}/export`);
      const moves = exported.entries.filter(({ type }) => type === 'move');
      expect(new Set(moves.map(({ by }) => by))).toEqual(new Set(['BOT']));
      expect(verdictOn(exported, { seed: 'a seed for the bot' })).toBe('VALID');
    },
  );

  test('answer a person, whose seat they never touch', async () => {
    const ada = await server.admin.newPlayer('Ada');
    let match = await create(ada, short);
    await ada.post(`/v1/matches/${match.id}/join`);
    const added = await ada.graphql(
      'mutation($input: MatchAddBotInput!) { matchAddBot(input: $input) { match { status seats { bot } } } }',
      { input: { matchId: match.id, level: 'EXPERT' } },
    );
    expect(added.matchAddBot.match).toEqual({
      status: 'PLAYING',
      seats: [{ bot: null }, { bot: 'EXPERT' }],
    });

    for (;;) {
      match = await eventually(async () => {
        const now = await ada.get(`/v1/matches/${match.id}`);
        expect(now.turnSeat).not.toBe(1);
        return now;
      });
      if (match.status !== 'PLAYING') break;
      await playOne(match, [ada]);
    }
    const moves = (await logOf(ada, match)).filter(({ type }) => type === 'move');
    expect(new Set(moves.map(({ seat, by }) => `${seat} ${by}`))).toEqual(
      new Set(['0 PLAYER', '1 BOT']),
    );
  });

  test('go on after a restart', async () => {
    const match = await create(server.admin, { options: { target: 20_000 } });
    await addBot(server.admin, match, 'EXPERT');
    await addBot(server.admin, match, 'CASUAL');
    await server.pause();
    const restartedAt = new Date().toISOString();
    await server.resume();

    await matchOnce(server.admin, match, { status: 'FINISHED' });
    expect((await logOf(server.admin, match)).at(-1).at > restartedAt).toBe(true);
  });

  test('are added once for one idempotency key', async () => {
    const match = await create(server.admin, { seatCount: 3 });
    const add = () =>
      server.admin
        .send(`POST /v1/matches/${match.id}/bots`, { level: 'CASUAL' })
        .set('Idempotency-Key', 'one bot');
    const [first, second] = [await add(), await add()];
    expect(second.body).toEqual(first.body);
    expect(second.body.match.seats).toHaveLength(1);
  });

  test('are refused where they cannot sit, or to those who do not run the match', async () => {
    const [host, guest] = [await server.admin.newPlayer(), await server.admin.newPlayer()];
    const codeOf = async (caller, { id }, level = 'CASUAL') =>
      (await caller.problem(`POST /v1/matches/${id}/bots`, { level })).code;
    const open = await create(host, { visibility: 'PUBLIC' });
    expect(await codeOf(guest, open)).toBe('FORBIDDEN');
    expect(await codeOf(await server.newApp(), open)).toBe('NOT_FOUND');
    expect(await codeOf(host, open, 'GENIUS')).toBe('VALIDATION_FAILED');
    expect(await codeOf(host, await create(host, { diceSource: 'PHYSICAL' }))).toBe(
      'VALIDATION_FAILED',
    );
    expect(await codeOf(host, await create(host, { players: [host.id, guest.id] }))).toBe(
      'MATCH_FULL',
    );
    const { match: full } = await startMatch(server.admin, { players: [host, guest] });
    expect(await codeOf(host, full)).toBe('MATCH_FULL');
  });
});

describe('odds', () => {
  test('follow the preset and the options, the same over REST and GraphQL', async () => {
    const usual = await server.nobody.post('/v1/games/greedy/odds');
    expect(1 / usual.zilchChance[5]).toBeCloseTo(32.4, 6);

    const input = { preset: 'zilch', options: { nothing: 0 } };
    const { zilchChance, expectedScore } = await server.admin.post('/v1/games/greedy/odds', input);
    expect(1 / zilchChance[5]).toBeCloseTo(43.2, 6);
    const query =
      '{ greedyOdds(preset: "zilch", options: { nothing: 0 }) { zilchChance expectedScore } }';
    expect(await server.admin.graphql(query)).toEqual({
      greedyOdds: { zilchChance, expectedScore },
    });
  });

  test.each([
    [{ options: { target: 7 } }, /options.target/],
    [{ options: { rerolls: 2 } }, /rerolls/],
    [{ preset: 'buck' }, /no preset "buck"/],
  ])('are refused for %j', async (input, cause) => {
    expect(await server.admin.problem('POST /v1/games/greedy/odds', input)).toMatchObject({
      code: 'VALIDATION_FAILED',
      detail: expect.stringMatching(cause),
    });
  });

  test("for one caller's many unusual options are refused, while others are served", async () => {
    const [flooder, other] = [await server.admin.newPlayer(), await server.admin.newPlayer()];
    const ask = (caller, whameePoints) =>
      caller.send('POST /v1/games/whamee/odds', { options: { whameePoints } });
    let solvedForFlooder = 0;
    const flood = Array.from({ length: 40 }, async (_, at) => {
      const response = await ask(flooder, 100 + at);
      if (response.ok) solvedForFlooder++;
      return response;
    });
    const refused = await Promise.race(
      flood.map((asked) =>
        asked.then((response) => (response.ok ? new Promise(() => {}) : response)),
      ),
    );
    expect(refused.body.code).toBe('UNAVAILABLE');
    expect(refused.headers['retry-after']).toBe('2');

    expect((await ask(other, 99)).status).toBe(200);
    const solvedBeforeOther = solvedForFlooder;
    const statuses = new Set((await Promise.all(flood)).map(({ status }) => status));
    expect(statuses).toEqual(new Set([200, 503]));
    expect(solvedBeforeOther).toBeLessThan(solvedForFlooder / 2);
  });

  test('count against a rate limit only when they need a solve', async () => {
    const node = await server.addNode({ ROLLBOOK_RATE_LIMIT: '1000' });
    const ask = (ante) =>
      node.admin.send('POST /v1/games/ship-captain-crew/odds', { options: { ante } });
    for (let ante = 2; ante <= 61; ante++) expect((await ask(ante)).status).toBe(200);
    expect((await ask(62)).body.code).toBe('RATE_LIMITED');
    expect([(await ask(61)).status, (await ask(1)).status]).toEqual([200, 200]);
  });
});

describe('advice', () => {
  const adviceOn = ({ id }, query = '') => `/v1/matches/${id}/advice${query}`;

  test('values every legal move, the same over REST and GraphQL', async () => {
    const { match, players } = await startMatch(server.admin, { diceSource: 'PHYSICAL' });
    const { match: rolled } = await players[0].post(movePath(match, 'roll'), {
      dice: [1, 5, 2, 3, 4, 4],
    });

    const advice = await players[0].get(adviceOn(match));
    expect(advice).toMatchObject({
      seq: rolled.seq,
      seat: 0,
      unit: 'POINTS',
      moves: rolled.legalMoves,
    });
    expect(advice.moves.filter(({ best }) => best)).toMatchObject([{ input: { dice: [1] } }]);
    const query = `{ advice: matchAdvice(matchId: "${match.id}") { seq seat unit moves { move input points value best } } }`;
    expect(await players[1].graphql(query)).toEqual({ advice });
    expect((await server.nobody.problem(`GET ${adviceOn(match)}`)).code).toBe('NOT_FOUND');
  });

  test('is held back until the end where the match says so, and then reviews any position', async () => {
    const { match, players } = await startMatch(server.admin, { ...short, advice: false });
    const atTheStart = adviceOn(match, `?seq=${match.seq}`);
    for (const caller of [players[0], server.admin]) {
      expect((await caller.problem(`GET ${atTheStart}`)).code).toBe('FORBIDDEN');
    }

    const end = await playOut(match, players);
    expect(await players[0].get(adviceOn(match))).toEqual({
      seq: end.seq,
      seat: null,
      unit: null,
      moves: [],
    });
    expect(await players[0].get(atTheStart)).toMatchObject({
      seat: 0,
      moves: [{ move: 'roll', best: true }],
    });
    expect(await players[0].problem(`GET ${adviceOn(match, `?seq=${end.seq + 1}`)}`)).toMatchObject(
      {
        detail: `seq: the match is only at ${end.seq}`,
      },
    );
  });
});
