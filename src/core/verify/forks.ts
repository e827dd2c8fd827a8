// Two signed logs of one match can each be good alone, and still prove together that one is false.
import { readReceipt, type Receipt } from '../log/receipt.js';
import { type Fault, invalid } from './fault.js';
import { RollNumbers } from './roll-numbers.js';

export interface Fork {
  match: string;
  /** The first entry in which the two differ. */
  seq: number;
  /** The same in a player's words. */
  where: string;
  files: [string, string];
  /** One key signed both, so its holder told two stories. Otherwise one file may be a forgery. */
  isSameKey: boolean;
}

interface History {
  file: string;
  kid: string;
  hashes: string[];
}

export class ForkFinder {
  readonly forks: Fork[] = [];
  readonly #histories = new Map<string, History[]>();

  /** Only for an export whose hash chain and receipt were found to hold. */
  add(file: string, exported: unknown): void {
    const { entries, receipt } = exported as { entries: { prev: string }[]; receipt: string };
    const { match, hash, kid } = readReceipt(receipt) as Receipt;
    const hashes = [...entries.slice(1).map(({ prev }) => prev), hash];
    const rolls = new RollNumbers();
    entries.forEach((entry, seq) => rolls.add(seq, entry));
    const others = this.#histories.get(match) ?? [];
    for (const other of others) {
      // A log that only goes on further than the other is a later export of the same history.
      const seq = hashes.findIndex((own, at) => own !== (other.hashes[at] ?? own));
      if (seq < 0) continue;
      const [where, isSameKey] = [rolls.where(seq), kid === other.kid];
      this.forks.push({ match, seq, where, files: [other.file, file], isSameKey });
    }
    this.#histories.set(match, [...others, { file, kid, hashes }]);
  }
}

export function faultOfFork({ match, where, files, isSameKey }: Fork): Fault {
  const meaning = isSameKey
    ? 'One key signed both, which proves a fork: its holder has told two stories'
    : 'Different keys signed them, so this is a fork or one file is a forgery';
  const message = `two histories of one match, ${files.join(' and ')}, part ${where}. ${meaning}`;
  return invalid('CHAIN', null, message, {
    field: 'match',
    expected: 'a match with one history',
    recorded: match,
  });
}

export function nextStepAfterFork({ isSameKey }: Fork): string {
  return isSameKey
    ? 'Rely on neither result. Keep both files, and show them to a referee or the organiser.'
    : 'Check both files against the keys that the operator publishes: a forgery then fails alone. If both still fail, show them to a referee or the organiser.';
}
