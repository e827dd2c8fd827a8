import { type Column, HeaderColumns } from '../../layout/columns/header-columns.js';
import { bodyOf } from '../../layout/laid-out-sheet.js';
import type { Reading } from '../../reading/read-sheets.js';
import { columnsInWords } from '../../wording.js';
import { isAside } from '../../words/headings.js';
import { ask, type Question } from '../question.js';

/**
 * Names above columns of numbers, with no Game or Date column to show that rows are games.
 *
 *     Ada,Bo,Cy
 *     90,70,40
 *     80,20,60
 */
export function doubtBareColumns({ sheet }: Reading): Question | undefined {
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
    { 'Yes, each column is a player': { columns: { PLAYER_SCORE: columns } } },
  );
}
