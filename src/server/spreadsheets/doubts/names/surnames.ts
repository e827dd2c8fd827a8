import { groupBy } from '../../../../core/tournaments/collections.js';
import { type Cell, isEmpty, plainText } from '../../formats/cells.js';
import { type Column, HeaderColumns } from '../../layout/columns/header-columns.js';
import { bodyOf, guessedAs } from '../../layout/laid-out-sheet.js';
import { hasRole } from '../../layout/roles.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnInWords } from '../../wording.js';
import { isAside } from '../../words/headings.js';
import { HINTS } from '../../words/hints.js';
import type { ColumnRoles } from '../answers.js';
import { ask, type Question } from '../question.js';

/**
 * More words beside the names, which may be the rest of them.
 *
 *     First name,Family,Score
 *     Ada,Hart,90
 *     Bo,Lund,70
 */
export function doubtSurnames({ sheet }: Reading): Question | undefined {
  const [player, another] = guessedAs(sheet, 'PLAYER');
  if (player === undefined || another !== undefined || hasRole(sheet, 'SURNAME')) return undefined;
  const header = new HeaderColumns(sheet.headings, bodyOf(sheet));
  const ignored = new Set(guessedAs(sheet, 'IGNORED'));
  const [names, next] = header.all.slice(player);
  if (!names) return undefined;
  const askIfPart = ({ index }: Column, yes: string, columns: ColumnRoles): Question =>
    ask(`Is the column ${columnInWords(sheet.headings, index)} part of the players' names?`, {
      [yes]: { columns },
      'No, ignore it': { columns: { IGNORED: [index] } },
    });

  const first = header.all.find(
    ({ index, text }) => ignored.has(index) && HINTS.firstName.test(text),
  );
  if (first && header.holdsNames(first) && partsNamesakes(header, names, first)) {
    return askIfPart(first, 'Yes, it holds first names', {
      PLAYER: [first.index],
      SURNAME: [player],
    });
  }
  if (!next || !ignored.has(next.index) || isAside(next) || !header.holdsNames(next))
    return undefined;
  const isMerged =
    sheet.shape !== 'UNKNOWN' && next.text === '' && isOneWordEach(header, names, next);
  const mayBeFirstNames = !names.topic || HINTS.firstName.test(names.text) || isMerged;
  return mayBeFirstNames
    ? askIfPart(next, 'Yes, it holds surnames', { SURNAME: [next.index] })
    : undefined;
}

/** Moss stands beside both Ann and Tom. */
function partsNamesakes({ sample }: HeaderColumns, names: Column, first: Column): boolean {
  const named = sample.filter(
    (cells) => !isEmpty(cells[names.index]) && !isEmpty(cells[first.index]),
  );
  return [...groupBy(named, (cells) => plainText(cells[names.index])).values()].some(
    (rows) => new Set(rows.map((cells) => plainText(cells[first.index]))).size > 1,
  );
}

/** As under one Name heading that is merged over both columns. A remark is not in most rows. */
function isOneWordEach(header: HeaderColumns, names: Column, next: Column): boolean {
  const isInMostRows = header.values(next).length * 2 > header.values(names).length;
  const isSurname = (cell: Cell): boolean => /^\p{Lu}\S{2,}$/u.test(String(cell).trim());
  const isOneWord = (cell: Cell): boolean => !plainText(cell).includes(' ');
  return isInMostRows && header.mostly(next, isSurname) && header.mostly(names, isOneWord);
}
