import { z } from 'zod';

const bracketSeatShape = z
  .object({
    entrantId: z.guid().nullable().describe("The entrant's id; null in a round to come."),
    name: z.string().nullable().describe("The entrant's name; null in a round to come."),
    score: z.int().nullable().describe('Its score, if the result has one.'),
    forfeit: z.boolean().describe("Whether the table's result has it forfeit."),
    goesOn: z.boolean().describe('Whether it went on from here, or won the final.'),
    from: z
      .int()
      .nullable()
      .describe('Where it was in the round before: a position in those `tables`, from 0.'),
  })
  .meta({ id: 'BracketSeat', description: 'One seat of a bracket.' });

const bracketTableShape = z
  .object({
    id: z.guid().nullable().describe("The table's id; null for a bye, and in a round to come."),
    label: z.string().nullable().describe("The table's label; null where `id` is."),
    seats: z.array(bracketSeatShape).describe('In playing order. A bye has one.'),
  })
  .meta({ id: 'BracketTable', description: 'A table or a bye in a bracket.' });

const bracketRoundShape = z
  .object({
    number: z.int().describe("The round's number."),
    name: z.string().describe('"Round 2", or "Final".'),
    isSeated: z.boolean().describe('False for a round to come, whose seats are empty.'),
    tables: z.array(bracketTableShape).describe('Those that fill one table lie together.'),
  })
  .meta({ id: 'BracketRound', description: 'One column of a bracket.' });

export const bracketShape = z
  .object({
    rounds: z
      .array(bracketRoundShape)
      .describe('Those seated, and then those to come if nobody leaves. None before round 1.'),
  })
  .meta({ id: 'Bracket', description: 'A knockout, laid out to be drawn.' });

export type BracketSeat = z.infer<typeof bracketSeatShape>;
export type BracketTable = z.infer<typeof bracketTableShape>;
export type BracketRound = z.infer<typeof bracketRoundShape>;
