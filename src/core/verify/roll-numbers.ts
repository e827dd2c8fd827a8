// Players count rolls, and a log counts entries.
import { isObject } from '../log/json.js';

/** Notes which entries are rolls. It counts them, since a bad entry's own number may be false. */
export class RollNumbers {
  readonly #seqs: number[] = [];

  add(seq: number, entry: unknown): void {
    if (isObject(entry) && entry.move === 'roll') this.#seqs.push(seq);
  }

  /** Such as "after roll 3 (entry 9)". */
  where(seq: number): string {
    const last = this.#seqs.findLastIndex((each) => each <= seq);
    if (last < 0) return `before the first roll (entry ${seq})`;
    return `${this.#seqs[last] === seq ? 'at' : 'after'} roll ${last + 1} (entry ${seq})`;
  }
}
