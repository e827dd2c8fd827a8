import { z } from 'zod';
import { tieBreakShape } from '../rules.shapes.js';

export const entrantNameShape = z
  .object({
    id: z.guid().describe("The entrant's id."),
    name: z.string().describe("The entrant's name."),
  })
  .meta({ id: 'EntrantName', description: 'An entrant, in brief.' });

const tieBreakValueShape = z
  .object({
    name: tieBreakShape,
    value: z.number().nullable().describe('Null without a score, or without a roll-off.'),
  })
  .meta({ id: 'TieBreakValue', description: "An entrant's figure for one tie-break." });

export const standingShape = z
  .object({
    rank: z.int().describe('From 1. Entrants who are level share a rank: 1, 1, 3.'),
    entrant: entrantNameShape,
    points: z.number().describe('The number nearest to the exact points.'),
    totalScore: z.number().describe('The sum of its scores.'),
    played: z.int().describe('Its tables that have a result.'),
    wins: z.int().describe('Its first places, shared ones too, and its byes.'),
    bestScore: z.int().nullable().describe('Its highest score at one table.'),
    lastPlaces: z.int().describe('How often it came last, alone or not.'),
    forfeits: z.int().describe('How many of its tables it forfeited.'),
    adjustment: z.number().describe('Its bonuses less its penalties, which `points` includes.'),
    isOut: z
      .boolean()
      .describe('Whether results have put it out, or a final was seated without it.'),
    roundReached: z
      .int()
      .nullable()
      .describe(
        'Ranks it before points do: its last round in `KNOCKOUT` or `LIVES`, else its last final.',
      ),
    finalPlace: z
      .int()
      .nullable()
      .describe('Its place in a final, which ranks it before points do.'),
    livesLeft: z.int().nullable().describe('Null unless the format is `LIVES`.'),
    withdrawn: z.boolean().describe('Whether it has withdrawn. Its results still count.'),
    tieBreaks: z.array(tieBreakValueShape).describe("In the order of the tournament's list."),
  })
  .meta({ id: 'Standing', description: 'One line of the standings.' });
export type Standing = z.infer<typeof standingShape>;
