import { z } from 'zod';
import { entrantNameShape } from '../../../core/tournaments/standings/standing.shapes.js';
import { idShape, timeShape } from '../../api/common.shapes.js';
import {
  entrantShape,
  resultSourceShape,
  tableSeatShape,
  tableShape,
  warningsShape,
} from './tournament.shapes.js';

export const MOST_MOVES_SHOWN = 200;
export const MOST_WARNINGS = 100;

const summary = z.array(z.string()).describe('What changed, in plain sentences.');
const made = {
  version: z.int().describe("The tournament's version that brought it."),
  by: idShape
    .nullable()
    .describe('The id of the key or the player behind it; null if the server acted alone.'),
  byName: z
    .string()
    .nullable()
    .describe("That key's or entrant's name. Shown to secret keys only."),
  at: timeShape.describe('When.'),
};

const standingMoveShape = z
  .object({
    entrant: entrantNameShape,
    rankBefore: z.int().describe('Its rank before.'),
    rank: z.int().describe('Its rank now.'),
    pointsBefore: z.number().describe('Its points before.'),
    points: z.number().describe('Its points now.'),
  })
  .meta({ id: 'StandingMove', description: "A change to an entrant's rank or points." });

export const changesShape = z
  .object({
    summary,
    standings: z
      .array(standingMoveShape)
      .describe(`Whose points changed, then whose rank alone; ${MOST_MOVES_SHOWN} at most.`),
    laterRounds: z
      .array(z.int())
      .describe('The rounds that were seated after a result which changed. They stay as they are.'),
  })
  .meta({ id: 'Changes', description: 'What a write did, and what that affects.' });

/** The answer to a repair: the thing as it now is, and what changed. */
export function withChanges<Fields extends z.ZodRawShape>(
  shape: z.ZodObject<Fields>,
): z.ZodObject<
  Omit<Fields, 'warnings'> & { changes: typeof changesShape; warnings: typeof warningsShape }
> {
  const { id, description } = shape.meta() ?? {};
  return z
    .object({ ...shape.shape, changes: changesShape, warnings: warningsShape })
    .meta({ id: `Changed${id}`, description: `${description} With what just changed.` });
}

export const changedEntrantShape = withChanges(entrantShape);
export const changedTableShape = withChanges(tableShape);

export const resultVersionShape = z
  .object({
    ...made,
    source: resultSourceShape,
    seats: z.array(tableSeatShape).nullable().describe('Null where the result was taken away.'),
  })
  .meta({ id: 'ResultVersion', description: 'A result that a table has or once had.' });

export const tournamentChangeShape = z
  .object({ ...made, summary })
  .meta({ id: 'TournamentChange', description: "One step in a tournament's history." });

export type Changes = z.infer<typeof changesShape>;
export type ResultVersionView = z.infer<typeof resultVersionShape>;
export type TournamentChangeView = z.infer<typeof tournamentChangeShape>;
