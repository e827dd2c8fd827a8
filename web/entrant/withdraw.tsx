import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';
import { useMyEvent } from './my-event.js';
import { SendingNews, useSending } from './sending.js';
import type { Step } from './types.js';

const DONE: Step[] = ['LEFT_OUT', 'WITHDRAWN', 'OUT'];

export function Withdraw({ onRemoved }: { onRemoved: () => void }): ReactNode {
  const { client, tournament, tournamentId, next } = useMyEvent();
  const sending = useSending();
  const [isAsking, setIsAsking] = useState(false);
  const { registration, selfReport, checkIn } = tournament;
  const isAllowed = registration !== 'CLOSED' || selfReport || checkIn;
  if (!isAllowed || tournament.status === 'FINISHED' || DONE.includes(next.step)) return null;

  const withdraw = (): void =>
    sending.send(async (attempt) => {
      const route = 'POST /v1/tournaments/{tournamentId}/withdraw';
      const { isRemoved } = await client.request(route, { tournamentId }, attempt);
      if (isRemoved) onRemoved();
    });
  return (
    <>
      <SendingNews of={sending} />
      <Button kind="quiet" busy={sending.busy} onClick={() => setIsAsking(true)}>
        Withdraw
      </Button>
      {isAsking && (
        <Confirm
          title="Leave this event?"
          yes="Yes, withdraw"
          onConfirm={withdraw}
          onClose={() => setIsAsking(false)}
        >
          {tournament.status === 'REGISTERING'
            ? 'Your name comes off the list, and your place goes to the next in line.'
            : 'You forfeit any table that has no card or result yet, and are not seated again. Your results stay.'}
        </Confirm>
      )}
    </>
  );
}
