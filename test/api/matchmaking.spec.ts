import { rate, rating } from 'openskill';
import { MatchWriter } from '../../src/server/matches/match-writer.js';
import { eventually, playOne, playOut, startMatch } from '../support/matches.js';
import { useServer } from '../support/server.js';
import { idOf } from '../support/table.js';

const server = useServer();
const newPlayers = (app, count) =>
  Promise.all(Array.from({ length: count }, () => app.newPlayer()));
const playersOf = (match) => match.seats.map(({ player }) => player.id);

describe('quick match', () => {
  const QUICK = '/v1/games/greedy/quick-match';

  test('twenty strangers who ask two nodes at once make ten matches', async () => {
    const app = await server.newApp();
    const nodes = [server, await server.addNode()];
    const players = await newPlayers(app, 20);

    const results = await Promise.all(
      players.map((player, n) => player.at(nodes[n % 2]).post(QUICK)),
    );

    const { items } = await app.get('/v1/matches');
    expect(items).toHaveLength(10);
    for (const match of items) {
      expect(match).toMatchObject({
        status: 'PLAYING',
        visibility: 'PUBLIC',
        moveSeconds: 60,
        advice: false,
      });
    }
    expect(items.flatMap(playersOf).sort()).toEqual(players.map(({ id }) => id).sort());
    results.forEach(({ match }, n) => expect(playersOf(match)).toContain(players[n].id));
  });

  test('lobbies are apart by app, preset and size, and nobody is matched with themselves', async () => {
    const app = await server.newApp();
    const [first, second] = await newPlayers(app, 2);
    const { match } = await first.post(QUICK);

    expect((await first.post(QUICK)).match).toMatchObject({ id: match.id, seq: match.seq });
    const stranger = await (await server.newApp()).newPlayer();
    const others = [
      stranger.post(QUICK),
      second.post(QUICK, { preset: 'farkle' }),
      second.post(QUICK, { seatCount: 3 }),
    ];
    for (const other of await Promise.all(others)) expect(other.match.status).toBe('LOBBY');
    expect(await first.problem(`POST ${QUICK}`, { preset: 'nope' })).toMatchObject({
      code: 'VALIDATION_FAILED',
    });
    expect(await first.problem('POST /v1/games/chess/quick-match')).toMatchObject({
      code: 'NOT_FOUND',
    });
  });

  test('a retry after the match has started does not open another', async () => {
    const app = await server.newApp();
    const [first, second] = await newPlayers(app, 2);
    const ask = async () => (await first.send(`POST ${QUICK}`).set('Idempotency-Key', 'once')).body;
    const answer = await ask();
    await second.post(QUICK);

    expect(await ask()).toEqual(answer);
    expect((await app.get('/v1/matches')).items).toHaveLength(1);
  });
});

describe('rematch', () => {
  test('all who ask at once join the same one, with the same rules and the next seat starting', async () => {
    const { match, players } = await startMatch(server.admin, {
      seatCount: 3,
      options: { target: 500 },
    });
    const path = `/v1/matches/${match.id}/rematch`;
    expect(await players[0].problem(`POST ${path}`)).toMatchObject({ code: 'WRONG_STATUS' });
    await playOut(match, players);

    const results = await Promise.all(
      players.map((player) => player.post(path, { seed: player.id })),
    );

    const { rematchId } = await players[0].get(`/v1/matches/${match.id}`);
    expect(results.map((result) => result.match.id)).toEqual([rematchId, rematchId, rematchId]);
    const rematch = await players[0].get(`/v1/matches/${rematchId}`);
    expect(rematch).toMatchObject({ status: 'PLAYING', options: match.options });
    expect(playersOf(rematch)).toEqual([1, 2, 0].map((seat) => players[seat].id));
    expect((await server.admin.get(`/v1/matches?player=${players[0].id}`)).items).toHaveLength(2);
  });

  test('an onlooker cannot ask for one', async () => {
    const { match } = await startMatch(server.admin, { visibility: 'PUBLIC' });
    await server.admin.post(`/v1/matches/${match.id}/void`);
    const onlooker = await server.admin.newPlayer();
    expect(await onlooker.problem(`POST /v1/matches/${match.id}/rematch`)).toMatchObject({
      code: 'FORBIDDEN',
    });
  });
});

