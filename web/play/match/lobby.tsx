import { type ReactNode, useState } from 'react';
import type { Match } from 'rollbook/client';
import { useLocation } from 'wouter';
import { Button, CopyButton } from '../../ui/button.js';
import { Form, Input } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { PassingFailure } from '../../ui/passing-failure.js';
import { Notice } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import { counted } from '../../ui/words.js';
import { NameField, NoGuests } from '../guest.js';
import { addressOf, type Game } from '../matches.js';
import { HowToPlay } from '../rules.js';
import type { Session } from '../session.js';

interface LobbyProps {
  game: Game;
  match: Match;
  inviteCode?: string;
  session: Session;
  /** With the match as a visitor begins to take a seat, and with nothing if that fails. */
  onVisitorJoining: (match?: Match) => void;
}

export function Lobby(props: LobbyProps): ReactNode {
  const { view, mySeat } = props.match;
  if (view.status === 'VOID') return <Notice title="This match was called off before it began" />;

  const joined = view.seats.filter((seat) => seat.joined).length;
  const chairs = Array.from({ length: view.seatCount }, (_, seat) => view.seats[seat]);
  const isSeated = view.seats.some(({ seat, joined }) => seat === mySeat && joined);
  return (
    <div className="with-aside">
      <section className="felt board" aria-label="Lobby">
        <h2 className="call" aria-live="polite">
          Waiting for {counted(view.seatCount - joined, 'more player')}
        </h2>
        <ul className="chairs">
          {chairs.map((seat, index) => (
            <li key={index} className={seat?.joined ? 'taken' : undefined}>
              {seat?.player.name ?? 'Free seat'}
              {seat?.joined === false && ' (not here yet)'}
            </li>
          ))}
        </ul>
        {view.commitment && (
          <small>
            The dice are already sealed under <code>{view.commitment.slice(0, 16)}…</code>
          </small>
        )}
      </section>
      <Card title={isSeated ? 'While you wait' : 'Join this match'}>
        {isSeated ? <Waiting {...props} /> : <Joining {...props} />}
        <HowToPlay game={props.game} terms={view} />
      </Card>
    </div>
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

function Waiting({ match, session }: LobbyProps): ReactNode {
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const { id, hostId, inviteCode, seats, diceSource, tournamentId } = match.view;
  const link = location.origin + addressOf(id, inviteCode);
  const isHost = hostId === session.player?.id && seats.every(({ joined }) => joined);
  const leave = (): Promise<void> => match.resign().then(() => navigate('/'));
  return (
    <>
      {isHost ? (
        <Input
          label="Link to invite with"
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
      ) : (
        <p>Play begins as soon as everyone is here.</p>
      )}
      <div className="row">
        {isHost && <CopyButton text={link}>Copy the link</CopyButton>}
        {isHost && diceSource === 'SERVER' && (
          <Button busy={busy} onClick={() => run(() => match.addBot())}>
            Add a bot
          </Button>
        )}
        {isHost && seats.length > 1 && (
          <Button busy={busy} onClick={() => run(() => match.start())}>
            Start now
          </Button>
        )}
        {!tournamentId && (
          <Button kind="quiet" busy={busy} onClick={() => run(leave)}>
            Leave
          </Button>
        )}
      </div>
      <PassingFailure error={error} />
    </>
  );
}
