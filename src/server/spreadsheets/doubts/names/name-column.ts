import { possibleNames } from '../../layout/columns/loose-columns.js';
import { hasRole } from '../../layout/roles.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnInWords } from '../../wording.js';
import { ask, type Attempt, type Question } from '../question.js';

const MOST_COLUMNS_OFFERED = 4;

/**
 * Scores, and beside them names under an unknown heading.
 *
 *     Round,Who,Score
 *     1,Ada,90
 *     1,Bo,70
 */
export function doubtNameColumn({ sheet }: Reading, { sheets }: Attempt): Question | undefined {
  // Among sheets that have one, a missing Player column is a slip, and is told as a bad row.
  if (!hasRole(sheet, 'SCORE', 'PLACE') || sheets.some((each) => hasRole(each, 'PLAYER')))
    return undefined;
  const columns = possibleNames(sheet).slice(0, MOST_COLUMNS_OFFERED);
  const [first, second] = columns;
  if (first === undefined) return undefined;
  const heading = (column: number): string => columnInWords(sheet.headings, column);
  return ask("The header has no Player column. Where are the players' names?", {
    ...Object.fromEntries(
      columns.map((column) => [`Under ${heading(column)}`, { columns: { PLAYER: [column] } }]),
    ),
    ...(second === first + 1 && {
      [`Under ${heading(first)} and ${heading(second)} together`]: {
        columns: { PLAYER: [first], SURNAME: [second] },
      },
    }),
  });
}
