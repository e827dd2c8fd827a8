import { useEffect, useState } from 'react';
import type { Match, MatchUpdate } from 'rollbook/client';
import { connectionFault } from '../../ui/connection.js';
import { useAsync } from '../../ui/use-async.js';
import { useStreamShare } from '../../ui/use-stream-share.js';

const POLL_MS = 2500;

export interface Liveness {
  /** What is shown may be out of date. The connection is being opened again. */
  isLost: boolean;
  /** Why the server no longer shows the match. */
  refusal?: unknown;
}

/** Draws its component again whenever `match.view` changes: by a stream or, in a spare tab, by asking. */
export function useLiveMatch(match: Match, isOn = true): Liveness {
  const hasStream = useStreamShare();
  const [update, setUpdate] = useState<MatchUpdate>();
  useEffect(() => {
    if (!isOn || !hasStream) return;
    setUpdate(undefined);
    return match.watch(setUpdate);
  }, [match, isOn, hasStream]);

  const polls = isOn && !hasStream;
  const poll = useAsync(
    async () => (polls ? match.refresh() : undefined),
    [match, polls],
    polls ? POLL_MS : undefined,
  );
  if (!polls) return { isLost: update?.connection === 'CONNECTING', refusal: update?.error };
  return connectionFault(poll.error) ? { isLost: true } : { isLost: false, refusal: poll.error };
}
