import { type ReactNode, useState } from 'react';
import type { Match } from 'rollbook/client';
import { Link, useLocation } from 'wouter';
import { Button } from '../../ui/button.js';
import { Form } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { PassingFailure } from '../../ui/passing-failure.js';
import { Notice } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import { counted } from '../../ui/words.js';
import { NameField, NoGuests } from '../guest.js';
import type { Game } from '../matches.js';
import { HowToPlay } from '../rules.js';
import type { Session } from '../session.js';
import { HostControls, LeaveButton } from './lobby-controls.js';
import { Presence } from './presence.js';
import { SpectatorLink } from './share-link.js';
import { witnessNames } from './match-vouching.js';

interface LobbyProps {
  game: Game;
  match: Match;
  inviteCode?: string;
  isSpectator?: boolean;
  session: Session;
  /** With the match as a visitor begins to take a seat, and with nothing if that fails. */
  onVisitorJoining: (match?: Match) => void;
}

export function Lobby(props: LobbyProps): ReactNode {
  const [, navigate] = useLocation();
  const { view, mySeat } = props.match;
  if (view.status === 'VOID') return <Closed title="This match was called off before it began" />;
  const playerId = props.session.player?.id;
  const wasRemoved = props.match.entries.some(
    (entry) => entry.type === 'left' && entry.by === 'HOST' && entry.player === playerId,
  );
  if (wasRemoved) return <Closed title="The host took you out of this match" />;

  const joined = view.seats.filter((seat) => seat.joined).length;
  const chairs = Array.from({ length: view.seatCount }, (_, seat) => view.seats[seat]);
  const isSeated = view.seats.some(({ seat, joined }) => seat === mySeat && joined);
  const mayJoin = !isSeated && !props.isSpectator;
  return (
    <div className="with-aside">
      <section className="felt board lobby" aria-label="Lobby">
        <h2 className="call" aria-live="polite">
          Waiting for {counted(view.seatCount - joined, 'more player')}
        </h2>
        <ul className="chairs">
          {chairs.map((seat, index) => (
            <li key={index} className={seat?.joined ? 'taken' : undefined}>
              {seat?.player.name ?? 'Free seat'}
              {seat?.joined === false && ' (not here yet)'}
              {seat?.joined && index !== mySeat && <Presence view={view} seat={index} />}
            </li>
          ))}
        </ul>
        {view.witnesses.length > 0 && (
          <p>
            Witnessed by <bdi>{witnessNames(view)}</bdi>, without whom the operator cannot know a
            roll.
          </p>
        )}
        {view.commitment && (
          <small>
            The dice are already sealed under <code>{view.commitment.slice(0, 16)}…</code>
          </small>
        )}
      </section>
      <Card title={mayJoin ? 'Join this match' : 'While you wait'}>
        {view.hostLeft && (
          <Notice tone="warning" title="The host has left">
            <p>Play still begins if every seat is taken.</p>
          </Notice>
        )}
        {mayJoin && <Joining {...props} />}
        {view.hostId === playerId ? (
          <HostControls match={props.match} />
        ) : (
          !mayJoin && <p>Play begins as soon as everyone is here.</p>
        )}
        {mySeat !== undefined && !view.tournamentId && (
          <LeaveButton matchId={view.id} client={props.session.client} onLeft={() => navigate('/')}>
            {isSeated ? 'Leave' : 'Decline'}
          </LeaveButton>
        )}
        <HowToPlay game={props.game} terms={view} />
        <SpectatorLink view={view} />
      </Card>
    </div>
  );
}

function Closed({ title }: { title: string }): ReactNode {
  return (
    <Notice title={title}>
      <Link href="/">Start a new match</Link>
    </Notice>
  );
}

function Joining({ match, inviteCode, session, onVisitorJoining }: LobbyProps): ReactNode {
  const { run, busy, error } = useAction();
  const [name, setName] = useState('');
  if (!session.player && !session.guests) return <NoGuests />;
  const join = async (): Promise<void> => {
    if (session.player) return match.join();
    onVisitorJoining(match);
    try {
      await session.asPlayer(name, (client) => client.join(match.id, { inviteCode }));
    } catch (error) {
      onVisitorJoining();
      throw error;
    }
  };
  return (
    <Form onSubmit={() => run(join)}>
      {!session.player && <NameField name={name} onChange={setName} />}
      <PassingFailure error={error} />
      <Button type="submit" kind="primary" size="large" busy={busy}>
        Take a seat
      </Button>
    </Form>
  );
}
