// Tables that only the time beside a date tells apart.
import { groupBy } from '../../../core/tournaments/collections.js';
import { isEmpty, memoized, plainText, titleIn } from '../formats/cells.js';
import { dayKeyIn, timeIn } from '../words/dates.js';
import type { Grid } from './grid.js';
import type { LaidOutSheet } from './laid-out-sheet.js';

interface Moment {
  readonly day: string;
  readonly time: string | undefined;
}

/** As a programme has it, and unlike the time at which a form was sent. */
const APPOINTED = /^\d\d:\d[05]$/;

/** Whether the times part what would be one table into several. Undefined if they do not. */
export function timesPartTables(sheets: readonly LaidOutSheet[]): 'surely' | 'perhaps' | undefined {
  const sittings = sheets
    .filter(mayHaveTimes)
    .flatMap((sheet) => (sheet.grid ? tablesIn(sheet, sheet.grid) : []))
    .map((seats) => [...groupBy(seats, ({ time }) => time)])
    .filter(({ length }) => length > 1)
    .flat();
  const shared = sittings.filter(([, seats]) => seats.length > 1);
  if (shared.length * 2 <= sittings.length) return undefined;
  const isSure = shared.filter(([time = '']) => APPOINTED.test(time)).length === sittings.length;
  return isSure ? 'surely' : 'perhaps';
}

/** Most sheets have none, which a glance at the rounds' cells shows. */
function mayHaveTimes({ rows, headings, roles }: LaidOutSheet): boolean {
  const round = roles.indexOf('ROUND');
  const hasTime = memoized((cell) => timeIn(plainText(cell)) !== undefined);
  return (
    headings.some(hasTime) || rows.some((cells) => hasTime(cells[round] ?? titleIn(cells) ?? ''))
  );
}

/** When each seat was taken, for each table that the sheet has if times are left aside. */
function tablesIn(sheet: LaidOutSheet, grid: Grid): Moment[][] {
  const { shape, slots, round = -1, tables, opponents } = grid;
  if ((shape !== 'LONG' && shape !== 'WIDE') || opponents.length > 0) return [];
  const momentIn = memoized((cell): Moment | undefined => {
    const text = plainText(cell);
    const day = dayKeyIn(text);
    return day === undefined ? undefined : { day, time: timeIn(text) };
  });
  const titles = sheet.roundTitles;
  const seats: (Moment & { table: string })[] = [];
  let [when, label]: [Moment | undefined, string] = [undefined, ''];
  for (const [index, cells] of sheet.rows.entries()) {
    const date = titles.get(index + 1) ?? cells[round] ?? '';
    if (!isEmpty(date)) when = momentIn(date);
    if (index < sheet.headerRow || titles.has(index + 1) || (shape === 'LONG' && !when)) continue;
    label = tables.map((column) => plainText(cells[column])).join('') || label;
    for (const { round: heading, table = -1, score, place = -1 } of slots) {
      const moment = heading ? momentIn(heading.text) : when;
      if (!moment || isEmpty(cells[score ?? place])) continue;
      seats.push({ ...moment, table: `${moment.day} ${label} ${plainText(cells[table])}` });
    }
  }
  return [...groupBy(seats, ({ table }) => table).values()];
}
