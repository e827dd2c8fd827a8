import { z } from 'zod';
import { MAX_ROLL_LIMIT } from '../kit/game.js';
import { diceSourceShape, faceShape, MAX_SEATS, seatShape, wholeNumber } from '../kit/shapes.js';
import { LOG_FORMATS } from './formats.js';

export const MAX_WITNESSES = 3;
export const MAX_MOVE_SECONDS = 30 * 24 * 60 * 60;
const MAX_MISSED_TURNS = 10;

const id = z.guid();
export const hashShape = z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex digits');
/** The last character holds two spare bits, which must be zero, so a key has one spelling. */
export const keyShape = z
  .string()
  .regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/, 'must be an Ed25519 public key in base64url');
export const jsonObjectShape = z.record(z.string(), z.unknown());
const bySeat = z.array(z.int()).max(MAX_SEATS);
const scores = bySeat.describe('The scores afterwards, by seat.');

const actorShape = z.enum(['PLAYER', 'HOST', 'APP', 'BOT', 'CLOCK']).meta({
  id: 'Actor',
  description: 'Who gave a command: the player, or someone acting for them.',
});
export const botLevelShape = z.enum(['CASUAL', 'EXPERT']).meta({
  id: 'BotLevel',
  description: '`CASUAL` plays by a rule of thumb; `EXPERT` plays from the solved game.',
});
export const verdictShape = z.enum(['UPHELD', 'REJECTED']).meta({
  id: 'Verdict',
  description: '`UPHELD` means that the complaint succeeds.',
});
export const remedyShape = z.enum(['NONE', 'VOID', 'AMEND']).meta({
  id: 'Remedy',
  description: 'What a ruling does to the match. `AMEND` is for after the end.',
});
export const endReasonShape = z.enum(['PLAYED_OUT', 'OTHERS_LEFT', 'ROLL_LIMIT', 'VOIDED']).meta({
  id: 'EndReason',
  description: 'Why a match ended.',
});

export const signatureShape = z
  .string()
  .regex(/^[0-9a-f]{128}$/, 'must be 128 lower-case hex digits');

const by = actorShape.describe('Who gave the command.');
const signature = signatureShape.optional().describe("The player's own, if they signed it.");

const endShape = z
  .object({
    reason: endReasonShape.describe('Why the match ended.'),
    places: bySeat.nullable().describe('By seat; null when void.'),
    nextLink: hashShape.nullable().describe('The next unused link, where there is one.'),
  })
  .meta({ id: 'End', description: 'How a match ended.' });

const seatingShape = z
  .object({
    player: id.describe("The player's id."),
    seedHash: hashShape.nullable().describe("SHA-256 of the player's seed, if they gave one."),
    bot: botLevelShape.nullable().describe("The bot's level; null for a person."),
  })
  .meta({ id: 'Seating', description: 'Who sits in a seat, and what they added to the dice.' });

const witnessCommitmentShape = z
  .object({
    key: keyShape.describe("The witness's public key."),
    commitment: hashShape.describe("Link 0 of the witness's chain."),
  })
  .meta({
    id: 'WitnessCommitment',
    description: 'A witness of a match, and the chain that it fixed.',
  });

const witnessLinkShape = z
  .object({
    link: hashShape.describe("The witness's link for this roll."),
    receipt: z.string().describe("The witness's receipt for the `called` entry."),
  })
  .meta({ id: 'WitnessLink', description: "A witness's part in one roll." });

const rollShape = z
  .object({
    n: z.int().describe("The roll's number in the match, from 1."),
    link: hashShape.optional().describe('The link that the dice come from; not for physical dice.'),
    dice: z.array(faceShape).describe('The faces rolled.'),
    witnesses: z
      .array(witnessLinkShape)
      .max(MAX_WITNESSES)
      .optional()
      .describe('In a witnessed match: one for each witness, in the order of entry 0.'),
  })
  .meta({ id: 'Roll', description: 'One roll of the dice.' });

const everyEntry = {
  match: id.describe("The match's id."),
  seq: z.int().describe("The entry's number in the log, from 0."),
  prev: hashShape.nullable().describe('The hash of the entry before; null in entry 0.'),
  at: z.iso.datetime().describe('When it was appended.'),
  end: endShape.optional().describe('Present in the one entry that ends the match.'),
};

function entryOf<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  description: string,
  fields: Fields,
): z.ZodObject<typeof everyEntry & { type: z.ZodLiteral<Type> } & Fields> {
  const name = `${type.charAt(0).toUpperCase()}${type.slice(1)}Entry`;
  return z
    .object({ ...everyEntry, type: z.literal(type).describe('The kind of entry.'), ...fields })
    .meta({ id: name, description });
}

