// What a reader should know about a log even though nothing in it is wrong.
import { spell } from '../kit/faces.js';
import { diceSchemeOf } from '../log/dice-scheme.js';
import type { Actor } from '../log/entry.shapes.js';
import { keyOf } from '../play/deed.js';
import { hasEnded, type MatchState, type Seat } from '../play/match.js';
import type { NameOf } from './explain.js';
import type { VerifiedStep } from './log-verifier.js';
import { playerNamedBy, type SignatureCount, signatureIn } from './verify-signature.js';

const WARNINGS = {
  KEY_FROM_EXPORT:
    'The signing key came from the file itself, and anyone can make a key. To know who signed, check against the keys that the operator publishes.',
  KEY_CHANGED:
    'This file is signed with another key than your receipts are. Unless the operator has changed keys, whatever follows your last receipt may be forged.',
  KEY_NOT_WITNESSED:
    'This file is signed with another key than the witnesses were shown. Unless the operator has changed keys, whatever follows the last entry that they signed may be forged.',
  NO_SEEDS: 'No seat gave a seed, so the operator could have chosen among sequences of dice.',
  NOT_ENDED: 'The match has not ended, so this may not be all of it.',
  NAMES_NOT_SIGNED: "Names are not signed. The log holds only the players' ids.",
  PHYSICAL_DICE: 'The dice were thrown by hand and typed in: they are vouched for, not proven.',
  WITNESS_TRUST:
    'A witness counts only if you trust it to be independent of the operator. Know it by its thumbprint, since anyone can make a key and give it a name.',
  CALL_NOT_MADE:
    'A roll was called and not made, as the match was voided. The operator may have seen those dice, or a witness may have been silent: the log cannot show which.',
  RULING_NOT_WITNESSED:
    'A ruling after the end changed the result. No witness sees such a ruling: they vouch only for the match as it first ended.',
  NOT_CLOSED: 'The ending could still be replaced, as it has not been signed by the witness',
  NOT_NEWEST: 'This log is not the newest. The match has gone further, says the witness',
  NO_RECORD: 'The witness may have lost its data, for there is no record of this match at',
  UNKNOWN_FIELDS:
    'Some fields are unknown to this verifier. They are signed, but were not checked:',
};

export interface Warning {
  readonly code: keyof typeof WARNINGS;
  readonly message: string;
}

export interface Note {
  readonly code: 'RULING' | 'MOVED_BY_OTHER' | 'LEFT' | 'UNDONE' | 'VOIDED' | 'UNSIGNED';
  /** The entries that it is about. */
  readonly seqs: readonly number[];
  /** The last roll made or called by then, for each of them, without repeats. 0 is before the first. */
  readonly rolls: readonly number[];
  readonly message: string;
}

const MOST_ROLLS_LISTED = 8;

export function warning(code: Warning['code'], ...details: string[]): Warning {
  return { code, message: [WARNINGS[code], ...details].join(' ') };
}

