import { z } from 'zod';
import { remedyShape, verdictShape } from '../../core/log/entry.shapes.js';
import { CHECKS } from '../../core/verify/fault.js';
import { idShape, timeShape } from '../api/common.shapes.js';
import { playerShape } from '../identity/identity.shapes.js';
import { entryShape, gameIdShape, matchShape, receiptShape } from '../matches/match.shapes.js';

export const NEARBY_ENTRIES = 5;

const numbers = z.array(z.int()).nullable();

export const disputeStatusShape = z
  .enum(['OPEN', 'RULED'])
  .meta({ id: 'DisputeStatus', description: 'Whether a referee has ruled on a dispute.' });

const faultShape = z
  .object({
    check: z
      .enum(CHECKS)
      .meta({ id: 'Check', description: "Which of the verifier's checks failed." }),
    seq: z.int().nullable().describe('The bad entry; null when the fault is not in one entry.'),
    field: z.string().nullable().describe('The bad field, such as `roll.dice`.'),
    message: z.string().describe('What is wrong, as one sentence.'),
    expected: z.string().nullable().describe('The right value as JSON, or a description of it.'),
    recorded: z.string().nullable().describe('The stored value as JSON, cut short if it is long.'),
  })
  .meta({ id: 'Fault', description: 'The first thing that is wrong with a stored log.' });

const savedReceiptShape = z
  .object({
    seq: z.int().describe('The entry that it is for.'),
    contradicted: z.boolean().describe('Whether the log lacks that entry, or has another there.'),
  })
  .meta({ id: 'SavedReceipt', description: 'A genuine receipt that came with the complaint.' });

const rollChanceShape = z
  .object({
    faces: z.number().describe('The chance of these faces, in any order.'),
    outcome: z
      .number()
      .nullable()
      .describe(
        'The chance of a roll with the same kinds of event, such as a zilch; null for more than six dice.',
      ),
  })
  .meta({ id: 'RollChance', description: 'How likely a roll was with fair dice, from 0 to 1.' });

const signatureCountShape = z
  .object({
    key: z
      .string()
      .nullable()
      .describe('The key that the player joined with. Only they can vouch that it is theirs.'),
    signed: z.int().describe('Moves and resignations that it signed.'),
    unsigned: z
      .int()
      .describe(
        "Those without a signature, by `APP` and `HOST` too. A bot's and the clock's do not count.",
      ),
  })
  .meta({ id: 'SignatureCount', description: "How many of a seat's moves its player signed." });

const evidenceShape = z
  .object({
    valid: z
      .boolean()
      .describe('Whether the whole stored log verifies, and agrees with the saved receipt.'),
    outcome: z.enum(['VALID', 'INVALID', 'UNREADABLE']).meta({
      id: 'EvidenceOutcome',
      description:
        '`INVALID`: the record is false. `UNREADABLE`: it could not be checked, which shows nothing.',
    }),
    summary: z.string().describe('The finding, as one plain sentence.'),
    seat: z.int().nullable().describe('The seat that the disputed entry is about.'),
    recordedDice: numbers.describe('The dice in the log; null unless the entry is a roll.'),
    recomputedDice: numbers.describe(
      'The dice that the chain and the seeds give; null for physical dice or a false link.',
    ),
    scoresBefore: numbers.describe('By seat, as replayed; null if a fault stops the replay first.'),
    scoresAfter: numbers.describe('By seat, as replayed; null if a fault stops the replay first.'),
    warnings: z
      .array(z.string())
      .describe('What else a referee should know, a sentence or two each.'),
    fault: faultShape.nullable().describe('What is wrong with the stored log, if anything.'),
    savedReceipt: savedReceiptShape.nullable().describe("What the complaint's receipt shows."),
    signatures: z
      .array(signatureCountShape)
      .nullable()
      .describe('By seat, as far as the log is good; null in evidence that release 1.0 stored.'),
    chance: rollChanceShape.nullable().describe('How likely the roll was.'),
    nearby: z
      .array(entryShape)
      .describe(`The disputed entry as stored, with up to ${NEARBY_ENTRIES} on each side.`),
    checkedAt: timeShape.describe('When the log was verified.'),
  })
  .meta({ id: 'Evidence', description: 'What the verifier makes of the stored log.' });

const rulingShape = z
  .object({
    verdict: verdictShape.describe('Whether the complaint succeeded.'),
    remedy: remedyShape.describe('What the ruling did to the match.'),
    places: numbers.describe('The amended places, by seat.'),
    scores: numbers.describe('The amended scores, by seat.'),
    reason: z.string().nullable().describe("The referee's words. They are not in the log."),
    by: idShape.describe("The id of the referee's key."),
    seq: z.int().describe("The ruling's entry in the match's log."),
    at: timeShape.describe('When it was made.'),
  })
  .meta({ id: 'Ruling', description: "A referee's decision." });

export const disputeShape = z
  .object({
    id: idShape.describe("The dispute's id."),
    status: disputeStatusShape.describe('Whether it has been ruled on.'),
    matchId: idShape.describe("The match's id."),
    game: gameIdShape.describe("The match's game."),
    seq: z
      .int()
      .nullable()
      .describe('The disputed entry; null if a damaged log has lost the roll.'),
    roll: z.int().nullable().describe("The roll's number, if the entry is a roll."),
    player: playerShape.nullable().describe('Who complained; null if a secret key named nobody.'),
    reason: z.string().describe('The complaint. Erasing its player empties it.'),
    createdAt: timeShape.describe('When it was opened.'),
    evidence: evidenceShape.describe(
      'Computed afresh when one dispute is read; otherwise as on opening, but with the latest finding.',
    ),
    ruling: rulingShape.nullable().describe('The ruling, once there is one.'),
  })
  .meta({ id: 'Dispute', description: 'A complaint about one entry of a match.' });

export const ruledDisputeShape = disputeShape
  .extend({
    match: matchShape.describe('The match afterwards.'),
    entries: z.array(entryShape).describe("The ruling's entry."),
    receipt: receiptShape,
  })
  .meta({ id: 'RuledDispute', description: 'A dispute, and what its ruling did to the match.' });

export type Dispute = z.infer<typeof disputeShape>;
export type RuledDispute = z.infer<typeof ruledDisputeShape>;
export type Evidence = z.infer<typeof evidenceShape>;
export type Ruling = z.infer<typeof rulingShape>;
