import { z } from 'zod';
import { diceSourceShape, wholeNumber } from '../kit/shapes.js';
import { jsonObjectShape } from '../log/entry.shapes.js';
import { matchExportShape } from '../log/export.shapes.js';
import { keySetShape } from '../log/receipt.js';
import { MAX_ENTRANTS, MAX_ROUNDS, MAX_SCORE } from './limits.js';
import { hasForfeit, type Tournament } from './model.js';
import { pointsShape, rulesShape } from './rules.shapes.js';
import { standingShape } from './standings/standing.shapes.js';
import { RESULT_SOURCES } from './state.js';

export const TOURNAMENT_FORMATS = ['rollbook-tournament/1', 'rollbook-tournament/2'] as const;

export const adjustmentShape = z
  .object({
    id: z.guid().describe("The adjustment's id."),
    points: pointsShape.describe('A bonus, or below zero a penalty.'),
    reason: z.string().describe('Why. Empty once its entrant has been erased.'),
  })
  .meta({ id: 'Adjustment', description: 'Points that the organiser gave or took away.' });

const entrantShape = z.object({
  id: z.string().describe("The entrant's id."),
  name: z.string().describe("The entrant's name."),
  playerId: z.string().nullable().describe('The player who sits for it in matches.'),
  seeding: z.int().nullable().describe('1 is the strongest.'),
  withdrawn: z.boolean().describe('Whether it has withdrawn.'),
  rollOff: z.int().nullable().describe('Its position in the roll-off, from 1.'),
  adjustments: z.array(adjustmentShape).default([]).describe('Its bonuses and penalties.'),
});

const seatResultShape = z.object({
  entrantId: z.string().describe("The entrant's id."),
  score: wholeNumber(-MAX_SCORE, MAX_SCORE).nullable().describe('Its score, if one was given.'),
  place: wholeNumber(1, MAX_ENTRANTS).nullable().describe('Its place, if one was given.'),
  forfeit: z.literal(true).optional().describe('Present if it forfeited.'),
});

const tableShape = z.object({
  id: z.string().describe("The table's id, which the first entry of its match names too."),
  label: z.string().describe('Its number within the round, or the name that a file gave it.'),
  entrantIds: z.array(z.string()).min(2).describe('Who sat at it, in playing order.'),
  matchId: z.string().nullable().describe('The match played at it, which is among `matches`.'),
  forfeitIds: z
    .array(z.string())
    .default([])
    .describe('Those who gave up their seats, or were taken out, while it had no result.'),
  result: z.array(seatResultShape).min(2).nullable().describe('The result that counts, if any.'),
  resultSource: z
    .enum(RESULT_SOURCES)
    .exclude(['PLAYERS'])
    .nullable()
    .describe("Where it came from. With `MATCH` and `RULING` it is what the match's log says."),
  // A new value of `resultSource` would make the file unreadable to the verifier of release 1.0.
  // `WALKOVER` is safe: it comes with a forfeit, and so only in format 2.
  isReported: z
    .literal(true)
    .optional()
    .describe("Present, with no `resultSource`, if the result is its own players' card."),
});

const roundShape = z.object({
  number: wholeNumber(1, MAX_ROUNDS).describe('From 1.'),
  isFinal: z.boolean().describe('Whether those seated in it rank above everyone else.'),
  tables: z.array(tableShape).describe('Its tables.'),
  byes: z.array(z.string()).describe('The entrants who had a bye.'),
});

/** Exports of release 1.0 lack some of the figures. */
const exportedStandingShape = standingShape
  .partial({ forfeits: true, adjustment: true, isOut: true, roundReached: true, finalPlace: true })
  .extend({ entrant: entrantShape.pick({ id: true, name: true }).describe('Whose line it is.') });

/** It is a `Tournament` as it stands, so `standingsOf` recomputes its standings. */
export const tournamentExportShape = z
  .object({
    format: z.enum(TOURNAMENT_FORMATS).describe('The lowest format that can say all of it.'),
    id: z.string().describe("The tournament's id."),
    name: z.string().describe("The tournament's name."),
    game: z.string().describe('The game played.'),
    options: jsonObjectShape.describe("The game's options."),
    diceSource: diceSourceShape,
    rules: rulesShape
      .extend({ bestGames: rulesShape.shape.bestGames.default(null) })
      .describe('The settings that seating and standings follow.'),
    entrants: z.array(entrantShape).describe('In the order of entry.'),
    rounds: z.array(roundShape).describe('By ascending number.'),
    standings: z.array(exportedStandingShape).describe('As the server computed them.'),
    matches: z.array(matchExportShape).describe("The export of each table's match."),
    keys: keySetShape.optional().describe("The server's public keys. Release 1.0 gave none."),
    signature: z
      .string()
      .optional()
      .describe("The server's signature on all the rest, as a JWS. Release 1.0 gave none."),
  })
  .meta({
    id: 'TournamentExport',
    description: 'All that is needed to verify the matches and recompute the standings offline.',
  });

export type TournamentExport = z.infer<typeof tournamentExportShape>;

/** A verifier of format 1 would score these differently, and call an honest file false. */
export function formatFor({ rules, entrants, rounds }: Tournament): TournamentExport['format'] {
  const needsSecond =
    rules.bestGames !== null ||
    rules.tieBreaks.includes('SCORE_DIFFERENCE') ||
    entrants.some(({ adjustments = [] }) => adjustments.length > 0) ||
    rounds.some(({ tables }) => tables.some(hasForfeit));
  return needsSecond ? 'rollbook-tournament/2' : 'rollbook-tournament/1';
}
