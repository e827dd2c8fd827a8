// A bot's whole turn arrives in an instant, and a roll that ends a turn leaves the board at once.
// Both are held on the table for a moment each, so that a person can follow them.
import { useEffect, useState } from 'react';
import type { Entry } from 'rollbook/client';
import type { Begun } from '../games/game-ui.js';

const BEAT_MS = 1000;
/** A long backlog is shown faster, so that it costs little of the player's own time. */
const BACKLOG_MS = 6000;

type MoveEntry = Extract<Entry, { type: 'move' }>;

export interface Playback {
  /** The move on show. Without one, the table has caught up with the match. */
  held?: MoveEntry;
  /** The match as it last stood with nothing held. */
  settled: Begun;
  skip: () => void;
}

export function usePlayback(entries: readonly Entry[], view: Begun): Playback {
  const [shownThrough, setShownThrough] = useState(view.seq);
  const [settled, setSettled] = useState(view);

  const isPaced = view.diceSource === 'SERVER' && !matchMedia('(prefers-reduced-motion)').matches;
  const moves = isPaced
    ? entries.slice(shownThrough + 1).filter((entry) => entry.type === 'move')
    : [];
  const waiting = moves.filter(({ by, roll, seat }, index) => {
    const endsTurn = (moves[index + 1]?.seat ?? view.turnSeat) !== seat;
    return by === 'BOT' || by === 'CLOCK' || (roll && endsTurn);
  });
  const [held] = waiting;
  if (!held && settled !== view) setSettled(view);

  // It depends on `held` alone: more entries must not restart the beat.
  useEffect(() => {
    if (!held) return;
    const beat = Math.min(BEAT_MS, BACKLOG_MS / waiting.length);
    const timer = setTimeout(() => setShownThrough(held.seq), beat);
    return () => clearTimeout(timer);
  }, [held]);

  return { held, settled: held ? settled : view, skip: () => setShownThrough(view.seq) };
}
