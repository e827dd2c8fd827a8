import { printable } from '../../core/log/printable.js';
import { noteInWords } from '../../core/verify/remarks.js';
import type { Verification } from '../../core/verify/verify.js';
import type { TournamentVerification } from '../../core/verify/verify-tournament.js';
import { counted, section, table } from '../text.js';
import { describeFault, headline, LONGEST_NAME, NOT_PROVEN } from './report.js';

export function describeTournament(file: string, found: TournamentVerification): string {
  const { outcome, summary, fault, tournament, matches, notes, warnings } = found;
  const lines = [headline(file, outcome, summary), fault ? describeFault(fault) : []];
  if (tournament) {
    const { name, standings, results } = tournament;
    const rows = standings.map(({ rank, points, entrant }) => [
      String(rank),
      points.toLocaleString('en', { maximumFractionDigits: 2 }),
      printable(entrant.name, LONGEST_NAME),
    ]);
    const receipts = matches.reduce((sum, { confirmed }) => sum + (confirmed?.receipts ?? 0), 0);
    lines.push(
      ['', `Standings of ${printable(name, 2 * LONGEST_NAME)}, worked out again`],
      table(['Rank', 'Points', 'Entrant'], rows),
      section('What was checked', [
        `${counted(matches.length, 'match', 'matches')}, entry by entry.`,
        `${counted(results.fromMatches, 'result')} against the match, and ${counted(results.typed, 'typed result')} taken as given.`,
        ...(receipts > 0 ? [`${counted(receipts, 'saved receipt')}.`] : []),
      ]),
      section('What happened besides play', [...notes, ...matches.flatMap(notesOn)]),
      section('Keep in mind', [...warnings, ...warningsOn(matches)]),
    );
  }
  return `${lines.flat().join('\n')}\n`;
}

function notesOn({ match, notes }: Verification): string[] {
  return notes.map((note) => `Match ${match?.id}. ${noteInWords(note)}`);
}

/** Each warning once, with how many matches it is about. */
function warningsOn(matches: Verification[]): string[] {
  const counts = new Map<string, number>();
  for (const { message } of matches.flatMap(({ warnings }) => warnings)) {
    counts.set(message, (counts.get(message) ?? 0) + 1);
  }
  const lines = [...counts].map(
    ([message, count]) => `In ${counted(count, 'match', 'matches')}: ${message}`,
  );
  return matches.length > 0 ? [...lines, NOT_PROVEN] : [];
}
