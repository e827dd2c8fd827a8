// A log names the version of the rules that it was played by, and that version is kept for good.
import { z } from 'zod';
import type { EarlierVersion, Game } from '../kit/game.js';
import type { Setup } from '../log/entry.shapes.js';
import { isSame } from '../log/json.js';

/** The game as it is now, then each earlier version as a whole game. */
export function versionsOf(game: Game): Game[] {
  let later = game;
  const earlier = game.earlierVersions?.map((changes) => (later = stepBack(later, changes)));
  return [game, ...(earlier ?? [])];
}

function stepBack(later: Game, changes: EarlierVersion): Game {
  const impliedOptions = { ...later.impliedOptions, ...changes.impliedOptions };
  const game = { ...later, ...changes, impliedOptions, earlierVersions: undefined };
  const fields = Object.entries(game.shapes.options.shape);
  const own = Object.fromEntries(fields.filter(([name]) => !(name in impliedOptions)));
  return { ...game, shapes: { ...game.shapes, options: z.strictObject(own) } };
}

/**
 * What a new match's log pins: the earliest version that plays these options exactly as `game`
 * does, and the options that it has. That way, verifiers from earlier releases can check the match.
 */
export function pinRules(
  game: Game,
  options: Setup['options'],
): Pick<Setup, 'rulesVersion' | 'options'> {
  let pinned = { rulesVersion: game.rulesVersion, options };
  for (const { rulesVersion, impliedOptions = {}, ...otherChanges } of game.earlierVersions ?? []) {
    const playsAlike =
      Object.keys(otherChanges).length === 0 &&
      Object.entries(impliedOptions).every(([name, value]) => isSame(value, options[name]));
    // A version keeps the differences of all that came after it, so no earlier one can do either.
    if (!playsAlike) break;
    const own = Object.entries(pinned.options).filter(([name]) => !(name in impliedOptions));
    pinned = { rulesVersion, options: Object.fromEntries(own) };
  }
  return pinned;
}

/** What the rules are given: the options that a log pins, and those that came after its version. */
export function optionsInForce(game: Game | undefined, pinned: Setup['options']): Setup['options'] {
  // Spread, each result would get a hidden class of its own, which slows every rule that reads it.
  return game?.impliedOptions ? Object.assign({}, game.impliedOptions, pinned) : pinned;
}
