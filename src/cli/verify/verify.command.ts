// `rollbook verify`. It needs no server and no database, so it imports neither.
import { z } from 'zod';
import { Refusal } from '../../core/kit/refusal.js';
import { usePrimitives } from '../../core/log/primitives.js';
import { printable } from '../../core/log/printable.js';
import { type PublicKeys, readKeys } from '../../core/log/receipt.js';
import { unreadable, unsettled } from '../../core/verify/fault.js';
import { faultOfFork, type Fork, ForkFinder, nextStepAfterFork } from '../../core/verify/forks.js';
import {
  AFTER_AN_UNMATCHED_RECEIPT,
  matchIdOf,
  ReceiptPile,
} from '../../core/verify/receipt-pile.js';
import {
  failedTournament,
  isTournamentExport,
  type TournamentVerification,
  verifyTournament,
} from '../../core/verify/verify-tournament.js';
import {
  EXIT_CODES,
  refusedFile,
  type Verification,
  verifyExport,
  type VerifyOptions,
  worstOf,
} from '../../core/verify/verify.js';
import { catalogueWith } from '../../games/catalogue.js';
import { nativePrimitives } from '../../server/platform/native-primitives.js';
import { StartupError } from '../../server/platform/errors.js';
import { addedGames, type GameFlag } from '../game-flag.js';
import { printJson } from '../text.js';
import { fetchJson, isUrl, readJsonFile } from './json-source.js';
import { describeTotals, describeVerification, SLIPPED } from './report.js';
import { describeTournament } from './tournament-report.js';
import { WitnessSource } from './witness-source.js';

const ONE_MATCH_ONLY =
  "--commitment and --seed are about one match, so give one file, a match's export";
const NO_MATCHES = 'the tournament has no matches, so no witness saw any of it';

export interface VerifyFlags extends GameFlag {
  /** A file or URL with the operator's public keys. */
  keys?: string;
  /** Files or URLs of witnesses that every match must have. */
  witness?: string[];
  receipt?: string[];
  commitment?: string;
  seed?: string;
  json?: boolean;
}

type Report = { file: string } & (Verification | TournamentVerification);

/** Prints the report, and gives the exit code. */
export async function verify(files: string[], flags: VerifyFlags): Promise<number> {
  usePrimitives(nativePrimitives);
  const findGame = catalogueWith(await addedGames(flags)).find;
  return verifyAll(files, flags, findGame).catch((error: unknown) => {
    if (error instanceof StartupError) return refuse(error.message);
    throw error;
  });
}

async function verifyAll(
  files: string[],
  flags: VerifyFlags,
  findGame: VerifyOptions['findGame'],
): Promise<number> {
  const { commitment, seed } = flags;
  const isAboutOneMatch = (commitment ?? seed) !== undefined;
  if (isAboutOneMatch && files.length > 1) return refuse(ONE_MATCH_ONLY);
  const keys = flags.keys === undefined ? undefined : await loadKeys(flags.keys);
  if (keys instanceof Refusal) return refuse(`--keys ${flags.keys} cannot be read: ${keys.detail}`);

  const sources = await Promise.all((flags.witness ?? []).map((each) => WitnessSource.open(each)));
  const pile = new ReceiptPile(flags.receipt);
  const finder = new ForkFinder();
  const alone: Report[] = [];
  for (const file of files) {
    const verifyMatch = (json: unknown, more: Partial<VerifyOptions>): Verification => {
      const witnesses = sources.map((source) => source.requiredFor(matchIdOf(json)));
      const receipts = pile.takeFor(json);
      const found = verifyExport(json, { findGame, keys, witnesses, receipts, ...more });
      if (found.logHolds !== 'NOTHING') finder.add(file, json);
      return found;
    };
    const read = await readJsonFile(file);
    if (read instanceof Refusal) {
      const fault = unreadable(null, `the file cannot be read: ${read.detail}`);
      alone.push({ file, ...refusedFile(fault) });
      continue;
    }
    for (const source of sources) await source.fetchRecords(matchIdsIn(read.json));
    if (isTournamentExport(read.json)) {
      if (isAboutOneMatch) return refuse(ONE_MATCH_ONLY);
      const found = verifyTournament(
        read.json,
        findGame,
        (match, onStep) => verifyMatch(match, { onStep }),
        keys,
      );
      const isUnseen = found.valid && sources.length > 0 && found.matches.length === 0;
      alone.push({ file, ...(isUnseen ? failedTournament(unsettled(NO_MATCHES)) : found) });
    } else {
      const saved = files.length === 1 ? { commitment, seed, receipts: pile.takeAll() } : {};
      alone.push({ file, ...verifyMatch(read.json, saved) });
    }
  }

  const { forks } = finder;
  const reports = alone.map((report) => withForks(report, forks));
  const outcomes = reports.map(({ outcome }) => outcome);
  // A receipt may be for the very file that could not be read.
  const slips = outcomes.includes('UNREADABLE') ? [] : pile.slips;
  const outcome = worstOf(slips.length > 0 ? [...outcomes, 'UNREADABLE'] : outcomes);
  if (flags.json) {
    const unmatchedReceipts = slips.length > 0 ? pile.unmatched : [];
    printJson({ valid: outcome === 'VALID', outcome, files: reports, unmatchedReceipts, forks });
    return EXIT_CODES[outcome];
  }
  for (const report of reports) console.log(describe(report));
  for (const { message } of slips) console.log(`${SLIPPED}: ${message}.`);
  if (slips.length > 0) console.log(AFTER_AN_UNMATCHED_RECEIPT);
  if (files.length > 1) console.log(describeTotals(reports));
  return EXIT_CODES[outcome];
}

/** They go into a URL, and the file is not yet verified. */
function matchIdsIn(json: unknown): string[] {
  const matches = isTournamentExport(json)
    ? [(json as { matches: unknown }).matches].flat()
    : [json];
  return matches.flatMap((match) => z.guid().safeParse(matchIdOf(match)).data ?? []);
}

function describe(report: Report): string {
  return 'tournament' in report
    ? describeTournament(report.file, report)
    : describeVerification(report.file, report);
}

/** Neither side of a fork is verified, however good it is alone. */
function withForks(report: Report, forks: readonly Fork[]): Report {
  const fork = forks.find(({ files }) => files.includes(report.file));
  if (!fork) return report;
  const fault = faultOfFork(fork);
  const failed =
    'tournament' in report ? failedTournament(fault, report.matches) : refusedFile(fault);
  return { file: report.file, ...failed, nextStep: nextStepAfterFork(fork) };
}

async function loadKeys(source: string): Promise<PublicKeys | Refusal> {
  const read = await (isUrl(source) ? fetchJson(source) : readJsonFile(source));
  if (read instanceof Refusal) return read;
  const keys = readKeys(read.json);
  if (keys?.size) return keys;
  return new Refusal('it holds no public keys. A server lists its own at /.well-known/jwks.json');
}

function refuse(cause: string): number {
  console.error(printable(`rollbook verify: ${cause}.`));
  return EXIT_CODES.UNREADABLE;
}
