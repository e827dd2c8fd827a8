import { z } from 'zod';
import { idShape } from '../api/common.shapes.js';
import { matchSeatShape, matchStatusShape } from '../matches/match.shapes.js';
import { changesShape } from '../tournaments/api/history.shapes.js';

const seatShape = matchSeatShape
  .pick({ seat: true, player: true, left: true })
  .extend({
    scoreBefore: z.int().describe('Its score now.'),
    score: z.int().describe('Its score after the ruling.'),
    placeBefore: z.int().nullable().describe('Its place now, if it has one.'),
    place: z.int().nullable().describe('Its place after the ruling, if it would have one.'),
  })
  .meta({ id: 'PreviewedSeat', description: 'A seat, before and after a ruling.' });

const tournamentShape = z
  .object({
    id: idShape.describe("The tournament's id."),
    name: z.string().describe("The tournament's name."),
    changes: changesShape.describe('What would change in its results, standings and rounds.'),
  })
  .meta({ id: 'PreviewedTournament', description: 'What a ruling would do to a tournament.' });

export const rulingPreviewShape = z
  .object({
    seq: z.int().describe("The match's newest entry. Give it to the ruling as `expectedSeq`."),
    statusBefore: matchStatusShape.describe('Where the match stands now.'),
    status: matchStatusShape.describe('Where it would stand.'),
    seats: z.array(seatShape).describe('In seat order.'),
    tournament: tournamentShape.nullable().describe('Null unless the match counts at a table.'),
  })
  .meta({ id: 'RulingPreview', description: 'What a ruling would do. Nothing has been stored.' });

export type RulingPreview = z.infer<typeof rulingPreviewShape>;
