import { z } from 'zod';
import { pointsShape } from '../../../core/tournaments/rules.shapes.js';
import { ANYONE } from '../../api/caller.js';
import { idShape, nameShape } from '../../api/common.shapes.js';
import { mutation, query } from '../../api/operation.js';
import { pageOf } from '../../api/paging.js';
import { playerWithTokenShape } from '../../identity/identity.shapes.js';
import { changedEntrantShape } from './history.shapes.js';
import {
  entrantId,
  entrantName,
  listInput,
  listOf,
  ORGANISERS,
  seeding,
  tournamentId,
} from './tournament.inputs.js';
import { entrantShape, tournamentShape } from './tournament.shapes.js';

const oneEntrant = z.strictObject({ tournamentId, entrantId });

const newEntrantShape = z
  .strictObject({
    name: entrantName.optional().describe("Its name. Default: its player's."),
    playerId: idShape
      .optional()
      .describe('The player who sits for it in matches. Server dice need this or `guest`.'),
    guest: z
      .boolean()
      .optional()
      .describe('Make a player for it, whose tokens the organiser can hand out.'),
    seeding,
  })
  .meta({ id: 'NewEntrant', description: 'Somebody to enter.' });
export type NewEntrant = z.infer<typeof newEntrantShape>;

export const entrantCreate = mutation({
  name: 'entrantCreate',
  route: 'POST /v1/tournaments/{tournamentId}/entrants',
  summary: 'Enter somebody. A latecomer is seated from the next round, except in a knockout.',
  callers: ORGANISERS,
  creates: true,
  input: z.strictObject({ tournamentId, ...newEntrantShape.shape }),
  output: entrantShape,
});

export const entrantsCreate = mutation({
  name: 'entrantsCreate',
  route: 'POST /v1/tournaments/{tournamentId}/entrants/bulk',
  summary: 'Enter many: all of them, or none.',
  callers: ORGANISERS,
  creates: true,
  input: z.strictObject({
    tournamentId,
    entrants: listOf(newEntrantShape, 1).describe('In the order of entry.'),
  }),
  output: z
    .object({ items: z.array(entrantShape).describe('In the order given.') })
    .meta({ id: 'NewEntrants', description: 'Those who were entered.' }),
});

export const tournamentEntrants = query({
  name: 'tournamentEntrants',
  route: 'GET /v1/tournaments/{tournamentId}/entrants',
  summary: 'The entrants, in the order of entry.',
  callers: ANYONE,
  nestedIn: { parent: tournamentShape, field: 'entrants', idField: 'tournamentId' },
  input: listInput,
  output: pageOf(entrantShape),
});

export const entrantUpdate = mutation({
  name: 'entrantUpdate',
  route: 'PATCH /v1/tournaments/{tournamentId}/entrants/{entrantId}',
  summary: "Change an entrant's name or seeding, or check it in.",
  callers: ORGANISERS,
  input: oneEntrant.extend({
    name: entrantName.optional().describe('A new name.'),
    seeding,
    checkedIn: z.boolean().optional().describe('Whether it is here for the start.'),
  }),
  output: changedEntrantShape,
});

export const entrantWithdraw = mutation({
  name: 'entrantWithdraw',
  route: 'POST /v1/tournaments/{tournamentId}/entrants/{entrantId}/withdraw',
  summary: 'Leave an entrant out of the rounds to come. Its results stay.',
  callers: ORGANISERS,
  input: oneEntrant.extend({
    forfeit: z
      .boolean()
      .optional()
      .describe('It forfeits its tables that have no result. Otherwise it keeps its seats there.'),
  }),
  output: changedEntrantShape,
});

export const entrantReinstate = mutation({
  name: 'entrantReinstate',
  route: 'POST /v1/tournaments/{tournamentId}/entrants/{entrantId}/reinstate',
  summary: 'Take back a withdrawal. The rounds that were missed earn nothing.',
  callers: ORGANISERS,
  input: oneEntrant,
  output: changedEntrantShape,
});

export const entrantMerge = mutation({
  name: 'entrantMerge',
  route: 'POST /v1/tournaments/{tournamentId}/entrants/{entrantId}/merge',
  summary: 'Mend a name typed two ways. It answers with the entrant that remains.',
  callers: ORGANISERS,
  input: oneEntrant.extend({
    into: idShape.describe('The entrant that takes over its seats and results.'),
  }),
  output: changedEntrantShape,
});

export const entrantTokenCreate = mutation({
  name: 'entrantTokenCreate',
  route: 'POST /v1/tournaments/{tournamentId}/entrants/{entrantId}/tokens',
  summary: "A token for the entrant to play with. An organiser's key gets those of guests only.",
  callers: ORGANISERS,
  creates: true,
  input: oneEntrant,
  output: playerWithTokenShape,
});

export const entrantDelete = mutation({
  name: 'entrantDelete',
  route: 'DELETE /v1/tournaments/{tournamentId}/entrants/{entrantId}',
  summary:
    'Remove an applicant, or an entrant who has not played. Whoever that leaves alone at a table gets a bye.',
  callers: ORGANISERS,
  input: oneEntrant,
  output: changedEntrantShape,
});

export const adjustmentCreate = mutation({
  name: 'adjustmentCreate',
  route: 'POST /v1/tournaments/{tournamentId}/entrants/{entrantId}/adjustments',
  summary: 'Give an entrant bonus or penalty points.',
  callers: ORGANISERS,
  creates: true,
  input: oneEntrant.extend({
    points: pointsShape
      .refine((points) => points !== 0, 'must not be 0')
      .describe('A bonus, or below zero a penalty.'),
    reason: nameShape.describe('Why. Whoever can read the tournament can read this.'),
  }),
  output: changedEntrantShape,
});

export const adjustmentDelete = mutation({
  name: 'adjustmentDelete',
  route: 'DELETE /v1/tournaments/{tournamentId}/entrants/{entrantId}/adjustments/{adjustmentId}',
  summary: 'Take back a bonus or a penalty.',
  callers: ORGANISERS,
  input: oneEntrant.extend({ adjustmentId: idShape.describe("The adjustment's id.") }),
  output: changedEntrantShape,
});
