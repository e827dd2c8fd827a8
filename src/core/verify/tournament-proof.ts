// How much of a tournament that holds together is proven, and how much is somebody's word.
import type { Note } from './remarks.js';
import type { Verification } from './verification.js';
import { isFromMatch, isWalkover, type Unsigned } from './verify-tables.js';

/**
 * `MATCHES`: the server signed the file, and matches with server dice give every result.
 * `ORGANISER`: it signed the file, but some result is the word of the organiser or a referee.
 * `UNSIGNED`: anyone could have made the file around the matches in it.
 */
export type Proof = 'MATCHES' | 'ORGANISER' | 'UNSIGNED';

export const PROOF_TITLES: Record<Proof, string> = {
  MATCHES: 'Proven by its matches',
  ORGANISER: "The organiser's word",
  UNSIGNED: 'Unsigned, so not proven',
};

const STILL_THE_ORGANISERS =
  'Who was entered, who sat where, who had a bye and how results are scored were the choice of the organiser.';
const NOT_SIGNED =
  "Only the matches are signed. The entrants, the seating, the scoring rules, any bonus and any typed result are the organiser's word, and a whole table could have been left out.";
const CHECK_THE_KEY =
  "To know that the key is the server's, check the file against the keys that the operator publishes.";

interface Weighed {
  proof: Proof;
  summary: string;
  nextStep: string | null;
  warnings: string[];
}

interface Grounds {
  matches: Verification[];
  /** How many tables and matches the organiser has set apart from each other. */
  departures: number;
  /** Where the key that signed the whole file came from; null if none did. */
  key: 'OPERATOR' | 'FILE' | null;
}

export function weigh(file: Unsigned, grounds: Grounds): Weighed {
  if (grounds.key === null) {
    return {
      proof: 'UNSIGNED',
      summary:
        'The standings follow from the tables in this file, but the server has not signed it. Anyone could have changed its names, its byes or its typed results, or left tables out.',
      nextStep: 'Download the export again from the server, which signs it.',
      warnings: [NOT_SIGNED],
    };
  }
  const unproven = unprovenIn(file, grounds);
  const isServers = grounds.key === 'OPERATOR';
  const signed = isServers
    ? 'The server signed this file'
    : 'This file is signed with a key of its own';
  const warnings = [STILL_THE_ORGANISERS];
  if (unproven.length === 0) {
    const summary = `${signed}, every result comes from a match that verifies, and the standings follow from those results.`;
    return { proof: 'MATCHES', summary, nextStep: isServers ? null : CHECK_THE_KEY, warnings };
  }
  return {
    proof: 'ORGANISER',
    summary: `${signed}, and the standings follow from its results. But no match proves all of it: ${unproven.join('; ')}.`,
    nextStep: 'If you doubt one of these, ask the organiser: no log can settle it.',
    warnings,
  };
}

function unprovenIn(
  { rounds, entrants, diceSource }: Unsigned,
  { matches, departures }: Grounds,
): string[] {
  const results = rounds.flatMap(({ tables }) => tables).filter(({ result }) => result);
  const typed = results.filter((table) => !isFromMatch(table)).length;
  const reported = results.filter(
    (table) => table.isReported && !isFromMatch(table) && !isWalkover(table),
  ).length;
  const walkovers = results.filter(isWalkover).length;
  const given = typed - reported - walkovers;
  const played = matches.flatMap(({ match }) => match ?? []);
  const amended = played.filter(({ amended, status }) => amended && status !== 'VOID').length;
  // A lobby that was given up hides no dice.
  const voided = played.filter(({ rolls, status }) => rolls > 0 && status === 'VOID').length;
  return [
    results.length === 0 && 'it has no results yet',
    given > 0 && `the organiser gave ${given} of its ${results.length} results`,
    reported > 0 && `the players reported ${reported} of its ${results.length} results`,
    walkovers > 0 && `a walkover gave ${walkovers} of its ${results.length} results`,
    typed < results.length && diceSource === 'PHYSICAL' && 'its dice were thrown by hand',
    amended > 0 && `a referee amended ${amended} of its ${played.length} matches`,
    voided > 0 && `a void took the result from ${voided} of its ${played.length} matches`,
    departures > 0 && 'not every match counts as it was played',
    entrants.some(({ adjustments }) => adjustments.length > 0) &&
      'the organiser gave bonuses or penalties',
    entrants.some(({ rollOff }) => rollOff !== null) && 'the organiser recorded a roll-off',
  ].filter((reason) => reason !== false);
}

/** A match in a tournament as people know it, such as "round 2, table 1 (Ada, Bo)". */
export function matchInWords(file: Unsigned, { match }: Verification, position: number): string {
  const names = new Map(file.entrants.map(({ id, name }) => [id, name]));
  for (const { number, tables } of file.rounds) {
    const table = tables.find(({ matchId }) => matchId === match?.id);
    if (!table) continue;
    const players = table.entrantIds.map((id) => names.get(id)).join(', ');
    return `round ${number}, table ${table.label} (${players})`;
  }
  return `match ${position + 1} of the file`;
}

export function isRulingOrVoid({ code }: Note): boolean {
  return code === 'RULING' || code === 'VOIDED';
}
