// What the verifier answers about one match.
import type { Game } from '../kit/game.js';
import type { DiceSource } from '../kit/shapes.js';
import type { BotLevel } from '../log/entry.shapes.js';
import { isObject } from '../log/json.js';
import { type MatchState, type MatchStatus, resultOf } from '../play/match.js';
import type { NameOf } from './explain.js';
import type { Fault } from './fault.js';
import type { LastSeed } from './last-seed.js';
import type { Note, Remarks, Warning } from './remarks.js';
import type { Slip } from './verify-saved.js';
import type { SignatureCount } from './verify-signature.js';
import type { VerifiedWitness } from './verify-witnesses.js';

export const EXIT_CODES = { VALID: 0, INVALID: 1, UNREADABLE: 2 } as const;
export type Outcome = keyof typeof EXIT_CODES;

/** A fault that was found counts for more than a file that could not be read. */
export function worstOf(outcomes: readonly Outcome[]): Outcome {
  return (['INVALID', 'UNREADABLE'] as const).find((each) => outcomes.includes(each)) ?? 'VALID';
}

export interface VerifiedSeat {
  seat: number;
  player: string;
  /** From the export: unsigned, untrusted text. */
  name: string | null;
  bot: BotLevel | null;
  seeded: boolean;
  signatures: SignatureCount;
  score: number;
  place: number | null;
  /** What play gave, where a referee has amended the result. */
  asPlayed: { score: number; place: number | null } | null;
}

/** The match as far as its log is good. */
export interface VerifiedMatch {
  id: string;
  game: string;
  gameName: string;
  status: MatchStatus;
  diceSource: DiceSource;
  commitment: string | null;
  entries: number;
  rolls: number;
  /** Whether the scores and places are a referee's. */
  amended: boolean;
  seats: VerifiedSeat[];
}

export interface Verification {
  valid: boolean;
  outcome: Outcome;
  /** What happened and to whom, in plain words. */
  summary: string;
  /** What to do about it; null when all is well. */
  nextStep: string | null;
  fault: Fault | null;
  /** What holds of the log itself, whatever was saved. `DICE` is for a game whose rules are not known. */
  logHolds: 'EVERYTHING' | 'DICE' | 'NOTHING';
  /** With any, the outcome is at best `UNREADABLE`. */
  slips: Slip[];
  match: VerifiedMatch | null;
  /** The thumbprint of the key that signed a good log. */
  signedBy: string | null;
  /** What a player saved that a good log agrees with. */
  confirmed: { receipts: number; commitment: boolean; seed: boolean } | null;
  lastSeed: LastSeed | null;
  /** Those of a good log, in the order of entry 0. */
  witnesses: VerifiedWitness[];
  notes: Note[];
  warnings: Warning[];
}

export function verifiedMatch(
  match: MatchState,
  game: Game,
  names: unknown,
  remarks: Remarks,
): VerifiedMatch {
  const { id, status, setup, position } = match;
  const { scores, places } = resultOf(match);
  const amended = match.amendment !== null && status !== 'VOID';
  const seats = match.seats.map((seated, seat) => {
    const { player, bot, seedHash } = seated;
    const name = isObject(names) ? names[player] : undefined;
    const asPlayed = { score: position?.scores[seat] ?? 0, place: position?.places[seat] ?? null };
    return {
      seat,
      player,
      name: typeof name === 'string' ? name : null,
      bot,
      seeded: seedHash !== null,
      signatures: remarks.signaturesOf(seated),
      score: scores[seat] ?? 0,
      place: places[seat] ?? null,
      asPlayed: amended ? asPlayed : null,
    };
  });
  return {
    id,
    game: game.id,
    gameName: game.name,
    status,
    diceSource: setup.diceSource,
    commitment: setup.commitment,
    entries: match.head.seq + 1,
    rolls: match.rollsUsed,
    amended,
    seats,
  };
}

export function goodLogInWords(match: VerifiedMatch, nameOf: NameOf): string {
  const { status, diceSource, amended, seats } = match;
  const scores = amended ? 'every score in play' : 'every score';
  const proven =
    diceSource === 'SERVER'
      ? `Every roll is the one that was fixed before play began, and ${scores} follows from the rules.`
      : `The dice were typed in, and ${scores} follows from them and from the rules.`;
  if (status === 'VOID') return `${proven} The match was voided, so it has no result.`;
  if (status !== 'FINISHED') return `${proven} The match had not ended when this file was made.`;
  const first = seats.filter(({ place }) => place === 1).map(({ player }) => nameOf(player));
  const result = first.length === 1 ? `${first.join()} won` : `${first.join(' and ')} came first`;
  return amended
    ? `${proven} A referee then amended the result, and by that ruling ${result}.`
    : `${proven} ${result}.`;
}
