import { type ReactNode, useEffect, useState } from 'react';
import type { MatchView } from 'rollbook/client';

const HURRY_SECONDS = 10;

export function Clock({ view: { deadline, moveSeconds } }: { view: MatchView }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!deadline) return;
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, [deadline]);

  if (!deadline || !moveSeconds) return null;
  const left = Math.min(moveSeconds, Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000)));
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
