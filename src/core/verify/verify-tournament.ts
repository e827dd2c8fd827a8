// Verifies a tournament's JSON export. Its tables must follow from its matches, whoever signed it.
import { z } from 'zod';
import { isObject, whyUnloggable } from '../log/json.js';
import { type PublicKeys, readKeys } from '../log/receipt.js';
import { LogNotes, type MatchReading } from '../tournaments/match-reading.js';
import type { Standing } from '../tournaments/standings/standing.shapes.js';
import { standingsOf } from '../tournaments/standings/standings.js';
import {
  formatFor,
  TOURNAMENT_FORMATS,
  tournamentExportShape,
} from '../tournaments/tournament-export.shapes.js';
import { nextStepAfter } from './explain.js';
import { type Fault, faultInWords, invalid, mismatchOf, unreadable } from './fault.js';
import type { FindGame, VerifiedStep } from './log-verifier.js';
import { warning } from './remarks.js';
import { isRulingOrVoid, matchInWords, type Proof, weigh } from './tournament-proof.js';
import { checkSignature } from './tournament-signature.js';
import type { Slip } from './verify-saved.js';
import { checkStandings } from './verify-standings.js';
import { checkEntrants, checkTables, isFromMatch, type Unsigned } from './verify-tables.js';
import { type Outcome, slipped, type Verification } from './verify.js';

// Each match goes to its own verifier exactly as it is.
const fileShape = tournamentExportShape.extend({
  matches: z.array(z.unknown()),
  keys: z.unknown().optional(),
  signature: z.unknown().optional(),
});

/** `verifyExport` with the caller's keys and saved receipts. */
export type VerifyMatch = (file: unknown, onStep: (step: VerifiedStep) => void) => Verification;

export interface TournamentVerification {
  valid: boolean;
  outcome: Outcome;
  summary: string;
  nextStep: string | null;
  fault: Fault | null;
  slips: Slip[];
  /** What the standings rest on; null unless everything holds. */
  proof: Proof | null;
  /** The thumbprint of the key that signed the file as a whole. */
  signedBy: string | null;
  /** Null unless everything holds. */
  tournament: {
    id: string;
    name: string;
    /** How many tables have a result from their match, and how many a typed one. */
    results: { fromMatches: number; typed: number };
    /** Recomputed. */
    standings: Standing[];
  } | null;
  matches: Verification[];
  /** Where a table departs from its match, with the organiser's right. */
  notes: string[];
  /** Every ruling and every void, with its table. */
  rulings: string[];
  warnings: string[];
}

export function isTournamentExport(file: unknown): boolean {
  return isObject(file) && TOURNAMENT_FORMATS.some((format) => format === file.format);
}

/** Without `trustedKeys`, the file's signature is checked with the file's own keys. */
export function verifyTournament(
  raw: unknown,
  findGame: FindGame,
  verifyMatch: VerifyMatch,
  trustedKeys?: PublicKeys,
): TournamentVerification {
  const parsed = fileShape.safeParse(raw, { reportInput: true });
  if (!parsed.success) {
    const { recorded, ...mismatch } = mismatchOf(parsed.error);
    const shown = { ...mismatch, recorded: whyUnloggable(recorded) ?? recorded };
    return failedTournament(
      unreadable(null, 'a field of the tournament is missing or malformed', shown),
    );
  }
  const file = parsed.data;
  const readings = new Map<string, MatchReading>();
  const matches = file.matches.map((match) => {
    const notes = new LogNotes();
    return verifyMatch(match, ({ entry, after }) => {
      notes.add(entry);
      readings.set(after.id, { state: after, notes });
    });
  });
  const early =
    checkMatches(file, matches, readings.size) ?? checkEntrants(file) ?? checkFormat(file);
  if (early) return failedTournament(early, matches);

  const { fault, notes } = checkTables(file, readings, findGame);
  if (fault) return failedTournament(fault, matches);
  const standings = standingsOf(file);
  const wrongLine = checkStandings(file, standings);
  if (wrongLine) return failedTournament(wrongLine, matches);

  const keys = trustedKeys ?? readKeys(file.keys) ?? new Map<string, string>();
  const signedBy = file.signature === undefined ? null : checkSigner(raw, keys, matches);
  if (signedBy !== null && typeof signedBy !== 'string') return failedTournament(signedBy, matches);

  const results = file.rounds.flatMap(({ tables }) => tables).filter(({ result }) => result);
  const fromMatches = results.filter(isFromMatch).length;
  const key = signedBy === null ? null : trustedKeys ? 'OPERATOR' : 'FILE';
  const { warnings, ...weighed } = weigh(file, { matches, departures: notes.length, key });
  const { id, name } = file;
  const found: TournamentVerification = {
    valid: true,
    outcome: 'VALID',
    ...weighed,
    fault: null,
    slips: [],
    signedBy,
    tournament: {
      id,
      name,
      results: { fromMatches, typed: results.length - fromMatches },
      standings,
    },
    matches: key === null ? matches : matches.map(withSignedNames),
    notes,
    rulings: rulingsIn(file, matches),
    warnings: key === 'FILE' ? [...warnings, warning('KEY_FROM_EXPORT').message] : warnings,
  };
  return withSlips(
    found,
    matches.flatMap(({ slips }) => slips),
  );
}

