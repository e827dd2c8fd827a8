import type { MatchState } from './match.js';

/** When the seat on turn runs out of time, in milliseconds since 1970; null without a clock, or during a call. */
export function deadlineOf({ status, setup, waitingSince, call }: MatchState): number | null {
  if (status !== 'PLAYING' || call || setup.moveSeconds === null || waitingSince === null)
    return null;
  return Date.parse(waitingSince) + setup.moveSeconds * 1000;
}

/** What the clock may do at that time about the seat on turn, if anything. */
export function clockAction(match: MatchState, at: string): 'PLAY' | 'REMOVE' | null {
  const deadline = deadlineOf(match);
  if (deadline === null || match.position === null) return null;
  const { turnSeat } = match.position;
  // Having taken over a seat, the clock plays on until another is on turn.
  if (match.clockPlayingFor === turnSeat) return 'PLAY';
  if (Date.parse(at) < deadline) return null;
  return missesLeftOf(match) === 0 ? 'REMOVE' : 'PLAY';
}

/** How many more turns in a row the clock would play for the seat on turn. It cannot throw real dice. */
export function missesLeftOf({ setup, seats, position }: MatchState): number {
  if (setup.diceSource === 'PHYSICAL') return 0;
  return Math.max(0, setup.missedTurns - (seats[position?.turnSeat ?? 0]?.missed ?? 0));
}
