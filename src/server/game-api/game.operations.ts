// The operations that each game gets from its shapes.
import { z } from 'zod';
import type { AnyGame } from '../../core/kit/game.js';
import {
  diceSourceShape,
  facesShape,
  MAX_SEATS,
  MIN_SEATS,
  withoutDefaults,
} from '../../core/kit/shapes.js';
import { jsonObjectShape, setupShape } from '../../core/log/entry.shapes.js';
import { gameWordsShape } from '../../core/words/words.shapes.js';
import { ANYONE } from '../api/caller.js';
import { idShape, metadataShape, visibilityShape } from '../api/common.shapes.js';
import { mutation, type Operation, query } from '../api/operation.js';
import { pageInput, pageOf } from '../api/paging.js';
import { camelCase, pascalCase } from '../api/zod-shapes.js';
import { namedShapesOf } from '../matches/game-shapes.js';
import {
  expectedSeq,
  matchId,
  playerId,
  preset,
  seatCount,
  signature,
  witnesses,
} from '../matches/match.inputs.js';
import { type MatchResult, type MatchView, resultShapeOf } from '../matches/match.shapes.js';
import { type Participant, PARTICIPANTS } from '../matches/participants.js';

/** Each game puts its own shape in place of `options`. */
export const createInput = z.strictObject({
  preset,
  options: z.custom<object>().optional(),
  seatCount,
  players: z
    .array(idShape)
    .min(MIN_SEATS, `must list ${MIN_SEATS} players or more`)
    .max(MAX_SEATS, `must list ${MAX_SEATS} players at most`)
    .refine((ids) => new Set(ids).size === ids.length, 'must not list a player twice')
    .optional()
    .describe('Reserves the seats for these players, in this order.'),
  diceSource: diceSourceShape.optional().describe('Where the dice come from. Default: `SERVER`.'),
  visibility: visibilityShape.optional().describe('Who may read the match. Default: `PRIVATE`.'),
  moveSeconds: setupShape.shape.moveSeconds
    .unwrap()
    .optional()
    .describe('The time allowed for each move, up to 30 days. Default: no clock.'),
  lobbySeconds: setupShape.shape.moveSeconds
    .unwrap()
    .optional()
    .describe('How long the lobby may be idle before it is voided, up to 30 days. Default: a day.'),
  missedTurns: setupShape.shape.missedTurns
    .optional()
    .describe(
      'How many turns in a row the clock plays for a seat before it removes it. Default: 2.',
    ),
  witnesses,
  advice: z.boolean().optional().describe('Whether advice is given during play. Default: true.'),
  metadata: metadataShape
    .optional()
    .describe(
      'Any JSON object of yours, shown to all who can read the match. It is not in the log.',
    ),
  playerId: idShape.optional().describe('For a secret key: make this player the host.'),
});

/** Each move adds its own fields. */
export const moveInput = z.strictObject({ matchId, expectedSeq, playerId, signature });

const thrownDice = facesShape.optional().describe('With physical dice: the faces thrown.');

type Command<Input extends z.ZodObject> = Operation<
  Input,
  z.ZodType<MatchResult>,
  Participant['role'],
  'mutation'
>;
export type CreateOperation = Command<typeof createInput>;
export type MoveOperation = Command<typeof moveInput>;

export function operationsOf<G extends AnyGame>(
  game: G,
): {
  create: CreateOperation;
  moves: Record<keyof G['shapes']['moves'], MoveOperation>;
} {
  const match = namedShapesOf(game).match as z.ZodType as z.ZodType<MatchView>;
  const output = resultShapeOf(match, pascalCase(game.id));
  const options = namedShapesOf(game).optionsInput.optional().describe('Options, over the preset.');
  const create = mutation({
    name: `${camelCase(game.id)}Create`,
    route: `POST /v1/games/${game.id}/matches`,
    summary: `Make a match of ${game.name}, and fix its dice. Its host joins like anyone else.`,
    callers: PARTICIPANTS,
    creates: true,
    input: createInput.extend({ options }) as z.ZodObject as typeof createInput,
    output,
  });
  const moves = Object.entries(game.shapes.moves).map(([move, shape]): [string, MoveOperation] => {
    const fields = {
      ...withoutDefaults(shape).shape,
      ...(move === 'roll' && { dice: thrownDice }),
    };
    const operation = mutation({
      name: camelCase(game.id) + pascalCase(move),
      route: `POST /v1/games/${game.id}/matches/{matchId}/${move}`,
      summary: shape.description ?? `A move of ${game.name}.`,
      callers: PARTICIPANTS,
      input: moveInput.extend(fields),
      output,
    });
    return [move, operation];
  });
  return {
    create,
    moves: Object.fromEntries(moves) as Record<keyof G['shapes']['moves'], MoveOperation>,
  };
}

const gameShape = z
  .object({
    id: z.string().describe("The game's id, as in routes."),
    name: z.string().describe("The game's name."),
    rulesVersion: z
      .int()
      .describe(
        'The newest version of the rules. A match is logged under the earliest one that plays its options alike.',
      ),
    moves: z.array(z.string()).describe("The moves' names."),
    options: jsonObjectShape.describe("Each option's JSON Schema, by the option's name."),
    defaults: jsonObjectShape.describe("Each option's default, by the option's name."),
    presets: z
      .record(z.string(), jsonObjectShape)
      .describe("The options that each preset sets, by the preset's name."),
    words: gameWordsShape.describe('How to play, and labels and sentences for all that it has.'),
    stateSchema: jsonObjectShape.describe("The JSON Schema of a match's `state`."),
    moveSchemas: jsonObjectShape.describe("The JSON Schema of each move's input, by its name."),
    tableOptions: z
      .array(z.string())
      .describe("The options that a tournament sets for itself, by each table's size."),
    isRace: z.boolean().describe('Whether places are the order of finishing, and not of scores.'),
    hasSolver: z.boolean().describe('Whether it has odds, advice and an `EXPERT` bot.'),
  })
  .meta({ id: 'Game', description: 'A game that this server plays.' });

export const games = query({
  name: 'games',
  route: 'GET /v1/games',
  summary: 'Every game, with its options, defaults, presets and words.',
  callers: ANYONE,
  input: z.strictObject(pageInput(z.string().max(100))),
  output: pageOf(gameShape),
});
