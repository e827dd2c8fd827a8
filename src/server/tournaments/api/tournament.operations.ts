import { z } from 'zod';
import { diceSourceShape, wholeNumber } from '../../../core/kit/shapes.js';
import { jsonObjectShape, MAX_MOVE_SECONDS } from '../../../core/log/entry.shapes.js';
import { automationShape } from '../../../core/tournaments/automation.shapes.js';
import { MAX_ENTRANTS, MAX_GROUPS } from '../../../core/tournaments/limits.js';
import { formatShape, rulesShape } from '../../../core/tournaments/rules.shapes.js';
import { standingShape } from '../../../core/tournaments/standings/standing.shapes.js';
import { ANYONE, SIGNED_IN } from '../../api/caller.js';
import { idShape, nameShape, visibilityShape } from '../../api/common.shapes.js';
import { mutation, query, subscription } from '../../api/operation.js';
import { pageById, pageOf } from '../../api/paging.js';
import { MAX_SEQ, preset, witnesses } from '../../matches/match.inputs.js';
import { gameIdShape } from '../../matches/match.shapes.js';
import { tournamentChangeShape, withChanges } from './history.shapes.js';
import {
  dryRun,
  entrantId,
  listInput,
  listOf,
  ORGANISERS,
  tournamentId,
} from './tournament.inputs.js';
import {
  tournamentDeltaShape,
  tournamentShape,
  tournamentStatusShape,
  tournamentUpdateShape,
} from './tournament.shapes.js';

const changedTournament = withChanges(tournamentShape);
const seconds = wholeNumber(1, MAX_MOVE_SECONDS).optional();

const groupShape = z
  .strictObject({
    tournamentId,
    top: wholeNumber(1, MAX_ENTRANTS).describe('How many of its best go on.'),
  })
  .meta({ id: 'Group', description: 'A tournament that a cup is made from.' });

const groups = z
  .array(groupShape)
  .min(1, 'must list at least 1')
  .max(MAX_GROUPS, `must list ${MAX_GROUPS} at most`)
  .refine((list) => new Set(list.map((group) => group.tournamentId)).size === list.length, {
    error: 'must name each only once',
  });

export const tournamentCreate = mutation({
  name: 'tournamentCreate',
  route: 'POST /v1/tournaments',
  summary:
    'Create a tournament. Unless given: tables of 4, 3 lives, 1 advancing, `PLACEMENT` scoring, ' +
    'and the tie-breaks `TOTAL_SCORE` and `WINS`.',
  callers: ORGANISERS,
  creates: true,
  input: z.strictObject({
    name: nameShape.describe("The tournament's name."),
    game: gameIdShape.describe("The game's id."),
    preset,
    options: jsonObjectShape.optional().describe("The game's options, over the preset."),
    diceSource: diceSourceShape.default('SERVER'),
    visibility: visibilityShape.default('PRIVATE'),
    ...rulesShape.partial().shape,
    ...automationShape.partial().shape,
    format: formatShape,
    groups: groups.optional().describe('Enter the best of these, seeded by their standings.'),
    force: z
      .boolean()
      .optional()
      .describe('With `groups`: although one is unfinished, or has a tie for going on.'),
    moveSeconds: seconds.describe('The time allowed for each move. Without it there is no clock.'),
    joinSeconds: seconds.describe("Start a table's match after this long, whoever has joined."),
    witnesses,
  }),
  output: tournamentShape,
});

export const tournament = query({
  name: 'tournament',
  route: 'GET /v1/tournaments/{id}',
  summary: 'A tournament.',
  callers: ANYONE,
  input: z.strictObject({ id: tournamentId }),
  output: tournamentShape,
});

