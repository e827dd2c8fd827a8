import { createContext, useContext, useEffect } from 'react';
import type { Item, Rollbook } from 'rollbook/client';
import { collect } from '../staff/lists.js';
import type { CardDrafts } from './cards/card-drafts.js';
import type { Changes, Entrant, Round, SeatedTable, Standing, Tournament } from './types.js';

export interface EventData {
  tournament: Tournament;
  /** Missing if the server no longer has it. */
  game?: Item<'GET /v1/games'>;
  entrants: Entrant[];
  rounds: Round[];
  /** Read them with `useStandings`. */
  standings: Standing[];
  /** The version that they are of. */
  standingsAt: number;
  nameOf: (entrantId: string) => string;
}

interface OpenEvent extends EventData {
  api: Rollbook;
  tournamentId: string;
  /** Call after a write: it reads the event again, and shows the changes if they are given. */
  changed: (answer?: { changes: Changes }) => void;
  reload: () => void;
  /** In place of `changed`, after a write that touched only this table. */
  tableChanged: (table: SeatedTable, changes?: Changes) => void;
  drafts: CardDrafts;
}

export const EventContext = createContext<OpenEvent | undefined>(undefined);

export function useEvent(): OpenEvent {
  const event = useContext(EventContext);
  if (!event) throw new Error('useEvent needs an open event above it');
  return event;
}

/** The stream has only the top of long standings, so the rest is read while somebody is looking. */
export function useStandings(): Standing[] {
  const { tournament, standings, standingsAt, reload } = useEvent();
  useEffect(() => {
    if (standingsAt < tournament.version) reload();
  }, [standingsAt, tournament.version, reload]);
  return standings;
}

export async function loadEvent(api: Rollbook, tournamentId: string): Promise<EventData> {
  // Read first, so that the lists are never older than its version says.
  const tournament = await api.request('GET /v1/tournaments/{id}', { id: tournamentId });
  const whole = { tournamentId, limit: 1000 };
  const [games, entrants, rounds, standings] = await Promise.all([
    collect(api.list('GET /v1/games')),
    collect(api.list('GET /v1/tournaments/{tournamentId}/entrants', whole)),
    collect(api.list('GET /v1/tournaments/{tournamentId}/rounds', whole)),
    collect(api.list('GET /v1/tournaments/{tournamentId}/standings', whole)),
  ]);
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  const game = games.find(({ id }) => id === tournament.game);
  return {
    tournament,
    game,
    entrants,
    rounds,
    standings,
    standingsAt: tournament.version,
    nameOf: (id) => names.get(id) ?? '',
  };
}

export function eventAddress(tournamentId: string, place: Record<string, string> = {}): string {
  return `/organise?${new URLSearchParams({ event: tournamentId, ...place }).toString()}`;
}
