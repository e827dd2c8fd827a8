import { isObject } from '../log/json.js';
import { receiptsIn } from '../log/pasted-receipts.js';
import { readReceipt } from '../log/receipt.js';
import { type Slip, whyUnmatched } from './verify-saved.js';

/** Saved receipts for several matches. Each goes to the match that it names. */
export class ReceiptPile {
  readonly #all: string[];
  readonly #unmatched: Set<string>;

  constructor(pasted: readonly string[] = []) {
    this.#unmatched = new Set(pasted.flatMap(receiptsIn));
    this.#all = [...this.#unmatched];
  }

  /** Those that no match has taken. */
  get unmatched(): string[] {
    return [...this.#unmatched];
  }

  get slips(): Slip[] {
    return this.unmatched.map((jws) => {
      const count = this.#all.length;
      const which =
        count > 1 ? `receipt ${this.#all.indexOf(jws) + 1} of ${count}` : 'your receipt';
      return { item: 'receipt', message: `${which} ${whyUnmatched(jws)}` };
    });
  }

  /** For a match that is alone, whose verifier then says which of them are not its own. */
  takeAll(): string[] {
    this.#unmatched.clear();
    return this.#all;
  }

  takeFor(exported: unknown): string[] {
    const id = matchIdOf(exported);
    const own = this.#all.filter((jws) => {
      const receipt = readReceipt(jws);
      return 'match' in receipt && receipt.match === id;
    });
    for (const jws of own) this.#unmatched.delete(jws);
    return own;
  }
}

/** The match that an export says it is of. */
export function matchIdOf(exported: unknown): string | undefined {
  const first: unknown =
    isObject(exported) && Array.isArray(exported.entries) && exported.entries[0];
  return isObject(first) && typeof first.match === 'string' ? first.match : undefined;
}

export const AFTER_AN_UNMATCHED_RECEIPT =
  'A damaged receipt, or one from elsewhere, is no sign of cheating. But if it is from a match that should be here, that match was left out: show the receipt to the organiser.';
