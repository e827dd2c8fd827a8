import { z } from 'zod';
import { Refusal } from '../../core/kit/refusal.js';
import { MAX_SEATS, MIN_SEATS, wholeNumber } from '../../core/kit/shapes.js';
import type { PlayableGame } from '../../core/kit/strategy.js';
import { type BotLevel, botLevelShape, type Setup } from '../../core/log/entry.shapes.js';
import { Catalogue } from '../../core/play/catalogue.js';
import { resolveOptions } from '../../core/play/setup.js';
import { fieldSchemasOf } from '../../core/words/game-schemas.js';
import * as builtIn from '../../games/playable.js';
import type { GameFlag } from '../game-flag.js';

/** As typed on the command line. */
export interface SimulateFlags extends GameFlag {
  preset?: string;
  /** Each `name=value`. */
  option?: string[];
  seats?: string;
  /** With commas: one level for every seat, or one a seat. */
  levels?: string;
  matches?: string;
  seed?: string;
  json?: boolean;
}

export interface Plan {
  game: PlayableGame;
  options: Setup['options'];
  /** By seat. */
  levels: BotLevel[];
  matches: number;
  seed: number;
}

const typedNumber = (min: number, max: number): z.ZodType<number, string> =>
  z.string().transform(readValue).pipe(wholeNumber(min, max));

const flagsShape = z.object({
  seats: typedNumber(MIN_SEATS, MAX_SEATS).optional(),
  matches: typedNumber(2, 10_000_000).default(2000),
  seed: typedNumber(0, 2 ** 31 - 1).default(1),
  levels: z
    .string()
    .default('CASUAL')
    .transform((list) => list.split(',').map((level) => level.trim().toUpperCase()))
    .pipe(z.array(z.enum(botLevelShape.options, 'each must be CASUAL or EXPERT')).max(MAX_SEATS)),
  option: z
    .array(z.string().regex(/^[^=]+=./, 'must be name=value, such as target=5000'))
    .default([]),
});

/** Whole numbers, also as `10,000`, and booleans; anything else is the name of a choice. */
function readValue(text: string): unknown {
  const value = text.trim().toUpperCase();
  if (/^-?(\d+|\d{1,3}([,_]\d{3})+)$/.test(value)) return Number(value.replace(/[,_]/g, ''));
  return value === 'TRUE' || value === 'FALSE' ? value === 'TRUE' : value;
}

function readOption({ shapes }: PlayableGame, assignment: string): [string, unknown] {
  const at = assignment.indexOf('=');
  const [name, value] = [assignment.slice(0, at).trim(), readValue(assignment.slice(at + 1))];
  // Other people's games may not write their choices in capitals.
  const choices = new Map(fieldSchemasOf(shapes.options)).get(name)?.enum;
  return [name, choices?.find((choice) => String(choice).toUpperCase() === value) ?? value];
}

export function readPlan(
  gameId: string,
  flags: SimulateFlags,
  added: PlayableGame[],
): Plan | Refusal {
  const { all: games, find } = new Catalogue<PlayableGame>([...Object.values(builtIn), ...added]);
  const game = find(gameId);
  if (!game) {
    return new Refusal(
      `there is no game "${gameId}": try ${games.map(({ id }) => id).join(', ')}, or give its file with --game`,
    );
  }
  const { data, error } = flagsShape.safeParse(flags);
  if (error) {
    const faults = error.issues.map(({ path, message }) => `--${String(path[0])}: ${message}`);
    return new Refusal([...new Set(faults)].join('; '));
  }
  const options = resolveOptions(
    game,
    flags.preset,
    Object.fromEntries(data.option.map((each) => readOption(game, each))),
  );
  if (options instanceof Refusal) return options;

  const { matches, seed, seats = Math.max(MIN_SEATS, data.levels.length) } = data;
  const levels =
    data.levels.length === 1 ? Array<BotLevel[]>(seats).fill(data.levels).flat() : data.levels;
  if (levels.length !== seats) {
    return new Refusal(
      `--levels: give one for all ${seats} seats or one each, not ${levels.length}`,
    );
  }
  return game.checkSeats?.(options, seats) ?? { game, options, levels, matches, seed };
}
