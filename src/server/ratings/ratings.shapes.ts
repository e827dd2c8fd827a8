import { z } from 'zod';
import { pageInput, pageOf } from '../api/paging.js';
import { playerShape } from '../identity/identity.shapes.js';

export const player = playerShape.describe('The player.');

export const totals = {
  played: z
    .int()
    .describe("Matches that count: a rated queue's, or with server dice, usual rules and no bots."),
  won: z.int().describe('Of those, first places, shared ones too.'),
};

export const record = {
  ...totals,
  bestScore: z.int().describe('The highest final score.'),
  rating: z.number().describe('The OpenSkill ordinal, `mu` − 3 × `sigma`. A newcomer has 0.'),
  mu: z.number().describe('The estimate of skill.'),
  sigma: z.number().describe('How unsure that estimate is.'),
};

/** The cursor is the last row's position, rank, rating and player. */
export const leaderboardPaging = pageInput(
  z
    .string()
    .regex(
      /^\d{1,9}_\d{1,9}_-?\d{1,9}(\.\d{1,30})?(e-\d\d?)?_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
      'must come from an earlier page',
    ),
);

const leaderboardRowShape = z
  .object({ rank: z.int().describe('From 1. Equal ratings share a rank.'), player, ...record })
  .meta({ id: 'LeaderboardRow', description: "A player's place on a leaderboard." });

export const leaderboardShape = pageOf(leaderboardRowShape);

export type LeaderboardRow = z.infer<typeof leaderboardRowShape>;
