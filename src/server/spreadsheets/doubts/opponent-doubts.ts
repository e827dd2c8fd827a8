// Ignored columns in which the players name each other.
import { cellAt, memoized, plainText } from '../formats/cells.js';
import { besideEachRound, possibleNames } from '../layout/columns/loose-columns.js';
import type { LaidOutSheet } from '../layout/laid-out-sheet.js';
import { hasRole } from '../layout/roles.js';
import { most } from '../numbers.js';
import type { Reading } from '../reading/read-sheets.js';
import { type FileSeat, seatsAt } from '../results-file.js';
import { columnsInWords } from '../wording.js';
import { HINTS } from '../words/hints.js';
import { withRoles } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';

export function doubtOpponents(attempt: Attempt, { sheet, tables }: Reading): Question | undefined {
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
      'Yes, they are opponents': withRoles(attempt, sheet, { OPPONENT: columns }),
      'No, ignore them': withRoles(attempt, sheet, { IGNORED: columns }),
    },
    sheet.headerRow,
  );
}

function namesEachOther(sheet: LaidOutSheet, column: number, seats: readonly FileSeat[]): boolean {
  const plain = memoized(plainText);
  const pairs = seats.map(({ name, row }) => [plain(name), plain(cellAt(sheet, row, column))]);
  const listedPairs = new Set(pairs.map((pair) => pair.join('\n')));
  return most(pairs, ([name, other]) => name !== other && listedPairs.has(`${other}\n${name}`));
}
