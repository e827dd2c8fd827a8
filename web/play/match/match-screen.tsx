import { type ReactNode, useState } from 'react';
import type { Match } from 'rollbook/client';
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
import { headlineOf } from './outcome-words.js';
import { isHidden, Unopened } from './unopened.js';
import { useLiveMatch } from './use-live-match.js';

interface MatchScreenProps {
  id: string;
  inviteCode?: string;
  spectatorCode?: string;
  session: Session;
  games: readonly Game[];
}

export function MatchScreen(props: MatchScreenProps): ReactNode {
  const { id, inviteCode, spectatorCode, session } = props;
  // Opening reads the log so far, and verifies it against the receipts that this browser kept.
  const { data, error, reload } = useAsync(
    () => session.client.open(id, { inviteCode, spectatorCode }),
    [session.client, id, inviteCode, spectatorCode],
  );
  if (data) return <LiveMatch match={data} {...props} />;
  if (!error) return <Loading>Checking the match so far…</Loading>;
  return <Unopened error={error} wasInvited={Boolean(inviteCode)} onRetry={reload} />;
}

function LiveMatch({
  match,
  inviteCode,
  spectatorCode,
  session,
  games,
}: MatchScreenProps & { match: Match }): ReactNode {
  // A visitor's own join may start the match, which ends their invitation and so their stream.
  const [joining, setJoining] = useState<Match>();
  const { isLost, refusal } = useLiveMatch(match, joining !== match);
  const { view } = match;
  const game = games.find(({ id }) => id === view.game);
  if (!game) return <Notice tone="warning" title="This server does not list this match’s game" />;
  if (isHidden(refusal) && !view.state) return <Unopened error={refusal} wasInvited />;

  return (
    <Page
      title={titleOf(view, games)}
      news={isLost ? 'Reconnecting' : headlineOf(match)}
      actions={
        <>
          <span role="status">{isLost && <Badge tone="warning">Reconnecting…</Badge>}</span>
          <Link href="/">All matches</Link>
        </>
      }
    >
      <Failure error={refusal} onRetry={() => location.reload()} />
      <FaultNotice match={match} />
      {view.state ? (
        <MatchTable
          game={game}
          match={match}
          view={view as Begun}
          playerId={session.player?.id}
          client={session.client}
          guests={session.guests}
          isLost={isLost}
        />
      ) : (
        <Lobby
          game={game}
          match={match}
          inviteCode={inviteCode}
          isSpectator={Boolean(spectatorCode)}
          session={session}
          onVisitorJoining={setJoining}
        />
      )}
    </Page>
  );
}
