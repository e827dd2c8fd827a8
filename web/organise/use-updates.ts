import { useEffect, useState } from 'react';
import type { Rollbook } from 'rollbook/client';
import type { Update } from './types.js';

interface Updates {
  update?: Update;
  /** The connection is down, and is being opened again. */
  isLost?: boolean;
  /** Why the stream was refused. */
  error?: unknown;
}

/** A tournament's latest round and standings, as they change. */
export function useUpdates(api: Rollbook, tournamentId: string): Updates {
  const [updates, setUpdates] = useState<Updates>({});
  useEffect(() => {
    const stop = new AbortController();
    const note = (news: Updates): void => setUpdates((old) => ({ ...old, ...news }));
    const follow = async (): Promise<void> => {
      const stream = api.stream(
        'GET /v1/tournaments/{tournamentId}/stream',
        { tournamentId },
        { signal: stop.signal, onConnection: (isLive) => note({ isLost: !isLive }) },
      );
      for await (const update of stream) note({ update });
    };
    follow().catch((error: unknown) => note({ error }));
    return () => stop.abort();
  }, [api, tournamentId]);
  return updates;
}
