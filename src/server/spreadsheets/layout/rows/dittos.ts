import { type Cell, isEmpty, memoized, type Sheet } from '../../formats/cells.js';
import { headingOf } from '../../words/headings.js';
import { TOP_ROWS } from '../guess-header.js';

const DITTO = /^\s*(?:-?["“”„〃]-?|''|""|ditto)\s*$/i;
const REPEATED = ['round', 'table', 'game', 'date', 'group'];

/** Under a heading such as Round or Table, a ditto mark stands for the cell above it. */
export function withDittosFilled(sheet: Sheet): Sheet {
  const isDitto = (cell: Cell): boolean => typeof cell === 'string' && DITTO.test(cell);
  if (!sheet.rows.some((cells) => cells.some(isDitto))) return sheet;
  const isHeading = memoized((cell) => REPEATED.includes(headingOf(cell).topic ?? ''));
  const headed = new Set<number>();
  const above: (Cell | undefined)[] = [];
  const rows = sheet.rows.map((cells, index) =>
    cells.map((cell, column) => {
      if (isDitto(cell)) return above[column] ?? cell;
      if (!headed.has(column) && index < TOP_ROWS && isHeading(cell)) headed.add(column);
      else if (headed.has(column) && !isEmpty(cell) && !isHeading(cell)) above[column] = cell;
      return cell;
    }),
  );
  return { ...sheet, rows };
}
