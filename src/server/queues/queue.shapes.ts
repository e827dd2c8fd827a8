import { z } from 'zod';
import { jsonObjectShape, setupShape } from '../../core/log/entry.shapes.js';
import { idShape, nameShape, timeShape } from '../api/common.shapes.js';
import { gameIdShape, matchShape } from '../matches/match.shapes.js';

export const moveSecondsShape = setupShape.shape.moveSeconds.unwrap();

export const seasonShape = z
  .object({
    number: z.int().describe("The season's number in its queue, from 1."),
    name: nameShape.describe("The season's name."),
    startedAt: timeShape.describe('When it began.'),
    endedAt: timeShape.nullable().describe('When the next began, or the queue was closed.'),
  })
  .meta({ id: 'Season', description: 'A span of a queue that has a leaderboard of its own.' });

export const queueShape = z
  .object({
    id: idShape.describe("The queue's id."),
    name: nameShape.describe("The queue's name."),
    game: gameIdShape.describe("The game's id."),
    preset: z.string().nullable().describe('The preset that its options were laid over.'),
    options: jsonObjectShape.describe('Every option of its matches, defaults filled in.'),
    seatCount: z.int().describe('How many play in each match.'),
    moveSeconds: moveSecondsShape.describe('The time allowed for each move.'),
    rated: z.boolean().describe('Whether its matches change ratings. Then they give no advice.'),
    guests: z.boolean().describe('Whether guests may join.'),
    witnesses: z
      .array(idShape)
      .nullable()
      .describe("The ids of the witnesses of its matches' dice; null for the app's default."),
    season: seasonShape.describe('Its newest season.'),
    createdAt: timeShape.describe('When it was made.'),
    closedAt: timeShape.nullable().describe('Since when nobody may join.'),
  })
  .meta({ id: 'Queue', description: 'A kind of match for which players are paired by rating.' });

const queueStatusShape = z.enum(['WAITING', 'MATCHED', 'OUT']).meta({
  id: 'QueueStatus',
  description: '`OUT` is for a player who has left the queue, was taken out, or never joined it.',
});

export const queueSeatShape = z
  .object({
    status: queueStatusShape.describe('Where the player stands.'),
    match: matchShape
      .nullable()
      .describe('The lobby that they wait in, or the last match that they were paired for.'),
  })
  .meta({ id: 'QueueSeat', description: 'Where a player is in a queue.' });

export type Season = z.infer<typeof seasonShape>;
export type Queue = z.infer<typeof queueShape>;
export type QueueSeat = z.infer<typeof queueSeatShape>;
