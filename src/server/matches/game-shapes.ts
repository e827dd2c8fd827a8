// Each game's shapes, under the names that the API shows them by.
import { z } from 'zod';
import type { AnyGame, GameShapes } from '../../core/kit/game.js';
import { withoutDefaults } from '../../core/kit/shapes.js';
import { pascalCase } from '../api/zod-shapes.js';
import {
  everyMatch,
  gameEventShape,
  gameIdShape,
  matchShape,
  type Members,
} from './match.shapes.js';

export interface NamedShapes {
  /** Options as a caller gives them: any of them, over a preset. */
  optionsInput: z.ZodObject;
  match: z.ZodObject;
  events: z.ZodObject[];
}

/** Not by the game, which is copied when it is given a strategy or a module. */
const named = new WeakMap<GameShapes, Map<string, NamedShapes>>();

export function eventTypeName(gameId: string, eventType: unknown): string {
  return `${pascalCase(gameId)}${pascalCase(String(eventType))}Event`;
}

export function namedShapesOf(game: AnyGame): NamedShapes {
  const byId = named.get(game.shapes) ?? new Map<string, NamedShapes>();
  const shapes = byId.get(game.id) ?? name(game);
  named.set(game.shapes, byId.set(game.id, shapes));
  return shapes;
}

/** What the placeholders of match.shapes.ts stand for on a server with these games. */
export function gameShapesOf(games: readonly AnyGame[]): Map<z.ZodType, z.ZodType> {
  const shapes = games.map(namedShapesOf);
  // Not an enum, which GraphQL would show as one whenever no id happens to have a hyphen.
  const id = z.literal(games.map((game) => game.id));
  const match = z.discriminatedUnion('game', shapes.map((each) => each.match) as Members);
  const events = shapes.flatMap((each) => each.events);
  const event = events.length > 0 ? z.union(events) : z.object({ type: z.string() });
  const anyEvent = "Something that followed from a move, by its game's name for it.";
  return new Map<z.ZodType, z.ZodType>([
    [gameIdShape, id.meta({ id: 'GameId', description: "A game's id." })],
    [matchShape, match.meta({ id: 'Match', description: 'A match of any game.' })],
    [gameEventShape, event.meta({ id: 'GameEvent', description: anyEvent })],
  ]);
}

function name({ id, name: title, shapes }: AnyGame): NamedShapes {
  const prefix = pascalCase(id);
  // Each is made afresh, because a shape that two games share needs a GraphQL type in each.
  const options = z.object(shapes.options.shape).meta({
    id: `${prefix}Options`,
    description: `The options of ${title}.`,
  });
  const state = z.object(shapes.state.shape).meta({
    id: `${prefix}State`,
    description: `All that a frontend draws of a match of ${title}.`,
  });
  return {
    optionsInput: withoutDefaults(shapes.options).meta({
      id: `${prefix}OptionsInput`,
      description: `Any of the options of ${title}.`,
    }),
    match: everyMatch
      .extend({
        game: z.literal(id).describe("The game's id."),
        options: options.describe('Every option, defaults filled in.'),
        state: state.nullable().describe('All that a frontend draws; null until play begins.'),
      })
      .meta({ id: `${prefix}Match`, description: `A match of ${title}.` }),
    events: shapes.event.options.map((event) =>
      z.object(event.shape).meta({
        id: eventTypeName(id, (event.shape.type as z.ZodLiteral).value),
        description: event.description,
      }),
    ),
  };
}
