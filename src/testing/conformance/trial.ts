// How a check says what is broken, and where.
import { inspect } from 'node:util';
import type { Position } from '../../core/kit/game.js';
import { Refusal } from '../../core/kit/refusal.js';

/** Far more than any turn needs. */
const MAX_MOVES_WITHOUT_A_ROLL = 1000;

/** Its message names the rule that the game broke, and the place that shows it. */
export class ConformanceError extends Error {
  override name = 'ConformanceError';
}

/** One run of one check. It keeps track of where it is, for whatever is thrown. */
export class Trial {
  position?: Position;
  /** The move or command that was being tried. */
  tried?: object;
  #movesWithoutARoll = 0;

  static run(title: string, check: (trial: Trial) => void): void {
    const trial = new Trial();
    try {
      check(trial);
    } catch (error) {
      throw trial.#failure(title, error);
    }
  }

  /** The position is frozen, so that rules that change it in place will throw. */
  at(position: Position, tried?: object): void {
    freeze(position);
    Object.assign(this, { position, tried });
  }

  /** Stops play that goes in circles, which no roll limit would end. */
  countMove(move: string): void {
    this.#movesWithoutARoll = move === 'roll' ? 0 : this.#movesWithoutARoll + 1;
    must(
      this.#movesWithoutARoll <= MAX_MOVES_WITHOUT_A_ROLL,
      `play must go on, but ${MAX_MOVES_WITHOUT_A_ROLL} moves were made without a roll`,
    );
  }

  #failure(title: string, cause: unknown): ConformanceError {
    const said = inWords(cause);
    const wasFrozen = /read.only|not extensible|Cannot delete/.test(said);
    const shown = Object.entries({ tried: this.tried, position: this.position }).flatMap(
      ([name, value]) => (value ? `  ${name}: ${show(value)}` : []),
    );
    const rule = wasFrozen ? `a position must never be changed in place (${said})` : said;
    return new ConformanceError([rule, `  check: ${title}`, ...shown].join('\n'), { cause });
  }
}

function inWords(thrown: unknown): string {
  if (thrown instanceof ConformanceError) return thrown.message;
  if (thrown instanceof Refusal) return `a Refusal must be returned, not thrown: ${thrown.detail}`;
  return thrown instanceof Error ? String(thrown) : `the game threw ${show(thrown)}`;
}

export function must(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new ConformanceError(rule);
}

export function show(value: unknown): string {
  return inspect(value, { depth: null, breakLength: Infinity, compact: true });
}

function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}
