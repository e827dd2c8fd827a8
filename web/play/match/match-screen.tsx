import { type ReactNode, useEffect, useState } from 'react';
import type { Match, MatchUpdate } from 'rollbook/client';
import { Link } from 'wouter';
import { Page } from '../../ui/page.js';
import { Badge, Failure, Loading, Notice } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import type { Begun } from '../games/game-ui.js';
import { type Game, titleOf } from '../matches.js';
import type { Session } from '../session.js';
import { FaultNotice } from './check-notice.js';
import { Lobby } from './lobby.js';
import { MatchTable } from './match-table.js';

interface MatchScreenProps {
  id: string;
  inviteCode?: string;
  session: Session;
  games: readonly Game[];
}

export function MatchScreen(props: MatchScreenProps): ReactNode {
  const { id, inviteCode, session } = props;
  // Opening reads the log so far, and verifies it against the receipts that this browser kept.
  const { data, error, reload } = useAsync(
    () => session.client.open(id, { inviteCode }),
    [session.client, id, inviteCode],
  );
  if (data) return <LiveMatch match={data} {...props} />;
  if (!error) return <Loading>Checking the match so far…</Loading>;
  return (
    <Page
      title="This match cannot be opened"
      lead="A private match is only for its players, and an invitation ends when play begins."
    >
      <Failure error={error} onRetry={reload} />
      <Link href="/">Start a new match</Link>
    </Page>
  );
}

function LiveMatch({
  match,
  inviteCode,
  session,
  games,
}: MatchScreenProps & { match: Match }): ReactNode {
  // Each update draws the page again, from `match.view`. The SDK reconnects by itself.
  const [update, setUpdate] = useState<MatchUpdate>();
  // A visitor's own join may start the match, which ends their invitation and so their stream.
  const [joining, setJoining] = useState<Match>();
  useEffect(() => (joining === match ? undefined : match.watch(setUpdate)), [match, joining]);
  const { view } = match;
  const game = games.find(({ id }) => id === view.game);
  if (!game) return <Notice tone="warning" title="This server does not list this match’s game" />;

  return (
    <Page
      title={titleOf(view, games)}
      actions={
        <>
          <span role="status">
            {update?.connection === 'CONNECTING' && <Badge tone="warning">Reconnecting…</Badge>}
          </span>
          <Link href="/">All matches</Link>
        </>
      }
    >
      <Failure error={update?.error} onRetry={() => location.reload()} />
      <FaultNotice match={match} />
      {view.state ? (
        <MatchTable
          game={game}
          match={match}
          view={view as Begun}
          playerId={session.player?.id}
          client={session.client}
        />
      ) : (
        <Lobby
          game={game}
          match={match}
          inviteCode={inviteCode}
          session={session}
          onVisitorJoining={setJoining}
        />
      )}
    </Page>
  );
}
