// Mistakes in a game's definition. A game in JavaScript has had no compiler to find them.
import type { Game } from '../kit/game.js';
import { Refusal } from '../kit/refusal.js';
import { MAX_SEATS, MIN_SEATS } from '../kit/shapes.js';
import type { PlayableGame } from '../kit/strategy.js';
import { isObject } from '../log/json.js';
import { openingPosition, resolveOptions, rollLimitOf } from '../play/setup.js';
import { versionsOf } from '../play/versions.js';
import { faultOfPosition } from './position-faults.js';
import { type Faults, objectFaults, shapeFaults } from './shape-faults.js';
import { wordFaults } from './word-faults.js';

const ID = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const MAX_ID_LENGTH = 40;
const MAX_PRESET_LENGTH = 100;

const NEEDED = ['rollLimit', 'start', 'legalMoves', 'diceCount', 'play', 'leave'];
const OPTIONAL = [
  'checkOptions',
  'checkSeats',
  'teamOf',
  'tableOptions',
  'likelyScores',
  'readThrow',
  'settleAtRollLimit',
];

const DATA = [
  'id',
  'name',
  'rulesVersion',
  'earlierVersions',
  'shapes',
  'words',
  'isRace',
  'presets',
];
const FIELDS = [...NEEDED, ...OPTIONAL, ...DATA, 'strategy', 'file'];

export const SEAT_COUNTS = Array.from(
  { length: MAX_SEATS - MIN_SEATS + 1 },
  (_, more) => MIN_SEATS + more,
);

/** Why a server could not play this, if so. */
export function faultOfGame(given: unknown): string | undefined {
  if (!isObject(given)) return 'it is not an object';
  try {
    // Only the first is taken, so each check may rely on those before it.
    const [fault] = gameFaults(given as unknown as PlayableGame);
    return fault;
  } catch (error) {
    return `trying it threw ${String(error).split('\n')[0]}`;
  }
}

function* gameFaults(game: PlayableGame): Faults {
  const { id, name, shapes, presets, earlierVersions = [] } = game;
  if (typeof id !== 'string' || !ID.test(id) || id.length > MAX_ID_LENGTH) {
    yield `its id must be like "snake-eyes": up to ${MAX_ID_LENGTH} small letters, digits and hyphens`;
  }
  if (typeof name !== 'string' || name.trim() === '') yield 'it needs a name';
  const unknown = Object.keys(game).find(
    (field) => ![...FIELDS, 'module', 'isBuiltIn'].includes(field),
  );
  if (unknown) yield `it has a field "${unknown}", which is not one of ${FIELDS.join(', ')}`;
  if (!isObject(shapes)) yield 'it needs shapes';
  if (!isObject(presets) || !shapes.options || !shapes.state || !shapes.event) {
    yield 'make it with defineGame(), or give it presets and shapes.options, .state and .event';
  }
  if (!Array.isArray(earlierVersions)) yield 'earlierVersions must be a list';
  yield* shapeFaults(shapes);
  yield* versionFaults(game);
  yield* strategyFaults(game);
  yield* wordFaults(game);
  for (const preset of [undefined, ...Object.keys(presets)]) yield* openingFaults(game, preset);
}

function* versionFaults(game: Game): Faults {
  let later = Infinity;
  for (const rules of versionsOf(game)) {
    const { rulesVersion } = rules;
    if (!Number.isSafeInteger(rulesVersion) || rulesVersion < 1) {
      yield 'rulesVersion must be a whole number, from 1';
    }
    if (rulesVersion >= later) yield 'earlierVersions must have lower numbers, newest first';
    later = rulesVersion;
    yield* functionFaults(rules, [
      ...NEEDED,
      ...OPTIONAL.filter((name) => Reflect.get(rules, name)),
    ]);
  }
}

function* strategyFaults({ strategy, file }: PlayableGame): Faults {
  yield* functionFaults(strategy, ['casualMove'], 'strategy.');
  const { solver } = strategy;
  if (!solver) return;
  yield* functionFaults(solver, ['solve', 'odds', 'appraise'], 'strategy.solver.');
  yield* objectFaults(solver.oddsShape, 'strategy.solver.oddsShape', 'shown');
  if (typeof file !== 'string') yield 'it has a solver, so it needs `file: import.meta.url`';
}

function* functionFaults(owner: unknown, names: string[], prefix = ''): Faults {
  for (const name of names) {
    const given = isObject(owner) && owner[name];
    if (typeof given !== 'function') yield `it needs a function ${prefix}${name}`;
    else if (given.constructor.name === 'AsyncFunction') yield `${prefix}${name} must not be async`;
  }
}

function* openingFaults(game: Game, preset?: string): Faults {
  const which = preset === undefined ? 'the default options' : `the preset "${preset}"`;
  if (preset !== undefined) {
    if (!preset || preset.length > MAX_PRESET_LENGTH) {
      yield `a preset's name must have 1 to ${MAX_PRESET_LENGTH} characters`;
    }
    if (!isObject(game.presets[preset])) yield `${which} must be an object of options`;
  }
  const options = resolveOptions(game, preset);
  if (options instanceof Refusal) return yield `with ${which}, ${options.detail}`;
  const seats = SEAT_COUNTS.find((count) => !game.checkSeats?.(options, count));
  if (!seats) return yield `with ${which}, checkSeats refuses every number of seats`;
  rollLimitOf(game, options, seats);
  const fault = faultOfPosition(game, openingPosition(game, options, seats, 'SERVER'), seats);
  if (fault) yield `at the start with ${which}, ${fault}`;
}
