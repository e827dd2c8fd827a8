// A final that is named only in the Table column.
import { Tally } from '../../../core/tournaments/collections.js';
import type { FileTable } from '../results-file.js';
import { isFinalName } from '../words/rounds.js';

export function isNamedFinal({ label, round }: FileTable): boolean {
  return label !== null && !round.isFinal && isFinalName(label);
}

/** One that shares its round becomes a round of its own, unless each of several rounds has one. */
export function withFinals(tables: readonly FileTable[]): FileTable[] {
  const inRound = new Tally(tables.map(({ round }) => round));
  const isOnlyOne = tables.filter(isNamedFinal).length === 1;
  return tables.map((table) => {
    if (!isNamedFinal(table)) return table;
    if (inRound.of(table.round) === 1)
      return { ...table, round: { ...table.round, isFinal: true } };
    return isOnlyOne ? { ...table, round: { number: null, isFinal: true } } : table;
  });
}
