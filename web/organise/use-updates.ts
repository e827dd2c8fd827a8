import { useCallback, useState } from 'react';
import {
  type Output,
  type Rollbook,
  type StreamOptions,
  withStandingsDelta,
} from 'rollbook/client';
import { type StreamHealth, useSharedStream } from '../ui/use-shared-stream.js';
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
export function useUpdates(api: Rollbook, tournamentId: string): Updates & StreamHealth {
  const [updates, setUpdates] = useState<Updates>({});
  const open = useCallback(
    (options: StreamOptions) => api.stream(CHANGES, { tournamentId }, options),
    [api, tournamentId],
  );
  const take = useCallback((delta: Output<typeof CHANGES>) => {
    setUpdates((old) => withChanges(old, delta));
  }, []);
  return { ...updates, ...useSharedStream(open, take) };
}
