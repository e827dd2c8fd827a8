// Keeps an event's status and schedule in step with every change to it.
import { isSame } from '../../log/json.js';
import { type EventState, statusOf } from '../state.js';
import { finalistsDue } from './final.js';
import { holdAtTables } from './holds.js';
import type { Hold, Schedule } from './schedule.shapes.js';
import { isCheckInTime, isoTime, roundEndsAt } from './times.js';

export function replan<Event extends EventState>(
  before: EventState,
  edited: Event,
  now: number,
): Event {
  const playedOut = statusOf(edited);
  const hasFinalToCome = playedOut === 'FINISHED' && !edited.isClosed && finalistsDue(edited);
  const next: Event = {
    ...edited,
    status: hasFinalToCome ? 'PLAYING' : playedOut,
    automation: automationAfter(before, edited),
  };
  return { ...next, schedule: scheduleOf(before, next, now) };
}

/** Whether the schedule has anything to do, now or later. */
export function isScheduled({ automation, status }: EventState): boolean {
  if (status === 'REGISTERING') return automation.startsAt !== null;
  return status === 'PLAYING' && (automation.autoAdvance || automation.roundSeconds !== null);
}

export function scheduleInWords(was: Schedule, is: Schedule): string[] {
  return [
    is.isCheckInOpen && !was.isCheckInOpen && 'Check-in is open.',
    is.isTimeUp && !was.isTimeUp && "The round's time is up.",
    is.hold !== null && !isSame(is.hold, was.hold) && `The next round is held. ${is.hold.detail}`,
  ].filter((sentence) => sentence !== false);
}

/** A round that the organiser has dropped must not seat itself again the next moment. */
function automationAfter(
  before: EventState,
  { automation, rounds }: EventState,
): EventState['automation'] {
  if (rounds.length >= before.rounds.length) return automation;
  if (rounds.length === 0) return { ...automation, startsAt: null };
  return { ...automation, autoAdvance: false };
}

function scheduleOf(before: EventState, next: EventState, now: number): Schedule {
  const { automation, status, rounds } = next;
  const isSameRound = rounds.at(-1)?.number === before.rounds.at(-1)?.number;
  const since = (start: string | null): string | null => (isSameRound && start) || isoTime(now);
  const isInPlay =
    status === 'PLAYING' && rounds.at(-1)?.tables.some(({ result }) => !result) === true;
  const isBreak = status === 'PLAYING' && !isInPlay && automation.autoAdvance;
  const isTimed = isInPlay && automation.roundSeconds !== null;
  const times = {
    ...next.schedule,
    roundStartedAt: isTimed ? since(next.schedule.roundStartedAt) : null,
    breakStartedAt: isBreak ? since(next.schedule.breakStartedAt) : null,
  };
  const isTimeUp = (roundEndsAt({ ...next, schedule: times }) ?? Infinity) <= now;
  const isCheckInOpen = status === 'REGISTERING' && isCheckInTime(next, now);

  // Holds between rounds take more to find, so the scheduler sets and lifts them.
  const isSameStart =
    status === 'REGISTERING' && automation.startsAt === before.automation.startsAt;
  const isSameBreak = isBreak && next.schedule.breakStartedAt !== null;
  let hold: Hold | null = isSameRound && (isSameStart || isSameBreak) ? next.schedule.hold : null;
  if (isInPlay && automation.autoAdvance) hold = holdAtTables(next, isTimeUp);
  return { ...times, isCheckInOpen, isTimeUp, hold };
}
