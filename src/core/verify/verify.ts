// Verifies an export, as docs/log-format.md sets out. No JSON makes it throw.
import type { DiceSource } from '../kit/shapes.js';
import { LOG_FORMAT } from '../log/dice.js';
import type { BotLevel } from '../log/entry.shapes.js';
import { isObject } from '../log/json.js';
import { type PublicKeys, readKeys, readReceipt } from '../log/receipt.js';
import { type MatchState, type MatchStatus, resultOf } from '../play/match.js';
import { DiceVerifier } from './dice-verifier.js';
import { type Fault, faultInWords, invalid, unreadable } from './fault.js';
import { type FindGame, LogVerifier, type VerifiedStep } from './log-verifier.js';
import { type Note, Remarks, warning, type Warning } from './remarks.js';
import {
  checkCommitment,
  checkHeadReceipt,
  checkSavedReceipt,
  checkSeed,
} from './verify-receipts.js';

export const EXIT_CODES = { VALID: 0, INVALID: 1, UNREADABLE: 2 } as const;
export type Outcome = keyof typeof EXIT_CODES;

/** A fault that was found counts for more than a file that could not be read. */
export function worstOf(outcomes: readonly Outcome[]): Outcome {
  return (['INVALID', 'UNREADABLE'] as const).find((each) => outcomes.includes(each)) ?? 'VALID';
}

export interface VerifyOptions {
  findGame: FindGame;
  /** The operator's published keys, from `readKeys`. Without them the export's own are used. */
  keys?: PublicKeys;
  /** What a player saved at the time. */
  receipts?: readonly string[];
  commitment?: string;
  seed?: string;
  /** Called for each entry that could be replayed: the good ones, and perhaps the first bad one. */
  onStep?: (step: VerifiedStep, fault: Fault | undefined) => void;
}

export interface VerifiedSeat {
  seat: number;
  player: string;
  /** From the export: unsigned, untrusted text. */
  name: string | null;
  bot: BotLevel | null;
  seeded: boolean;
  score: number;
  place: number | null;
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
  seats: VerifiedSeat[];
}

export interface Verification {
  valid: boolean;
  outcome: Outcome;
  /** One plain sentence. */
  summary: string;
  fault: Fault | null;
  match: VerifiedMatch | null;
  /** The thumbprint of the key that signed a valid log. */
  signedBy: string | null;
  /** What a player saved that a valid log agrees with. */
  confirmed: { receipts: number; commitment: boolean; seed: boolean } | null;
  notes: Note[];
  warnings: Warning[];
}

export function verifyExport(file: unknown, options: VerifyOptions): Verification {
  if (!isObject(file) || typeof file.format !== 'string') {
    return refusedFile(unreadable(null, 'this is not the export of a match: it names no format'));
  }
  if (file.format !== LOG_FORMAT) {
    const mismatch = { field: 'format', expected: LOG_FORMAT, recorded: file.format };
    return refusedFile(
      unreadable(null, 'the format is one that this verifier does not know', mismatch),
    );
  }
  if (!Array.isArray(file.entries)) {
    return refusedFile(unreadable(null, 'the export has no list of entries'));
  }

  const log = new LogVerifier(options.findGame);
  const remarks = new Remarks();
  const hashes: string[] = [];
  let badEntry: Fault | undefined;
  for (const entry of file.entries) {
    badEntry = log.push(entry);
    if (log.step) options.onStep?.(log.step, badEntry);
    if (badEntry || !log.step) break;
    remarks.add(log.step);
    hashes.push(log.step.after.head.hash);
  }
  const keys = options.keys ?? readKeys(file.keys) ?? new Map<string, string>();
  if (badEntry && log.lacksRules) {
    const found = checkDiceAlone(file.entries, file.receipt, keys, options);
    if (found?.outcome === 'INVALID') return refusedFile(found);
    const passed = found ? '' : ' No fault was found in its hash chain, its receipt or its dice.';
    return { ...refusedFile(badEntry), summary: faultInWords(badEntry) + passed };
  }
  const { match, game } = log;
  if (!match || !game) return refusedFile(badEntry ?? invalid('CHAIN', 0, 'the log is empty'));

  const fault =
    badEntry ??
    checkHeadReceipt(file.receipt, keys, match) ??
    checkSaved(options, keys, match, hashes);
  const seats = seatsOf(match, file.names);
  const receipt = readReceipt(file.receipt);
  const { diceSource, commitment } = match.setup;
  return {
    valid: !fault,
    outcome: fault?.outcome ?? 'VALID',
    summary: fault ? faultInWords(fault) : goodLogInWords(match),
    fault: fault ?? null,
    match: {
      id: match.id,
      game: game.id,
      gameName: game.name,
      status: match.status,
      diceSource,
      commitment,
      entries: hashes.length,
      rolls: match.rollsUsed,
      seats,
    },
    signedBy: !fault && 'kid' in receipt ? receipt.kid : null,
    confirmed: fault
      ? null
      : {
          receipts: options.receipts?.length ?? 0,
          commitment: options.commitment !== undefined,
          seed: options.seed !== undefined,
        },
    notes: remarks.notes,
    warnings: [
      ...(options.keys ? [] : [warning('KEY_FROM_EXPORT')]),
      ...remarks.warnings(match, !badEntry),
      warning('NAMES_NOT_SIGNED'),
    ],
  };
}

/** The answer for a file in which not even the first entry is good. */
export function refusedFile(fault: Fault): Verification {
  const nothing = { match: null, signedBy: null, confirmed: null, notes: [], warnings: [] };
  return { valid: false, outcome: fault.outcome, summary: faultInWords(fault), fault, ...nothing };
}

/** A false die is false under any rules, so it is looked for even in a game that is not known. */
function checkDiceAlone(
  entries: readonly unknown[],
  receipt: unknown,
  keys: PublicKeys,
  options: VerifyOptions,
): Fault | undefined {
  const log = new DiceVerifier();
  const hashes: string[] = [];
  for (const entry of entries) {
    const fault = log.push(entry);
    if (fault || !log.match) return fault;
    hashes.push(log.match.head.hash);
  }
  const { match } = log;
  return (
    match && (checkHeadReceipt(receipt, keys, match) ?? checkSaved(options, keys, match, hashes))
  );
}

function checkSaved(
  { receipts = [], commitment, seed }: VerifyOptions,
  keys: PublicKeys,
  match: MatchState,
  hashes: readonly string[],
): Fault | undefined {
  return [
    commitment === undefined ? undefined : checkCommitment(commitment, match),
    ...receipts.map((receipt) => checkSavedReceipt(receipt.trim(), keys, match.id, hashes)),
    seed === undefined ? undefined : checkSeed(seed, match),
  ].find(Boolean);
}

function seatsOf(match: MatchState, names: unknown): VerifiedSeat[] {
  const { scores, places } = resultOf(match);
  return match.seats.map(({ player, bot, seedHash }, seat) => {
    const name = isObject(names) ? names[player] : undefined;
    return {
      seat,
      player,
      name: typeof name === 'string' ? name : null,
      bot,
      seeded: seedHash !== null,
      score: scores[seat] ?? 0,
      place: places[seat] ?? null,
    };
  });
}

function goodLogInWords({ setup }: MatchState): string {
  return setup.diceSource === 'SERVER'
    ? 'Every roll is the one that was fixed before play began, and every score follows from the rules.'
    : 'Every score follows from the rules and from the dice as they were typed in.';
}
