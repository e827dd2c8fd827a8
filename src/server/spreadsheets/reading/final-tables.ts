// What may be the final, though its round is not plainly called that.
import { Tally } from '../../../core/tournaments/collections.js';
import type { FileTable } from '../results-file.js';
import { isFinalName, mayBeFinalName } from '../words/rounds.js';

/** A table named Final, or one in a round such as "Cup Final". */
export function isNamedFinal(table: FileTable): boolean {
  return hasFinalsLabel(table) || isInFinalsRound(table);
}

export function hasFinalsLabel({ label, round }: FileTable): boolean {
  return label !== null && !round.isFinal && isFinalName(label);
}

export function isInFinalsRound({ round }: FileTable): boolean {
  return round.name !== undefined && mayBeFinalName(round.name);
}

/** A Final that shares its round becomes a round of its own, unless each of several rounds has one. */
export function withFinals(tables: readonly FileTable[]): FileTable[] {
  const inRound = new Tally(tables.map(({ round }) => round));
  const labelled = tables.filter(hasFinalsLabel);
  const withLabelled = new Set(labelled.map(({ round }) => round));
  return tables.map((table) => {
    const { round } = table;
    const isWholeRound = withLabelled.has(round) ? inRound.of(round) === 1 : isInFinalsRound(table);
    if (isWholeRound) return { ...table, round: { ...round, isFinal: true } };
    const isTheOne = labelled.length === 1 && labelled[0] === table;
    return isTheOne ? { ...table, round: { number: null, isFinal: true } } : table;
  });
}
