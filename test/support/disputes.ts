import { playOne, startMatch } from './matches.js';

export const reason = 'That roll was rigged';

/** A match some moves in, with its log, and a way to complain as its first player. */
export async function disputableMatch(app, moves = 12, input = {}) {
  const { players, ...started } = await startMatch(app, input);
  let { match } = started;
  for (let made = 0; made < moves && match.status === 'PLAYING'; made++)
    ({ match } = await playOne(match, players));
  const { entries } = await app.get(`/v1/matches/${match.id}/export`);
  const path = `/v1/matches/${match.id}/disputes`;
  const complain = (about = { roll: 1 }) => players[0].post(path, { reason, ...about });
  return { match, players, entries, path, complain };
}
