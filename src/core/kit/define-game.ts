import { z } from 'zod';
import type { GameShapes } from './game.js';
import type { PlayableGame } from './strategy.js';

/** A game may leave out the options, the state or the events that it does not have. */
export type GivenShapes = Pick<GameShapes, 'moves'> & Partial<GameShapes>;

type NoFields = z.ZodObject<Record<never, never>, z.core.$strict>;

/** The shapes of a game that was given these. */
export type AllShapes<S extends GivenShapes> = {
  options: S extends Pick<GameShapes, 'options'> ? S['options'] : NoFields;
  state: S extends Pick<GameShapes, 'state'> ? S['state'] : NoFields;
  event: S extends Pick<GameShapes, 'event'> ? S['event'] : z.ZodDiscriminatedUnion<never[]>;
  moves: S['moves'];
};

type Rules<S extends GameShapes> = Omit<PlayableGame<S>, 'id' | 'shapes' | 'presets'> &
  Partial<Pick<PlayableGame<S>, 'presets'>>;

/** Without `NoInfer`, a literal in what the rules return would be widened to `string`. */
export type GameDefinition<S extends GivenShapes, Id extends string> = {
  readonly id: Id;
  readonly shapes: S;
} & NoInfer<Rules<AllShapes<S>>>;

/** Fills in what the game leaves out, and infers its types from its shapes. */
export function defineGame<S extends GivenShapes, const Id extends string>(
  game: GameDefinition<S, Id>,
): PlayableGame<AllShapes<S>, Id> {
  const none = {
    options: z.strictObject({}),
    state: z.strictObject({}),
    event: z.discriminatedUnion('type', [] as never),
  };
  const shapes: GameShapes = { ...none, ...game.shapes };
  return { presets: {}, ...game, shapes: shapes as AllShapes<S> };
}
