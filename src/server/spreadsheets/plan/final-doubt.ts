// Whether it matters which table is the final depends on the tournament, so the plan asks about it.
import { standingsOf } from '../../../core/tournaments/standings/standings.js';
import type { TournamentState } from '../../../core/tournaments/state.js';
import { ask } from '../doubts/question.js';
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
  const doubt = ask(question, {
    'Yes, it is the final': { ...given, finalTables: 'FINAL' },
    'No, it counts like any other': { ...given, finalTables: 'ORDINARY' },
  });
  return inDoubt(doubt, table?.seats[0]?.row);
}