export function noteInWords({ code, message, rolls }: Note): string {
  const made = rolls.filter((roll) => roll > 0);
  if (made.length === 0) return `Before the first roll: ${message}`;
  const more = made.length - MOST_ROLLS_LISTED;
  const listed =
    made.slice(0, MOST_ROLLS_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  const early = made.length < rolls.length ? ', and before the first' : '';
  const when = code === 'MOVED_BY_OTHER' || code === 'UNSIGNED' ? 'At' : 'After';
  return `${when} ${made.length === 1 ? 'roll' : 'rolls'} ${listed}${early}: ${message}`;
}

const ACTORS: Record<Actor, string> = {
  PLAYER: 'the player',
  HOST: 'the host',
  APP: 'the app',
  BOT: 'a bot',
  CLOCK: 'the clock',
};
const REMEDIES = { NONE: '', VOID: ' and voided the match', AMEND: ' and amended the result' };
const MOST_FIELDS_NAMED = 10;

/** Gathers notes and warnings from the good entries of a log. */
export class Remarks {
  readonly #notes = new Map<string, { code: Note['code']; seqs: number[]; rolls: number[] }>();
  readonly #unknownFields = new Set<string>();
  readonly #signatures = new Map<string, Omit<SignatureCount, 'key'>>();
  #isCallUnmade = false;
  #isOverruled = false;

  /** Without names, notes speak of seats. */
  constructor(private readonly nameOf?: NameOf) {}

  add(step: VerifiedStep): void {
    for (const field of step.unknownFields) this.#unknownFields.add(field);
    if (step.before?.call && step.entry.type !== 'move') this.#isCallUnmade = true;
    this.#isOverruled ||= overrules(step);
    const [code, message] = noteOn(step, this.nameOf) ?? [];
    if (code && message) this.#note(code, message, step);
    this.#countSignature(step);
  }

  #note(code: Note['code'], message: string, { entry, after }: VerifiedStep): void {
    const note = this.#notes.get(message) ?? { code, seqs: [], rolls: [] };
    note.seqs.push(entry.seq);
    const roll = after.call?.n ?? after.rollsUsed;
    if (note.rolls.at(-1) !== roll) note.rolls.push(roll);
    this.#notes.set(message, note);
  }

  #countSignature(step: VerifiedStep): void {
    const { entry, before } = step;
    const players = before?.seats.map(({ player }) => player) ?? [];
    const player = playerNamedBy(entry, players);
    if (!before || player === undefined) return;
    const isSigned = signatureIn(entry) !== undefined;
    const count = this.#signatures.get(player) ?? { signed: 0, unsigned: 0 };
    count[isSigned ? 'signed' : 'unsigned']++;
    this.#signatures.set(player, count);
    if (isSigned || keyOf(before, player) === undefined) return;
    const who = this.nameOf?.(player) ?? `Seat ${players.indexOf(player)}`;
    const message = `${who} joined with a key, but a move in their name is not signed. It came from another device, or from somebody else.`;
    this.#note('UNSIGNED', message, step);
  }

  signaturesOf({ player, key }: Seat): SignatureCount {
    return { key: key ?? null, signed: 0, unsigned: 0, ...this.#signatures.get(player) };
  }

  get notes(): Note[] {
    return [...this.#notes].map(([message, note]) => ({ ...note, message }));
  }

  /** `isWhole` is false when a fault hides how the log goes on. */
  warnings(match: MatchState, isWhole: boolean): Warning[] {
    const unknown = [...this.#unknownFields].slice(0, MOST_FIELDS_NAMED).join(', ');
    const isWitnessed = match.setup.witnesses !== undefined;
    return [
      match.setup.diceSource === 'PHYSICAL' && warning('PHYSICAL_DICE'),
      this.#isCallUnmade && warning('CALL_NOT_MADE'),
      isWitnessed && this.#isOverruled && warning('RULING_NOT_WITNESSED'),
      isWitnessed && warning('WITNESS_TRUST'),
      isUnseeded(match) && warning('NO_SEEDS'),
      isWhole && !hasEnded(match) && warning('NOT_ENDED'),
      this.#unknownFields.size > 0 && warning('UNKNOWN_FIELDS', `${unknown}.`),
    ].filter((each) => each !== false);
  }
}

/** Whether play began with server dice and without a seed from anyone. */
export function isUnseeded({ mix, seats }: MatchState): boolean {
  return mix !== null && seats.every(({ seedHash }) => seedHash === null);
}

/** Whether it is a ruling that changes the result of a match that had already ended. */
function overrules({ entry }: VerifiedStep): boolean {
  return entry.type === 'ruling' && entry.remedy !== 'NONE' && entry.end === undefined;
}

function noteOn(
  { entry, after }: VerifiedStep,
  nameOf?: NameOf,
): [Note['code'], string] | undefined {
  const at = (seat: number): string => nameOf?.(after.seats[seat]?.player ?? '') ?? `Seat ${seat}`;
  switch (entry.type) {
    case 'move':
      if (entry.by === 'PLAYER' || entry.by === 'BOT') return undefined;
      return ['MOVED_BY_OTHER', `${at(entry.seat)} was played for by ${ACTORS[entry.by]}.`];
    case 'left': {
      if (entry.by === 'PLAYER') return undefined;
      const who = entry.seat === null ? 'A player in the lobby' : at(entry.seat);
      return ['LEFT', `${who} was taken out of the match by ${ACTORS[entry.by]}.`];
    }
    case 'undone':
      return ['UNDONE', `A move was taken back by ${ACTORS[entry.by]}.`];
    case 'voided':
      return ['VOIDED', `The match was voided by ${ACTORS[entry.by]}.${nextDice(entry, after)}`];
    case 'ruling': {
      const ruled = `${entry.verdict.toLowerCase()} a dispute`;
      return ['RULING', `A referee ${ruled}${REMEDIES[entry.remedy]}.${nextDice(entry, after)}`];
    }
    default:
      return undefined;
  }
}

/** Whoever cut the match short may have known these dice, so everyone is shown them. */
function nextDice({ end }: VerifiedStep['entry'], { setup, mix, rollsUsed }: MatchState): string {
  const scheme = diceSchemeOf(setup);
  if (!end?.nextLink || mix === null || scheme.isWitnessed) return '';
  const dice = spell(scheme.draw(mix, { n: rollsUsed + 1, link: end.nextLink }, 12));
  return ` The next roll would have taken its dice from the start of ${dice}.`;
}
