import { type ReactNode, useEffect, useState } from 'react';
import type { MatchView, Player, Rollbook } from 'rollbook/client';
import { Link, useLocation } from 'wouter';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/page.js';
import { Badge, Empty, Failure, Loaded } from '../../ui/states.js';
import { useAction, useAsync } from '../../ui/use-async.js';
import { ordinal } from '../../ui/words.js';
import { addressOf, type Game, titleOf } from '../matches.js';

const ENDED_SHOWN = 3;

interface MyMatchesProps {
  client: Rollbook;
  player: Player;
  games: readonly Game[];
}

export function MyMatches(props: MyMatchesProps): ReactNode {
  const { client, player } = props;
  const recent = useAsync(() => client.request('GET /v1/matches', { player: player.id }), [client]);
  const { updated, error } = useMyUpdates(client);
  return (
    <Card title="Your matches">
      <Failure error={error} />
      <Loaded from={recent}>
        {({ items }) => {
          const views = arrange([...items, ...updated]);
          return views.length === 0 ? (
            <Empty title="No matches yet">A table that is seated for you will appear here.</Empty>
          ) : (
            <ul className="my-matches" aria-live="polite">
              {views.map((view) => (
                <MatchRow key={view.id} view={view} {...props} />
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Card>
  );
}

/** The matches that wait for the player now, and each that opens, reaches their turn or ends. */
function useMyUpdates(client: Rollbook): { updated: MatchView[]; error?: unknown } {
  const [updated, setUpdated] = useState<MatchView[]>([]);
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    const stop = new AbortController();
    const follow = async (): Promise<void> => {
      for await (const { match } of client.stream('GET /v1/me/stream', {}, { signal: stop.signal }))
        setUpdated((others) => [...others.filter(({ id }) => id !== match.id), match]);
    };
    follow().catch(setError);
    return () => stop.abort();
  }, [client]);
  return { updated, error };
}

/** The latest view of each match: all open ones, newest first, and then a few that have ended. */
function arrange(views: MatchView[]): MatchView[] {
  const latest = new Map(views.toSorted((a, b) => a.seq - b.seq).map((view) => [view.id, view]));
  const sorted = [...latest.values()].sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return [
    ...sorted.filter(({ endReason }) => !endReason),
    ...sorted.filter(({ endReason }) => endReason).slice(0, ENDED_SHOWN),
  ];
}

function MatchRow({
  view,
  client,
  player,
  games,
}: MyMatchesProps & { view: MatchView }): ReactNode {
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const mine = view.seats.find((seat) => seat.player.id === player.id);
  const others = view.seats.filter((seat) => seat !== mine).map((seat) => seat.player.name);
  const sit = async (): Promise<void> => navigate(addressOf((await client.join(view.id)).id));
  return (
    <li>
      <Link href={addressOf(view.id)}>
        <strong>{titleOf(view, games)}</strong>
        {others.length > 0 && ` with ${others.join(', ')}`}
      </Link>
      {view.tournamentId && <Badge>Event</Badge>}
      {view.status === 'LOBBY' && mine?.joined === false ? (
        <Button kind="primary" busy={busy} onClick={() => run(sit)}>
          Take your seat
        </Button>
      ) : (
        <Standing view={view} mine={mine} />
      )}
      <Failure error={error} />
    </li>
  );
}

function Standing({ view, mine }: { view: MatchView; mine?: MatchView['seats'][0] }): ReactNode {
  if (mine && view.turnSeat === mine.seat) return <Badge tone="warning">Your turn</Badge>;
  if (mine?.place)
    return <Badge tone={mine.place === 1 ? 'good' : 'neutral'}>{ordinal(mine.place)}</Badge>;
  const words = { LOBBY: 'Waiting to start', PLAYING: 'In play', FINISHED: 'Over', VOID: 'Void' };
  return <Badge>{words[view.status]}</Badge>;
}
