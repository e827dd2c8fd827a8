import { useEffect, useMemo, useState } from 'react';
import type { Rollbook } from 'rollbook/client';
import { type Loadable, useAsync } from '../ui/use-async.js';
import { type EventData, loadEvent } from './event-context.js';
import type { SeatedTable } from './types.js';
import { type TablesById, useUpdates, withNewerTables } from './use-updates.js';

interface LiveEvent extends Loadable<EventData> {
  isLost?: boolean;
  /** Shows a table that this page has just saved, without waiting for the stream. */
  noteTable: (table: SeatedTable) => void;
}

/** Results arrive by the stream. The event is read again only when more than that has changed. */
export function useLiveEvent(api: Rollbook, tournamentId: string): LiveEvent {
  const {
    data: loaded,
    error,
    reload,
  } = useAsync(() => loadEvent(api, tournamentId), [api, tournamentId]);
  const { update, reshapedAt = 0, tables, isLost, error: refusal } = useUpdates(api, tournamentId);
  const [saved, setSaved] = useState<TablesById>({});

  const shown = loaded?.tournament.version;
  useEffect(() => {
    if (shown !== undefined && shown < reshapedAt && !isLost) reload();
  }, [shown, reshapedAt, isLost, reload]);

  const data = useMemo((): EventData | undefined => {
    if (!loaded) return undefined;
    const { version } = loaded.tournament;
    const rounds = loaded.rounds.map((round) =>
      withNewerTables(withNewerTables(round, version, tables), version, saved),
    );
    if (!update || update.tournament.version <= version || version < reshapedAt)
      return { ...loaded, rounds };
    const hasAll = update.standings.length === update.entrantCount;
    const standings = hasAll
      ? { standings: update.standings, standingsAt: update.tournament.version }
      : {};
    return { ...loaded, ...standings, rounds, tournament: update.tournament };
  }, [loaded, update, reshapedAt, tables, saved]);

  const noteTable = (table: SeatedTable): void =>
    setSaved((old) => ({ ...old, [table.id]: table }));
  return { data, error: error ?? refusal, reload, isLost, noteTable };
}
