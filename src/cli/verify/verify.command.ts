// `rollbook verify`. It needs no server and no database, so it imports neither.
import { Refusal } from '../../core/kit/refusal.js';
import { isObject } from '../../core/log/json.js';
import { usePrimitives } from '../../core/log/primitives.js';
import { printable } from '../../core/log/printable.js';
import { type PublicKeys, readKeys, readReceipt } from '../../core/log/receipt.js';
import { unreadable } from '../../core/verify/fault.js';
import {
  isTournamentExport,
  type TournamentVerification,
  verifyTournament,
} from '../../core/verify/verify-tournament.js';
import {
  EXIT_CODES,
  type Outcome,
  refusedFile,
  type Verification,
  verifyExport,
  type VerifyOptions,
  worstOf,
} from '../../core/verify/verify.js';
import { catalogueWith } from '../../games/catalogue.js';
import { nativePrimitives } from '../../server/platform/native-primitives.js';
import { addedGames, type GameFlag } from '../game-flag.js';
import { printJson } from '../text.js';
import { fetchJson, readJsonFile } from './json-source.js';
import { describeTotals, describeVerification } from './report.js';
import { describeTournament } from './tournament-report.js';

const ONE_MATCH_ONLY =
  "--commitment and --seed are about one match, so give one file, a match's export";

export interface VerifyFlags extends GameFlag {
  /** A file or URL with the operator's public keys. */
  keys?: string;
  receipt?: string[];
  commitment?: string;
  seed?: string;
  json?: boolean;
}

/** Prints the report, and gives the exit code. */
export async function verify(files: string[], flags: VerifyFlags): Promise<number> {
  usePrimitives(nativePrimitives);
  const { commitment, seed, receipt: receipts = [] } = flags;
  const isAboutOneMatch = (commitment ?? seed) !== undefined;
  if (isAboutOneMatch && files.length > 1) return refuse(ONE_MATCH_ONLY);
  const keys = flags.keys === undefined ? undefined : await loadKeys(flags.keys);
  if (keys instanceof Refusal) return refuse(`--keys ${flags.keys} cannot be read: ${keys.detail}`);

  const findGame = catalogueWith(await addedGames(flags)).find;
  const unclaimed = new Set(receipts);
  const verifyMatch = (
    file: unknown,
    isAlone: boolean,
    onStep?: VerifyOptions['onStep'],
  ): Verification => {
    const own = receipts.filter((receipt) => isAlone || isFor(file, receipt));
    for (const receipt of own) unclaimed.delete(receipt);
    return verifyExport(file, { findGame, keys, commitment, seed, receipts: own, onStep });
  };
  const reports: ({ file: string } & (Verification | TournamentVerification))[] = [];
  for (const file of files) {
    const read = await readJsonFile(file);
    let report: Verification | TournamentVerification;
    if (read instanceof Refusal) {
      report = refusedFile(unreadable(null, `the file cannot be read: ${read.detail}`));
    } else if (isTournamentExport(read.json)) {
      if (isAboutOneMatch) return refuse(ONE_MATCH_ONLY);
      report = verifyTournament(read.json, findGame, (match, onStep) =>
        verifyMatch(match, false, onStep),
      );
    } else {
      report = verifyMatch(read.json, files.length === 1);
    }
    reports.push({ file, ...report });
    if (flags.json) continue;
    console.log(
      'tournament' in report
        ? describeTournament(file, report)
        : describeVerification(file, report),
    );
  }

  const outcomes = reports.map(({ outcome }) => outcome);
  // A receipt may be for the very file that could not be read.
  const unmatchedReceipts = outcomes.includes('UNREADABLE') ? [] : [...unclaimed];
  const outcome: Outcome = unmatchedReceipts.length > 0 ? 'INVALID' : worstOf(outcomes);
  if (flags.json) {
    printJson({ valid: outcome === 'VALID', outcome, files: reports, unmatchedReceipts });
  } else {
    for (const jws of unmatchedReceipts)
      console.log(`FAILED: no match here is the one for the receipt ${printable(jws)}`);
    if (files.length > 1) console.log(describeTotals(outcomes));
  }
  return EXIT_CODES[outcome];
}

async function loadKeys(source: string): Promise<PublicKeys | Refusal> {
  const read = await (/^https?:\/\//i.test(source) ? fetchJson(source) : readJsonFile(source));
  if (read instanceof Refusal) return read;
  const keys = readKeys(read.json);
  if (keys?.size) return keys;
  return new Refusal('it holds no public keys. A server lists its own at /.well-known/jwks.json');
}

/** Among many matches, each saved receipt goes to the one that it names. */
function isFor(file: unknown, jws: string): boolean {
  const receipt = readReceipt(jws.trim());
  const first: unknown = isObject(file) && Array.isArray(file.entries) && file.entries[0];
  return !(receipt instanceof Refusal) && isObject(first) && first.match === receipt.match;
}

function refuse(cause: string): number {
  console.error(printable(`rollbook verify: ${cause}.`));
  return EXIT_CODES.UNREADABLE;
}
