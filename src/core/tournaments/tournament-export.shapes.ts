import { z } from 'zod';
import { matchExportShape } from '../log/export.shapes.js';
import { jsonObjectShape } from '../log/entry.shapes.js';
import { diceSourceShape, wholeNumber } from '../kit/shapes.js';
import { MAX_ENTRANTS, MAX_ROUNDS, MAX_SCORE } from './limits.js';
import { rulesShape } from './rules.shapes.js';
import { standingShape } from './standings/standing.shapes.js';
import { RESULT_SOURCES } from './state.js';

export const TOURNAMENT_FORMAT = 'rollbook-tournament/1';

const entrantShape = z.object({
  id: z.string().describe("The entrant's id."),
  name: z.string().describe("The entrant's name."),
  playerId: z.string().nullable().describe('The player who sits for it in matches.'),
  seeding: z.int().nullable().describe('1 is the strongest.'),
  withdrawn: z.boolean().describe('Whether it has withdrawn.'),
  rollOff: z.int().nullable().describe('Its position in the roll-off, from 1.'),
});

const seatResultShape = z.object({
  entrantId: z.string().describe("The entrant's id."),
  score: wholeNumber(-MAX_SCORE, MAX_SCORE).nullable().describe('Its score, if one was given.'),
  place: wholeNumber(1, MAX_ENTRANTS).nullable().describe('Its place, if one was given.'),
});

const tableShape = z.object({
  id: z.string().describe("The table's id, which the first entry of its match names too."),
  label: z.string().describe('Its number within the round, or the name that a file gave it.'),
  entrantIds: z.array(z.string()).min(2).describe('Who sat at it, in playing order.'),
  matchId: z.string().nullable().describe('The match played at it, which is among `matches`.'),
  result: z.array(seatResultShape).min(2).nullable().describe('The result that counts, if any.'),
  resultSource: z
    .enum(RESULT_SOURCES)
    .nullable()
    .describe("Where it came from. With `MATCH` and `RULING` it is what the match's log says."),
});

const roundShape = z.object({
  number: wholeNumber(1, MAX_ROUNDS).describe('From 1.'),
  isFinal: z.boolean().describe('Whether those seated in it rank above everyone else.'),
  tables: z.array(tableShape).describe('Its tables.'),
  byes: z.array(z.string()).describe('The entrants who had a bye.'),
});

/** It is a `Tournament` as it stands, so `standingsOf` recomputes its standings. */
export const tournamentExportShape = z
  .object({
    format: z.literal(TOURNAMENT_FORMAT).describe('The format of this export.'),
    id: z.string().describe("The tournament's id."),
    name: z.string().describe("The tournament's name."),
    game: z.string().describe('The game played.'),
    options: jsonObjectShape.describe("The game's options."),
    diceSource: diceSourceShape,
    rules: rulesShape.describe('The settings that seating and standings follow.'),
    entrants: z.array(entrantShape).describe('In the order of entry.'),
    rounds: z.array(roundShape).describe('By ascending number.'),
    standings: z
      .array(
        standingShape.extend({
          entrant: entrantShape.pick({ id: true, name: true }).describe('Whose line it is.'),
        }),
      )
      .describe('As the server computed them.'),
    matches: z.array(matchExportShape).describe("The export of each table's match."),
  })
  .meta({
    id: 'TournamentExport',
    description: 'All that is needed to verify the matches and recompute the standings offline.',
  });

export type TournamentExport = z.infer<typeof tournamentExportShape>;
