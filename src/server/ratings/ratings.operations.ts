import { z } from 'zod';
import { SIGNED_IN } from '../api/caller.js';
import { idShape } from '../api/common.shapes.js';
import { query } from '../api/operation.js';
import { fairRangeShape } from '../../core/verify/fair-range.js';
import { gameIdShape } from '../matches/match.shapes.js';
import { leaderboardPaging, leaderboardShape, player, record, totals } from './ratings.shapes.js';

const game = gameIdShape.describe("The game's id.");

export const playerStats = query({
  name: 'playerStats',
  route: 'GET /v1/players/{playerId}/stats',
  summary: "A player's records, and how their dice have fallen.",
  callers: SIGNED_IN,
  input: z.strictObject({ playerId: idShape.describe("The player's id.") }),
  output: z
    .object({
      player,
      ...totals,
      games: z
        .array(
          z
            .object({ game, ...record })
            .meta({ id: 'GameRecord', description: "A player's record in one game." }),
        )
        .describe('For each game that they have played.'),
      dice: z.int().describe('How many dice they rolled in those matches.'),
      faces: z.array(z.int()).describe('How often each face, 1 to 6, came up.'),
      fairRange: fairRangeShape.describe('The range that those counts stay in with fair dice.'),
    })
    .meta({ id: 'PlayerStats', description: "A player's records." }),
});

export const leaderboard = query({
  name: 'leaderboard',
  route: 'GET /v1/leaderboards/{game}',
  summary: "The app's players of one game, by rating.",
  callers: SIGNED_IN,
  input: z.strictObject({ game, ...leaderboardPaging }),
  output: leaderboardShape,
});
