// Holding a log against what was signed.
import { Refusal } from '../kit/refusal.js';
import { checkReceipt, type Claim, type PublicKeys } from '../log/receipt.js';
import type { MatchState } from '../play/match.js';
import { type Fault, invalid } from './fault.js';

/** That the receipt is validly signed, and is for the match's newest entry. */
export function checkHeadReceipt(
  jws: unknown,
  keys: PublicKeys,
  match: MatchState,
): Fault | undefined {
  const receipt = checkReceipt(jws, keys);
  if (!(receipt instanceof Refusal)) return checkHead(receipt, match, "the server's signature");
  return invalid(
    'CHAIN',
    null,
    `the log is not signed by the server: its receipt ${receipt.detail}`,
  );
}

/** That the log ends where `source` says it does. */
export function checkHead(
  claim: Claim,
  { id, head }: MatchState,
  source: string,
): Fault | undefined {
  if (claim.match !== id) {
    const mismatch = { field: 'match', expected: claim.match, recorded: id };
    return invalid('CHAIN', null, `${source} is for another match`, mismatch);
  }
  if (claim.seq !== head.seq) {
    const message = `the log ends with entry ${head.seq}, but ${source} is for entry ${claim.seq}`;
    const mismatch = { field: 'seq', expected: claim.seq, recorded: head.seq };
    return invalid('CHAIN', Math.min(claim.seq, head.seq) + 1, message, mismatch);
  }
  if (claim.hash === head.hash) return undefined;
  const mismatch = { field: 'hash', expected: claim.hash, recorded: head.hash };
  return invalid('CHAIN', head.seq, `the entry is not the one that ${source} is for`, mismatch);
}

/** That a genuine receipt for this match names the log's own entry, whose hash is `hash`. */
export function checkSavedClaim(claim: Claim, hash: string | undefined): Fault | undefined {
  if (claim.hash === hash) return undefined;
  const message =
    hash === undefined
      ? 'the log has no entry, yet a saved receipt is for one: the log was cut short'
      : 'the log contradicts a saved receipt: this entry or an earlier one was rewritten';
  return invalid('SAVED', claim.seq, message, {
    field: 'hash',
    expected: claim.hash,
    recorded: hash,
  });
}

/** For a receipt that a program kept, and so did not mistype. `hashes` are the log's, by `seq`. */
export function checkSavedReceipt(
  jws: string,
  keys: PublicKeys,
  matchId: string,
  hashes: readonly string[],
): Fault | undefined {
  const receipt = checkReceipt(jws, keys);
  if (receipt instanceof Refusal)
    return invalid('SAVED', null, `a saved receipt ${receipt.detail}`);
  if (receipt.match === matchId) return checkSavedClaim(receipt, hashes[receipt.seq]);
  const mismatch = { field: 'match', expected: receipt.match, recorded: matchId };
  return invalid('SAVED', null, 'a saved receipt is for another match', mismatch);
}
