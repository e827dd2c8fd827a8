// Each game's shapes, under the names that the API shows them by.
import { z } from 'zod';
import { pascalCase } from '../api/zod-shapes.js';
import type { Game } from '../../core/kit/game.js';
import { withoutDefaults } from '../../core/kit/shapes.js';

export interface NamedShapes {
  options: z.ZodObject;
  /** Options as a caller gives them: any of them, over a preset. */
  optionsInput: z.ZodObject;
  state: z.ZodObject;
  events: z.ZodObject[];
}

const named = new Map<Game, NamedShapes>();

export function eventTypeName(gameId: string, eventType: unknown): string {
  return `${pascalCase(gameId)}${pascalCase(String(eventType))}Event`;
}

export function namedShapesOf(game: Game): NamedShapes {
  const shapes = named.get(game) ?? name(game);
  named.set(game, shapes);
  return shapes;
}

function name({ id, name: title, shapes }: Game): NamedShapes {
  const prefix = pascalCase(id);
  return {
    options: shapes.options.meta({
      id: `${prefix}Options`,
      description: `The options of ${title}.`,
    }),
    optionsInput: withoutDefaults(shapes.options).meta({
      id: `${prefix}OptionsInput`,
      description: `Any of the options of ${title}.`,
    }),
    state: shapes.state.meta({
      id: `${prefix}State`,
      description: `All that a frontend draws of a match of ${title}.`,
    }),
    // Made afresh, because an event that two games share needs a GraphQL type in each.
    events: shapes.event.options.map((event) =>
      z.object(event.shape).meta({
        id: eventTypeName(id, (event.shape.type as z.ZodLiteral).value),
        description: event.description,
      }),
    ),
  };
}
