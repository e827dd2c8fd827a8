// Input fields that several commands share.
import { z } from 'zod';
import { idShape, witnessIdsShape } from '../api/common.shapes.js';
import { hashText } from '../../core/log/dice.js';
import { keyShape, signatureShape } from '../../core/log/entry.shapes.js';
import { isUsableKey } from '../../core/log/move-signature.js';
import { MAX_SEATS, MIN_SEATS, wholeNumber } from '../../core/kit/shapes.js';

const MAX_SEED_LENGTH = 256;
/** The largest that PostgreSQL's and GraphQL's integers hold. */
export const MAX_SEQ = 2 ** 31 - 1;

export const matchId = idShape.describe("The match's id.");

export const expectedSeq = wholeNumber(0, MAX_SEQ)
  .optional()
  .describe("Refuse the command, as `STALE_SEQ`, unless this is the match's `seq`.");

export const playerId = idShape
  .optional()
  .describe(
    'For a secret key: act as this player, with the checks that their own token would meet.',
  );

export const inviteCode = z.string().max(100).optional().describe("A private match's invite code.");

export const spectatorCode = z
  .string()
  .max(100)
  .optional()
  .describe("A private match's code for spectators.");

export const seed = z
  .string()
  .refine(
    (text) => text.length <= 2 * MAX_SEED_LENGTH && [...text].length <= MAX_SEED_LENGTH,
    `must have ${MAX_SEED_LENGTH} characters at most`,
  )
  .optional()
  .describe('Text that is mixed into every roll. Best fresh and random; only its hash is kept.');

export const playerKey = keyShape
  .refine(isUsableKey, {
    message: 'must be a point of Ed25519, in its canonical encoding and not of small order',
    when: ({ issues }) => issues.length === 0,
  })
  .optional()
  .describe(
    "An Ed25519 public key in base64url, which checks this player's signatures in this match.",
  );

export const signature = signatureShape
  .optional()
  .describe(
    "The player's signature on this command, in hex, by the `key` that they joined with. Needs `expectedSeq`.",
  );
export const witnesses = witnessIdsShape
  .optional()
  .describe("The ids of the witnesses of its dice; an empty list for none. Default: the app's.");

export const preset = z.string().max(100).optional().describe("One of the game's presets.");

export const seatCount = wholeNumber(MIN_SEATS, MAX_SEATS)
  .optional()
  .describe('How many seats. Default: 2.');

export function seedHashOf(text?: string): string | null {
  return text === undefined ? null : hashText(text);
}
