import { useMutation, useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { JoinQueueDocument, LeaveQueueDocument, QueueSeatDocument } from './generated';
import { Match } from './match';

const THEN_READ_SEAT = { refetchQueries: [QueueSeatDocument], awaitRefetchQueries: true };

export function Queue({ queueId, playerId }: { queueId: string; playerId: string }) {
  const seat = useQuery(QueueSeatDocument, { variables: { queueId } });
  const [join, joining] = useMutation(JoinQueueDocument, THEN_READ_SEAT);
  const [leave, leaving] = useMutation(LeaveQueueDocument, THEN_READ_SEAT);
  const { status, match } = seat.data?.queueSeat ?? {};

  // Asking tells of the start, and shows the queue that the player is still here.
  const { startPolling, stopPolling } = seat;
  useEffect(() => {
    if (status === 'WAITING') startPolling(1000);
    return stopPolling;
  }, [status, startPolling, stopPolling]);

  const find = (
    <button
      disabled={joining.loading}
      onClick={() => join({ variables: { queueId, seed: crypto.randomUUID() } })}
    >
      Find an opponent
    </button>
  );
  return (
    <>
      {status === 'OUT' && find}
      {status === 'WAITING' && (
        <p>
          Waiting for an opponent…
          <button onClick={() => leave({ variables: { queueId } })}>Stop waiting</button>
        </p>
      )}
      {status === 'MATCHED' && match && (
        <Match key={match.id} matchId={match.id} playerId={playerId} afterwards={find} />
      )}
      <p role="alert">{(seat.error ?? joining.error ?? leaving.error)?.message}</p>
    </>
  );
}
