import { cellAt, memoized, plainText } from '../../formats/cells.js';
import { besideEachRound, possibleNames } from '../../layout/columns/loose-columns.js';
import type { LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { hasRole } from '../../layout/roles.js';
import { most } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileSeat, seatsAt } from '../../results-file.js';
import { columnsInWords } from '../../wording.js';
import { HINTS } from '../../words/hints.js';
import { ask, type Question } from '../question.js';

/**
 * An ignored column, or one beside each round, in which the players name each other.
 *
 *     Round,Player,Met,Score
 *     1,Ada,Bo,90
 *     1,Bo,Ada,80
 *     1,Cy,Di,70
 *     1,Di,Cy,60
 */
export function doubtOpponents({ sheet, tables }: Reading): Question | undefined {
  if (hasRole(sheet, 'TABLE', 'OPPONENT')) return undefined;
  const holdsOpponents = (column: number): boolean =>
    !HINTS.partner.test(plainText(sheet.headings[column])) &&
    namesEachOther(sheet, column, seatsAt(tables));
  const candidates =
    sheet.shape === 'SEAT_ROWS'
      ? possibleNames(sheet).map((column) => [column])
      : besideEachRound(sheet);
  // Later rounds may not be drawn yet.
  const columns = candidates.find(([first = 0]) => holdsOpponents(first));
  if (!columns) return undefined;
  return ask(
    `Are the names under ${columnsInWords(sheet.headings, columns)} those whom each player played against?`,
    {
      'Yes, they are opponents': { columns: { OPPONENT: columns } },
      'No, ignore them': { columns: { IGNORED: columns } },
    },
  );
}

function namesEachOther(sheet: LaidOutSheet, column: number, seats: readonly FileSeat[]): boolean {
  const plain = memoized(plainText);
  const pairs = seats.map(({ name, row }) => [plain(name), plain(cellAt(sheet, row, column))]);
  const listedPairs = new Set(pairs.map((pair) => pair.join('\n')));
  return most(pairs, ([name, other]) => name !== other && listedPairs.has(`${other}\n${name}`));
}
