// Where scores are dated by when they were sent, the days after a game are of its round.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { cellIn, isEmpty, memoized, plainText } from '../formats/cells.js';
import { most } from '../numbers.js';
import { byDate, type DateOrder, type Day, dayBefore, dayIn, dayInWords } from '../words/dates.js';
import { bodyOf, type LaidOutSheet } from './laid-out-sheet.js';
import { nameIn } from './row-names.js';

const DAYS_LATE = [1, 2, 3];

interface Sending {
  readonly day: Day;
  readonly names: Set<string>;
}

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
  let played: Sending | undefined;
  for (const sending of byDate(sendingsIn(sheets, dateOrder))) {
    if (played && isLateFor(played, sending)) late.set(dayInWords(sending.day), played.day);
    else played = sending;
  }
  return late;
}

/** If most of the players have a score again, it is the next game. */
function isLateFor(played: Sending, { day, names }: Sending): boolean {
  const isSoonAfter = daysJustBefore(day).includes(dayInWords(played.day));
  return isSoonAfter && !most([...played.names], (name) => names.has(name));
}

function sendingsIn(sheets: readonly LaidOutSheet[], order: DateOrder): Sending[] {
  const dayOf = memoized((cell) => dayIn(plainText(cell), order));
  const sendings = new Map<string, Sending>();
  for (const sheet of sheets) {
    for (const cells of bodyOf(sheet)) {
      const day = dayOf(cellIn(cells, sheet.roundColumn));
      if (!day) continue;
      const sending = sendings.get(dayInWords(day)) ?? { day, names: new Set() };
      sendings.set(dayInWords(day), sending);
      const names = sheet.slots.map(({ nameColumns }) => nameIn(cells, nameColumns));
      for (const name of names) if (!isEmpty(name)) sending.names.add(plainText(name));
    }
  }
  return [...sendings.values()];
}
