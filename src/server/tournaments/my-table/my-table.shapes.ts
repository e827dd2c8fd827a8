import { z } from 'zod';
import { nextStepShape } from '../../../core/tournaments/my-table/next-step.shapes.js';
import { standingShape } from '../../../core/tournaments/standings/standing.shapes.js';
import { idShape } from '../../api/common.shapes.js';
import { roundNumber } from '../api/tournament.inputs.js';
import { entrantShape, tableShape, tournamentShape } from '../api/tournament.shapes.js';

const ownResultShape = z
  .object({
    round: roundNumber,
    roundName: z.string().describe('"Round 2", or "Final".'),
    isBye: z.boolean().describe('Whether it was a bye.'),
    table: tableShape.nullable().describe('With its result; null for a bye.'),
  })
  .meta({ id: 'OwnResult', description: 'How an entrant did in one round.' });

export const myTableShape = z
  .object({
    tournament: tournamentShape.describe('The tournament.'),
    entrant: entrantShape.describe("The player's entrant."),
    next: nextStepShape,
    roundName: z.string().nullable().describe("Of that table's round, or else of the latest."),
    table: tableShape
      .nullable()
      .describe('The table at which it has to play, or else its table in the latest round.'),
    waitingPosition: z.int().nullable().describe('Its position on the waiting list, from 1.'),
    results: z.array(ownResultShape).describe('Its results and byes, by ascending round.'),
    standing: standingShape.nullable().describe('Null unless it is entered.'),
    entrantCount: z.int().describe('How many lines the standings have.'),
    nextTournamentId: idShape.nullable().describe('The cup that it went on to from this one.'),
  })
  .meta({ id: 'MyTable', description: "All that an entrant's own screen shows." });
export type MyTable = z.infer<typeof myTableShape>;