export const tournamentUpdate = mutation({
  name: 'tournamentUpdate',
  route: 'PATCH /v1/tournaments/{id}',
  summary:
    'Change the name or settings. `format` and `diceSource` are fixed by the first round; `game`, ' +
    '`options` and `visibility` by the first match.',
  callers: ORGANISERS,
  input: z.strictObject({
    id: tournamentId,
    name: nameShape.optional().describe('A new name.'),
    game: gameIdShape.optional().describe("The game's id."),
    preset: preset
      .nullable()
      .describe('A preset to start the options from again; null for the standard rules.'),
    options: jsonObjectShape.optional().describe("The game's options that are to change."),
    diceSource: diceSourceShape.optional(),
    visibility: visibilityShape.optional(),
    ...rulesShape.partial().shape,
    ...automationShape.partial().shape,
    moveSeconds: seconds.nullable().describe('For matches opened from now on. Null for no clock.'),
    joinSeconds: seconds
      .nullable()
      .describe('For matches opened from now on. Null to wait for all.'),
    witnesses: witnesses.describe('For matches opened from now on. An empty list for none.'),
    dryRun,
  }),
  output: changedTournament,
});

export const tournamentDelete = mutation({
  name: 'tournamentDelete',
  route: 'DELETE /v1/tournaments/{id}',
  summary: 'Delete a tournament for good. Matches that have not ended are voided; their logs stay.',
  callers: ORGANISERS,
  input: z.strictObject({ id: tournamentId }),
  output: tournamentShape,
});

export const tournaments = query({
  name: 'tournaments',
  route: 'GET /v1/tournaments',
  summary: "The app's tournaments that the caller may read, newest first.",
  callers: SIGNED_IN,
  input: z.strictObject({
    status: tournamentStatusShape.optional().describe('Only those with this status.'),
    ...pageById,
  }),
  output: pageOf(tournamentShape),
});

export const tournamentStandings = query({
  name: 'tournamentStandings',
  route: 'GET /v1/tournaments/{tournamentId}/standings',
  summary: 'Every entrant, best first.',
  callers: ANYONE,
  nestedIn: { parent: tournamentShape, field: 'standings', idField: 'tournamentId' },
  input: listInput.extend({
    playerId: idShape.optional().describe('Only the entrant that this player sits for.'),
  }),
  output: pageOf(standingShape),
});

export const tournamentHistory = query({
  name: 'tournamentHistory',
  route: 'GET /v1/tournaments/{tournamentId}/history',
  summary: 'Every change to the tournament, with who and when, oldest first.',
  callers: ANYONE,
  nestedIn: { parent: tournamentShape, field: 'history', idField: 'tournamentId' },
  input: listInput,
  output: pageOf(tournamentChangeShape),
});

export const tournamentRollOffSet = mutation({
  name: 'tournamentRollOffSet',
  route: 'PUT /v1/tournaments/{tournamentId}/roll-off',
  summary: 'Record the order that the `ROLL_OFF` tie-break follows. It replaces any earlier one.',
  callers: ORGANISERS,
  input: z.strictObject({
    tournamentId,
    entrantIds: listOf(entrantId).describe('Those who rolled off, best first.'),
  }),
  output: changedTournament,
});

export const tournamentFinish = mutation({
  name: 'tournamentFinish',
  route: 'POST /v1/tournaments/{tournamentId}/finish',
  summary: 'Declare it over. It then takes no more entrants or rounds; results can be corrected.',
  callers: ORGANISERS,
  input: z.strictObject({ tournamentId }),
  output: changedTournament,
});

export const tournamentReopen = mutation({
  name: 'tournamentReopen',
  route: 'POST /v1/tournaments/{tournamentId}/reopen',
  summary: 'Take back `tournamentFinish`.',
  callers: ORGANISERS,
  input: z.strictObject({ tournamentId }),
  output: changedTournament,
});

export const tournamentUpdates = subscription({
  name: 'tournamentUpdates',
  route: 'GET /v1/tournaments/{tournamentId}/stream',
  summary:
    "The seating and standings as they are, and again on a change. An event's id is the version.",
  callers: ANYONE,
  input: z.strictObject({
    tournamentId,
    after: wholeNumber(0, MAX_SEQ).optional().describe('The version that the caller already has.'),
  }),
  output: tournamentUpdateShape,
});

export const tournamentDeltas = subscription({
  name: 'tournamentDeltas',
  route: 'GET /v1/tournaments/{tournamentId}/changes',
  summary: 'The seating and standings as they are, and from then on only what changes.',
  callers: ANYONE,
  input: z.strictObject({ tournamentId }),
  output: tournamentDeltaShape,
});
