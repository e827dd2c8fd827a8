// Holds all that a server says about one match against the log, as it arrives.
import type { Game, Position } from '../core/kit/game.js';
import { hashText } from '../core/log/dice.js';
import type { Entry } from '../core/log/entry.shapes.js';
import { differences } from '../core/log/json.js';
import type { PublicKeys } from '../core/log/receipt.js';
import type { MatchState } from '../core/play/match.js';
import { DiceVerifier } from '../core/verify/dice-verifier.js';
import { type Fault, invalid } from '../core/verify/fault.js';
import { type FindGame, LogVerifier } from '../core/verify/log-verifier.js';
import { checkHeadReceipt, checkSavedReceipt } from '../core/verify/verify-receipts.js';
import type { MatchView } from '../server/matches/match.shapes.js';
import { compareView, compareViewWithoutRules } from './compare-view.js';

const LOST = 'the server no longer has an entry that it had signed for: the log was cut short';
const FALSELY_STALE =
  'the server turned you down because the match had moved on, yet it had not: that is a way to pick among dice, or to run down a clock';

/** `DICE` is for a game whose rules are not known here. After a fault that stops it, `NOTHING`. */
export type Checking = 'EVERYTHING' | 'DICE' | 'NOTHING';

export class Audit {
  /** As they arrived, by `seq`. Those from a fault on are not verified. */
  readonly entries: Entry[] = [];
  readonly #hashes: string[] = [];
  /** By `seq`, from the view last shown on. */
  readonly #states = new Map<number, MatchState>();
  readonly #verifier: LogVerifier;
  #withoutRules: { verifier: DiceVerifier; why: Fault } | undefined;
  #fault: Fault | undefined;
  #doubt: Fault | undefined;
  #verifiedRolls = 0;
  #shown: MatchView | undefined;

  constructor(
    private readonly matchId: string,
    findGame: FindGame,
    private readonly onFault: (fault: Fault) => void,
  ) {
    this.#verifier = new LogVerifier(findGame);
  }

  /** The first thing found false, or else why not everything can be checked. */
  get fault(): Fault | undefined {
    return this.#fault ?? this.#withoutRules?.why ?? this.#doubt;
  }

  get checking(): Checking {
    if (this.#fault) return 'NOTHING';
    return this.#withoutRules ? 'DICE' : 'EVERYTHING';
  }

  get verifiedRolls(): number {
    return this.#verifiedRolls;
  }

  /** Undefined when its rules are not known here. */
  get game(): Game | undefined {
    return this.#verifier.game;
  }

  /** As far as it is good. Undefined after a fault. */
  get log(): { match: MatchState; entries: Entry[]; hashes: string[] } | undefined {
    const { match } = this.#withoutRules?.verifier ?? this.#verifier;
    return match && !this.#fault
      ? { match, entries: this.entries, hashes: this.#hashes }
      : undefined;
  }

  /** For the view last shown, if the log was verified that far. */
  positionAt(seq: number): Position | null {
    return this.#states.get(seq)?.position ?? null;
  }

  /** Takes a fault that was found elsewhere. */
  report(fault: Fault): void {
    this.#check(() => fault);
  }

  /** Takes what the witnesses leave unsettled, or nothing once they have settled it. Checking goes on. */
  doubt(doubt: Fault | undefined): void {
    const isNew = doubt?.message !== this.#doubt?.message;
    this.#doubt = doubt;
    if (doubt && isNew && !this.#fault) this.onFault(doubt);
  }

  /** An entry can come twice, in an answer and on the stream. It must be the same both times. */
  addEntry(entry: Entry): void {
    const known = this.entries[entry.seq];
    if (known) {
      const [mismatch] = differences(known, entry);
      const message = 'the entry came twice, and was not the same';
      return this.#check(() => mismatch && invalid('CHAIN', entry.seq, message, mismatch));
    }
    this.entries.push(entry);
    this.#check(() => this.#push(entry));
    const { match } = this.#withoutRules?.verifier ?? this.#verifier;
    if (this.#fault || !match) return;
    this.#hashes.push(match.head.hash);
    this.#states.set(entry.seq, match);
    if (match.mix !== null) this.#verifiedRolls = match.rollsUsed;
  }

  /** Call it once the entries up to the view's have been added, and with no view older than the last. */
  checkView(view: MatchView, keys: PublicKeys): void {
    this.#check(() => {
      const [match, { game }] = [this.#states.get(view.seq), this.#verifier];
      if (!match) return invalid('CHAIN', view.seq, 'the log has no such entry to show');
      if (match.id !== this.matchId) {
        const mismatch = { field: 'match', expected: this.matchId, recorded: match.id };
        return invalid('CHAIN', 0, 'the log is of another match', mismatch);
      }
      const isChecked = view.receipt === this.#shown?.receipt && view.seq === this.#shown.seq;
      const unsigned = isChecked ? undefined : checkHeadReceipt(view.receipt, keys, match);
      if (unsigned) return unsigned;
      return game
        ? compareView(view, match, game)
        : compareViewWithoutRules(view, match, this.entries[view.seq]);
    });
    this.#shown = view;
    for (const seq of this.#states.keys()) if (seq < view.seq) this.#states.delete(seq);
  }

  /** That a server which had shown entry `seq` still has it. */
  checkReaches(view: MatchView, seq: number): void {
    if (view.seq < seq)
      this.#check(() =>
        invalid('SAVED', seq, LOST, { field: 'seq', expected: seq, recorded: view.seq }),
      );
  }

  /** That a server which refused a command as `STALE_SEQ` has an entry after `expectedSeq` to show. */
  checkMovedOn({ seq }: MatchView, expectedSeq: number): void {
    if (seq > expectedSeq) return;
    const mismatch = { field: 'seq', expected: `more than ${expectedSeq}`, recorded: seq };
    this.#check(() => invalid('CHAIN', null, FALSELY_STALE, mismatch));
  }

  checkReceipt(receipt: string, keys: PublicKeys): void {
    this.#check(() => checkSavedReceipt(receipt, keys, this.matchId, this.#hashes));
  }

  /** `seq` is where the seed must stand, when it was given with an `expectedSeq`. */
  checkSeed(seed: string, seq?: number): void {
    const expected = hashText(seed);
    const joins = this.entries.filter((entry) => entry.type === 'joined');
    if (joins.some((entry) => entry.seedHash === expected && entry.seq === (seq ?? entry.seq)))
      return;
    const message = 'the seed that was given is not in its place in the log';
    this.#check(() => invalid('SAVED', seq ?? null, message, { field: 'seedHash', expected }));
  }

  #push(entry: Entry): Fault | undefined {
    if (!this.#withoutRules) {
      const fault = this.#verifier.push(entry);
      if (!fault || !this.#verifier.lacksRules) return fault;
      // It stays a fault, so that an app that asks only `match.fault` never calls the scores verified.
      this.#withoutRules = { verifier: new DiceVerifier(), why: fault };
      this.onFault(fault);
    }
    return this.#withoutRules.verifier.push(entry);
  }

  #check(find: () => Fault | undefined): void {
    if (this.#fault) return;
    this.#fault = find();
    if (this.#fault) this.onFault(this.#fault);
  }
}
