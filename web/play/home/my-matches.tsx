import { type ReactNode, useEffect, useState } from 'react';
import type { MatchView, Player, Rollbook } from 'rollbook/client';
import { Link, useLocation } from 'wouter';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/page.js';
import { Badge, Empty, Failure, Loaded } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import { usePages } from '../../ui/use-pages.js';
import { useStreamShare } from '../../ui/use-stream-share.js';
import { ordinal } from '../../ui/words.js';
import { LeaveButton } from '../match/lobby-controls.js';
import { addressOf, type Game, titleOf } from '../matches.js';

const [FIRST_ENDED_SHOWN, MORE_ENDED_SHOWN] = [3, 20];
const POLL_MS = 10_000;
const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });

interface MyMatchesProps {
  client: Rollbook;
  player: Player;
  games: readonly Game[];
}

export function MyMatches(props: MyMatchesProps): ReactNode {
  const { client, player } = props;
  const hasStream = useStreamShare();
  const listed = usePages(
    (cursor) => client.request('GET /v1/matches', { player: player.id, cursor }),
    [client],
    hasStream ? undefined : POLL_MS,
  );
  const { updated, error } = useMyUpdates(client, hasStream);
  const [endedShown, setEndedShown] = useState(FIRST_ENDED_SHOWN);
  const views = newestFirst([...(listed.data ?? []), ...updated]);
  const open = views.filter(({ endReason }) => !endReason);
  const ended = views.filter(({ endReason }) => endReason);
  const showEarlier = (): void => {
    setEndedShown(endedShown + MORE_ENDED_SHOWN);
    if (endedShown + MORE_ENDED_SHOWN > ended.length) listed.more?.();
  };
  return (
    <Card title="Your matches">
      <Failure error={error} />
      <Loaded from={listed}>
        {() =>
          views.length === 0 ? (
            <Empty title="No matches yet">A table that is seated for you will appear here.</Empty>
          ) : (
            <ul className="my-matches" aria-live="polite">
              {[...open, ...ended.slice(0, endedShown)].map((view) => (
                <MatchRow key={view.id} view={view} {...props} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Failure error={listed.reading.error} />
      {(ended.length > endedShown || listed.more) && (
        <Button size="small" busy={listed.reading.busy} onClick={showEarlier}>
          Show earlier matches
        </Button>
      )}
    </Card>
  );
}

/** The matches that wait for the player now, and each that opens, reaches their turn or ends. */
function useMyUpdates(client: Rollbook, isOn: boolean): { updated: MatchView[]; error?: unknown } {
  const [updated, setUpdated] = useState<MatchView[]>([]);
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    if (!isOn) return;
    const stop = new AbortController();
    const follow = async (): Promise<void> => {
      for await (const { match } of client.stream('GET /v1/me/stream', {}, { signal: stop.signal }))
        setUpdated((others) => [...others.filter(({ id }) => id !== match.id), match]);
    };
    follow().catch(setError);
    return () => stop.abort();
  }, [client, isOn]);
  return { updated, error };
}

/** The latest view of each match. */
function newestFirst(views: MatchView[]): MatchView[] {
  const latest = new Map(views.toSorted((a, b) => a.seq - b.seq).map((view) => [view.id, view]));
  return [...latest.values()].sort((a, b) => b.createdAt.localeCompare(a.createdAt));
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
  const [isDeclined, setIsDeclined] = useState(false);
  const isInvited = view.status === 'LOBBY' && mine?.joined === false;
  if (isDeclined) return null;
  return (
    <li>
      <Link href={addressOf(view.id)}>
        <strong>{titleOf(view, games)}</strong>
        {others.length > 0 && ` with ${others.join(', ')}`}
      </Link>
      {view.endReason && <small>{DAY.format(new Date(view.createdAt))}</small>}
      {view.tournamentId && <Badge>Event</Badge>}
      {isInvited ? (
        <Button kind="primary" busy={busy} onClick={() => run(sit)}>
          Take your seat
        </Button>
      ) : (
        <Standing view={view} mine={mine} />
      )}
      {isInvited && !view.tournamentId && (
        <LeaveButton matchId={view.id} client={client} onLeft={() => setIsDeclined(true)}>
          Decline
        </LeaveButton>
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
