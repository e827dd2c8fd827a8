import { useEffect, useState } from 'react';
import { type Output, type Rollbook, withStandingsDelta } from 'rollbook/client';
import { useStreamShare } from '../ui/use-stream-share.js';
import type { Round, SeatedTable, Update } from './types.js';

const CHANGES = 'GET /v1/tournaments/{tournamentId}/changes';

/** `asOf` is the tournament's version, since a card that players send leaves the table's as it is. */
export type TablesById = Record<string, SeatedTable & { asOf?: number }>;

interface Updates {
  update?: Update;
  /** The latest version at which more than results changed. */
  reshapedAt?: number;
  /** Those that have changed while it was open, in any round. */
  tables?: TablesById;
  /** The connection is down, and is being opened again. */
  isLost?: boolean;
  /** Why the stream was refused. */
  error?: unknown;
}

/** `readAt` is the tournament's version that the round is of. */
export function withNewerTables(round: Round, readAt: number, newer: TablesById = {}): Round {
  const tables = round.tables.map((table) => {
    const other = newer[table.id];
    if (!other || other.version < table.version) return table;
    return other.version > table.version || (other.asOf ?? 0) > readAt ? other : table;
  });
  return { ...round, tables };
}

function withChanges(old: Updates, delta: Output<typeof CHANGES>): Updates {
  const { whole, tournament } = delta;
  if (whole) return { ...old, update: whole, reshapedAt: tournament.version };
  if (!old.update) return old;
  const tables = {
    ...old.tables,
    ...Object.fromEntries(
      delta.tables.map((table) => [table.id, { ...table, asOf: tournament.version }]),
    ),
  };
  const round =
    old.update.round && withNewerTables(old.update.round, old.update.tournament.version, tables);
  const standings = withStandingsDelta(old.update.standings, delta);
  return { ...old, tables, update: { ...old.update, tournament, round, standings } };
}

/** A tournament's latest round and standings, as they change. */
export function useUpdates(api: Rollbook, tournamentId: string): Updates {
  const [updates, setUpdates] = useState<Updates>({});
  // A tab that nobody sees gives its connection up, and catches up when it is shown.
  const isFollowing = useStreamShare() || !document.hidden;
  useEffect(() => {
    if (!isFollowing) return;
    const stop = new AbortController();
    const note = (news: Updates): void => setUpdates((old) => ({ ...old, ...news }));
    const follow = async (): Promise<void> => {
      const stream = api.stream(
        CHANGES,
        { tournamentId },
        { signal: stop.signal, onConnection: (isLive) => note({ isLost: !isLive }) },
      );
      for await (const delta of stream) setUpdates((old) => withChanges(old, delta));
    };
    follow().catch((error: unknown) => note({ error }));
    return () => stop.abort();
  }, [api, tournamentId, isFollowing]);
  return updates;
}
