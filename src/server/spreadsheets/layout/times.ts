// Tables that only the time beside a date tells apart.
import { groupBy } from '../../../core/tournaments/collections.js';
import { isEmpty, memoized, plainText } from '../formats/cells.js';
import { dayIn, isDate, timeIn } from '../words/dates.js';
import type { Grid } from './grid.js';
import { type Part, roundTitles, titleIn } from './laid-out-sheet.js';

interface Moment {
  readonly day: string;
  readonly time: string | undefined;
}

/** As a programme has it, and unlike the time at which a form was sent. */
const APPOINTED = /^\d\d:\d[05]$/;

/** Whether the times part what would be one table into several. Undefined if they do not. */
export function timesPartTables(parts: readonly Part[]): 'surely' | 'perhaps' | undefined {
  const sittings = parts
    .filter(mayHaveTimes)
    .flatMap((part) => (typeof part.grid === 'string' ? [] : tablesIn(part, part.grid)))
    .map((seats) => [...groupBy(seats, ({ time }) => time)])
    .filter(({ length }) => length > 1)
    .flat();
  const shared = sittings.filter(([, seats]) => seats.length > 1);
  if (shared.length * 2 <= sittings.length) return undefined;
  const isSure = shared.filter(([time = '']) => APPOINTED.test(time)).length === sittings.length;
  return isSure ? 'surely' : 'perhaps';
}

/** Most sheets have none, which a glance at the rounds' cells shows. */
function mayHaveTimes({ sheet, headings, roles }: Part): boolean {
  const round = roles.indexOf('ROUND');
  const hasTime = memoized((cell) => timeIn(plainText(cell)) !== undefined);
  return (
    headings.some(hasTime) ||
    sheet.rows.some((cells) => hasTime(cells[round] ?? titleIn(cells) ?? ''))
  );
}

/** When each seat was taken, for each table that the sheet has if times are left aside. */
function tablesIn(part: Part, grid: Grid): Moment[][] {
  const { shape, slots, round = -1, tables, opponents } = grid;
  if ((shape !== 'LONG' && shape !== 'WIDE') || opponents.length > 0) return [];
  const momentIn = memoized((cell): Moment | undefined => {
    const text = plainText(cell);
    if (!isDate(text)) return undefined;
    const day = dayIn(text, 'DAY_FIRST') ?? dayIn(text, 'MONTH_FIRST');
    return { day: JSON.stringify(day), time: timeIn(text) };
  });
  const titles = roundTitles(part, grid);
  const seats: (Moment & { table: string })[] = [];
  let [when, label]: [Moment | undefined, string] = [undefined, ''];
  for (const [index, cells] of part.sheet.rows.entries()) {
    const date = titles.get(index + 1) ?? cells[round] ?? '';
    if (!isEmpty(date)) when = momentIn(date);
    if (index < part.headerRow || titles.has(index + 1) || (shape === 'LONG' && !when)) continue;
    label = tables.map((column) => plainText(cells[column])).join('') || label;
    for (const { round: heading, table = -1, score, place = -1 } of slots) {
      const moment = heading ? momentIn(heading.text) : when;
      if (!moment || isEmpty(cells[score ?? place])) continue;
      seats.push({ ...moment, table: `${moment.day} ${label} ${plainText(cells[table])}` });
    }
  }
  return [...groupBy(seats, ({ table }) => table).values()];
}
