import {
  type Entry,
  type GameWords,
  type Verification,
  verifyExport,
  type VerifyOptions,
} from 'rollbook/client';
import { isObject } from '../../src/core/log/json.js';
import { keyNamedIn, readKeys } from '../../src/core/log/receipt.js';
import { matchIdOf, ReceiptPile } from '../../src/core/verify/receipt-pile.js';
import { readEntry } from '../../src/core/verify/verify-entry.js';
import { wordsOf } from '../../src/core/words/game-words.js';
import { findGame } from '../../src/games/catalogue.js';
import type { Held } from './held-evidence.js';

/** What a player kept at the time. */
type Saved = Pick<VerifyOptions, 'receipts' | 'commitment' | 'seed' | 'seeds' | 'refusedSeeds'>;

/** What the reader typed. `witnesses` has addresses or key sets. */
export type Typed = Saved & { witnesses?: string };

/** `UNCHECKED` when this server's keys could not be fetched. */
export type Signer = 'HERE' | 'ELSEWHERE' | 'UNCHECKED';

export interface Step {
  entry: Entry;
  /** Missing for a bad entry that the rules could not replay. */
  replayed?: { hash: string; scoresBefore: readonly number[]; scoresAfter: readonly number[] };
}

export interface CheckedMatch extends Verification {
  /** The good entries, and then the first bad one if it can be read at all. */
  steps: Step[];
  /** How many entries the file has. */
  length: number;
  mix: string | null;
  words?: GameWords;
  signer: Signer;
  /** Whether receipts that this browser kept were used. */
  usedHeld: boolean;
}

type Options = Omit<VerifyOptions, 'keys'> & { serverKeys: unknown; held: Held };

/** A file is held to this server's keys if any of these signatures names one of them. */
export function signerOf(signatures: readonly unknown[], serverKeys: unknown): Signer {
  const keys = readKeys(serverKeys);
  if (!keys) return 'UNCHECKED';
  return signatures.some((jws) => keys.has(keyNamedIn(jws) ?? '')) ? 'HERE' : 'ELSEWHERE';
}

/** What was typed, with what this browser kept of the same match. */
function withHeld(typed: Saved, kept: Saved | undefined): VerifyOptions {
  if (!kept) return typed;
  return {
    ...kept,
    ...typed,
    receipts: [...(typed.receipts ?? []), ...(kept.receipts ?? [])],
    // The browser may have played on since the file was saved.
    fileMayBeOlder: !typed.receipts?.length,
  };
}

export function checkMatch(
  file: unknown,
  { serverKeys, held, onStep, ...typed }: Options,
): CheckedMatch {
  const { entries, receipt } = isObject(file) ? file : {};
  const recorded: unknown[] = Array.isArray(entries) ? entries : [];
  const kept = held.get(matchIdOf(file) ?? '');
  const saved = withHeld(typed, kept);
  // Another server's match can still be checked, against the keys in its own file. But a match that
  // this server gave a receipt for is this server's, whoever has signed the file.
  const signer = signerOf([receipt, ...new ReceiptPile(saved.receipts).takeFor(file)], serverKeys);
  const keys = signer === 'HERE' ? serverKeys : undefined;

  const steps: Step[] = [];
  let mix: string | null = null;
  const verification = verifyExport(file, {
    ...saved,
    keys,
    onStep: (step, fault) => {
      onStep?.(step, fault);
      const { entry, after, scoresBefore, scoresAfter } = step;
      steps.push({
        entry: entry as Entry,
        replayed: { hash: after.head.hash, scoresBefore, scoresAfter },
      });
      ({ mix } = after);
    },
  });
  if (verification.fault?.seq === steps.length) {
    const entry = readEntry(recorded[steps.length], steps.length);
    if ('type' in entry) steps.push({ entry: entry as Entry });
  }
  const game = verification.match && findGame(verification.match.game);
  const words = game ? wordsOf(game) : undefined;
  return {
    ...verification,
    steps,
    length: recorded.length,
    mix,
    words,
    signer,
    usedHeld: kept !== undefined,
  };
}
