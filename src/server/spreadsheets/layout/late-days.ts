// Where scores are dated by when they were sent, the days after a game are of its round.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { byDate, type Day, dayBefore, dayIn, dayInWords } from '../words/dates.js';
import { type LaidOutSheet, roundsIn } from './laid-out-sheet.js';

const DAYS_LATE = [1, 2, 3];

/** In words, the days on which a score that was sent on this one may have been played. */
export function daysJustBefore(day: Day): string[] {
  return DAYS_LATE.map((days) => dayInWords(dayBefore(day, days)));
}

/** The day of play for each late date, by that date in words. */
export function daysOfPlay(
  sheets: readonly LaidOutSheet[],
  { lateScores, dateOrder = 'DAY_FIRST' }: Layout,
): Map<string, Day> {
  const late = new Map<string, Day>();
  if (lateScores !== 'SAME_ROUND') return late;
  const days = sheets.flatMap(roundsIn).flatMap(({ text }) => dayIn(text, dateOrder) ?? []);
  const distinct = new Map(days.map((day) => [dayInWords(day), { day }]));
  let played: Day | undefined;
  for (const { day } of byDate([...distinct.values()])) {
    if (played && daysJustBefore(day).includes(dayInWords(played)))
      late.set(dayInWords(day), played);
    else played = day;
  }
  return late;
}
