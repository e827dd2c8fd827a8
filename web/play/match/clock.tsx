import { type ReactNode, useEffect, useState } from 'react';
import type { MatchView } from 'rollbook/client';
import { nameAt } from '../../log/entry-words.js';
import { Notice } from '../../ui/states.js';

const HURRY_SECONDS = 10;

/** `offset` is what the server's time is ahead of this device's. */
export function Clock({ view, offset }: { view: MatchView; offset?: number }): ReactNode {
  const { clock, moveSeconds } = view;
  const runsOutAt = clock?.runsOutAt;
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!runsOutAt) return;
    setNow(Date.now());
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, [runsOutAt]);

  if (!clock || !moveSeconds) return null;
  if (!runsOutAt) {
    return (
      <span className="clock" role="timer">
        Clock paused at {spelled(clock.secondsLeft ?? 0)}
      </span>
    );
  }
  if (offset === undefined) return null;
  const msLeft = Date.parse(runsOutAt) - (now + offset);
  const left = Math.min(moveSeconds, Math.max(0, Math.ceil(msLeft / 1000)));
  return (
    <span className={left <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer">
      <span className="visually-hidden">Time left: </span>
      {spelled(left)}
    </span>
  );
}

export function LastChance({ view, mySeat }: { view: MatchView; mySeat?: number }): ReactNode {
  const { clock, turnSeat, seats } = view;
  if (clock?.missesLeft !== 0 || clock.paused || turnSeat === null) return null;
  const who = turnSeat === mySeat ? 'you lose' : `${nameAt(seats, turnSeat)} loses`;
  return <Notice tone="warning">If this clock runs out, {who} the match.</Notice>;
}

function spelled(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
