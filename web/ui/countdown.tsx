import { type ReactNode, useEffect, useState } from 'react';
import { connect } from '../shell/rollbook.js';
import { useServerOffset } from './server-time.js';

const TICK_MS = 250;
const HURRY_SECONDS = 60;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

const anyone = connect();

function onClockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** A time in the reader's own zone. On its last day it is counted down, by the server's clock. */
export function Countdown({ label, until }: { label: string; until: string }): ReactNode {
  const offset = useServerOffset(anyone);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const end = new Date(until);
  const left = Math.max(0, Math.ceil((end.getTime() - now - (offset ?? 0)) / 1000));
  if (offset === undefined || left >= 24 * 3600) {
    return (
      <span className="countdown">
        {label} on <time dateTime={until}>{DAY_AND_TIME.format(end)}</time>
      </span>
    );
  }
  return (
    <span className="countdown">
      {label} in{' '}
      <strong role="timer" className={left <= HURRY_SECONDS ? 'last-minute' : undefined}>
        {onClockFace(left)}
      </strong>{' '}
      <small>
        (at <time dateTime={until}>{TIME.format(end)}</time>)
      </small>
    </span>
  );
}
