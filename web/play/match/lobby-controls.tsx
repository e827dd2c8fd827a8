import { type ReactNode, useState } from 'react';
import type { Match, Rollbook } from 'rollbook/client';
import { nameAt } from '../../log/entry-words.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/dialog.js';
import { PassingFailure } from '../../ui/passing-failure.js';
import { useAction } from '../../ui/use-async.js';
import { addressOf } from '../matches.js';
import { ShareLink } from './share-link.js';

export function HostControls({ match }: { match: Match }): ReactNode {
  const { run, busy, error } = useAction();
  const [removing, setRemoving] = useState<{ id: string; name: string }>();
  const [isCancelling, setIsCancelling] = useState(false);
  const { id: matchId, hostId, inviteCode, seats, diceSource } = match.view;
  // Where seats are reserved, nobody else can be invited.
  const isOpen = seats.every(({ joined }) => joined);
  return (
    <>
      {isOpen && (
        <ShareLink label="Link to invite with" address={addressOf(matchId, { inviteCode })} />
      )}
      <div className="row">
        {isOpen && diceSource === 'SERVER' && (
          <Button busy={busy} onClick={() => run(() => match.addBot())}>
            Add a bot
          </Button>
        )}
        {isOpen && seats.length > 1 && (
          <Button busy={busy} onClick={() => run(() => match.start())}>
            Start now
          </Button>
        )}
        {seats
          .filter(({ player }) => player.id !== hostId)
          .map(({ seat, player }) => (
            <Button key={player.id} busy={busy} onClick={() => setRemoving(player)}>
              Remove {nameAt(seats, seat)}
            </Button>
          ))}
        <Button kind="danger" busy={busy} onClick={() => setIsCancelling(true)}>
          Call the match off
        </Button>
      </div>
      <PassingFailure error={error} />
      {removing && (
        <Confirm
          title={`Remove ${removing.name}?`}
          yes="Yes, remove"
          onConfirm={() => run(() => match.remove(removing.id))}
          onClose={() => setRemoving(undefined)}
        >
          They cannot join this match again.
        </Confirm>
      )}
      {isCancelling && (
        <Confirm
          title="Call the match off?"
          yes="Yes, call it off"
          onConfirm={() => run(() => match.cancel())}
          onClose={() => setIsCancelling(false)}
        >
          It closes for everyone who is waiting, and its link stops working.
        </Confirm>
      )}
    </>
  );
}

interface LeaveButtonProps {
  matchId: string;
  client: Rollbook;
  onLeft: () => void;
  children: string;
}

/** It declines and does not resign, so a tap that comes as play begins cannot lose the match. */
export function LeaveButton({ matchId, client, onLeft, children }: LeaveButtonProps): ReactNode {
  const { run, busy, error } = useAction();
  const leave = (): Promise<void> =>
    client.request('POST /v1/matches/{matchId}/decline', { matchId }).then(onLeft);
  return (
    <>
      <Button kind="quiet" busy={busy} onClick={() => run(leave)}>
        {children}
      </Button>
      <PassingFailure error={error} />
    </>
  );
}
