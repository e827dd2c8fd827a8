import {
  type Entry,
  type GameWords,
  type Verification,
  verifyExport,
  type VerifyOptions,
} from 'rollbook/client';
import { isObject } from '../../src/core/log/json.js';
import { readKeys, readReceipt } from '../../src/core/log/receipt.js';
import { readEntry } from '../../src/core/verify/verify-entry.js';
import { wordsOf } from '../../src/core/words/game-words.js';
import { findGame } from '../../src/games/catalogue.js';

/** What a player kept at the time. */
export type Saved = Pick<VerifyOptions, 'receipts' | 'commitment' | 'seed'>;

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
  isSignedHere: boolean;
}

type Options = Omit<VerifyOptions, 'keys'> & { serverKeys: unknown };

export function checkMatch(file: unknown, { serverKeys, onStep, ...saved }: Options): CheckedMatch {
  const { entries, receipt } = isObject(file) ? file : {};
  const recorded: unknown[] = Array.isArray(entries) ? entries : [];
  const claim = readReceipt(receipt);
  // Another server's match can still be checked, against the keys in its own file.
  const keys = 'kid' in claim && readKeys(serverKeys)?.has(claim.kid) ? serverKeys : undefined;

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
    isSignedHere: keys !== undefined,
  };
}
