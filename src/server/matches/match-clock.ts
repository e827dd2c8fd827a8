// The part of a match's clock that is kept outside its log. It only ever gives a player more time.
import { deadlineOf, missesLeftOf } from '../../core/play/clock.js';
import type { MatchState } from '../../core/play/match.js';
import type { Match as MatchRow } from '../generated/prisma/client.js';
import type { MatchView } from './match.shapes.js';

export type ClockFields = Pick<MatchRow, 'pausedAt' | 'pausedFor' | 'extendedTo'>;

interface Timed extends ClockFields, Pick<MatchRow, 'clockRevision'> {
  state: MatchState;
}

/** The log's deadline, or the later one that a pause or an outage gave. Null without a clock. */
export function extendedDeadlineOf({ state, extendedTo }: Timed): number | null {
  const deadline = deadlineOf(state);
  return deadline === null ? null : Math.max(deadline, extendedTo?.getTime() ?? 0);
}

/** What the seat on turn has left, in milliseconds. A move made during a pause leaves it all. */
export function timeLeftAt(match: Timed, time: Date): number {
  const allowed = (match.state.setup.moveSeconds ?? 0) * 1000;
  return Math.min(allowed, Math.max(0, (extendedDeadlineOf(match) ?? 0) - time.getTime()));
}

export function showClock(match: Timed): MatchView['clock'] {
  const { pausedAt, clockRevision: revision } = match;
  const deadline = extendedDeadlineOf(match);
  if (deadline === null) return null;
  const missesLeft = missesLeftOf(match.state);
  if (!pausedAt) {
    const runsOutAt = new Date(deadline).toISOString();
    return { paused: false, runsOutAt, secondsLeft: null, missesLeft, revision };
  }
  const secondsLeft = Math.floor(timeLeftAt(match, pausedAt) / 1000);
  return { paused: true, runsOutAt: null, secondsLeft, missesLeft, revision };
}
