import { eventually, playOut } from '../support/matches.js';
import { queuesOn } from '../support/queues.js';
import { useServer } from '../support/server.js';

const server = useServer();
const { newPlayers, newQueue } = queuesOn(server);

describe('leaderboards', () => {
  const boardOnce = (queue, length, query) =>
    eventually(async () => {
      const rows = await queue.board(query);
      expect(rows).toHaveLength(length);
      return rows;
    });
  const gamesOf = async (player) => (await player.get(`/v1/players/${player.id}/stats`)).played;

  test("house rules count in the queue alone, usual ones in the game's too, and an unrated queue nowhere", async () => {
    const players = await newPlayers(2);
    const casual = await newQueue({ rated: false });
    const short = await newQueue({ game: 'greedy', options: { target: 500 } });
    const usual = await newQueue();
    const ends = [];
    for (const queue of [casual, short, usual])
      ends.push(await playOut(await queue.start(players), players));

    await boardOnce(usual, 2);
    const winner = ends[1].seats.find(({ place }) => place === 1);
    expect(await boardOnce(short, 2)).toContainEqual(
      expect.objectContaining({
        rank: 1,
        player: winner.player,
        played: 1,
        won: 1,
        bestScore: winner.score,
      }),
    );
    expect([await casual.board(), await gamesOf(players[0])]).toEqual([[], 1]);
  });

  test('a new season starts afresh, keeps the old one, and counts each match where it began', async () => {
    const queue = await newQueue();
    const [ada, ben, cy, di] = await newPlayers(4);
    const begun = await queue.start([ada, ben]);
    await queue.join(cy);

    const season = await server.admin.post(`${queue.path}/seasons`, { name: 'Spring' });
    await playOut(begun, [ada, ben]);
    const old = await boardOnce(queue, 2, 'season=1');
    expect(await queue.board()).toEqual([]);
    await playOut(await queue.join(di), [cy, di]);

    const idsOf = (rows) => rows.map((each) => (each.player ?? each).id).sort();
    expect(idsOf(await boardOnce(queue, 2))).toEqual(idsOf([cy, di]));
    expect([idsOf(old), await queue.board('season=1')]).toEqual([idsOf([ada, ben]), old]);
    expect((await ada.get(`${queue.path}/seasons`)).items).toMatchObject([
      { number: 2, name: 'Spring', endedAt: null },
      { number: 1, endedAt: season.startedAt },
    ]);
    expect((await ada.problem(`GET ${queue.path}/leaderboard?season=3`)).code).toBe('NOT_FOUND');
  });

  test('a walkover counts only against the leaver, and a ruling can take that back', async () => {
    const [queue, [ada, ben]] = [await newQueue(), await newPlayers(2)];
    const { id } = await queue.start([ada, ben]);
    await ben.post(`/v1/matches/${id}/resign`);
    expect(await boardOnce(queue, 1)).toMatchObject([{ player: { id: ben.id }, won: 0 }]);

    const dispute = await ben.post(`/v1/matches/${id}/disputes`, { seq: 0, reason: 'A slip' });
    await server.admin.post(`/v1/disputes/${dispute.id}/ruling`, {
      verdict: 'UPHELD',
      remedy: 'VOID',
    });
    await boardOnce(queue, 0);
  });

  test("a player's export holds their records, and a ban takes them off every board", async () => {
    const app = await server.newApp();
    const [queue, players] = [await newQueue({}, app), await newPlayers(2, app)];
    const [ada, ben] = players;
    const { id: matchId } = await playOut(await queue.start(players), players);
    await boardOnce(queue, 2);

    const { records } = await ada.get(`/v1/players/${ada.id}/export`);
    const ofKind = (kind) => records.filter((record) => record.kind === kind);
    expect(ofKind('queueSeat')).toMatchObject([{ queueId: queue.id, matchId }]);
    expect(ofKind('seasonRating')).toMatchObject([{ queueId: queue.id, season: 1, played: 1 }]);
    expect(ofKind('rating')).toMatchObject([{ game: 'snake-eyes', played: 1 }]);
    expect([...ofKind('ratingChange'), ...ofKind('seasonRatingChange')]).toMatchObject([
      { matchId },
      { matchId },
    ]);

    await app.ok(`PATCH /v1/players/${ada.id}`, { banned: true });
    const onlyBen = [{ rank: 1, player: { id: ben.id } }];
    expect(await queue.board()).toMatchObject(onlyBen);
    expect((await app.get('/v1/leaderboards/snake-eyes')).items).toMatchObject(onlyBen);
  });
});
