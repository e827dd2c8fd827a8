import { HeaderColumns } from '../../layout/columns/header-columns.js';
import { bodyOf, guessedAs } from '../../layout/laid-out-sheet.js';
import { hasRole } from '../../layout/roles.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnInWords } from '../../wording.js';
import { isAside } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import { ask, type Question } from '../question.js';

/**
 * More words beside names that have no usual heading, or that are headed as first names.
 *
 *     First name,Family,Score
 *     Ada,Hart,90
 *     Bo,Lund,70
 */
export function doubtSurnames({ sheet }: Reading): Question | undefined {
  const [player, another] = guessedAs(sheet, 'PLAYER');
  if (player === undefined || another !== undefined || hasRole(sheet, 'SURNAME')) return undefined;
  const header = new HeaderColumns(sheet.headings, bodyOf(sheet));
  const [names, next] = header.all.slice(player);
  if (!names || !next) return undefined;
  const mayBeFirstNames = !names.topic || HINTS.firstName.test(names.text);
  const isUnknown = guessedAs(sheet, 'IGNORED').includes(next.index) && !isAside(next);
  if (!mayBeFirstNames || !isUnknown || !header.holdsNames(next)) return undefined;

  return ask(
    `Is the column ${columnInWords(sheet.headings, next.index)} part of the players' names?`,
    {
      'Yes, it holds surnames': { columns: { SURNAME: [next.index] } },
      'No, ignore it': { columns: { IGNORED: [next.index] } },
    },
  );
}
