// When things are due in an event, in milliseconds since 1970.
import { hasClash } from '../cards.js';
import type { EventState, TableState } from '../state.js';
import type { ScheduleView } from './schedule.shapes.js';

/** However late a card is sent, the others at its table have this long to contest it. */
const CONTEST_SECONDS = 60;
/** In a short round they have this share of it instead. */
const CONTEST_SHARE = 0.1;

function later(time: string | null, seconds: number | null): number | null {
  return time === null || seconds === null ? null : Date.parse(time) + seconds * 1000;
}

export function isoTime(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

/** Null if it is open from the first. */
export function checkInOpensAt({ automation }: Pick<EventState, 'automation'>): number | null {
  const { checkIn, startsAt, checkInSeconds } = automation;
  return checkIn && checkInSeconds !== null ? later(startsAt, -checkInSeconds) : null;
}

export function isCheckInTime(event: Pick<EventState, 'automation'>, now: number): boolean {
  return event.automation.checkIn && (checkInOpensAt(event) ?? now) <= now;
}

type Timed = Pick<EventState, 'automation' | 'schedule' | 'status'>;

export function roundEndsAt({ automation, schedule }: Timed): number | null {
  return later(schedule.roundStartedAt, automation.roundSeconds);
}

export function nextRoundAt({ automation, schedule, status }: Timed): number | null {
  if (status === 'REGISTERING') return later(automation.startsAt, 0);
  return later(schedule.breakStartedAt, automation.breakSeconds);
}

/** When the table's card counts unconfirmed. Null without a card or a time limit, and in a clash. */
export function cardCountsAt(event: Timed, table: TableState): number | null {
  const [endsAt, [card]] = [roundEndsAt(event), table.cards];
  if (endsAt === null || !card || hasClash(table)) return null;
  const seconds = Math.min(CONTEST_SECONDS, (event.automation.roundSeconds ?? 0) * CONTEST_SHARE);
  return Math.max(endsAt, Date.parse(card.sentAt) + Math.round(seconds * 1000));
}

/** The first moment after `now` at which time alone changes something. */
export function nextDueAt(event: EventState, now: number): number | null {
  const times = [
    event.status === 'REGISTERING' ? checkInOpensAt(event) : null,
    nextRoundAt(event),
    roundEndsAt(event),
    ...(event.rounds.at(-1)?.tables ?? []).map((table) => cardCountsAt(event, table)),
  ];
  const toCome = times.filter((time): time is number => time !== null && time > now);
  return toCome.length > 0 ? Math.min(...toCome) : null;
}

export function showSchedule(event: Timed): ScheduleView {
  const { isCheckInOpen, isTimeUp, hold } = event.schedule;
  return {
    isCheckInOpen,
    roundEndsAt: isoTime(roundEndsAt(event)),
    isTimeUp,
    nextRoundAt: isoTime(nextRoundAt(event)),
    hold,
  };
}
