// The names may stand under another heading than the usual one.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { type Column, HeaderColumns } from '../layout/columns/header-columns.js';
import { possibleNames } from '../layout/columns/loose-columns.js';
import { bodyOf, guessedAs } from '../layout/laid-out-sheet.js';
import { hasRole } from '../layout/roles.js';
import type { Reading } from '../reading/read-sheets.js';
import { columnInWords, columnsInWords } from '../wording.js';
import { isAside } from '../words/headings.js';
import { HINTS } from '../words/hints.js';
import { withRoles } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';

const MOST_COLUMNS_OFFERED = 4;

/** Scores, and beside them names under a heading such as "Who". */
export function doubtNameColumn(attempt: Attempt, { sheet }: Reading): Question | undefined {
  const { headings } = sheet;
  const hasResults = hasRole(sheet, 'SCORE', 'PLACE');
  // Among sheets that have one, a missing Player column is a slip, and is told as a bad row.
  if (!hasResults || attempt.sheets.some((each) => hasRole(each, 'PLAYER'))) return undefined;
  const columns = possibleNames(sheet).slice(0, MOST_COLUMNS_OFFERED);
  if (columns.length === 0) return undefined;
  const answers = columns.map((column): [string, Layout] => [
    `Under ${columnInWords(headings, column)}`,
    withRoles(attempt, sheet, { PLAYER: [column] }),
  ]);
  const [first = 0, second] = columns;
  if (second === first + 1) {
    answers.push([
      `Under ${columnInWords(headings, first)} and ${columnInWords(headings, second)} together`,
      withRoles(attempt, sheet, { PLAYER: [first], SURNAME: [second] }),
    ]);
  }

  const question = "The header has no Player column. Where are the players' names?";
  return ask(question, Object.fromEntries(answers), sheet.headerRow);
}

/** More words beside names that have no usual heading, or that are headed as first names. */
export function doubtSurnames(attempt: Attempt, { sheet }: Reading): Question | undefined {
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
      'Yes, it holds surnames': withRoles(attempt, sheet, { SURNAME: [next.index] }),
      'No, ignore it': withRoles(attempt, sheet, { IGNORED: [next.index] }),
    },
    sheet.headerRow,
  );
}

/** Ada, Bo, Cy above columns of numbers, with no Game or Date column to show that rows are games. */
export function doubtBareColumns(attempt: Attempt, { sheet }: Reading): Question | undefined {
  if (sheet.shape !== 'UNKNOWN' || sheet.given.columns || sheet.headerRow === 0) return undefined;
  const header = new HeaderColumns(sheet.headings, bodyOf(sheet));
  const headed = header.all.filter(({ text }) => text !== '');
  const isPlayer = (column: Column): boolean =>
    /^\p{L}\D*$/u.test(column.text) && !isAside(column) && header.holdsResults(column);
  if (headed.length < 2 || !headed.every(isPlayer)) return undefined;
  const columns = headed.map(({ index }) => index);
  const names = columnsInWords(sheet.headings, columns);
  return ask(
    `Are ${names} players, with a row for each game? If not, name the columns Round, Table, Player and Score.`,
    { 'Yes, each column is a player': withRoles(attempt, sheet, { PLAYER_SCORE: columns }) },
    sheet.headerRow,
  );
}
