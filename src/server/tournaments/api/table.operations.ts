import { z } from 'zod';
import { ANYONE } from '../../api/caller.js';
import { mutation, query } from '../../api/operation.js';
import { pageOf } from '../../api/paging.js';
import { changedTableShape, resultVersionShape } from './history.shapes.js';
import { oneTable, seats } from './table.inputs.js';
import {
  dryRun,
  ORGANISERS,
  pageByNumber,
  roundNumber,
  tableId,
  tournamentId,
} from './tournament.inputs.js';
import { tableShape, tournamentShape } from './tournament.shapes.js';

export const tournamentTable = query({
  name: 'tournamentTable',
  route: 'GET /v1/tournaments/{tournamentId}/tables/{tableId}',
  summary: 'One table, with its result or the cards that it has sent.',
  callers: ANYONE,
  nestedIn: { parent: tournamentShape, field: 'table', idField: 'tournamentId' },
  input: z.strictObject({ tournamentId, tableId }),
  output: tableShape,
});

export const tableResultSet = mutation({
  name: 'tableResultSet',
  route: 'PUT /v1/tournaments/{tournamentId}/tables/{tableId}/result',
  summary: "Record a table's result, or correct it. Earlier versions are kept.",
  callers: ORGANISERS,
  input: oneTable.extend({ seats, dryRun }),
  output: changedTableShape,
});

export const tableResultClear = mutation({
  name: 'tableResultClear',
  route: 'DELETE /v1/tournaments/{tournamentId}/tables/{tableId}/result',
  summary: 'Leave a table without a result, as when a card was typed at the wrong one.',
  callers: ORGANISERS,
  input: oneTable,
  output: changedTableShape,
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
  output: changedTableShape,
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
  output: changedTableShape,
});

export const tableDelete = mutation({
  name: 'tableDelete',
  route: 'DELETE /v1/tournaments/{tournamentId}/tables/{tableId}',
  summary: 'Remove a table with its result, and void its match if that has not ended.',
  callers: ORGANISERS,
  input: oneTable.extend({ dryRun }),
  output: changedTableShape,
});
