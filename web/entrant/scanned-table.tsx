import type { ReactNode } from 'react';
import type { Rollbook } from 'rollbook/client';
import { SeatList } from '../organise/rounds/seat-list.js';
import { hasResult } from '../organise/terms.js';
import { Card } from '../ui/page.js';
import { Failure, Notice } from '../ui/states.js';
import { useAsync } from '../ui/use-async.js';
import { isRefusal } from './tokens.js';

interface ScannedTableProps {
  client: Rollbook;
  tournamentId: string;
  tableId: string;
}

/** A printed card's table, for somebody who does not sit at it. */
export function ScannedTable({ client, tournamentId, tableId }: ScannedTableProps): ReactNode {
  const route = 'GET /v1/tournaments/{tournamentId}/tables/{tableId}';
  const read = useAsync(() => client.request(route, { tournamentId, tableId }), [client, tableId]);
  const { data: table, error, reload } = read;
  if (isRefusal(error))
    return <Notice>This card’s table is private, or has been taken away.</Notice>;
  if (!table) return <Failure error={error} onRetry={reload} />;
  return (
    <Card title={`Table ${table.label} of round ${table.round}`}>
      <SeatList seats={table.seats} />
      {!hasResult(table) && <p>Only those who sit here can send its card, from their own pages.</p>}
    </Card>
  );
}
