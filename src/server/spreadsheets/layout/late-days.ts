// Where scores are dated by when they were sent, the days after a game are of its round.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { byDate, type Day, dayBefore, dayIn, dayInWords } from '../words/dates.js';
import { type LaidOutSheet, roundsIn } from './laid-out-sheet.js';

/** The day of play, by each date in words that directly follows another of the file. */
export function daysOfPlay(
  sheets: readonly LaidOutSheet[],
  { nextDay, dateOrder = 'DAY_FIRST' }: Layout,
): Map<string, Day> {
  const played = new Map<string, Day>();
  if (nextDay !== 'SAME_ROUND') return played;
  const days = sheets.flatMap(roundsIn).flatMap(({ text }) => dayIn(text, dateOrder) ?? []);
  const distinct = new Map(days.map((day) => [dayInWords(day), { day }]));
  for (const { day } of byDate([...distinct.values()])) {
    played.set(dayInWords(day), played.get(dayInWords(dayBefore(day))) ?? day);
  }
  return played;
}
