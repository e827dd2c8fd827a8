import { setTimeout as sleep } from 'node:timers/promises';
import { wakePolls } from './polls.js';

/** A match in play, hosted by the first of its new `players`. The rest of the input is `create`'s. */
export async function startMatch(app, { game = 'greedy', seatCount = 2, players, ...input } = {}) {
  players ??= await Promise.all(
    Array.from({ length: seatCount }, (_, seat) => app.newPlayer(`Player ${seat}`)),
  );
  const order = { seatCount: players.length, ...input };
  let { match } = await players[0].post(`/v1/games/${game}/matches`, order);
  const { inviteCode } = match;
  for (const player of players) {
    const seed = `seed of ${player.id}`;
    ({ match } = await player.post(`/v1/matches/${match.id}/join`, { seed, inviteCode }));
  }
  return { match, players };
}

export function movePath(match, move) {
  return `/v1/games/${match.game}/matches/${match.id}/${move}`;
}

/** The legal move worth most, which brings any game to an end. */
export function greediestMove({ legalMoves }) {
  return legalMoves.reduce((best, each) =>
    (each.points ?? -1) > (best.points ?? -1) ? each : best,
  );
}

/** Makes the next move with server dice, and gives the command's answer. */
export function playOne(match, players) {
  const { move, input } = greediestMove(match);
  const player = players.find(({ id }) => id === match.seats[match.turnSeat].player.id);
  return player.post(movePath(match, move), input);
}

export async function playOut(match, players) {
  while (match.status === 'PLAYING') ({ match } = await playOne(match, players));
  return match;
}

/** Repeats a check on background work until it stops throwing, and gives its result. */
export async function eventually(check, patienceMs = 30_000) {
  const giveUpAt = Date.now() + patienceMs;
  for (let pauseMs = 5; ; pauseMs = Math.min(2 * pauseMs, 50)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      wakePolls();
      await sleep(pauseMs);
    }
  }
}
