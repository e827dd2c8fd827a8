import { printable } from '../../core/log/printable.js';
import { noteInWords } from '../../core/verify/remarks.js';
import { isRulingOrVoid, type Proof } from '../../core/verify/tournament-proof.js';
import type { TournamentVerification } from '../../core/verify/verify-tournament.js';
import type { Verification } from '../../core/verify/verify.js';
import { counted, section, table } from '../text.js';
import { describeFault, headline, LONGEST_NAME, notProvenBy, SLIPPED, titled } from './report.js';
import { describeTournamentWitnesses } from './witness-report.js';

const TITLES: Record<Proof, string> = {
  MATCHES: 'VERIFIED, PROVEN BY ITS MATCHES',
  ORGANISER: "THE ORGANISER'S WORD",
  UNSIGNED: 'UNSIGNED, SO NOT PROVEN',
};

export function describeTournament(file: string, found: TournamentVerification): string {
  const { outcome, summary, fault, tournament, matches, notes, warnings } = found;
  const { proof, slips, nextStep, rulings } = found;
  const title = slips.length > 0 ? SLIPPED : proof && TITLES[proof];
  const lines = [
    title ? titled(title, file, summary) : headline(file, outcome, summary),
    nextStep ?? [],
    fault ? describeFault(fault) : [],
  ];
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
      describeTournamentWitnesses(matches),
      section('Rulings and voids', rulings),
      section('What happened besides play', [...notes, ...matches.flatMap(notesOn)]),
      section('Keep in mind', [...warnings, ...warningsOn(matches, warnings)]),
    );
  }
  return `${lines.flat().join('\n')}\n`;
}

function notesOn({ match, notes }: Verification): string[] {
  const rest = notes.filter((note) => !isRulingOrVoid(note));
  return rest.map((note) => `Match ${match?.id}. ${noteInWords(note)}`);
}

/** Each warning once, with how many matches it is about. */
function warningsOn(matches: Verification[], said: string[]): string[] {
  const counts = new Map<string, number>();
  for (const { message } of matches.flatMap(({ warnings }) => warnings)) {
    if (!said.includes(message)) counts.set(message, (counts.get(message) ?? 0) + 1);
  }
  const lines = [...counts].map(
    ([message, count]) => `In ${counted(count, 'match', 'matches')}: ${message}`,
  );
  return matches.length > 0 ? [...lines, notProvenBy(matches)] : [];
}
