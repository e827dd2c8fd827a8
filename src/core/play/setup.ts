import { type Game, MAX_ROLL_LIMIT, type Position } from '../kit/game.js';
import { Refusal } from '../kit/refusal.js';
import type { DiceSource } from '../kit/shapes.js';
import type { Setup } from '../log/entry.shapes.js';
import { isSame } from '../log/json.js';
import { optionsInForce, pinRules } from './versions.js';

/** All of a game's options: `overrides` over the preset over the defaults. Both must be valid. */
export function resolveOptions(
  game: Game,
  preset?: string,
  overrides?: object,
): Setup['options'] | Refusal {
  if (preset !== undefined && !Object.hasOwn(game.presets, preset)) {
    const known = Object.keys(game.presets).join(', ') || 'none';
    const detail = `preset: ${game.name} has no preset "${preset}" (it has: ${known})`;
    return new Refusal(detail, 'VALIDATION_FAILED');
  }
  const presetOptions = preset === undefined ? {} : game.presets[preset];
  const parsed = game.shapes.options.safeParse({ ...presetOptions, ...overrides });
  if (parsed.success) {
    const clash = game.checkOptions?.(parsed.data, { ...overrides });
    return clash ? new Refusal(clash.detail, 'VALIDATION_FAILED') : parsed.data;
  }
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${['options', ...path].join('.')}: ${message}`,
  );
  return new Refusal([...new Set(faults)].join('; '), 'VALIDATION_FAILED');
}

/**
 * What a tournament stores: the options as its matches' logs will pin them, since older verifiers
 * compare the two. Tables get defaults for the rest, so if those would differ, all are stored.
 */
export function tournamentOptions(game: Game, options: Setup['options']): Setup['options'] {
  const pinned = pinRules(game, options).options;
  return isSame(resolveOptions(game, undefined, pinned), options) ? pinned : options;
}

/** A tournament's options, as a table of this size plays by them. */
export function optionsAtTable(
  game: Game | undefined,
  options: Setup['options'],
  seatCount: number,
): Setup['options'] {
  return { ...options, ...game?.tableOptions?.(seatCount) };
}

export function rollLimitOf(game: Game, options: Setup['options'], seatCount: number): number {
  const limit = Math.min(game.rollLimit(optionsInForce(game, options), seatCount), MAX_ROLL_LIMIT);
  if (Number.isInteger(limit) && limit >= 1) return limit;
  throw new RangeError(`the rollLimit of ${game.id} must be a whole number from 1, not ${limit}`);
}

export function openingPosition(
  game: Game,
  options: Setup['options'],
  seatCount: number,
  diceSource: DiceSource,
): Position {
  return game.start({
    options: optionsInForce(game, options),
    diceSource,
    turnSeat: 0,
    scores: Array<number>(seatCount).fill(0),
    places: Array<null>(seatCount).fill(null),
    ending: null,
  });
}
