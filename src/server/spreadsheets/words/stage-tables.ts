// In a knock-out, a stage's name may head its tables, where another column has its scores.
import type { Heading } from './headings.js';
import { roundKeyOf } from './rounds.js';

/** Reads Semi beside "Semi score" or before Score, and "Final table" beside Final, as tables. */
export function withStageTables(
  headings: readonly Heading[],
  mayHoldTables: (column: number) => boolean,
): Heading[] {
  const stages = headings.filter(isStage);
  const scored = new Set(stages.filter(isScore).map(({ round }) => roundKeyOf(round)));
  const finals = stages.filter(({ round }) => round?.kind === 'final');
  const isBeforeScore = (column: number): boolean =>
    isBareStage(headings[column]) &&
    headings[column + 1]?.text === 'score' &&
    mayHoldTables(column);
  const hasPairs = headings.filter((_, column) => isBeforeScore(column)).length > 1;

  return headings.map((heading, column) => {
    const stage = hasPairs && isBeforeScore(column - 1) ? headings[column - 1] : undefined;
    if (stage) return { ...heading, topic: undefined, subject: stage.subject, round: stage.round };
    const isTable =
      scored.has(roundKeyOf(heading.round)) ||
      (hasPairs && isBeforeScore(column)) ||
      (finals.length > 1 && heading.text.endsWith(' table'));
    return isBareStage(heading) && isTable && mayHoldTables(column)
      ? { ...heading, figure: 'table' }
      : heading;
  });
}

function isStage({ round }: Heading): boolean {
  return round?.kind === 'stage' || round?.kind === 'final';
}

function isBareStage(heading: Heading | undefined): boolean {
  return heading !== undefined && isStage(heading) && heading.figure === undefined;
}

/** And not its points. */
function isScore({ figure, text }: Heading): boolean {
  return figure === 'score' && text.includes('score');
}
