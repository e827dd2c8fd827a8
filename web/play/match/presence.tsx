import type { ReactNode } from 'react';
import type { MatchView } from 'rollbook/client';

/** Those at a real table need no device of their own, so nobody there is called offline. */
export function Presence({ view, seat }: { view: MatchView; seat: number }): ReactNode {
  const { bot, left, online } = view.seats[seat] ?? {};
  if (bot !== null || left || (!online && view.diceSource === 'PHYSICAL')) return null;
  return (
    <small className={online ? 'presence online' : 'presence'}>
      {online ? 'online' : 'offline'}
    </small>
  );
}
