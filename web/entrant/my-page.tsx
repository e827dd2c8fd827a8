import { type ReactNode, useEffect, useState } from 'react';
import { hasResult } from '../organise/terms.js';
import type { Game } from '../play/matches.js';
import { connectLive } from '../shell/rollbook.js';
import { Page } from '../ui/page.js';
import { Failure, Loading, Notice } from '../ui/states.js';
import { MyEventContext } from './my-event.js';
import { MyBracket, MyResults } from './my-results.js';
import { NextStep } from './next-step.js';
import { ScannedTable } from './scanned-table.js';
import { TableCards } from './table-cards.js';
import { TableMatch } from './table-match.js';
import { isRefusal } from './tokens.js';
import { useMyTable } from './use-my-table.js';
import { Withdraw } from './withdraw.js';

interface MyPageProps {
  tournamentId: string;
  /** From the QR code of a printed card. */
  tableId?: string;
  token: string;
  games: readonly Game[];
  /** The server no longer knows this entrant. */
  onGone: () => void;
  /** They have taken their own name off the list. */
  onLeft: () => void;
}

export function MyPage(props: MyPageProps): ReactNode {
  const { tournamentId, tableId, token, games, onGone, onLeft } = props;
  const [client] = useState(() => connectLive(token));
  const { me, isLost, error, show } = useMyTable(client, tournamentId);
  useEffect(() => (isRefusal(error) ? onGone() : undefined), [error]);

  if (error !== undefined && !isRefusal(error))
    return <Failure error={error} onRetry={() => location.reload()} />;
  if (!me) return <Loading>{isLost ? 'Waiting for a connection…' : 'Loading…'}</Loading>;

  const { tournament, entrant, table, next, results } = me;
  const game = games.find(({ id }) => id === tournament.game);
  const mayReport = tournament.selfReport && table && !hasResult(table) && !entrant.withdrawn;
  const isMine = [table, ...results.map((result) => result.table)].some((at) => at?.id === tableId);
  const lead = (
    <>
      You are <bdi className="who">{entrant.name}</bdi>
    </>
  );
  return (
    <MyEventContext.Provider value={{ ...me, client, token, tournamentId, game, show }}>
      <Page title={tournament.name} lead={lead}>
        {isLost && (
          <Notice tone="warning">
            No connection, so this may be out of date. What you type is kept.
          </Notice>
        )}
        <NextStep />
        {tableId && !isMine && <ScannedTable {...{ client, tournamentId, tableId }} />}
        {next.matchId && <TableMatch key={next.matchId} matchId={next.matchId} />}
        {mayReport && <TableCards key={table.id} table={table} />}
        <MyResults />
        <MyBracket />
        <Withdraw
          onRemoved={() => {
            onLeft();
            onGone();
          }}
        />
      </Page>
    </MyEventContext.Provider>
  );
}