describe('records', () => {
  const statsOf = (player) => player.get(`/v1/players/${player.id}/stats`);
  const [[WINNER], [LOSER]] = rate([[rating()], [rating()]]);
  const near = ({ mu, sigma }) => ({ mu: expect.closeTo(mu, 9), sigma: expect.closeTo(sigma, 9) });

  /** Seat 0 plays a turn, and seat 1 moves once and resigns. `dice` are those of seat 0. */
  async function shortMatch(app, input) {
    let { match, players } = await startMatch(app, input);
    const dice = [];
    while (match.turnSeat === 0) {
      const answer = await playOne(match, players);
      dice.push(...(answer.entries[0].roll?.dice ?? []));
      ({ match } = answer);
    }
    await playOne(match, players);
    ({ match } = await players[1].post(`/v1/matches/${match.id}/resign`));
    return { match, players, dice };
  }

  function rule({ id }, ruling) {
    const command = {
      type: 'rule',
      dispute: idOf('dispute'),
      by: idOf('key'),
      verdict: 'UPHELD',
      ...ruling,
    };
    return server.get(MatchWriter).execute(id, (draft) => draft.do(command));
  }

  test('count default and preset rules with server dice, and nothing else', async () => {
    const players = await newPlayers(server.admin, 2);
    await shortMatch(server.admin, { players, options: { target: 50_000 } });
    const physical = await startMatch(server.admin, { players, diceSource: 'PHYSICAL' });
    await players[1].post(`/v1/matches/${physical.match.id}/resign`);
    const { match, dice } = await shortMatch(server.admin, { players, preset: 'farkle' });

    await eventually(async () => expect(await server.db.outboxEvent.count()).toBe(0));
    const stats = await statsOf(players[0]);
    expect(stats).toMatchObject({
      played: 1,
      won: 1,
      games: [
        { game: 'greedy', played: 1, won: 1, bestScore: match.seats[0].score, ...near(WINNER) },
      ],
      dice: dice.length,
      faces: [1, 2, 3, 4, 5, 6].map((face) => dice.filter((die) => die === face).length),
      fairRange: { expected: expect.closeTo(dice.length / 6, 1) },
    });
    expect(await statsOf(players[1])).toMatchObject({ won: 0, games: [near(LOSER)] });
  });

  test('follow a ruling that amends a match, and one that voids it', async () => {
    const { match, players } = await shortMatch(server.admin);
    const expectStats = (player, stats) =>
      eventually(async () => expect(await statsOf(player)).toMatchObject(stats));
    await expectStats(players[0], { won: 1 });

    await rule(match, { remedy: 'AMEND', scores: [100, 900], places: [2, 1] });
    await expectStats(players[1], {
      played: 1,
      won: 1,
      games: [{ bestScore: 900, ...near(WINNER) }],
    });
    await rule(match, { remedy: 'AMEND', scores: [100, 50], places: [1, 2] });
    await expectStats(players[1], {
      played: 1,
      won: 0,
      games: [{ bestScore: 50, ...near(LOSER) }],
    });
    await rule(match, { remedy: 'VOID' });
    await expectStats(players[0], { played: 0, won: 0, games: [], dice: 0 });
  });

  test('gain nothing from guests who leave before they have moved, though each of those loses', async () => {
    const app = await server.newApp();
    const farmer = await app.newPlayer();
    const guests = await newPlayers(app, 3);
    for (const guest of guests) {
      const { match, players } = await startMatch(app, { players: [farmer, guest] });
      if (guest === guests[0]) await playOne(match, players);
      const end = (await guest.post(`/v1/matches/${match.id}/resign`)).match;
      expect(end.seats.map(({ place }) => place)).toEqual([1, 2]);
    }
    await server.catchUp();

    await eventually(async () => {
      const { items } = await app.get('/v1/leaderboards/greedy');
      expect(items).toMatchObject(guests.map(() => ({ played: 1, won: 0, ...near(LOSER) })));
    });
    expect(await statsOf(farmer)).toMatchObject({ played: 0, won: 0, games: [] });
  });

  test('gain nothing from one for whom only the clock has moved', async () => {
    let { match, players } = await startMatch(server.admin, { moveSeconds: 10, missedTurns: 1 });
    while (match.status === 'PLAYING') {
      if (match.turnSeat === 0) await playOne(match, players);
      else await server.advance(11_000);
      match = await server.admin.get(`/v1/matches/${match.id}`);
    }
    const { items } = await server.admin.get(`/v1/matches/${match.id}/entries`);
    expect(items).toContainEqual(expect.objectContaining({ type: 'move', seat: 1, by: 'CLOCK' }));

    await eventually(async () => expect(await statsOf(players[1])).toMatchObject({ played: 1 }));
    expect(await statsOf(players[0])).toMatchObject({ played: 0 });
  });

  test('fall for every leaver, also one who came second or was expected to lose', async () => {
    const [champion, ...leavers] = await newPlayers(server.admin, 3);
    const { id: appId } = await server.admin.get('/v1/app');
    const skill = { mu: 60, sigma: 1, rating: 57, played: 1, won: 1, faces: [0, 0, 0, 0, 0, 0] };
    await server.db.playerRecord.create({
      data: { playerId: champion.id, appId, game: 'greedy', ...skill },
    });
    const { match } = await startMatch(server.admin, { players: [champion, ...leavers] });
    for (const leaver of leavers) await leaver.post(`/v1/matches/${match.id}/resign`);

    for (const leaver of leavers) {
      await eventually(async () => expect((await statsOf(leaver)).games[0].rating).toBeLessThan(0));
    }
    expect((await statsOf(champion)).games).toMatchObject([{ rating: 57, won: 1 }]);
  });

  test('rate teammates as one side', async () => {
    const { match, players } = await startMatch(server.admin, { game: 'snake-eyes', seatCount: 4 });
    const end = await playOut(match, players);
    const [[winner]] = rate([
      [rating(), rating()],
      [rating(), rating()],
    ]);
    const player = players[end.seats.findIndex(({ place }) => place === 1)];
    await eventually(async () =>
      expect((await statsOf(player)).games).toMatchObject([near(winner)]),
    );
  });

  test('fall for one who leaves a team, though it goes on to win', async () => {
    const { match, players } = await startMatch(server.admin, { game: 'snake-eyes', seatCount: 4 });
    const resign = (seat) => players[seat].post(`/v1/matches/${match.id}/resign`);
    await resign(2);
    const end = await playOut((await resign(3)).match, players);
    const winner = end.seats.findIndex(({ place }) => place === 1);
    expect(end.seats[winner + 2]).toMatchObject({ place: 1, left: true });

    await eventually(async () => expect(await statsOf(players[winner])).toMatchObject({ won: 1 }));
    for (const leaver of players.slice(2)) {
      const [record] = (await statsOf(leaver)).games;
      expect(record).toMatchObject({ played: 1, won: 0 });
      expect(record.rating).toBeLessThan(0);
    }

    await rule(end, { remedy: 'AMEND', scores: [9, 1, 9, 1], places: [1, 2, 1, 2] });
    await eventually(async () => expect(await statsOf(players[2])).toMatchObject({ won: 1 }));
  });

  test('a leaderboard is paged by rating, shares ranks, and leaves out erased players and other apps', async () => {
    const app = await server.newApp();
    const matches = [await shortMatch(app), await shortMatch(app), await shortMatch(app)];
    await app.ok(`DELETE /v1/players/${matches[0].players[1].id}`);
    await eventually(async () =>
      expect((await app.get('/v1/leaderboards/greedy')).items).toHaveLength(5),
    );

    const rows = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await app.get(`/v1/leaderboards/greedy?limit=2&cursor=${cursor}`);
      rows.push(...page.items);
      cursor = page.nextCursor;
    }
    expect(rows.map(({ rank, won }) => [rank, won])).toEqual([
      [1, 1],
      [1, 1],
      [1, 1],
      [4, 0],
      [4, 0],
    ]);
    expect(new Set(rows.map(({ player }) => player.id)).size).toBe(5);
  });
});
