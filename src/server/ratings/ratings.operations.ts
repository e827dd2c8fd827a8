import { z } from 'zod';
import { SIGNED_IN } from '../api/caller.js';
import { idShape } from '../api/common.shapes.js';
import { query } from '../api/operation.js';
import { pageInput, pageOf } from '../api/paging.js';
import { fairRangeShape } from '../../core/verify/fair-range.js';
import { playerShape } from '../identity/identity.shapes.js';
import { gameIdShape } from '../matches/match.shapes.js';

const game = gameIdShape.describe("The game's id.");
const player = playerShape.describe('The player.');

const totals = {
  played: z
    .int()
    .describe('Matches that count: server dice, default or preset rules, and no bots.'),
  won: z.int().describe('Of those, first places, shared ones too.'),
};

const record = {
  ...totals,
  bestScore: z.int().describe('The highest final score.'),
  rating: z.number().describe('The OpenSkill ordinal, `mu` − 3 × `sigma`. A newcomer has 0.'),
  mu: z.number().describe('The estimate of skill.'),
  sigma: z.number().describe('How unsure that estimate is.'),
};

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

/** The last row's position, rank, rating and player. */
const cursor = z
  .string()
  .regex(
    /^\d{1,9}_\d{1,9}_-?\d{1,9}(\.\d{1,30})?(e-\d\d?)?_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
    'must come from an earlier page',
  );

export const leaderboard = query({
  name: 'leaderboard',
  route: 'GET /v1/leaderboards/{game}',
  summary: "The app's players of one game, by rating.",
  callers: SIGNED_IN,
  input: z.strictObject({ game, ...pageInput(cursor) }),
  output: pageOf(
    z
      .object({ rank: z.int().describe('From 1. Equal ratings share a rank.'), player, ...record })
      .meta({ id: 'LeaderboardRow', description: "A player's place on a leaderboard." }),
  ),
});
