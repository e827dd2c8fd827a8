// Standings that are kept beside the results, under headings in the same row.
import { plainText } from '../../formats/cells.js';
import { most } from '../../numbers.js';
import type { Column, HeaderColumns } from './header-columns.js';

/** The runs of columns that may be such standings, rightmost first. They name each player once. */
export function sideTables(columns: HeaderColumns): Column[][] {
  const { all } = columns;
  const names = all.filter(({ topic }) => topic === 'player').slice(-2);
  const isSpacer = (column: Column): boolean =>
    column.text === '' && columns.values(column).length === 0;

  return names.reverse().flatMap((name) => {
    // Where no empty column parts them, standings start with the rank or the name.
    const ranks = ({ topic, text }: Column): boolean =>
      topic === 'place' || text === '' || text === 'no';
    const start = all.findLastIndex((each) => each.index < name.index && !ranks(each)) + 1;
    const spacer = all.findLastIndex((each) => each.index < name.index && isSpacer(each));
    const end = all.findIndex((each) => each.index > name.index && isSpacer(each));
    const sides = [spacer > 0 ? all.slice(spacer) : [], all.slice(start), all.slice(0, end + 1)];
    return sides.filter((side) => side.length > 1 && listsTheRest(columns, name, side));
  });
}

function listsTheRest(columns: HeaderColumns, name: Column, side: readonly Column[]): boolean {
  const own = new Set(side);
  const rest = columns.all.filter((column) => !own.has(column));
  // Player and Score once more are another seat.
  const headings = new Set(rest.map(({ text }) => text));
  if (side.every(({ text }) => text === '' || headings.has(text))) return false;
  const listed = columns.values(name).map(plainText);
  if (listed.length < 2 || new Set(listed).size < listed.length) return false;
  const elsewhere = new Set(
    rest.flatMap((column) => [column.subject, ...columns.values(column).map(plainText)]),
  );
  return most(listed, (each) => elsewhere.has(each));
}
