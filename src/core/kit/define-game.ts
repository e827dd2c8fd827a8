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

export interface GameDefinition<S extends GivenShapes, Id extends string> extends Omit<
  PlayableGame<AllShapes<S>, Id>,
  'shapes' | 'presets'
> {
  readonly shapes: S;
  readonly presets?: PlayableGame<AllShapes<S>>['presets'];
}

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
