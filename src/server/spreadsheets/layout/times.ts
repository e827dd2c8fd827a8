// Tables that only the time beside a date tells apart.
import { groupBy } from '../../../core/tournaments/collections.js';
import { cellIn, isEmpty, memoized, plainText, titleIn } from '../formats/cells.js';
import { most } from '../numbers.js';
import { dayKeyIn, timeIn } from '../words/dates.js';
import type { LaidOutSheet } from './laid-out-sheet.js';
import { resultColumnOf } from './slots.js';

interface Moment {
  readonly day: string;
  readonly time: string | undefined;
}

/** As a programme has it, and unlike the time at which a form was sent. */
const APPOINTED = /^\d\d:\d[05]$/;

/** Whether a date has a time that nobody would appoint, such as 21:03. */
export function isTimeOfSending(date: string): boolean {
  const time = timeIn(date);
  return time !== undefined && !APPOINTED.test(time);
}

/** Whether the times part what would be one table into several. Undefined if they do not. */
export function timesPartTables(sheets: readonly LaidOutSheet[]): 'surely' | 'perhaps' | undefined {
  const parts = sheets
    .filter(mayHaveTimes)
    .flatMap(untimedTablesIn)
    .map((seats) => [...groupBy(seats, ({ time }) => time).values()])
    .filter(({ length }) => length > 1)
    .flat();
  const isTable = (seats: readonly Moment[]): boolean => seats.length > 1;
  const isAppointed = ([seat]: readonly Moment[]): boolean => APPOINTED.test(seat?.time ?? '');
  if (!most(parts, isTable)) return undefined;
  return parts.every(isTable) && parts.every(isAppointed) ? 'surely' : 'perhaps';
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
function untimedTablesIn(sheet: LaidOutSheet): Moment[][] {
  const { shape, slots, rows, headerRow, roundTitles, roundColumn, tableColumns } = sheet;
  if (shape !== 'SEAT_ROWS' && shape !== 'PLAYER_ROWS') return [];
  if (slots.some(({ opponents }) => opponents)) return [];
  const momentIn = memoized((cell): Moment | undefined => {
    const text = plainText(cell);
    const day = dayKeyIn(text);
    return day === undefined ? undefined : { day, time: timeIn(text) };
  });
  const seats: (Moment & { table: string })[] = [];
  // An empty cell repeats the one above it.
  let ofRow: Moment | undefined;
  let label = '';
  for (const [index, cells] of rows.entries()) {
    const title = roundTitles.get(index + 1);
    const date = title ?? cellIn(cells, roundColumn);
    if (!isEmpty(date)) ofRow = momentIn(date);
    const isUndated = shape === 'SEAT_ROWS' && !ofRow;
    if (index < headerRow || title !== undefined || isUndated) continue;
    label = tableColumns.map((column) => plainText(cells[column])).join('') || label;
    for (const slot of slots) {
      const moment = slot.round ? momentIn(slot.round.text) : ofRow;
      if (!moment || isEmpty(cellIn(cells, resultColumnOf(slot)))) continue;
      const table = `${moment.day} ${label} ${plainText(cellIn(cells, slot.table))}`;
      seats.push({ ...moment, table });
    }
  }
  return [...groupBy(seats, ({ table }) => table).values()];
}
