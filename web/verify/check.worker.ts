// A long log takes seconds to check, so that happens here and the page stays alive.
import '../shell/no-eval.js';
import type { WitnessAccount } from 'rollbook/client';
import { Refusal } from '../../src/core/kit/refusal.js';
import { readJson } from '../../src/core/log/read-json.js';
import { readKeys } from '../../src/core/log/receipt.js';
import {
  AFTER_AN_UNMATCHED_RECEIPT,
  matchIdOf,
  ReceiptPile,
} from '../../src/core/verify/receipt-pile.js';
import {
  isTournamentExport,
  type TournamentVerification,
  type VerifyMatch,
  verifyTournament,
  withSlips,
} from '../../src/core/verify/verify-tournament.js';
import { findGame } from '../../src/games/catalogue.js';
import { askWitnesses } from './ask-witnesses.js';
import { type CheckedMatch, checkMatch, type Signer, signerOf, type Typed } from './check-match.js';
import type { Held } from './held-evidence.js';

export interface Request {
  bytes: ArrayBuffer;
  serverKeys: unknown;
  held: Held;
  saved?: Typed;
  /** In a tournament's export, the position of the one match to check. */
  only?: number;
}

export type CheckedTournament = TournamentVerification & { signer: Signer };
export type Answer =
  | { unreadable: string }
  | { unasked: string }
  | { match: CheckedMatch }
  | { event: CheckedTournament };

async function check({
  bytes,
  serverKeys,
  held,
  saved: typed = {},
  only,
}: Request): Promise<Answer> {
  const { witnesses: named = '', ...saved } = typed;
  const read = readJson(new Uint8Array(bytes));
  if (read instanceof Refusal) return { unreadable: read.detail };
  const file = only === undefined ? read.json : (read.json as { matches: unknown[] }).matches[only];
  const isMatch = only !== undefined || !isTournamentExport(file);
  const logs = isMatch ? [file] : [(file as { matches?: unknown }).matches].flat();
  const accounts = await askWitnesses(
    named,
    logs.flatMap((log) => matchIdOf(log) ?? []),
  ).catch((error: Error) => error);
  if (accounts instanceof Error) return { unasked: accounts.message };
  const witnessesOf = (log: unknown): WitnessAccount[] => accounts(matchIdOf(log) ?? '');
  if (isMatch)
    return {
      match: checkMatch(file, { ...saved, serverKeys, held, witnesses: witnessesOf(file) }),
    };

  const { signature } = file as { signature?: unknown };
  const signers = new Set(signature === undefined ? [] : [signerOf([signature], serverKeys)]);
  const keys = signers.has('HERE') ? readKeys(serverKeys) : undefined;
  const pile = new ReceiptPile(saved.receipts);
  const verifyMatch: VerifyMatch = (match, onStep) => {
    const options = {
      serverKeys,
      held,
      onStep,
      receipts: pile.takeFor(match),
      witnesses: witnessesOf(match),
    };
    // The steps of every match would be too much to send back. A replay asks for one match's.
    const { steps, words, signer, ...verification } = checkMatch(match, options);
    signers.add(signer);
    return verification;
  };
  const event = withSlips(verifyTournament(file, findGame, verifyMatch, keys), pile.slips);
  const isUnmatched = event.tournament && pile.slips.length > 0;
  const nextStep = isUnmatched ? AFTER_AN_UNMATCHED_RECEIPT : event.nextStep;
  const signer = [...signers].find((each) => each !== 'HERE') ?? 'HERE';
  return { event: { ...event, nextStep, signer } };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  // A rejection would not reach the page's `onerror`.
  check(data).then((answer) => postMessage(answer), reportError);
});
