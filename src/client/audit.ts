// Holds all that a server says about one match against the log, as it arrives.
import type { Game } from '../core/kit/game.js';
import { hashText } from '../core/log/dice.js';
import type { Entry } from '../core/log/entry.shapes.js';
import { differences, isObject } from '../core/log/json.js';
import type { PublicKeys } from '../core/log/receipt.js';
import { deadlineOf } from '../core/play/clock.js';
import { lineUp } from '../core/play/lobby.js';
import { type MatchState, resultOf, turnSeatOf } from '../core/play/match.js';
import { type Fault, invalid } from '../core/verify/fault.js';
import { type FindGame, LogVerifier } from '../core/verify/log-verifier.js';
import { checkHeadReceipt, checkSavedReceipt } from '../core/verify/verify-receipts.js';
import type { MatchView } from '../server/matches/match.shapes.js';

const LOST = 'the server no longer has an entry that it had signed for: the log was cut short';

export class Audit {
  /** As they arrived, by `seq`. Those from a fault on are not verified. */
  readonly entries: Entry[] = [];
  readonly #hashes: string[] = [];
  /** By `seq`, from the view last shown on. */
  readonly #states = new Map<number, MatchState>();
  readonly #verifier: LogVerifier;
  #fault: Fault | undefined;
  #verifiedRolls = 0;
  #shown: MatchView | undefined;

  constructor(
    private readonly matchId: string,
    findGame: FindGame,
    private readonly onFault: (fault: Fault) => void,
  ) {
    this.#verifier = new LogVerifier(findGame);
  }

  /** The first thing found false. Nothing is checked after it. */
  get fault(): Fault | undefined {
    return this.#fault;
  }

  get verifiedRolls(): number {
    return this.#verifiedRolls;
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
    this.#check(() => this.#verifier.push(entry));
    const { step } = this.#verifier;
    if (this.#fault || !step) return;
    this.#hashes.push(step.after.head.hash);
    this.#states.set(entry.seq, step.after);
    if (step.recomputedDice) this.#verifiedRolls = step.after.rollsUsed;
  }

  /** Call it once the entries up to the view's have been added, and with no view older than the last. */
  checkView(view: MatchView, keys: PublicKeys): void {
    this.#check(() => {
      const [match, { game }] = [this.#states.get(view.seq), this.#verifier];
      if (!match || !game) return invalid('CHAIN', view.seq, 'the log has no such entry to show');
      if (match.id !== this.matchId) {
        const mismatch = { field: 'match', expected: this.matchId, recorded: match.id };
        return invalid('CHAIN', 0, 'the log is of another match', mismatch);
      }
      const isChecked = view.receipt === this.#shown?.receipt && view.seq === this.#shown.seq;
      const unsigned = isChecked ? undefined : checkHeadReceipt(view.receipt, keys, match);
      return unsigned ?? compareView(view, match, game);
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

  #check(find: () => Fault | undefined): void {
    if (this.#fault) return;
    this.#fault = find();
    if (this.#fault) this.onFault(this.#fault);
  }
}

/** An app draws the view, not the log, so a true log beside a false view would fool its players. */
function compareView(view: MatchView, match: MatchState, game: Game): Fault | undefined {
  const { id, status, head, setup, position, endReason } = match;
  const { diceSource, commitment, rollLimit, moveSeconds, missedTurns } = setup;
  // An older server does not show the options that came after the log's version.
  const implied = Object.entries(game.impliedOptions ?? {}).filter(
    ([name]) => isObject(view.options) && name in view.options,
  );
  const options = { ...Object.fromEntries(implied), ...setup.options };
  const { scores, places } = resultOf(match);
  const [turnSeat, deadline] = [turnSeatOf(match), deadlineOf(match)];
  const expected = {
    ...{ id, game: game.id, status, seq: head.seq, turnSeat, endReason },
    ...{ diceSource, commitment, options, rollLimit, moveSeconds, missedTurns },
    state: position?.state ?? null,
    seats: lineUp(match).map(({ player, bot }, seat) => ({
      ...{ seat, player: { id: player }, bot },
      ...{ score: scores[seat] ?? 0, place: places[seat] ?? null },
    })),
    deadline: deadline === null ? null : new Date(deadline).toISOString(),
    legalMoves: position && turnSeat !== null ? game.legalMoves(position) : [],
  };
  // Fields that the log says nothing about, a later release's among them, are no fault.
  const mismatch = differences(expected, view).find((each) => each.expected !== undefined);
  return (
    mismatch && invalid('RULES', head.seq, 'the match as shown differs from its log', mismatch)
  );
}
