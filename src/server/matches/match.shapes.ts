import { z } from 'zod';
import type { GameShapes, LegalMove } from '../../core/kit/game.js';
import { seatShape } from '../../core/kit/shapes.js';
import {
  botLevelShape,
  endReasonShape,
  type Entry,
  entryShapes,
  jsonObjectShape,
  setupShape,
} from '../../core/log/entry.shapes.js';
import { namedWitnessShape } from '../../core/log/export.shapes.js';
import { MATCH_STATUSES } from '../../core/play/match.js';
import { idShape, timeShape, visibilityShape } from '../api/common.shapes.js';
import { playerShape } from '../identity/identity.shapes.js';

export const matchStatusShape = z
  .enum(MATCH_STATUSES)
  .meta({ id: 'MatchStatus', description: 'Where a match stands.' });

// Placeholders, which each server fills with its own games: see `gameShapesOf`.
export const gameIdShape = z.string();
export const matchShape = z.custom<MatchView>();
export const gameEventShape = z.custom<object>();

export const receiptShape = z
  .string()
  .describe("A signed statement of the log's newest entry. Keep it: it proves the history so far.");

export const matchSeatShape = z
  .object({
    seat: seatShape.describe("The seat's number, from 0. In the lobby it can still change."),
    player: playerShape.describe('Who sits there.'),
    bot: botLevelShape.nullable().describe("The bot's level; null for a person."),
    joined: z.boolean().describe('False while a reserved seat waits for its player.'),
    left: z.boolean().describe('Whether the player resigned or ran out of time.'),
    online: z.boolean().describe('Whether the player has a stream open. A bot is always online.'),
    score: z.int().describe("The seat's score."),
    place: z.int().nullable().describe('From 1; null until the seat has one.'),
  })
  .meta({ id: 'Seat', description: 'A place at the table.' });

export const legalMoveShape = z
  .object({
    move: z.string().describe("The move's name."),
    input: jsonObjectShape.describe('The input to send, less the `dice` of a physical roll.'),
    points: z.int().optional().describe('What the move scores, where it scores.'),
  })
  .meta({ id: 'LegalMove', description: 'A move that the seat on turn may make.' });

const clockShape = z
  .object({
    paused: z.boolean().describe('Whether it stands still.'),
    runsOutAt: timeShape
      .nullable()
      .describe('When the seat on turn really runs out of time; null while paused.'),
    secondsLeft: z
      .int()
      .nullable()
      .describe('While paused: the whole seconds that the seat will have on resuming.'),
    missesLeft: z
      .int()
      .describe('How many more turns the clock plays for that seat. At 0, a miss removes it.'),
    revision: z.int().describe('Of two views with the same `seq`, the newer has the higher one.'),
  })
  .meta({ id: 'MatchClock', description: 'The time that counts, after pauses and outages.' });

export const everyMatch = z.object({
  id: idShape.describe("The match's id."),
  status: matchStatusShape.describe('Where the match stands.'),
  seq: z.int().describe("The newest entry's number."),
  ...setupShape.pick({
    diceSource: true,
    commitment: true,
    rollLimit: true,
    moveSeconds: true,
    missedTurns: true,
  }).shape,
  preset: z.string().nullable().describe('The preset whose options these are, if any.'),
  visibility: visibilityShape.describe('Who may read the match.'),
  advice: z.boolean().describe('Whether advice is given during play.'),
  hostId: idShape.nullable().describe('The player who made the match.'),
  hostLeft: z.boolean().describe('Whether the host left the lobby, and did not join again.'),
  lobbySeconds: z.int().describe('How long the lobby stays open after anyone last joined or left.'),
  lobbyDeadline: timeShape
    .nullable()
    .describe("When the lobby is voided, or a tournament's table starts; null outside the lobby."),
  metadata: jsonObjectShape.describe('What the match was made with. It is not in the log.'),
  tournamentId: idShape.nullable().describe('The tournament that the match is a table of.'),
  queueId: idShape.nullable().describe('The queue that the match came from.'),
  rematchId: idShape.nullable().describe('The rematch, once someone has asked for it.'),
  inviteCode: z
    .string()
    .nullable()
    .describe('Lets others join a private match. Shown to its host.'),
  spectatorCode: z
    .string()
    .nullable()
    .describe('Lets others watch a private match, and gives no seat. Shown to its host.'),
  createdAt: timeShape.describe('When the match was made.'),
  seatCount: z.int().describe('How many seats it was made with.'),
  seats: z.array(matchSeatShape).describe('Those who play, in order.'),
  witnesses: z.array(namedWitnessShape).describe('Who witnesses its dice; empty in a plain match.'),
  awaitingWitness: z.boolean().describe('Whether a roll has been called, and waits for a witness.'),
  turnSeat: seatShape
    .nullable()
    .describe('The seat on turn; null outside play, and while a witness is awaited.'),
  deadline: timeShape
    .nullable()
    .describe('When that seat runs out of time by the log alone. Count down by `clock`.'),
  clock: clockShape.nullable().describe('The clock; null outside play, or without `moveSeconds`.'),
  legalMoves: z.array(legalMoveShape).describe('Exactly what that seat may do, each once.'),
  endReason: endReasonShape.nullable().describe('Why the match ended.'),
  amended: z.boolean().describe("Whether the scores and places are a referee's, and not play's."),
  receipt: receiptShape,
});

export type MatchView<S extends GameShapes = GameShapes, Id extends string = string> = Omit<
  z.infer<typeof everyMatch>,
  'legalMoves'
> & {
  game: Id;
  options: z.output<S['options']>;
  state: z.output<S['state']> | null;
  legalMoves: LegalMove<S>[];
};

export interface MatchResult<Match = MatchView> {
  match: Match;
  entries: Entry[];
  receipt: string;
}

export const gameEventsShape = z.array(gameEventShape).describe('What followed from the move.');
export const moveEntryShape = entryShapes.move
  .extend({ events: gameEventsShape })
  .meta(entryShapes.move.meta() ?? {});

export type Members = [z.ZodObject, ...z.ZodObject[]];

export const entryShape: z.ZodType<Entry> = z
  .discriminatedUnion(
    'type',
    Object.values<z.ZodObject>({ ...entryShapes, move: moveEntryShape }) as Members,
  )
  .meta({
    id: 'Entry',
    description: "One entry of a match's log.",
  }) as z.ZodType as z.ZodType<Entry>;

/** The answer to every command. `name` is the game's, where the operation is one game's. */
export function resultShapeOf(match: z.ZodType<MatchView>, name = ''): z.ZodType<MatchResult> {
  return z
    .object({
      match: match.describe('The match afterwards.'),
      entries: z.array(entryShape).describe('The entries that the command appended.'),
      receipt: receiptShape,
    })
    .meta({ id: `${name}MatchResult`, description: 'What a command came to.' });
}

export const matchResultShape = resultShapeOf(matchShape);
