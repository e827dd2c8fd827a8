import { byDate, type DateOrder, dayIn, dayInWords } from '../words/dates.js';
import { roundNameOf } from '../words/rounds.js';
import { type LaidOutSheet, roundsIn } from './laid-out-sheet.js';

export interface DateOrdering {
  readonly order: DateOrder;
  /** The file's dates, earliest first. */
  readonly days: readonly string[];
  /** Where each of those comes in the file, from 0. */
  readonly positions: readonly number[];
}

/** The orders of day and month in which all the rounds' dates exist. None if it makes no difference. */
export function dateOrderings(sheets: readonly LaidOutSheet[]): DateOrdering[] {
  const texts = sheets
    .flatMap((sheet) => [roundNameOf(sheet.round ?? ''), ...roundsIn(sheet)])
    .flatMap((round) => (round?.kind === 'date' ? round.text : []));
  const orderings = (['DAY_FIRST', 'MONTH_FIRST'] as const).flatMap((order) => {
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
  return orderings[0]?.days.join() === orderings[1]?.days.join() ? [] : orderings;
}

/** The only order that is possible, or else the only one in which the file runs by date. */
export function guessDateOrder(sheets: readonly LaidOutSheet[]): DateOrder | undefined {
  const orderings = dateOrderings(sheets);
  const forwards = orderings.filter(({ positions }) => positions.every((at, nth) => at === nth));
  const backwards = orderings.filter(({ positions }) =>
    positions.toReversed().every((at, nth) => at === nth),
  );
  const likeliest = [forwards, backwards, orderings].find(({ length }) => length > 0) ?? [];
  return likeliest.length === 1 ? likeliest[0]?.order : undefined;
}