/** For what a player saved that could not be held against a tournament which holds together. */
export function withSlips(found: TournamentVerification, more: Slip[]): TournamentVerification {
  if (!found.tournament || more.length === 0) return found;
  return { ...found, ...slipped([...found.slips, ...more], 'The file holds together') };
}

export function failedTournament(
  fault: Fault,
  matches: Verification[] = [],
): TournamentVerification {
  return {
    valid: false,
    outcome: fault.outcome,
    summary: faultInWords(fault),
    nextStep: nextStepAfter(fault),
    fault,
    matches,
    ...{ slips: [], proof: null, signedBy: null, tournament: null },
    ...{ notes: [], rulings: [], warnings: [] },
  };
}

function checkMatches(
  file: Unsigned,
  matches: Verification[],
  differentIds: number,
): Fault | undefined {
  const bad =
    matches.find(({ outcome }) => outcome === 'INVALID') ??
    matches.find(({ logHolds, fault }) => logHolds !== 'EVERYTHING' || fault?.check === 'WITNESS');
  if (bad?.fault) {
    const where = matchInWords(file, bad, matches.indexOf(bad));
    const clause = bad.summary.charAt(0).toLowerCase() + bad.summary.slice(1, -1);
    return { ...bad.fault, seq: null, message: `in ${where}, ${clause}` };
  }
  return differentIds < matches.length
    ? invalid('CHAIN', null, 'a match is there twice')
    : undefined;
}

/** Or a stranger could sign a rigged file around genuine matches, and borrow their good name. */
function checkSigner(raw: unknown, keys: PublicKeys, matches: Verification[]): string | Fault {
  const kid = checkSignature(raw as Record<string, unknown>, keys);
  if (typeof kid !== 'string' || matches.every(({ signedBy }) => signedBy === kid)) return kid;
  return invalid('CHAIN', null, 'the file is signed with another key than its matches are');
}

/** The signature on the whole file covers the names, which a match's own receipt does not. */
function withSignedNames(match: Verification): Verification {
  return { ...match, warnings: match.warnings.filter(({ code }) => code !== 'NAMES_NOT_SIGNED') };
}

function rulingsIn(file: Unsigned, matches: Verification[]): string[] {
  return matches.flatMap((match, position) =>
    match.notes
      .filter(isRulingOrVoid)
      .map(({ message }) => `In ${matchInWords(file, match, position)}: ${message}`),
  );
}

/** A verifier that knows only format 1 would pass over what is new, and rank the same file otherwise. */
function checkFormat(file: Unsigned): Fault | undefined {
  const expected = formatFor(file);
  if (file.format >= expected) return undefined;
  const mismatch = { field: 'format', expected, recorded: file.format };
  return invalid('RULES', null, 'the export holds scoring that its format does not have', mismatch);
}
