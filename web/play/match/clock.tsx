import { type ReactNode, useEffect, useState } from 'react';
import type { MatchView } from 'rollbook/client';

const HURRY_SECONDS = 10;

export function Clock({ view: { clock, moveSeconds } }: { view: MatchView }): ReactNode {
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
  const left = Math.min(moveSeconds, Math.max(0, Math.ceil((Date.parse(runsOutAt) - now) / 1000)));
  return (
    <span className={left <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer">
      <span className="visually-hidden">Time left: </span>
      {spelled(left)}
    </span>
  );
}

function spelled(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
