// Verifies a tournament's JSON export. Only its matches are signed; the rest must follow from them.
import { z } from 'zod';
import { differences, isObject, whyUnloggable } from '../log/json.js';
import { LogNotes, type MatchReading } from '../tournaments/match-reading.js';
import type { Standing } from '../tournaments/standings/standing.shapes.js';
import { standingsOf } from '../tournaments/standings/standings.js';
import {
  formatFor,
  TOURNAMENT_FORMATS,
  tournamentExportShape,
} from '../tournaments/tournament-export.shapes.js';
import {
  type Fault,
  faultInWords,
  invalid,
  type Mismatch,
  mismatchOf,
  unreadable,
} from './fault.js';
import type { FindGame, VerifiedStep } from './log-verifier.js';
import { checkEntrants, checkTables, isFromMatch, type Unsigned } from './verify-tables.js';
import type { Outcome, Verification } from './verify.js';

const NOT_SIGNED =
  "Only the matches are signed. The entrants, the seating, the scoring rules, any bonus and any typed result are the organiser's word, and a whole table could have been left out.";

// Each match goes to its own verifier exactly as it is.
const fileShape = tournamentExportShape.extend({ matches: z.array(z.unknown()) });

/** `verifyExport` with the caller's keys and saved receipts. */
export type VerifyMatch = (file: unknown, onStep: (step: VerifiedStep) => void) => Verification;

export interface TournamentVerification {
  valid: boolean;
  outcome: Outcome;
  summary: string;
  fault: Fault | null;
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
  warnings: string[];
}

export function isTournamentExport(file: unknown): boolean {
  return isObject(file) && TOURNAMENT_FORMATS.some((format) => format === file.format);
}

export function verifyTournament(
  raw: unknown,
  findGame: FindGame,
  verifyMatch: VerifyMatch,
): TournamentVerification {
  const parsed = fileShape.safeParse(raw, { reportInput: true });
  if (!parsed.success) {
    const { recorded, ...mismatch } = mismatchOf(parsed.error);
    const shown = { ...mismatch, recorded: whyUnloggable(recorded) ?? recorded };
    return failed(unreadable(null, 'a field of the tournament is missing or malformed', shown));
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
  const early = checkMatches(matches, readings.size) ?? checkEntrants(file) ?? checkFormat(file);
  if (early) return failed(early, matches);

  const { fault, notes } = checkTables(file, readings, findGame);
  if (fault) return failed(fault, matches);
  const standings = standingsOf(file);
  const wrongLine = checkStandings(file, standings);
  if (wrongLine) return failed(wrongLine, matches);

  const results = file.rounds.flatMap(({ tables }) => tables).filter(({ result }) => result);
  const fromMatches = results.filter(isFromMatch).length;
  const { id, name } = file;
  return {
    valid: true,
    outcome: 'VALID',
    summary:
      matches.length > 0
        ? "Every match verifies, and the standings follow from the tables' results."
        : "The standings follow from the tables' results, but there is no match to prove any of them.",
    fault: null,
    tournament: {
      id,
      name,
      results: { fromMatches, typed: results.length - fromMatches },
      standings,
    },
    matches,
    notes,
    warnings: [NOT_SIGNED],
  };
}

function failed(fault: Fault, matches: Verification[] = []): TournamentVerification {
  const nothing = { tournament: null, notes: [], warnings: [] };
  return {
    valid: false,
    outcome: fault.outcome,
    summary: faultInWords(fault),
    fault,
    matches,
    ...nothing,
  };
}

function checkMatches(matches: Verification[], differentIds: number): Fault | undefined {
  const bad =
    matches.find(({ outcome }) => outcome === 'INVALID') ?? matches.find(({ valid }) => !valid);
  if (bad?.fault) {
    const { seq, message } = bad.fault;
    const match = bad.match?.id ?? `number ${matches.indexOf(bad) + 1}`;
    const entry = seq === null ? '' : `at entry ${seq}, `;
    return { ...bad.fault, seq: null, message: `in match ${match}, ${entry}${message}` };
  }
  return differentIds < matches.length
    ? invalid('CHAIN', null, 'a match is there twice')
    : undefined;
}

/** A verifier that knows only format 1 would pass over what is new, and rank the same file otherwise. */
function checkFormat(file: Unsigned): Fault | undefined {
  const expected = formatFor(file);
  if (file.format >= expected) return undefined;
  const mismatch = { field: 'format', expected, recorded: file.format };
  return invalid('RULES', null, 'the export holds scoring that its format does not have', mismatch);
}

/** Those who share a rank are listed by name, and systems sort names differently, so any order will do. */
function checkStandings(
  { standings: recorded }: Unsigned,
  expected: Standing[],
): Fault | undefined {
  const fault = (mismatch: Mismatch, whose = 'the standings'): Fault =>
    invalid('RULES', null, `${whose} would be different by the tables' results`, mismatch);
  const lines = new Map(recorded.map((line) => [line.entrant.id, line]));
  for (const line of expected) {
    const given = lines.get(line.entrant.id);
    const [wrong] = differences(line, given && { ...line, ...given }, 'standings');
    if (wrong) return fault(wrong, `the standing of ${line.entrant.name}`);
  }
  const ranksOf = (standings: { rank: number }[]): number[] => standings.map(({ rank }) => rank);
  const [disorder] = differences(ranksOf(expected), ranksOf(recorded), 'standings.rank');
  return disorder && fault(disorder);
}
