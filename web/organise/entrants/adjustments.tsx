import { type ReactNode, useState } from 'react';
import { Input } from '../../ui/fields.js';
import { useEvent } from '../event-context.js';
import { TaskForm } from '../task.js';
import { signed } from '../terms.js';
import type { Entrant } from '../types.js';

const ADJUSTMENTS = '/v1/tournaments/{tournamentId}/entrants/{entrantId}/adjustments';

export function Adjustments({ entrant }: { entrant: Entrant }): ReactNode {
  const { api, tournamentId, changed } = useEvent();
  const [points, setPoints] = useState('');
  const [reason, setReason] = useState('');
  const who = { tournamentId, entrantId: entrant.id };
  const add = (): Promise<void> =>
    api.request(`POST ${ADJUSTMENTS}`, { ...who, points: Number(points), reason }).then(changed);
  const takeBack = (adjustmentId: string): Promise<void> =>
    api.request(`DELETE ${ADJUSTMENTS}/{adjustmentId}`, { ...who, adjustmentId }).then(changed);
  return (
    <>
      <TaskForm label="Give the points" kind="plain" task={add}>
        <Input
          label="Bonus or penalty"
          hint="In points, with a minus sign for a penalty."
          type="number"
          step={0.01}
          required
          value={points}
          onChange={({ target }) => setPoints(target.value)}
        />
        <Input
          label="Reason"
          hint="The standings show it."
          required
          maxLength={100}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      </TaskForm>
      {entrant.adjustments.map((given) => (
        <TaskForm key={given.id} label="Take it back" kind="plain" task={() => takeBack(given.id)}>
          <p>
            <strong>{signed(given.points)}</strong> {given.reason}
          </p>
        </TaskForm>
      ))}
    </>
  );
}
