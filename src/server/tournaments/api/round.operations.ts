import { z } from 'zod';
import { MIN_SEATS, wholeNumber } from '../../../core/kit/shapes.js';
import { bracketShape } from '../../../core/tournaments/bracket.shapes.js';
import { MAX_ENTRANTS } from '../../../core/tournaments/limits.js';
import { ANYONE } from '../../api/caller.js';
import { mutation, query } from '../../api/operation.js';
import { pageOf } from '../../api/paging.js';
import { withChanges } from './history.shapes.js';
import {
  dryRun,
  entrantId,
  listInput,
  listOf,
  ORGANISERS,
  roundNumber,
  tableId,
  tournamentId,
} from './tournament.inputs.js';
import { roundShape, tournamentShape } from './tournament.shapes.js';

const changedRound = withChanges(roundShape);
const oneRound = z.strictObject({ tournamentId, number: roundNumber });

const tableSeatingShape = z
  .strictObject({
    id: tableId
      .optional()
      .describe('Which table this is. Without it, any that is free or a new one.'),
    entrantIds: listOf(entrantId, MIN_SEATS).describe('Who sits at it, in playing order.'),
  })
  .meta({ id: 'TableSeating', description: 'Who is to sit at one table.' });

export const roundSeat = mutation({
  name: 'roundSeat',
  route: 'POST /v1/tournaments/{tournamentId}/rounds',
  summary: 'Seat the next round. With server dice, each table gets a match.',
  callers: ORGANISERS,
  creates: true,
  input: z.strictObject({
    tournamentId,
    absent: listOf(entrantId).optional().describe('Entrants to leave out of this round.'),
    finalists: wholeNumber(MIN_SEATS, MAX_ENTRANTS)
      .optional()
      .describe('Seat only so many of the best, who then rank first, by their places in it.'),
    force: z.boolean().optional().describe('Seat it although the last round lacks a result.'),
    number: roundNumber
      .optional()
      .describe('Refuse, as `WRONG_STATUS`, unless this round is next.'),
    dryRun,
  }),
  output: roundShape,
});

export const tournamentRounds = query({
  name: 'tournamentRounds',
  route: 'GET /v1/tournaments/{tournamentId}/rounds',
  summary: 'The rounds seated so far, with their tables and results.',
  callers: ANYONE,
  nestedIn: { parent: tournamentShape, field: 'seatedRounds', idField: 'tournamentId' },
  input: listInput,
  output: pageOf(roundShape),
});

export const tournamentRound = query({
  name: 'tournamentRound',
  route: 'GET /v1/tournaments/{tournamentId}/rounds/{number}',
  summary: 'One round.',
  callers: ANYONE,
  nestedIn: { parent: tournamentShape, field: 'round', idField: 'tournamentId' },
  input: oneRound,
  output: roundShape,
});

export const roundReseat = mutation({
  name: 'roundReseat',
  route: 'PUT /v1/tournaments/{tournamentId}/rounds/{number}/seating',
  summary: 'Move people, seat a latecomer or take somebody out, at tables that have not begun.',
  callers: ORGANISERS,
  input: oneRound.extend({
    tables: listOf(tableSeatingShape).describe(
      "All of the round's tables. One that has begun stays as it is, and may be left out.",
    ),
    byes: listOf(entrantId).optional().describe('Default: as before, less those now at a table.'),
    dryRun,
  }),
  output: changedRound,
});

export const roundDrop = mutation({
  name: 'roundDrop',
  route: 'DELETE /v1/tournaments/{tournamentId}/rounds/{number}',
  summary: 'Drop the last round, if it has no result, and void its matches.',
  callers: ORGANISERS,
  input: oneRound,
  output: changedRound,
});

const fixtureShape = z
  .object({ entrantIds: z.array(entrantId).describe('Who will sit at it, in playing order.') })
  .meta({ id: 'Fixture', description: 'A table that is yet to be seated.' });

const plannedRoundShape = z
  .object({
    number: roundNumber,
    tables: z.array(fixtureShape).describe('Its tables.'),
    byes: z.array(entrantId).describe('Who will have a bye. Anyone else without a table sits out.'),
  })
  .meta({ id: 'PlannedRound', description: 'A round that is yet to be seated.' });

export const tournamentFixtures = query({
  name: 'tournamentFixtures',
  route: 'GET /v1/tournaments/{tournamentId}/fixtures',
  summary: "A round robin's rounds to come, as they will be seated unless somebody comes or goes.",
  callers: ANYONE,
  isHeavy: true,
  nestedIn: { parent: tournamentShape, field: 'fixtures', idField: 'tournamentId' },
  input: z.strictObject({ tournamentId }),
  output: z
    .object({
      rounds: z.array(plannedRoundShape).describe('By ascending number.'),
      isComplete: z.boolean().describe('False if there are too many tables to list them all.'),
    })
    .meta({ id: 'Fixtures', description: 'What is left of a round robin.' }),
});

export const tournamentBracket = query({
  name: 'tournamentBracket',
  route: 'GET /v1/tournaments/{tournamentId}/bracket',
  summary: "A knockout's rounds, laid out to be drawn as a bracket.",
  callers: ANYONE,
  isHeavy: true,
  nestedIn: { parent: tournamentShape, field: 'bracket', idField: 'tournamentId' },
  input: z.strictObject({ tournamentId }),
  output: bracketShape,
});
