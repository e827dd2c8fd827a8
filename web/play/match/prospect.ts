// Whether a player has another table to wait for in a tournament.
import { useRef } from 'react';
import type { Item, Output, Rollbook } from 'rollbook/client';
import { isLeader } from '../../ui/leader.js';
import { useAsync } from '../../ui/use-async.js';
import { ordinal } from '../../ui/words.js';

const STANDINGS = 'GET /v1/tournaments/{tournamentId}/standings';

/** The table takes its result a moment after the match ends. Later news is in no hurry. */
const [QUICK_READS, QUICK_MS, SLOW_MS] = [4, 1000, 20_000];

interface Prospect {
  playsOn: boolean;
  news?: string;
}

export function useProspect(
  client: Rollbook,
  tournamentId: string | null,
  playerId?: string,
): Prospect | undefined {
  const reads = useRef(0);
  const read = async (): Promise<Prospect | undefined> => {
    if (!tournamentId || !playerId) return undefined;
    reads.current++;
    const [tournament, { items }] = await Promise.all([
      client.request('GET /v1/tournaments/{id}', { id: tournamentId }),
      client.request(STANDINGS, { tournamentId, playerId }),
    ]);
    return items[0] && prospectOf(tournament, items[0]);
  };
  const pause = reads.current < QUICK_READS ? QUICK_MS : SLOW_MS;
  return useAsync(read, [client, tournamentId, playerId], tournamentId ? pause : undefined).data;
}

function prospectOf(
  { name, status, format, isClosed }: Output<'GET /v1/tournaments/{id}'>,
  line: Item<typeof STANDINGS>,
): Prospect {
  const { rank, isOut, withdrawn, finalPlace } = line;
  const isDecided = isClosed || finalPlace !== null || format === 'KNOCKOUT' || format === 'LIVES';
  if (status === 'FINISHED' && isDecided) {
    return {
      playsOn: false,
      news: isLeader(line)
        ? `You are the champion of ${name}.`
        : `${name} is over. You finished ${ordinal(rank)}.`,
    };
  }
  if (isOut || withdrawn || finalPlace !== null)
    return { playsOn: false, news: `You have no more tables in ${name}.` };
  if (status === 'FINISHED')
    return {
      playsOn: false,
      news: `Every round of ${name} is played. You stand ${ordinal(rank)}.`,
    };
  return { playsOn: true };
}
