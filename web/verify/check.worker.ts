// A long log takes seconds to check, so that happens here and the page stays alive.
import '../shell/no-eval.js';
import { Refusal } from '../../src/core/kit/refusal.js';
import { readJson } from '../../src/core/log/read-json.js';
import {
  isTournamentExport,
  type TournamentVerification,
  verifyTournament,
} from '../../src/core/verify/verify-tournament.js';
import { findGame } from '../../src/games/catalogue.js';
import { type CheckedMatch, checkMatch, type Saved } from './check-match.js';

export interface Request {
  bytes: ArrayBuffer;
  serverKeys: unknown;
  saved?: Saved;
  /** In a tournament's export, the position of the one match to check. */
  only?: number;
}

export type CheckedTournament = TournamentVerification & { isSignedHere: boolean };
export type Answer =
  { unreadable: string } | { match: CheckedMatch } | { event: CheckedTournament };

function check({ bytes, serverKeys, saved = {}, only }: Request): Answer {
  const read = readJson(new Uint8Array(bytes));
  if (read instanceof Refusal) return { unreadable: read.detail };
  const file = only === undefined ? read.json : (read.json as { matches: unknown[] }).matches[only];
  if (only !== undefined || !isTournamentExport(file))
    return { match: checkMatch(file, { ...saved, serverKeys }) };

  const signedHere = new Set<boolean>();
  const event = verifyTournament(file, findGame, (match, onStep) => {
    // The steps of every match would be too much to send back. A replay asks for one match's.
    const { steps, words, isSignedHere, ...verification } = checkMatch(match, {
      serverKeys,
      onStep,
    });
    signedHere.add(isSignedHere);
    return verification;
  });
  return { event: { ...event, isSignedHere: !signedHere.has(false) } };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => postMessage(check(data)));
