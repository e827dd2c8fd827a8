import { rowAt, wholeNumberIn } from '../../formats/cells.js';
import { SCORE_ROLES } from '../../layout/roles.js';
import type { Reading } from '../../reading/read-sheets.js';
import { quoted } from '../../wording.js';
import { unmarkedScore } from '../../words/cell-words.js';
import { ask, type Attempt, firstFound, type Question } from '../question.js';

/**
 * A score that is a bad row only for the mark on it.
 *
 *     Player,Week 1
 *     Ada,45*
 *     Bo,30
 */
export function doubtMarkedScores(
  { sheet, faults }: Reading,
  { given }: Attempt,
): Question | undefined {
  if (given.scoreMarks !== undefined) return undefined;
  return firstFound(faults, ({ row }) => {
    const cell = rowAt(sheet, row).find(
      (each, column) =>
        SCORE_ROLES.includes(sheet.roles[column] ?? 'IGNORED') &&
        unmarkedScore(each) !== each &&
        wholeNumberIn(unmarkedScore(each)) !== undefined,
    );
    if (cell === undefined) return undefined;
    return ask(
      `The score ${quoted(cell)} has a mark. Do marked scores count as they stand? If not, mend them in the file.`,
      { 'Yes, ignore the marks': { scoreMarks: 'IGNORE' } },
      row,
    );
  });
}
