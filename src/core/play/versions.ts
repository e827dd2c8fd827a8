// A log names the version of the rules that it was played by, and that version is kept for good.
import { z } from 'zod';
import type { Setup } from '../log/entry.shapes.js';
import type { EarlierVersion, Game } from '../kit/game.js';

/** The game as it is now, then each earlier version as a whole game. */
export function versionsOf(game: Game): Game[] {
  let later = game;
  const earlier = game.earlierVersions?.map((changes) => (later = stepBack(later, changes)));
  return [game, ...(earlier ?? [])];
}

function stepBack(later: Game, changes: EarlierVersion): Game {
  const impliedOptions = { ...later.impliedOptions, ...changes.impliedOptions };
  const game = { ...later, ...changes, impliedOptions };
  const fields = Object.entries(game.shapes.options.shape);
  const own = Object.fromEntries(fields.filter(([name]) => !(name in impliedOptions)));
  return { ...game, shapes: { ...game.shapes, options: z.strictObject(own) } };
}

/** What the rules are given: the options that a log pins, and those that came after its version. */
export function optionsInForce(game: Game | undefined, pinned: Setup['options']): Setup['options'] {
  return game?.impliedOptions ? { ...game.impliedOptions, ...pinned } : pinned;
}
