import { guessedAs } from '../../layout/laid-out-sheet.js';
import { hasRole, OF_ROUNDS, SCORE_ROLES } from '../../layout/roles.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnInWords } from '../../wording.js';
import { headingOf } from '../../words/headings.js';
import { ask, type Question } from '../question.js';

/**
 * With no score, round or table, this may be a list of members.
 *
 *     Rank,Name
 *     1,Ada
 *     2,Bo
 */
export function doubtRankedList({ sheet }: Reading): Question | undefined {
  const [column] = guessedAs(sheet, 'PLACE');
  if (column === undefined || headingOf(sheet.headings[column]).text !== 'rank') return undefined;
  const hasScores = hasRole(sheet, ...SCORE_ROLES, ...OF_ROUNDS, 'BOTH_SCORES');
  if (hasScores || sheet.round || hasRole(sheet, 'ROUND', 'TABLE', 'OPPONENT')) return undefined;
  return ask(
    `There are no scores. Is the column ${columnInWords(sheet.headings, column)} the result of a game?`,
    {
      'No, only enter the names': { columns: { IGNORED: [column] } },
      'Yes, 1 is the winner': { columns: { PLACE: [column] } },
    },
  );
}
