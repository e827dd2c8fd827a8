import { useEffect, useState, useSyncExternalStore } from 'react';
import type { StreamOptions } from 'rollbook/client';
import { useStreamShare } from './use-stream-share.js';

const GLANCE_MS = 3000;

export interface StreamHealth {
  /** The connection is down, and is being opened again. */
  isLost: boolean;
  /** Why the stream was refused. */
  error?: unknown;
}

function onVisibilityChange(listener: () => void): () => void {
  addEventListener('visibilitychange', listener);
  return () => removeEventListener('visibilitychange', listener);
}

/**
 * Follows a stream whose first event tells all. A tab without a share of the connections reads that
 * event every few seconds, and a hidden one catches up when it is shown. Both functions must be stable.
 */
export function useSharedStream<Event>(
  open: (options: StreamOptions) => AsyncIterable<Event>,
  onEvent: (event: Event) => void,
): StreamHealth {
  const [health, setHealth] = useState<StreamHealth>({ isLost: false });
  const hasShare = useStreamShare();
  // A phone freezes a hidden tab, which then could not give its connection up when asked.
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  useEffect(() => {
    if (isHidden) return;
    const stop = new AbortController();
    let timer: number | undefined;
    const onConnection = (isLive: boolean): void => setHealth({ isLost: !isLive });
    const read = async (): Promise<void> => {
      for await (const event of open({ signal: stop.signal, onConnection })) {
        onEvent(event);
        if (!hasShare) break;
      }
      if (!stop.signal.aborted) timer = window.setTimeout(follow, GLANCE_MS);
    };
    const follow = (): void =>
      void read().catch((error: unknown) => setHealth({ isLost: false, error }));
    follow();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [open, onEvent, hasShare, isHidden]);
  return health;
}
