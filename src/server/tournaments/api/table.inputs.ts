// The input that organisers and players share when they write to a table.
import { z } from 'zod';
import { MIN_SEATS, wholeNumber } from '../../../core/kit/shapes.js';
import { MAX_ENTRANTS, MAX_SCORE } from '../../../core/tournaments/limits.js';
import type { SeatResult } from '../../../core/tournaments/model.js';
import { MAX_SEQ } from '../../matches/match.inputs.js';
import { entrantId, listOf, tableId, tournamentId } from './tournament.inputs.js';

export const oneTable = z.strictObject({
  tournamentId,
  tableId,
  expectedVersion: wholeNumber(0, MAX_SEQ)
    .optional()
    .describe("Refuse, as `STALE_SEQ`, unless this is the table's `version`."),
});

const seatResultShape = z
  .strictObject({
    entrantId,
    score: wholeNumber(-MAX_SCORE, MAX_SCORE).optional().describe('Its score.'),
    place: wholeNumber(1, MAX_ENTRANTS).optional().describe('Its place. Default: by the scores.'),
    forfeit: z
      .boolean()
      .optional()
      .describe('It comes last, with no points and no win, whatever its score.'),
  })
  .meta({ id: 'SeatResult', description: 'One line of a score card.' });
type SeatResultInput = z.infer<typeof seatResultShape>;

export const seats = listOf(seatResultShape, MIN_SEATS).describe(
  'Each entrant of the table, once.',
);

/** An empty line of one who gave up its seat is a forfeit. */
export function seatResultsOf(
  seats: SeatResultInput[],
  forfeitIds: readonly string[] = [],
): SeatResult[] {
  return seats.map(({ entrantId, score = null, place = null, forfeit }) => {
    const isForfeit =
      forfeit ?? (score === null && place === null && forfeitIds.includes(entrantId));
    return { entrantId, score, place, ...(isForfeit && { forfeit: true }) };
  });
}
