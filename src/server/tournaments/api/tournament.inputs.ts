// Callers and input fields that several operations share.
import { z } from 'zod';
import { wholeNumber } from '../../../core/kit/shapes.js';
import { MAX_ENTRANTS, MAX_ROUNDS } from '../../../core/tournaments/limits.js';
import { tidyName } from '../../../core/tournaments/names.js';
import { idShape, nameShape } from '../../api/common.shapes.js';
import { pageInput } from '../../api/paging.js';
import { playerId } from '../../matches/match.inputs.js';

export const ORGANISERS = ['ADMIN', 'ORGANISER'] as const;
export type Organiser = (typeof ORGANISERS)[number];
/** The secret key acts for a player whom it names. */
export const ENTRANTS = ['PLAYER', 'ADMIN'] as const;

export const tournamentId = idShape.describe("The tournament's id.");
export const entrantId = idShape.describe("The entrant's id.");
export const tableId = idShape.describe("The table's id.");
export const roundNumber = wholeNumber(1, MAX_ROUNDS).describe("The round's number, from 1.");
export const asEntrant = z.strictObject({ tournamentId, playerId });

export const dryRun = z
  .boolean()
  .optional()
  .describe('Answer, with any `warnings`, but store nothing.');

export const entrantName = nameShape.refine((name) => name === '' || tidyName(name) !== '', {
  error: 'must have a character that can be seen',
});
export const seeding = wholeNumber(1, 1_000_000)
  .optional()
  .describe('1 is the strongest. Entrants without one follow, in the order of entry.');

export function listOf<Item extends z.ZodType>(item: Item, least = 0): z.ZodArray<Item> {
  return z
    .array(item)
    .min(least, `must list at least ${least}`)
    .max(MAX_ENTRANTS, `must list ${MAX_ENTRANTS.toLocaleString('en')} at most`);
}

/** For lists whose cursor is a position or a version. */
export const pageByNumber = pageInput(
  z.string().regex(/^\d{1,9}$/, 'must be a cursor from an earlier page'),
  200,
  1_000,
);

export const listInput = z.strictObject({ tournamentId, ...pageByNumber });
