import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { Rollbook } from 'rollbook/client';
import type { MyTable } from './types.js';

interface Following {
  me?: MyTable;
  /** The connection is down, and is being opened again. */
  isLost: boolean;
  /** Why the stream was refused. */
  error?: unknown;
  /** Shows the answer to a write, without waiting for the stream. */
  show: (me: MyTable) => void;
}

function onVisibilityChange(listener: () => void): () => void {
  addEventListener('visibilitychange', listener);
  return () => removeEventListener('visibilitychange', listener);
}

export function useMyTable(client: Rollbook, tournamentId: string): Following {
  const [me, setMe] = useState<MyTable>();
  const [isLost, setIsLost] = useState(false);
  const [error, setError] = useState<unknown>();
  const show = useCallback((next: MyTable) => {
    setMe((old) => (old && old.tournament.version > next.tournament.version ? old : next));
  }, []);

  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  useEffect(() => {
    // Each scanned card opens a tab, and a browser allows six connections over all of them.
    if (isHidden) return undefined;
    const stop = new AbortController();
    const follow = async (): Promise<void> => {
      const stream = client.stream(
        'GET /v1/tournaments/{tournamentId}/me/stream',
        { tournamentId },
        { signal: stop.signal, onConnection: (isLive) => setIsLost(!isLive) },
      );
      for await (const next of stream) show(next);
    };
    follow().catch(setError);
    return () => stop.abort();
  }, [client, tournamentId, show, isHidden]);
  return { me, isLost, error, show };
}
