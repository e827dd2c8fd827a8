// The match at the entrant's table: played online, or with real dice and scored roll by roll.
import '../play/play.css';
import type { ReactNode } from 'react';
import type { Match } from 'rollbook/client';
import type { Begun } from '../play/games/game-ui.js';
import { FaultNotice } from '../play/match/check-notice.js';
import { MatchTable } from '../play/match/match-table.js';
import { useLiveMatch } from '../play/match/use-live-match.js';
import { Button } from '../ui/button.js';
import { Failure, Loaded, Notice } from '../ui/states.js';
import { useAction, useAsync } from '../ui/use-async.js';
import { useMyEvent } from './my-event.js';

export function TableMatch({ matchId }: { matchId: string }): ReactNode {
  const { client } = useMyEvent();
  const opening = useAsync(() => client.open(matchId), [client, matchId]);
  return <Loaded from={opening}>{(match) => <LiveMatch match={match} />}</Loaded>;
}

function LiveMatch({ match }: { match: Match }): ReactNode {
  const { client, tournamentId, entrant, game, show } = useMyEvent();
  const { isLost, refusal } = useLiveMatch(match);
  const { view, mySeat } = match;
  const isSeated = view.seats.some(({ seat, joined }) => seat === mySeat && joined);
  // Sitting down changes the next step but not the tournament, so its stream does not tell.
  useAsync(
    () => client.request('GET /v1/tournaments/{tournamentId}/me', { tournamentId }).then(show),
    [isSeated, view.status],
  );

  if (!game) return <Notice tone="warning" title="This server does not list this match’s game" />;
  return (
    <>
      <Failure error={refusal} onRetry={() => location.reload()} />
      <FaultNotice match={match} />
      {view.state ? (
        <MatchTable
          {...{ game, match, client, isLost }}
          view={view as Begun}
          playerId={entrant.playerId ?? undefined}
        />
      ) : (
        <Lobby match={match} isSeated={isSeated} />
      )}
    </>
  );
}

function Lobby({ match, isSeated }: { match: Match; isSeated: boolean }): ReactNode {
  const { run, busy, error } = useAction();
  return (
    <section className="felt next-step" aria-label="Lobby">
      <ol className="company">
        {match.view.seats.map(({ seat, player, joined }) => (
          <li key={seat} aria-current={seat === match.mySeat}>
            <bdi>{player.name}</bdi> <small>{joined ? 'here' : 'not here yet'}</small>
          </li>
        ))}
      </ol>
      <Failure error={error} />
      {isSeated ? (
        <p>Play begins when the others have come.</p>
      ) : (
        <Button kind="primary" size="large" busy={busy} onClick={() => run(() => match.join())}>
          Take your seat
        </Button>
      )}
    </section>
  );
}
