import { useEffect, useRef } from 'react';
import type { Rollbook } from 'rollbook/client';
import { type Loadable, useAsync } from '../../ui/use-async.js';
import type { BracketRound, Tournament } from '../types.js';

/** Empty for anything but a knockout. It is read again whenever `tournament` is a new object. */
export function useBracket(api: Rollbook, tournament: Tournament): Loadable<BracketRound[]> {
  const { id: tournamentId, format } = tournament;
  const bracket = useAsync(async () => {
    if (format !== 'KNOCKOUT') return [];
    const route = 'GET /v1/tournaments/{tournamentId}/bracket';
    return (await api.request(route, { tournamentId })).rounds;
  }, [api, tournamentId, format]);
  const first = useRef(tournament);
  useEffect(() => (tournament === first.current ? undefined : bracket.reload()), [tournament]);
  return bracket;
}