/** What entry 0 pins for the whole match. */
export const setupShape = z.object({
  app: id.nullable().describe("The app's id."),
  tournament: id.nullable().describe("The tournament's id, if the match is one of its tables."),
  table: id.nullable().describe("That table's id."),
  game: z.string().describe("The game's id."),
  rulesVersion: z.int().describe('The version of the rules that the match is played by.'),
  options: jsonObjectShape.describe('Every option, defaults filled in.'),
  diceSource: diceSourceShape.describe('Where the dice come from.'),
  rollLimit: wholeNumber(1, MAX_ROLL_LIMIT).describe('The most rolls that the match may use.'),
  commitment: hashShape.nullable().describe('Link 0 of the chain; null with physical dice.'),
  moveSeconds: wholeNumber(1, MAX_MOVE_SECONDS)
    .nullable()
    .describe('The time allowed for each move; null without a clock.'),
  missedTurns: wholeNumber(0, MAX_MISSED_TURNS).describe(
    'How many turns in a row the clock plays for a seat before it removes it.',
  ),
  players: z.array(id).max(MAX_SEATS).nullable().describe('The reserved seats, in order.'),
  format: z.literal(LOG_FORMATS).optional().describe('`rollbook/2` in a witnessed match.'),
  serverKey: keyShape.optional().describe('The key that the server shows the witnesses.'),
  witnesses: z
    .array(witnessCommitmentShape)
    .min(1)
    .max(MAX_WITNESSES)
    .optional()
    .describe('Those who hold a second chain for the match.'),
});

export const entryShapes = {
  created: entryOf('created', 'The match was made, and its dice fixed.', setupShape.shape),
  joined: entryOf('joined', 'A player or a bot joined the lobby.', {
    ...seatingShape.shape,
    key: keyShape.optional().describe("The public key that checks the player's signatures."),
  }),
  started: entryOf('started', 'Play began.', {
    seats: z.array(seatingShape).max(MAX_SEATS).describe('In seat order.'),
  }),
  called: entryOf('called', 'A seat asked for a witnessed roll, and cannot take that back.', {
    seat: seatShape.describe('The seat on turn.'),
    by,
    input: jsonObjectShape.describe("The roll's input: defaults left out, faces ascending."),
    n: z.int().describe("The roll's number in the match, from 1."),
    signature,
  }),
  move: entryOf('move', 'A seat moved.', {
    seat: seatShape.describe('The seat that moved.'),
    by,
    move: z.string().describe("The move's name."),
    input: jsonObjectShape.describe("The move's input: defaults left out, faces ascending."),
    events: z.array(jsonObjectShape).describe("What followed, by the game's own names."),
    scores,
    roll: rollShape.optional().describe('Present when the move is a roll.'),
    signature,
  }),
  left: entryOf('left', 'A player resigned or ran out of time.', {
    player: seatingShape.shape.player,
    seat: seatShape.nullable().describe('Their seat; null in the lobby.'),
    reason: z
      .enum(['RESIGNED', 'TIMEOUT'])
      .meta({ id: 'LeaveReason', description: 'Why a player left.' }),
    by,
    scores,
    signature,
  }),
  undone: entryOf('undone', 'A move with physical dice was taken back.', {
    undoes: z.int().describe('The `seq` of that move.'),
    by,
    scores,
  }),
  voided: entryOf('voided', 'The match was called off.', { by }),
  ruling: entryOf('ruling', 'A referee ruled on a dispute.', {
    dispute: id.describe("The dispute's id."),
    by: id.describe("The id of the referee's key."),
    verdict: verdictShape.describe('Whether the complaint succeeded.'),
    remedy: remedyShape.describe('What the ruling does to the match.'),
    places: bySeat.optional().describe('The amended places, by seat.'),
    scores: bySeat.optional().describe('The amended scores, by seat.'),
  }),
};

export type EntryType = keyof typeof entryShapes;
export type EntryOf<Type extends EntryType> = z.infer<(typeof entryShapes)[Type]>;
export type Entry = EntryOf<EntryType>;
export type Setup = z.infer<typeof setupShape>;
export type Seating = z.infer<typeof seatingShape>;
export type Roll = z.infer<typeof rollShape>;
export type WitnessCommitment = z.infer<typeof witnessCommitmentShape>;
export type WitnessLink = z.infer<typeof witnessLinkShape>;
export type End = z.infer<typeof endShape>;
export type Actor = z.infer<typeof actorShape>;
export type BotLevel = z.infer<typeof botLevelShape>;

/** An entry before it is given its place in the log. */
export type EntryBody = {
  [Type in EntryType]: Omit<EntryOf<Type>, 'match' | 'seq' | 'prev' | 'at'>;
}[EntryType];
