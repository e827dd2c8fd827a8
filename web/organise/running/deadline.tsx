import type { ReactNode } from 'react';
import { Countdown } from '../../ui/countdown.js';
import type { Tournament } from '../types.js';

/** What the event's schedule does next, if anything. */
export function Deadline({
  tournament: { schedule, status },
}: {
  tournament: Tournament;
}): ReactNode {
  const { roundEndsAt, nextRoundAt, isTimeUp, hold } = schedule;
  if (isTimeUp) return <strong className="countdown">Time is up</strong>;
  if (roundEndsAt) return <Countdown label="Round ends" until={roundEndsAt} />;
  if (!nextRoundAt || hold) return null;
  return (
    <Countdown label={status === 'REGISTERING' ? 'Starts' : 'Next round'} until={nextRoundAt} />
  );
}
