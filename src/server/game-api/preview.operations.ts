import { z } from 'zod';
import { facesShape } from '../../core/kit/shapes.js';
import { jsonObjectShape } from '../../core/log/entry.shapes.js';
import { ANYONE } from '../api/caller.js';
import { query } from '../api/operation.js';
import { matchId } from '../matches/match.inputs.js';

export const movePreview = query({
  name: 'movePreview',
  route: 'POST /v1/matches/{matchId}/preview',
  summary: 'With physical dice: what a move would lead to, without making it.',
  callers: ANYONE,
  input: z.strictObject({
    matchId,
    move: z.string().max(100).describe("The move's name."),
    input: jsonObjectShape.optional().describe('Its input, as in `legalMoves`.'),
    dice: facesShape.optional().describe('For a roll: the faces thrown.'),
  }),
  output: z
    .object({
      seq: z.int().describe('The entry after which the move was tried.'),
      endsMatch: z.boolean().describe('Whether it would end the match, which cannot be undone.'),
      scores: z.array(z.int()).describe('The scores after it, by seat.'),
      places: z.array(z.int().nullable()).describe('The places after it, by seat.'),
    })
    .meta({ id: 'MovePreview', description: 'What a move would lead to.' }),
});
