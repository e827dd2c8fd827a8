import { z } from 'zod';
import { MAX_SEATS } from '../../../core/kit/shapes.js';
import { idShape } from '../../api/common.shapes.js';
import { mutation } from '../../api/operation.js';
import { changedTableShape } from '../api/history.shapes.js';
import { oneTable, seats } from '../api/table.inputs.js';
import { asEntrant, dryRun, ENTRANTS, ORGANISERS, tableId } from '../api/tournament.inputs.js';
import { warningsShape } from '../api/tournament.shapes.js';
import { myTableShape } from '../my-table/my-table.shapes.js';

const ownTable = asEntrant.extend({ tableId });
const cardId = idShape
  .optional()
  .describe('The card that was looked at. Required once the table has had more than one.');

export const tableReport = mutation({
  name: 'tableReport',
  route: 'POST /v1/tournaments/{tournamentId}/tables/{tableId}/report',
  summary:
    "Send your table's card, or replace the one that you sent. It counts once another at the " +
    'table confirms it or sends the same. Mark whoever is absent with `forfeit`.',
  callers: ENTRANTS,
  input: ownTable.extend({ seats, dryRun }),
  output: myTableShape
    .extend({ warnings: warningsShape })
    .meta({ id: 'Reported', description: 'Where somebody stands who has just sent a card.' }),
});

export const tableConfirm = mutation({
  name: 'tableConfirm',
  route: 'POST /v1/tournaments/{tournamentId}/tables/{tableId}/confirm',
  summary: 'Agree to the card that another at your table sent. To contest it, report your own.',
  callers: ENTRANTS,
  input: ownTable.extend({ cardId }),
  output: myTableShape,
});

export const tableAccept = mutation({
  name: 'tableAccept',
  route: 'POST /v1/tournaments/{tournamentId}/tables/{tableId}/accept',
  summary: 'Make one of the cards that a table sent its result.',
  callers: ORGANISERS,
  input: oneTable.extend({ cardId, dryRun }),
  output: changedTableShape,
});

export const tableKeepScore = mutation({
  name: 'tableKeepScore',
  route: 'POST /v1/tournaments/{tournamentId}/tables/{tableId}/keep-score',
  summary:
    "Open a match in which you enter every seat's rolls at your table. Its end becomes your card.",
  callers: ENTRANTS,
  creates: true,
  input: ownTable.extend({
    absent: z
      .array(idShape)
      .max(MAX_SEATS)
      .optional()
      .describe('The entrants to start without. Your card will mark them as forfeits.'),
  }),
  output: myTableShape,
});
