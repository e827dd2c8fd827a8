// Whether it matters which table is the final depends on the tournament, so the plan asks about it.
import type { Doubt } from '../../../core/tournaments/layout.shapes.js';
import { standingsOf } from '../../../core/tournaments/standings/standings.js';
import type { TournamentState } from '../../../core/tournaments/state.js';
import { type FileRefusal, inDoubt } from '../file-refusal.js';
import { hasFinalsLabel, isNamedFinal } from '../reading/final-tables.js';
import type { ResultsFile } from '../results-file.js';
import { quoted } from '../wording.js';

/** Asks only if the `outcomes`, with and without the final, have different standings. */
export function* doubtFinal(
  { given, tables }: ResultsFile,
  outcomes: readonly TournamentState[],
): Generator<void, FileRefusal | undefined> {
  const standings = new Set<string>();
  for (const outcome of outcomes) {
    yield;
    const lines = standingsOf(outcome).map(({ entrant, rank, points }) => [
      entrant.name,
      rank,
      points,
    ]);
    standings.add(JSON.stringify(lines));
  }
  if (standings.size === 1) return undefined;
  const table = tables.find(hasFinalsLabel) ?? tables.find(isNamedFinal);
  const what =
    table && !hasFinalsLabel(table)
      ? `A round is named ${quoted(table.round.name)}`
      : 'A table is named Final';
  const question = `${what}. Does it decide the top ranks, whatever the points are?`;
  const choices: Doubt['choices'] = [
    { label: 'Yes, it is the final', layout: { ...given, finalTables: 'FINAL' } },
    { label: 'No, it counts like any other', layout: { ...given, finalTables: 'ORDINARY' } },
  ];
  return inDoubt({ question, choices }, table?.seats[0]?.row);
}
