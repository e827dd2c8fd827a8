// When things are due in an event, in milliseconds since 1970.
import { hasClash } from '../cards.js';
import type { EventState, TableState } from '../state.js';
import type { ScheduleView } from './schedule.shapes.js';

/** However late a card is sent, or the server is back, people have this long to answer. */
const MOST_LEEWAY_MS = 60_000;
/** Of a short round, or a short check-in, they have this share instead. */
const LEEWAY_SHARE = 0.1;

export function leewayIn(spanMs: number): number {
  return Math.min(MOST_LEEWAY_MS, Math.round(spanMs * LEEWAY_SHARE));
}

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

function afterGrace({ schedule }: Timed, time: number | null): number | null {
  return time === null ? null : Math.max(time, later(schedule.graceEndsAt, 0) ?? time);
}

export function nextRoundAt(event: Timed): number | null {
  const { automation, schedule, status } = event;
  if (status === 'REGISTERING') return afterGrace(event, later(automation.startsAt, 0));
  return later(schedule.breakStartedAt, automation.breakSeconds);
}

/** When the table's card counts unconfirmed. Null without a card or a time limit, and in a clash. */
export function cardCountsAt(event: Timed, table: TableState): number | null {
  const [endsAt, [card]] = [roundEndsAt(event), table.cards];
  if (endsAt === null || !card || hasClash(table)) return null;
  const leeway = leewayIn((event.automation.roundSeconds ?? 0) * 1000);
  return afterGrace(event, Math.max(endsAt, Date.parse(card.sentAt) + leeway));
}

/** When those who have not come to an online match forfeit. A replay gets a round's time afresh. */
export function noShowsForfeitAt(event: Timed, openedAt: Date): number | null {
  const endsAt = roundEndsAt(event);
  const ownEnd = +openedAt + (event.automation.roundSeconds ?? 0) * 1000;
  return afterGrace(event, endsAt === null ? null : Math.max(endsAt, ownEnd));
}

/** The first moment after `now` at which time alone changes something. */
export function nextDueAt(
  event: EventState,
  now: number,
  others: readonly number[],
): number | null {
  const times = [
    ...others,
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
