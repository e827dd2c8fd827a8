import type { Game } from '../kit/game.js';
import { Refusal } from '../kit/refusal.js';
import { hashEntry } from '../log/canonical.js';
import type { Entry, EntryOf } from '../log/entry.shapes.js';
import { differences, isSame } from '../log/json.js';
import type { Applied } from '../play/apply.js';
import { lineUp } from '../play/lobby.js';
import { type MatchState, resultOf } from '../play/match.js';
import { Replay } from '../play/replay.js';
import { type Fault, unreadable } from './fault.js';
import {
  checkLink,
  checkPlace,
  checkRoll,
  checkRollLimit,
  checkSetup,
  compareEntries,
  readEntry,
  refusedEntry,
} from './verify-entry.js';
import { checkSignature } from './verify-signature.js';
import { WitnessLinks } from './witness-links.js';

const NO_RULES =
  'the game or its rules version is one that this verifier does not know, so moves and scores ' +
  "were not checked: give the game's file to rollbook verify --game FILE, or use a later release";

export type FindGame = (id: string, rulesVersion: number) => Game | undefined;

/** One entry beside what the verifier made of it. */
export interface VerifiedStep {
  /** As recorded, less any unknown fields. */
  readonly entry: Entry;
  /** The match before the entry; undefined for entry 0. */
  readonly before: MatchState | undefined;
  /** The match as the rules leave it, whatever the entry says. Its head has the entry's own hash. */
  readonly after: MatchState;
  readonly scoresBefore: readonly number[];
  readonly scoresAfter: readonly number[];
  /** What the chain and the seeds give; null unless the entry is a roll of server dice. */
  readonly recomputedDice: readonly number[] | null;
  /** Fields from a later release: hashed with the rest, but not understood. */
  readonly unknownFields: readonly string[];
}

/** Checks a log one entry at a time, all but the server's receipts. No JSON makes it throw. */
export class LogVerifier {
  #rules: { game: Game; replay: Replay } | undefined;
  #match: MatchState | undefined;
  #lastLink: string | null = null;
  readonly #witnessLinks = new WitnessLinks();
  #step: VerifiedStep | undefined;
  #fault: Fault | undefined;
  #lacksRules = false;

  constructor(private readonly findGame: FindGame) {}

  /** The match after the last good entry. A receipt for that entry must name its `head`. */
  get match(): MatchState | undefined {
    return this.#match;
  }

  get game(): Game | undefined {
    return this.#rules?.game;
  }

  /** Whether it stopped at rules that it does not have. A `DiceVerifier` needs none. */
  get lacksRules(): boolean {
    return this.#lacksRules;
  }

  /** The entry last pushed, even a bad one, if the rules could be replayed that far. */
  get step(): VerifiedStep | undefined {
    return this.#step;
  }

  /** Takes the next entry. After a fault nothing more can be checked, so it gives that fault again. */
  push(raw: unknown): Fault | undefined {
    this.#step = undefined;
    try {
      return (this.#fault ??= this.#check(raw));
    } catch (error) {
      // Other people's rules may throw, which shows nothing about the log.
      const mismatch = { expected: 'rules that give an answer', recorded: String(error) };
      const seq = (this.#match?.head.seq ?? -1) + 1;
      return (this.#fault = unreadable(seq, "the game's rules failed", mismatch));
    }
  }

  #check(raw: unknown): Fault | undefined {
    const before = this.#match;
    const entry = readEntry(raw, before ? before.head.seq + 1 : 0);
    if (!('type' in entry)) return entry;
    const misplaced = checkPlace(entry, before);
    if (misplaced) return misplaced;
    if (!before || !this.#rules) return this.#open(entry as EntryOf<'created'>, raw);

    const { game, replay } = this.#rules;
    const early =
      entry.type === 'started'
        ? checkRollLimit(before.setup, game, lineUp(before).length, entry.seq)
        : (checkRoll(entry, before, this.#lastLink) ?? this.#witnessLinks.check(entry, before));
    if (early) return early;
    const honest = replay.push(entry);
    return honest instanceof Refusal
      ? refusedEntry(entry, honest)
      : this.#settle(honest, entry, raw);
  }

  #open(created: EntryOf<'created'>, raw: unknown): Fault | undefined {
    const game = this.findGame(created.game, created.rulesVersion);
    if (!game) {
      this.#lacksRules = true;
      return unreadable(0, NO_RULES, {
        expected: 'rules that this release has, or that it was given',
        recorded: { game: created.game, rulesVersion: created.rulesVersion },
      });
    }
    const fault = checkSetup(created, game);
    if (fault) return fault;
    const replay = new Replay(game, created);
    this.#rules = { game, replay };
    this.#lastLink = created.commitment;
    return this.#settle(replay.opening, created, raw);
  }

  /** Holds the entry against the one that an honest server would have written. */
  #settle(honest: Applied, entry: Entry, raw: unknown): Fault | undefined {
    const before = this.#match;
    const isExact = isSame(honest.entry, raw);
    const hash = isExact ? honest.match.head.hash : hashEntry(raw);
    const after = isExact
      ? honest.match
      : { ...honest.match, head: { ...honest.match.head, hash } };
    const roll = honest.entry.type === 'move' ? honest.entry.roll : undefined;
    this.#lastLink = roll?.link ?? this.#lastLink;
    this.#step = {
      entry,
      before,
      after,
      scoresBefore: before ? resultOf(before).scores : [],
      scoresAfter: resultOf(after).scores,
      recomputedDice: roll?.link ? roll.dice : null,
      unknownFields: isExact ? [] : differences(entry, raw).map(({ field }) => field),
    };

    const { end } = honest.entry;
    const fault =
      (isExact ? undefined : compareEntries(comparable(honest.entry, entry), entry)) ??
      (end?.nextLink
        ? checkLink(
            after,
            entry.seq,
            'end.nextLink',
            after.rollsUsed + 1,
            end.nextLink,
            this.#lastLink,
          )
        : undefined) ??
      (before && checkSignature(entry, before));
    if (!fault) this.#match = after;
    return fault;
  }
}

/**
 * The replay hashes entries without their unknown fields, so its `prev` may differ from the log's,
 * which is checked already. Nor can it know a link that the log withholds.
 */
function comparable(honest: Entry, { prev, end }: Entry): Entry {
  if (!honest.end?.nextLink || end?.nextLink) return { ...honest, prev };
  return { ...honest, prev, end: { ...honest.end, nextLink: 'the next link of the chain' } };
}
