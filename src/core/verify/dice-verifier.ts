import { Refusal } from '../kit/refusal.js';
import { hashEntry } from '../log/canonical.js';
import { diceSchemeOf } from '../log/dice-scheme.js';
import { type Entry, type EntryOf, setupShape } from '../log/entry.shapes.js';
import { createMatch } from '../play/apply.js';
import { awaitingWitness, checkAnswersCall } from '../play/call.js';
import { join, leaveLobby, lineUp } from '../play/lobby.js';
import { hasEnded, type MatchState, statusInWords } from '../play/match.js';
import type { Fault } from './fault.js';
import {
  checkDiceSetup,
  checkLink,
  checkPlace,
  checkRoll,
  compareEntries,
  readEntry,
  refusedEntry,
} from './verify-entry.js';
import { checkSignature } from './verify-signature.js';
import { WitnessLinks } from './witness-links.js';

/**
 * Checks what a log shows without its game's rules: the hash chain, the seating and its seeds, and
 * each roll's link and faces. It cannot tell whether a move was legal, whether a roll had the right
 * number of dice, or whether a score is right, so it never makes a log valid.
 */
export class DiceVerifier {
  #match: MatchState | undefined;
  #lastLink: string | null = null;
  readonly #witnessLinks = new WitnessLinks();
  #fault: Fault | undefined;

  /** The match after the last good entry. It has no position, and so no scores. */
  get match(): MatchState | undefined {
    return this.#match;
  }

  /** Takes the next entry. After a fault nothing more can be checked, so it gives that fault again. */
  push(raw: unknown): Fault | undefined {
    return (this.#fault ??= this.#check(raw));
  }

  #check(raw: unknown): Fault | undefined {
    const before = this.#match;
    const entry = readEntry(raw, before ? before.head.seq + 1 : 0);
    if (!('type' in entry)) return entry;
    const misplaced = checkPlace(entry, before);
    if (misplaced) return misplaced;
    const unwitnessed = before && this.#witnessLinks.check(entry, before);
    if (unwitnessed) return unwitnessed;

    const after = before ? follow(before, entry) : open(entry as EntryOf<'created'>);
    if (after instanceof Refusal) return refusedEntry(entry, after);
    const fault = before
      ? (checkRoll(entry, before, this.#lastLink) ??
        compareEntries(honest(entry, after), entry) ??
        checkSignature(entry, before))
      : checkDiceSetup(after.setup);
    if (fault) return fault;

    const link = entry.type === 'move' ? entry.roll?.link : undefined;
    this.#lastLink = before ? (link ?? this.#lastLink) : after.setup.commitment;
    const { seq, at, end } = entry;
    const falseEnd =
      end && after.rollsUsed < after.setup.rollLimit
        ? checkLink(after, seq, 'end.nextLink', after.rollsUsed + 1, end.nextLink, this.#lastLink)
        : undefined;
    if (falseEnd) return falseEnd;
    const head = { seq, at, hash: hashEntry(raw) };
    this.#match = { ...after, head, endReason: after.endReason ?? end?.reason ?? null };
    return undefined;
  }
}

function open(created: EntryOf<'created'>): MatchState {
  return createMatch(created.match, setupShape.parse(created), created.at).match;
}

/** The part of `apply` that no game has a say in. */
function follow(before: MatchState, entry: Entry): MatchState | Refusal {
  const { call, ...match } = before;
  const isVoid = entry.type === 'voided' || (entry.type === 'ruling' && entry.remedy === 'VOID');
  if (call && !isVoid && entry.type !== 'move') return awaitingWitness(call.n);
  if (entry.type === 'ruling') return match;
  if (hasEnded(match)) return new Refusal('the match is over');
  const isLobby = match.status === 'LOBBY';
  switch (entry.type) {
    case 'created':
      return new Refusal('a match is created only once');
    case 'joined': {
      const decision = join(match, entry);
      return decision instanceof Refusal ? decision : { ...match, ...decision.changes };
    }
    case 'left': {
      const changes = isLobby ? leaveLobby(match, entry.player) : {};
      return changes instanceof Refusal ? changes : { ...match, ...changes };
    }
    case 'started':
      return isLobby ? start(match) : new Refusal(statusInWords(match));
    case 'called': {
      if (isLobby) return new Refusal(statusInWords(match));
      if (!match.setup.witnesses) return new Refusal('a roll is called only in a witnessed match');
      const { seat, by, input } = entry;
      return { ...match, call: { seat, by, input, n: match.rollsUsed + 1 } };
    }
    case 'move': {
      if (isLobby) return new Refusal(statusInWords(match));
      const uncalled = checkAnswersCall(before, { ...entry, witnesses: entry.roll?.witnesses });
      return uncalled ?? { ...match, rollsUsed: match.rollsUsed + Number(entry.move === 'roll') };
    }
    case 'undone':
      if (match.setup.diceSource === 'PHYSICAL') return match;
      return new Refusal('only moves with physical dice can be taken back');
    case 'voided':
      return match;
  }
}

function start(match: MatchState): MatchState {
  const seats = lineUp(match);
  const seedHashes = seats.map(({ seedHash }) => seedHash);
  const mix =
    match.setup.diceSource === 'SERVER'
      ? diceSchemeOf(match.setup).mixSeeds(match.id, seedHashes)
      : null;
  return { ...match, status: 'PLAYING', seats, mix };
}

/** The entry with the seats, or the dice, that an honest server would have written in it. */
function honest(entry: Entry, { setup, seats, mix, call }: MatchState): Entry {
  if (entry.type === 'called') return { ...entry, ...call };
  if (entry.type === 'started')
    return {
      ...entry,
      seats: seats.map(({ player, seedHash, bot }) => ({ player, seedHash, bot })),
    };
  if (entry.type !== 'move' || !entry.roll) return entry;
  const { roll, ...rest } = entry;
  if (entry.move !== 'roll') return rest;
  const { n, link, dice, witnesses } = roll;
  if (!mix || !link) return { ...rest, roll: { n, dice } };
  const scheme = diceSchemeOf(setup);
  const revealed = scheme.isWitnessed ? { n, link, witnesses } : { n, link };
  return { ...rest, roll: { ...revealed, dice: scheme.draw(mix, revealed, dice.length) } };
}
