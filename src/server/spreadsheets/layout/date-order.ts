import { byDate, type DateOrder, dayIn, dayInWords } from '../words/dates.js';
import { roundNameOf } from '../words/rounds.js';
import { type LaidOutSheet, roundsIn } from './laid-out-sheet.js';

export interface DateReading {
  readonly order: DateOrder;
  /** The file's dates, earliest first. */
  readonly days: readonly string[];
  /** Where each of those comes in the file, from 0. */
  readonly positions: readonly number[];
}

/** The orders of day and month in which all the rounds' dates exist. None if it makes no difference. */
export function dateReadings(sheets: readonly LaidOutSheet[]): DateReading[] {
  const texts = sheets
    .flatMap((sheet) => [roundNameOf(sheet.round ?? ''), ...roundsIn(sheet)])
    .flatMap((round) => (round?.kind === 'date' ? round.text : []));
  const readings = (['DAY_FIRST', 'MONTH_FIRST'] as const).flatMap((order) => {
    const days = texts.flatMap((text) => dayIn(text, order) ?? []);
    if (days.length < texts.length) return [];
    const distinct = [...new Map(days.map((day) => [dayInWords(day), day])).values()];
    const sorted = byDate(distinct.map((day, position) => ({ day, position })));
    return {
      order,
      days: sorted.map(({ day }) => dayInWords(day)),
      positions: sorted.map(({ position }) => position),
    };
  });
  return readings[0]?.days.join() === readings[1]?.days.join() ? [] : readings;
}

/** The only order that is possible, or else the only one in which the file runs by date. */
export function guessDateOrder(sheets: readonly LaidOutSheet[]): DateOrder | undefined {
  const readings = dateReadings(sheets);
  const forwards = readings.filter(({ positions }) => positions.every((at, nth) => at === nth));
  const backwards = readings.filter(({ positions }) =>
    positions.toReversed().every((at, nth) => at === nth),
  );
  const likeliest = [forwards, backwards, readings].find(({ length }) => length > 0) ?? [];
  return likeliest.length === 1 ? likeliest[0]?.order : undefined;
}
