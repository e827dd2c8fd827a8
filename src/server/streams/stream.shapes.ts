import { z } from 'zod';
import { timeShape } from '../api/common.shapes.js';
import { entryShape, matchShape, receiptShape } from '../matches/match.shapes.js';

export const matchUpdateShape = z
  .object({
    entry: entryShape
      .nullable()
      .describe(
        "The next entry. Null when the news is the match's `rematchId`, its `clock` or who is `online`.",
      ),
    match: matchShape
      .nullable()
      .describe('The match as it stands. Null when newer entries follow at once.'),
    receipt: receiptShape.nullable().describe("That match's receipt; null when `match` is."),
  })
  .meta({ id: 'MatchUpdate', description: "One event of a match's stream." });

const reasonShape = z.enum(['OPENED', 'MY_TURN', 'ENDED']).meta({
  id: 'MyUpdateReason',
  description: "What happened to one of a player's matches.",
});

export const myUpdateShape = z
  .object({
    reason: reasonShape.describe('What happened.'),
    match: matchShape.describe('The match as it stands.'),
  })
  .meta({ id: 'MyUpdate', description: "One event of a player's stream." });

export const ticketShape = z
  .object({
    ticket: z.string().describe('Pass it to a stream as `?ticket=`. It is shown only now.'),
    expiresAt: timeShape.describe('When it stops opening streams.'),
  })
  .meta({ id: 'Ticket', description: 'Stands in for a credential where no header can be sent.' });

export type MatchUpdate = z.infer<typeof matchUpdateShape>;
export type MyUpdate = z.infer<typeof myUpdateShape>;
export type Ticket = z.infer<typeof ticketShape>;
