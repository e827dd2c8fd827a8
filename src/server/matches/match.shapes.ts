import { z } from 'zod';
import { idShape, timeShape, visibilityShape } from '../api/common.shapes.js';
import { pascalCase } from '../api/zod-shapes.js';
import {
  botLevelShape,
  endReasonShape,
  type Entry,
  entryShapes,
  jsonObjectShape,
  setupShape,
} from '../../core/log/entry.shapes.js';
import type { Game, GameShapes, LegalMove } from '../../core/kit/game.js';
import { MATCH_STATUSES } from '../../core/play/match.js';
import { seatShape } from '../../core/kit/shapes.js';
import { games } from '../../games/catalogue.js';
import { playerShape } from '../identity/identity.shapes.js';
import { namedShapesOf } from './game-shapes.js';

export const matchStatusShape = z
  .enum(MATCH_STATUSES)
  .meta({ id: 'MatchStatus', description: 'Where a match stands.' });

export const gameIdShape = z
  .enum(games.map(({ id }) => id))
  .meta({ id: 'GameId', description: "A game's id." });
export const receiptShape = z
  .string()
  .describe("A signed statement of the log's newest entry. Keep it: it proves the history so far.");

const matchSeatShape = z
  .object({
    seat: seatShape.describe("The seat's number, from 0. In the lobby it can still change."),
    player: playerShape.describe('Who sits there.'),
    bot: botLevelShape.nullable().describe("The bot's level; null for a person."),
    joined: z.boolean().describe('False while a reserved seat waits for its player.'),
    left: z.boolean().describe('Whether the player resigned or ran out of time.'),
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

const everyMatch = z.object({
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
  tournamentId: idShape.nullable().describe('The tournament that the match is a table of.'),
  rematchId: idShape.nullable().describe('The rematch, once someone has asked for it.'),
  inviteCode: z
    .string()
    .nullable()
    .describe('Lets others join a private match. Shown to its host.'),
  createdAt: timeShape.describe('When the match was made.'),
  seatCount: z.int().describe('How many seats it was made with.'),
  seats: z.array(matchSeatShape).describe('Those who play, in order.'),
  turnSeat: seatShape.nullable().describe('The seat on turn; null outside play.'),
  deadline: timeShape.nullable().describe('When that seat runs out of time.'),
  legalMoves: z.array(legalMoveShape).describe('Exactly what that seat may do, each once.'),
  endReason: endReasonShape.nullable().describe('Why the match ended.'),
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

const gameEventShape = z.union(games.flatMap((game) => namedShapesOf(game).events)).meta({
  id: 'GameEvent',
  description: "Something that followed from a move, by its game's name for it.",
});

export const gameEventsShape = z.array(gameEventShape).describe('What followed from the move.');
export const moveEntryShape = entryShapes.move
  .extend({ events: gameEventsShape })
  .meta(entryShapes.move.meta() ?? {});

type Members = [z.ZodObject, ...z.ZodObject[]];

export const entryShape: z.ZodType<Entry> = z
  .discriminatedUnion(
    'type',
    Object.values<z.ZodObject>({ ...entryShapes, move: moveEntryShape }) as Members,
  )
  .meta({
    id: 'Entry',
    description: "One entry of a match's log.",
  }) as z.ZodType as z.ZodType<Entry>;

function matchShapeOf(game: Game): z.ZodObject {
  const { options, state } = namedShapesOf(game);
  return everyMatch
    .extend({
      game: z.literal(game.id).describe("The game's id."),
      options: options.describe('Every option, defaults filled in.'),
      state: state.nullable().describe('All that a frontend draws; null until play begins.'),
    })
    .meta({ id: `${pascalCase(game.id)}Match`, description: `A match of ${game.name}.` });
}

const matchShapes = new Map(games.map((game) => [game, matchShapeOf(game)]));

export const matchShape = z
  .discriminatedUnion('game', [...matchShapes.values()] as Members)
  .meta({ id: 'Match', description: 'A match of any game.' }) as z.ZodType as z.ZodType<MatchView>;

/** The answer to every command: of one game where the operation is that game's. */
export function resultShapeOf(game?: Game): z.ZodType<MatchResult> {
  const match = ((game && matchShapes.get(game)) ?? matchShape) as z.ZodType<MatchView>;
  return z
    .object({
      match: match.describe('The match afterwards.'),
      entries: z.array(entryShape).describe('The entries that the command appended.'),
      receipt: receiptShape,
    })
    .meta({
      id: `${pascalCase(game?.id ?? '')}MatchResult`,
      description: 'What a command came to.',
    });
}

export const matchResultShape = resultShapeOf();
