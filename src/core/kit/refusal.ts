export type RefusalCode =
  | 'VALIDATION_FAILED'
  | 'NOT_YOUR_TURN'
  | 'WRONG_STATUS'
  | 'MATCH_FULL'
  | 'ILLEGAL_MOVE'
  | 'UNAVAILABLE';

const MARK = Symbol.for('rollbook.Refusal');

/** Why something is not allowed, in the players' words. Rules return it; they never throw. */
export class Refusal {
  static {
    Object.defineProperty(this.prototype, MARK, { value: true });
  }

  constructor(
    readonly detail: string,
    readonly code: RefusalCode = 'ILLEGAL_MOVE',
  ) {}

  /** A game may bring its own copy of this package, whose refusals must count too. */
  static [Symbol.hasInstance](value: unknown): value is Refusal {
    return typeof value === 'object' && value !== null && MARK in value;
  }
}
