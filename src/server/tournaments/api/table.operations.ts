import { z } from 'zod';
import { MIN_SEATS, wholeNumber } from '../../../core/kit/shapes.js';
import { MAX_ENTRANTS, MAX_SCORE } from '../../../core/tournaments/limits.js';
import { ANYONE } from '../../api/caller.js';
import { mutation, query } from '../../api/operation.js';
import { pageOf } from '../../api/paging.js';
import { MAX_SEQ } from '../../matches/match.inputs.js';
import { resultVersionShape, withChanges } from './history.shapes.js';
import {
  dryRun,
  entrantId,
  listOf,
  ORGANISERS,
  pageByNumber,
  roundNumber,
  tableId,
  tournamentId,
} from './tournament.inputs.js';
import { tableShape, tournamentShape } from './tournament.shapes.js';

const changedTable = withChanges(tableShape);
const oneTable = z.strictObject({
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
export type SeatResultInput = z.infer<typeof seatResultShape>;

const seats = listOf(seatResultShape, MIN_SEATS).describe('Each entrant of the table, once.');

export const tableResultSet = mutation({
  name: 'tableResultSet',
  route: 'PUT /v1/tournaments/{tournamentId}/tables/{tableId}/result',
  summary: "Record a table's result, or correct it. Earlier versions are kept.",
  callers: ORGANISERS,
  input: oneTable.extend({ seats, dryRun }),
  output: changedTable,
});

export const tableResultClear = mutation({
  name: 'tableResultClear',
  route: 'DELETE /v1/tournaments/{tournamentId}/tables/{tableId}/result',
  summary: 'Leave a table without a result, as when a card was typed at the wrong one.',
  callers: ORGANISERS,
  input: oneTable,
  output: changedTable,
});

export const tableResults = query({
  name: 'tableResults',
  route: 'GET /v1/tournaments/{tournamentId}/tables/{tableId}/results',
  summary: "Every version of a table's result, with who and when, oldest first.",
  callers: ANYONE,
  nestedIn: { parent: tournamentShape, field: 'tableResults', idField: 'tournamentId' },
  input: z.strictObject({ tournamentId, tableId, ...pageByNumber }),
  output: pageOf(resultVersionShape),
});

export const tableCreate = mutation({
  name: 'tableCreate',
  route: 'POST /v1/tournaments/{tournamentId}/tables',
  summary: 'Add a table as it was played to an `OPEN` tournament.',
  callers: ORGANISERS,
  creates: true,
  input: z.strictObject({ tournamentId, round: roundNumber, seats, dryRun }),
  output: changedTable,
});

export const tableMatchOpen = mutation({
  name: 'tableMatchOpen',
  route: 'POST /v1/tournaments/{tournamentId}/tables/{tableId}/match',
  summary:
    'Open a match for a table that has no result: to keep score of physical dice roll by roll, ' +
    'or to replay a void one.',
  callers: ORGANISERS,
  creates: true,
  input: oneTable,
  output: changedTable,
});

export const tableDelete = mutation({
  name: 'tableDelete',
  route: 'DELETE /v1/tournaments/{tournamentId}/tables/{tableId}',
  summary: 'Remove a table with its result, and void its match if that has not ended.',
  callers: ORGANISERS,
  input: oneTable.extend({ dryRun }),
  output: changedTable,
});
