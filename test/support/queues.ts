import { eventually } from './matches.js';

export const playersOf = (match) => match.seats.map(({ player }) => player.id);

/** Makes queues, and players to wait in them, on this server. */
export function queuesOn(server) {
  const newPlayers = (count, app = server.admin) =>
    Promise.all(Array.from({ length: count }, () => app.newPlayer()));

  async function newQueue(input, app = server.admin) {
    const queue = await app.post('/v1/queues', { name: 'Ranked', game: 'snake-eyes', ...input });
    const path = `/v1/queues/${queue.id}`;
    const seatOf = (player) => player.get(`${path}/seat`);
    const join = async (player, body) => (await player.post(`${path}/join`, body)).match;
    return {
      ...{ ...queue, path, seatOf, join },
      board: async (query = '') => (await app.get(`${path}/leaderboard?${query}`)).items,
      start: async (players) =>
        (await Promise.all(players.map((each) => join(each)))).find(
          ({ status }) => status === 'PLAYING',
        ),
      matchOf: (player) =>
        eventually(async () => {
          const { status, match } = await seatOf(player);
          expect(status).toBe('MATCHED');
          return match;
        }),
    };
  }

  /** Players who have these ratings in the game as a whole. */
  async function ratedPlayers(...ratings) {
    const { id: appId } = await server.admin.get('/v1/app');
    const players = await newPlayers(ratings.length);
    const totals = {
      appId,
      game: 'snake-eyes',
      played: 9,
      won: 1,
      sigma: 3,
      faces: [0, 0, 0, 0, 0, 0],
    };
    const data = ratings.map((rating, at) => ({
      ...totals,
      playerId: players[at].id,
      rating,
      mu: rating + 9,
    }));
    await server.db.playerRecord.createMany({ data });
    return players;
  }

  return { newPlayers, newQueue, ratedPlayers };
}
