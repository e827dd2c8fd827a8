// What rules give must be fit to store: a log that holds anything else would never verify.
import { z } from 'zod';
import type { Game, LegalMove, Position } from '../kit/game.js';
import { isObject, whyUnloggable } from '../log/json.js';
import type { Applied } from '../play/apply.js';

const MAX_NESTING = 24;
const ENDINGS: unknown[] = [null, 'PLAYED_OUT', 'OTHERS_LEFT', 'ROLL_LIMIT'];

const compiledShapes = new WeakMap<z.ZodType, z.ZodType>();

/** What is wrong with the rules' part of a new entry, or with the position after it. */
export function faultOfStep(game: Game, { match, entry }: Applied): string | undefined {
  if (entry.type === 'move') {
    const { events, input, roll } = entry;
    if (!Array.isArray(events)) return 'events must be a list';
    const logged = [events, input];
    const reason = whyNotJson(logged) ?? whyUnloggable(logged);
    if (reason) return `the move's events or input hold ${reason}`;
    if (roll?.dice.length === 0 && roll.link) return 'diceCount must give a whole number, from 1';
    for (const event of events) {
      const fault = misfit(game.shapes.event, event, 'event');
      if (fault) return fault;
    }
  }
  const isPlay = entry.type === 'started' || ('seat' in entry && entry.seat !== null);
  return isPlay ? faultOfPosition(game, match.position as Position, match.seats.length) : undefined;
}

export function faultOfPosition(game: Game, position: Position, seats: number): string | undefined {
  if (!isObject(position)) return 'the rules gave no position';
  const { scores, places, turnSeat, ending, state } = position;
  const bySeat = (list: unknown, fits: (item: number) => boolean): boolean =>
    Array.isArray(list) && list.length === seats && list.every(fits);
  const isPlace = (place: number): boolean =>
    Number.isInteger(place) ? place >= 1 && place <= seats : place === null && ending === null;

  const reason = whyNotJson({ ...position, options: null });
  if (reason) return `the position holds ${reason}`;
  if (!position.options || !position.diceSource)
    return 'the position lost its options or diceSource';
  if (!ENDINGS.includes(ending))
    return `ending must be null or one of ${ENDINGS.slice(1).join(', ')}`;
  if (!bySeat(scores, isScore)) return 'scores must be one whole number a seat, within 32 bits';
  if (!bySeat(places, isPlace)) return `places must be 1 to ${seats}, or null before the end`;
  if (ending === null && places[turnSeat] !== null)
    return 'turnSeat must be a seat that is playing';
  const fault = misfit(game.shapes.state, state, 'state');
  return fault ?? (ending === null ? faultOfMoves(game, game.legalMoves(position)) : undefined);
}

/** As GraphQL and the database hold it. */
const isScore = (score: number): boolean => Number.isInteger(score) && Math.abs(score) < 2 ** 31;

function faultOfMoves({ shapes }: Game, moves: LegalMove[]): string | undefined {
  if (!Array.isArray(moves) || moves.length === 0) return 'legalMoves must list one move or more';
  const reason = whyNotJson(moves);
  if (reason) return `legalMoves holds ${reason}`;
  const areMoves = moves.every(
    (each) =>
      Object.hasOwn(shapes.moves, each?.move) && isObject(each.input) && isScore(each.points ?? 0),
  );
  return areMoves
    ? undefined
    : 'each of legalMoves must be { move, input }, with whole points if any';
}

function misfit(shape: z.ZodType, value: unknown, name: string): string | undefined {
  if (!compiledShapes.has(shape)) compiledShapes.set(shape, z.compile(shape));
  const issue = compiledShapes.get(shape)?.safeParse(value).error?.issues[0];
  return issue && `${[name, ...issue.path].join('.')} does not fit its shape: ${issue.message}`;
}

/** Why the value would not come back the same from being stored, if so. */
function whyNotJson(value: unknown, depth = 0): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (typeof value !== 'object') return value === undefined ? 'undefined' : `a ${typeof value}`;
  if (depth === MAX_NESTING) return `values nested more than ${MAX_NESTING} deep`;
  let reason: string | undefined;
  if (Array.isArray(value)) {
    for (const item of value) reason ??= whyNotJson(item, depth + 1);
    return reason;
  }
  // Not by `Object.prototype`, of which a test runner's sandbox has its own.
  if (Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) !== null) {
    return `a ${value.constructor.name}, which is not plain JSON`;
  }
  for (const key in value) {
    reason = whyNotJson(value[key as keyof typeof value], depth + 1);
    if (reason) return `${reason} in ${key}`;
  }
  return undefined;
}
