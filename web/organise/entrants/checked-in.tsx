import type { ReactNode } from 'react';
import { useEvent } from '../event-context.js';
import { TaskButton } from '../task.js';
import type { Entrant } from '../types.js';

/** Shows whether somebody has checked in, and does it for those without a phone. */
export function CheckedIn({
  entrant: { id: entrantId, name, checkedIn },
}: {
  entrant: Entrant;
}): ReactNode {
  const { api, tournament, tournamentId, changed } = useEvent();
  if (!tournament.checkIn || tournament.status !== 'REGISTERING') return null;
  const route = 'PATCH /v1/tournaments/{tournamentId}/entrants/{entrantId}';
  const toggle = (): Promise<void> =>
    api.request(route, { tournamentId, entrantId, checkedIn: !checkedIn }).then(() => changed());
  return (
    <TaskButton
      label={checkedIn ? '✓ Here' : 'Check in'}
      aria-label={`${checkedIn ? 'Here' : 'Check in'}: ${name}`}
      kind={checkedIn ? 'primary' : 'plain'}
      size="small"
      task={toggle}
    />
  );
}
