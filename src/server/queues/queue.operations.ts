import { z } from 'zod';
import { wholeNumber } from '../../core/kit/shapes.js';
import { jsonObjectShape } from '../../core/log/entry.shapes.js';
import { SIGNED_IN } from '../api/caller.js';
import { idShape, nameShape } from '../api/common.shapes.js';
import { mutation, query } from '../api/operation.js';
import { pageById, pageInput, pageOf } from '../api/paging.js';
import {
  MAX_SEQ,
  playerId,
  playerKey,
  preset,
  seatCount,
  seed,
  witnesses,
} from '../matches/match.inputs.js';
import { gameIdShape, matchResultShape } from '../matches/match.shapes.js';
import { leaderboardPaging, leaderboardShape } from '../ratings/ratings.shapes.js';
import { moveSecondsShape, queueSeatShape, queueShape, seasonShape } from './queue.shapes.js';

const queueId = idShape.describe("The queue's id.");
const { name, moveSeconds, guests } = queueShape.shape;

export const queueCreate = mutation({
  name: 'queueCreate',
  route: 'POST /v1/queues',
  summary: 'Define a queue, and begin its first season.',
  callers: ['ADMIN'],
  creates: true,
  input: z.strictObject({
    name,
    game: gameIdShape.describe("The game's id."),
    preset,
    options: jsonObjectShape.optional().describe("The game's options, over the preset."),
    seatCount,
    moveSeconds: moveSecondsShape
      .optional()
      .describe('The time allowed for each move, up to 30 days. Default: 60.'),
    rated: z
      .boolean()
      .optional()
      .describe('Whether its matches change ratings. Then they give no advice. Default: true.'),
    guests: z.boolean().optional().describe('Whether guests may join. Default: only if not rated.'),
    witnesses,
  }),
  output: queueShape,
});

export const queues = query({
  name: 'queues',
  route: 'GET /v1/queues',
  summary: "The app's open queues, newest first.",
  callers: SIGNED_IN,
  input: z.strictObject({
    closed: z.boolean().optional().describe('List the closed ones instead.'),
    ...pageById,
  }),
  output: pageOf(queueShape),
});

export const queue = query({
  name: 'queue',
  route: 'GET /v1/queues/{id}',
  summary: 'A queue, with its newest season.',
  callers: SIGNED_IN,
  input: z.strictObject({ id: queueId }),
  output: queueShape,
});

export const queueUpdate = mutation({
  name: 'queueUpdate',
  route: 'PATCH /v1/queues/{id}',
  summary: 'Change a queue, for the lobbies that it opens and the players who join from now on.',
  callers: ['ADMIN'],
  input: z.strictObject({
    id: queueId,
    name: name.optional(),
    moveSeconds: moveSeconds.optional(),
    guests: guests.optional(),
    witnesses: witnesses.describe('For lobbies opened from now on. An empty list for none.'),
  }),
  output: queueShape,
});

export const queueClose = mutation({
  name: 'queueClose',
  route: 'DELETE /v1/queues/{id}',
  summary: 'Close a queue for good. Its matches go on, and its leaderboards stay readable.',
  callers: ['ADMIN'],
  input: z.strictObject({ id: queueId }),
  output: queueShape,
});

export const queueJoin = mutation({
  name: 'queueJoin',
  route: 'POST /v1/queues/{queueId}/join',
  summary: "Join a lobby of players of like rating, or open one. Then follow the queue's `seat`.",
  callers: ['ADMIN', 'PLAYER'],
  input: z.strictObject({ queueId, seed, key: playerKey, playerId }),
  output: matchResultShape,
});

export const queueSeat = query({
  name: 'queueSeat',
  route: 'GET /v1/queues/{queueId}/seat',
  summary:
    'Whether a player still waits, and in which match. Asking shows that they are still here.',
  callers: ['ADMIN', 'PLAYER'],
  input: z.strictObject({ queueId, playerId }),
  output: queueSeatShape,
});

export const queueLeave = mutation({
  name: 'queueLeave',
  route: 'POST /v1/queues/{queueId}/leave',
  summary: 'Stop waiting. If the match has just started, the answer is `MATCHED`, and it goes on.',
  callers: ['ADMIN', 'PLAYER'],
  input: z.strictObject({ queueId, playerId }),
  output: queueSeatShape,
});

export const seasonStart = mutation({
  name: 'seasonStart',
  route: 'POST /v1/queues/{queueId}/seasons',
  summary: 'End the season and begin the next, with an empty leaderboard.',
  callers: ['ADMIN'],
  creates: true,
  input: z.strictObject({
    queueId,
    name: nameShape.optional().describe('Its name. Default: "Season 2", and so on.'),
  }),
  output: seasonShape,
});

export const queueSeasons = query({
  name: 'queueSeasons',
  route: 'GET /v1/queues/{queueId}/seasons',
  summary: "A queue's seasons, newest first.",
  callers: SIGNED_IN,
  input: z.strictObject({
    queueId,
    ...pageInput(z.string().regex(/^\d{1,9}$/, "must be a season's number")),
  }),
  output: pageOf(seasonShape),
});

export const queueLeaderboard = query({
  name: 'queueLeaderboard',
  route: 'GET /v1/queues/{queueId}/leaderboard',
  summary: 'The players of one season of a queue, by rating.',
  callers: SIGNED_IN,
  input: z.strictObject({
    queueId,
    season: wholeNumber(1, MAX_SEQ)
      .optional()
      .describe("The season's number. Default: the newest."),
    ...leaderboardPaging,
  }),
  output: leaderboardShape,
});
