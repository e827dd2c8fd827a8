import type { Entry } from '../../core/log/entry.shapes.js';
import { isObject } from '../../core/log/json.js';
import type { VerifiedStep } from '../../core/verify/log-verifier.js';
import type { Claim } from '../../core/log/receipt.js';
import { Remarks } from '../../core/verify/remarks.js';
import { RollNumbers } from '../../core/verify/roll-numbers.js';
import { readEntry } from '../../core/verify/verify-entry.js';
import { NEARBY_ENTRIES } from './dispute.shapes.js';
import type { StoredRow } from './stored-log.js';

/** What a complaint points at. Where both are known, `seq` decides. */
export interface Target {
  seq: number | null;
  roll: number | null;
}

/** Keeps, as a stored log goes by, the little of it that bears on one complaint. */
export class CaseFile {
  seq: number | null;
  /** Undefined when the disputed row is missing or beyond reading. */
  entry: Entry | undefined;
  /** Undefined when the replay did not get that far. */
  step: VerifiedStep | undefined;
  nearby: Entry[] = [];
  readonly remarks = new Remarks();
  readonly rolls = new RollNumbers();
  /** The hash at the saved receipt's entry, if the rows up to it are an unbroken chain. */
  hashAtReceipt: string | undefined;
  #chainHead: string | null | undefined = null;

  constructor(
    private readonly target: Target,
    private readonly receipt?: Claim,
  ) {
    this.seq = target.seq;
  }

  add(row: StoredRow, step: VerifiedStep | undefined, isGood: boolean): void {
    if (step && isGood) this.remarks.add(step);
    this.rolls.add(row.seq, row.json);
    const follows =
      this.#chainHead !== undefined && isObject(row.json) && row.json.prev === this.#chainHead;
    this.#chainHead = follows ? row.hash : undefined;
    if (row.seq === this.receipt?.seq) this.hashAtReceipt = this.#chainHead;

    if (this.seq !== null && row.seq > this.seq + NEARBY_ENTRIES) return;
    const entry = step?.entry ?? readEntry(row.json, row.seq);
    if (!('type' in entry)) return;
    if (entry.type === 'move' && entry.roll?.n === this.target.roll) this.seq ??= row.seq;
    if (row.seq === this.seq) [this.entry, this.step] = [entry, step];
    const isBefore = this.seq === null || row.seq < this.seq;
    this.nearby = [...this.nearby, entry].slice(isBefore ? -NEARBY_ENTRIES : 0);
  }
}
