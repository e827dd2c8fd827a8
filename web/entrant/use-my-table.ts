import { useCallback, useState } from 'react';
import type { Rollbook, StreamOptions } from 'rollbook/client';
import { type StreamHealth, useSharedStream } from '../ui/use-shared-stream.js';
import type { MyTable } from './types.js';

const STREAM = 'GET /v1/tournaments/{tournamentId}/me/stream';

interface Following extends StreamHealth {
  me?: MyTable;
  /** Shows the answer to a write, without waiting for the stream. */
  show: (me: MyTable) => void;
}

export function useMyTable(client: Rollbook, tournamentId: string): Following {
  const [me, setMe] = useState<MyTable>();
  const show = useCallback((next: MyTable) => {
    setMe((old) => (old && old.tournament.version > next.tournament.version ? old : next));
  }, []);
  const open = useCallback(
    (options: StreamOptions) => client.stream(STREAM, { tournamentId }, options),
    [client, tournamentId],
  );
  return { me, show, ...useSharedStream(open, show) };
}
