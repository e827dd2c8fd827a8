// The names may stand under another heading than the usual one.
import { type Column, HeaderColumns } from '../layout/columns/header-columns.js';
import { possibleNames } from '../layout/columns/loose-columns.js';
import { bodyOf, guessedAs } from '../layout/laid-out-sheet.js';
import type { Reading } from '../reading/read-sheets.js';
import { columnInWords, listed } from '../wording.js';
import { isAside } from '../words/headings.js';
import { allAs, withRoles } from './answers.js';
import { ask, type Attempt, type Question } from './question.js';

const MOST_COLUMNS_OFFERED = 4;

/** Scores, and beside them names under a heading such as "Who". */
export function doubtNameColumn(attempt: Attempt, { sheet }: Reading): Question | undefined {
  const { roles, headings } = sheet;
  const hasResults = roles.includes('SCORE') || roles.includes('PLACE');
  // Among sheets that have one, a missing Player column is a slip, and is told as a bad row.
  if (!hasResults || attempt.sheets.some((each) => each.roles.includes('PLAYER'))) return undefined;
  const columns = possibleNames(sheet).slice(0, MOST_COLUMNS_OFFERED);
  if (columns.length === 0) return undefined;
  const answers = columns.map(
    (column) =>
      [
        `Under ${columnInWords(headings, column)}`,
        withRoles(attempt, sheet, [[column, 'PLAYER']]),
      ] as const,
  );
  const [first = 0, second] = columns;
  const whole = second === first + 1 && {
    [`Under ${columnInWords(headings, first)} and ${columnInWords(headings, second)} together`]:
      withRoles(attempt, sheet, [
        [first, 'PLAYER'],
        [second, 'SURNAME'],
      ]),
  };
  const question = "The header has no Player column. Where are the players' names?";
  return ask(question, { ...Object.fromEntries(answers), ...whole }, sheet.headerRow);
}

/** More words beside names that have no usual heading, or that are headed as first names. */
export function doubtSurnames(attempt: Attempt, { sheet }: Reading): Question | undefined {
  const [player, another] = guessedAs(sheet, 'PLAYER');
  if (player === undefined || another !== undefined || sheet.roles.includes('SURNAME'))
    return undefined;
  const header = new HeaderColumns(sheet.headings, bodyOf(sheet));
  const [own, next] = header.all.slice(player);
  if (!own || !next || (own.topic && !/^(?:first|given|fore|vor)/.test(own.text))) return undefined;
  const isOpen = guessedAs(sheet, 'IGNORED').includes(next.index) && !isAside(next);
  if (!isOpen || !header.holdsNames(next)) return undefined;
  return ask(
    `Is the column ${columnInWords(sheet.headings, next.index)} part of the players' names?`,
    {
      'Yes, it holds surnames': withRoles(attempt, sheet, [[next.index, 'SURNAME']]),
      'No, ignore it': withRoles(attempt, sheet, [[next.index, 'IGNORED']]),
    },
    sheet.headerRow,
  );
}

/** Ada, Bo, Cy above columns of numbers, with no Game or Date column to show that rows are games. */
export function doubtBareColumns(attempt: Attempt, { sheet }: Reading): Question | undefined {
  if (sheet.grid || sheet.given.columns || sheet.headerRow === 0) return undefined;
  const header = new HeaderColumns(sheet.headings, bodyOf(sheet));
  const headed = header.all.filter(({ text }) => text !== '');
  const isPlayer = (column: Column): boolean =>
    /^\p{L}\D*$/u.test(column.text) && !isAside(column) && header.holdsResults(column);
  if (headed.length < 2 || !headed.every(isPlayer)) return undefined;
  const columns = headed.map(({ index }) => index);
  const names = listed(columns.map((column) => columnInWords(sheet.headings, column)));
  return ask(
    `Are ${names} players, with a row for each game? If not, name the columns Round, Table, Player and Score.`,
    { 'Yes, each column is a player': withRoles(attempt, sheet, allAs('PLAYER_SCORE', columns)) },
    sheet.headerRow,
  );
}
