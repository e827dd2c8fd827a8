// Holds a good log against what a player saved. People copy things badly, so a slip is no fault.
import { Refusal } from '../kit/refusal.js';
import { hashText } from '../log/dice.js';
import type { Entry, EntryOf } from '../log/entry.shapes.js';
import { receiptsIn } from '../log/pasted-receipts.js';
import { checkReceipt, type PublicKeys, readReceipt, type Receipt } from '../log/receipt.js';
import type { MatchState } from '../play/match.js';
import { type Fault, invalid } from './fault.js';
import { isNearMiss } from './near-miss.js';
import { checkSavedClaim } from './verify-receipts.js';

/** What a player saved at the time. */
export interface Saved {
  /** Each text may hold several receipts, wrapped over lines, labelled or as JSON. */
  receipts?: readonly string[];
  commitment?: string;
  seed?: string;
  /** For a player who gave several, as for bots. */
  seeds?: readonly string[];
  /** Seeds that the server was sent and turned down. The log need not hold them. */
  refusedSeeds?: readonly string[];
  /** The file may have been saved before these were, so it is no fault if it stops short of them. */
  fileMayBeOlder?: boolean;
}

/** Something saved that could not be held against the log. It shows nothing, for or against. */
export interface Slip {
  readonly item: 'receipt' | 'commitment' | 'seed';
  /** One clause in plain words, without a capital or a full stop. */
  readonly message: string;
}

/** A log whose entries and signature hold. */
export interface GoodLog {
  match: MatchState;
  entries: readonly Entry[];
  /** Of its entries, by `seq`. */
  hashes: readonly string[];
  /** Every join and departure before the start. */
  lobby: readonly EntryOf<'joined' | 'left'>[];
  keys: PublicKeys;
  areKeysFromFile: boolean;
}

export interface SavedFindings {
  fault: Fault | undefined;
  slips: Slip[];
  /** What the log agrees with. */
  receipts: Receipt[];
  commitment: boolean;
  seedHashes: string[];
}

/** A fault, the message of a slip, or nothing when all is well. */
type Finding = Fault | string | undefined;

const DAMAGED = 'could not be read, as it is cut short or mistyped';
/** The SDK's seeds have 64 digits. */
const SEED_CUT_SHORT = /^[0-9a-f]{50,63}$/;

export function checkSaved(saved: Saved, log: GoodLog): SavedFindings {
  const faults: Fault[] = [];
  const slips: Slip[] = [];
  const holds = (item: Slip['item'], finding: Finding): boolean => {
    if (typeof finding === 'string') slips.push({ item, message: finding });
    else if (finding) faults.push(finding);
    return finding === undefined;
  };

  const commitment =
    saved.commitment !== undefined && holds('commitment', checkCommitment(saved.commitment, log));
  const pasted = [...new Set(saved.receipts?.flatMap(receiptsIn))];
  const receipts = pasted
    .filter((jws, at) => {
      const finding = checkPasted(jws, log, saved);
      const which = pasted.length > 1 ? `receipt ${at + 1} of ${pasted.length}` : 'your receipt';
      return holds('receipt', typeof finding === 'string' ? `${which} ${finding}` : finding);
    })
    .map((jws) => readReceipt(jws) as Receipt);
  const seedHashes = [saved.seed ?? [], saved.seeds ?? []]
    .flat()
    .filter((seed) => holds('seed', checkSeed(seed, log, saved)))
    .map(hashText);
  return { fault: faults[0], slips, receipts, commitment, seedHashes };
}

/** Why a receipt that names no match at hand was not used. It reads on from "your receipt". */
export function whyUnmatched(jws: string): string {
  return readReceipt(jws) instanceof Refusal ? DAMAGED : 'is for another match';
}

function checkPasted(jws: string, log: GoodLog, { fileMayBeOlder }: Saved): Finding {
  const { match, hashes, keys } = log;
  const claim = readReceipt(jws);
  if (claim instanceof Refusal || claim.match !== match.id) return whyUnmatched(jws);
  if (checkReceipt(jws, keys) instanceof Refusal) {
    const isKeyKnown = [...keys.keys()].some((kid) => isNearMiss(claim.kid, kid));
    return isKeyKnown ? DAMAGED : checkForeignKey(claim, log);
  }
  if (fileMayBeOlder && claim.seq >= hashes.length) {
    return 'is for a later point in the match than this file reaches';
  }
  return checkSavedClaim(claim, hashes[claim.seq]);
}

/** An export lists every key that its server has used, so one that lacks a receipt's is not that server's. */
function checkForeignKey(claim: Receipt, { keys, areKeysFromFile, hashes }: GoodLog): Finding {
  if (areKeysFromFile) {
    const message =
      'this file does not come from the server that gave you your receipt: that ' +
      "server's key is not among the public keys in it";
    const mismatch = { field: 'keys', expected: claim.kid, recorded: [...keys.keys()] };
    return invalid('SAVED', null, message, mismatch);
  }
  const unknown = 'was signed with a key that the operator does not list';
  return claim.hash === hashes[claim.seq] ? unknown : `${unknown}, and tells of another history`;
}

function checkCommitment(typed: string, { match: { setup } }: GoodLog): Finding {
  const recorded = setup.commitment;
  const digits = typed.replace(/\s/g, '').toLowerCase();
  if (recorded !== null && digits.includes(recorded)) return undefined;
  if (recorded !== null && isNearMiss(digits, recorded)) {
    return "your commitment is a few characters off the log's, so it was copied wrongly";
  }
  const expected =
    /[0-9a-f]{64}/.exec(typed.toLowerCase())?.[0] ?? /[0-9a-f]{64}/.exec(digits)?.[0];
  if (!expected) return 'your commitment could not be read, as it is not 64 digits of 0-9 and a-f';
  const message = 'the dice were fixed by another commitment than the one that you saved';
  return invalid('SAVED', 0, message, { field: 'commitment', expected, recorded });
}

function checkSeed(seed: string, { match, lobby }: GoodLog, { fileMayBeOlder }: Saved): Finding {
  const recorded = lobby.flatMap((entry) => (entry.type === 'joined' && entry.seedHash) || []);
  const isRecorded = (text: string): boolean => recorded.includes(hashText(text));
  if (isRecorded(seed)) return undefined;

  // Not taken as the seed: a server that was free to tidy seeds could choose between two sets of dice.
  const bare = seed.replace(/^[\s"']+|[\s"',]+$/g, '');
  const tidied = [seed.trim(), bare, bare.replace(/\s/g, ''), bare.toLowerCase()];
  if (tidied.some(isRecorded)) {
    return 'your seed is in the log only once stray spaces, quotes or capitals are taken out of it';
  }
  if (recorded.includes(bare))
    return "what you gave as your seed is the log's fingerprint of a seed";
  if (bare === '' || SEED_CUT_SHORT.test(bare)) return 'your seed is empty or looks cut short';
  if (fileMayBeOlder && match.status === 'LOBBY')
    return 'this file stops before your seed was given';
  const mismatch = { field: 'seedHash', expected: hashText(seed), recorded };
  return invalid('SAVED', null, 'no seat has the seed that you saved', mismatch);
}
