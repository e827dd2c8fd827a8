import { z } from 'zod';
import { ANYONE } from '../api/caller.js';
import { mutation, query } from '../api/operation.js';
import { botLevelShape } from '../../core/log/entry.shapes.js';
import { seatShape, wholeNumber } from '../../core/kit/shapes.js';
import { unitShape } from '../../core/kit/strategy.js';
import { PARTICIPANTS } from '../matches/participants.js';
import { expectedSeq, matchId, seed } from '../matches/match.inputs.js';
import { legalMoveShape, matchResultShape } from '../matches/match.shapes.js';

/** A review replays the log. Twenty seats at 10,000 take about 2,000 entries. */
const MAX_REVIEWED_SEQ = 20_000;

export const matchAddBot = mutation({
  name: 'matchAddBot',
  route: 'POST /v1/matches/{matchId}/bots',
  summary: 'Seat a bot, which moves by itself. Filling the last seat starts the match.',
  callers: PARTICIPANTS,
  input: z.strictObject({
    matchId,
    level: botLevelShape.describe('How well it plays.'),
    seed,
    expectedSeq,
  }),
  output: matchResultShape,
});

const advisedMoveShape = legalMoveShape
  .extend({
    value: z.number().describe("What the move is worth, in the advice's `unit`."),
    best: z.boolean().describe('Whether it is the one move that the expert bot would make.'),
  })
  .meta({ id: 'AdvisedMove', description: 'A legal move, with its value to the expert bot.' });

export const matchAdvice = query({
  name: 'matchAdvice',
  route: 'GET /v1/matches/{matchId}/advice',
  summary: "Each legal move's value to the expert bot, now or at an earlier point of the match.",
  callers: ANYONE,
  input: z.strictObject({
    matchId,
    seq: wholeNumber(0, MAX_REVIEWED_SEQ)
      .optional()
      .describe('Advise on the position after this entry, for a review. Default: the newest.'),
  }),
  output: z
    .object({
      seq: z.int().describe('The entry after which this position stood.'),
      seat: seatShape.nullable().describe('The seat on turn; null outside play.'),
      unit: unitShape.nullable().describe('What the values measure; null outside play.'),
      moves: z.array(advisedMoveShape).describe('Every legal move, in the order of `legalMoves`.'),
    })
    .meta({ id: 'Advice', description: 'What the moves of one position are worth.' }),
});
