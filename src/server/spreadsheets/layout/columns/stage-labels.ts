// "Heat" or "Semi-final" may say which one a row is of, and hold no scores.
import { numbersIn } from '../../formats/cells.js';
import { isPlainlyRound } from '../../words/rounds.js';
import type { Column, HeaderColumns } from './header-columns.js';

export function stageLabelsIn(columns: HeaderColumns): Column[] {
  const hasOwnResults = columns.has('score') || columns.has('place');
  const rounds = columns.all.filter(({ round, topic }) => isPlainlyRound(round) && !topic);
  const hasStages = rounds.some(({ round }) => round?.kind === 'stage' || round?.kind === 'final');
  const hasOwnScore = columns.has('round') || columns.about('score')[0]?.text === 'score';

  const isLabel = (column: Column): boolean => {
    if (!hasOwnResults)
      return Boolean(column.topic) && !hasStages && numbersGroups(columns, column);
    // Heat, Pool and Leg are usual headings of labels, unless they lead to a Semi-final or a Final.
    if (column.topic) return !hasStages || countsFromOne(columns, column);
    return rounds.length === 1 && (hasOwnScore || countsFromOne(columns, column));
  };
  return columns.all
    .filter(({ round, figure, text }) => round?.kind === 'stage' && !figure && !/\d/.test(text))
    .filter(isLabel);
}

/** 1, 1, 2, 2, and not the places 1, 2, 3, 4. */
function numbersGroups(columns: HeaderColumns, column: Column): boolean {
  const values = columns.values(column);
  return countsFromOne(columns, column) && new Set(values).size < values.length;
}

/** With no gaps, in any order. */
function countsFromOne({ sample }: HeaderColumns, { index }: Column): boolean {
  const numbers = new Set(numbersIn(sample, index));
  return [...numbers].every((number) => number >= 1 && number <= numbers.size);
}
