import { z } from 'zod';
import { ANYONE } from '../api/caller.js';
import { noInput, timeShape } from '../api/common.shapes.js';
import { query } from '../api/operation.js';
import { fairRangeShape } from '../../core/verify/fair-range.js';

export const fairness = query({
  name: 'fairness',
  route: 'GET /v1/fairness',
  summary: 'How evenly all the dice that this server has rolled have fallen.',
  callers: ANYONE,
  input: noInput,
  // Counts are plain numbers, because they outgrow the 32 bits of a GraphQL Int.
  output: z
    .object({
      dice: z.number().describe('How many server dice were rolled, in ended and running matches.'),
      faces: z.array(z.number()).describe('How many showed each face, 1 to 6.'),
      fairRange: fairRangeShape.describe('The range that fair dice would keep those counts in.'),
      chiSquare: z.number().describe("Pearson's statistic, with five degrees of freedom."),
      pValue: z.number().describe('The chance that fair dice would be at least this uneven.'),
      voidedMatches: z.number().describe('Matches with server dice that started and are now void.'),
      unseededMatches: z.number().describe('Matches with server dice that started with no seed.'),
      asOf: timeShape.describe('When the dice were counted.'),
    })
    .meta({ id: 'Fairness', description: 'The server dice of every app, counted by face.' }),
});
