import { type ReactNode, useState } from 'react';
import { Input, Select } from '../../ui/fields.js';
import { useEvent } from '../event-context.js';
import { TaskForm } from '../task.js';
import { byName } from '../terms.js';
import type { Entrant } from '../types.js';

const ENTRANT = '/v1/tournaments/{tournamentId}/entrants/{entrantId}';

export function EntrantRepairs({ entrant }: { entrant: Entrant }): ReactNode {
  const { api, tournamentId, entrants, changed } = useEvent();
  const [name, setName] = useState(entrant.name);
  const [seeding, setSeeding] = useState(String(entrant.seeding ?? ''));
  const [into, setInto] = useState('');
  const who = { tournamentId, entrantId: entrant.id };
  const others = entrants.filter(({ id }) => id !== entrant.id).sort(byName);

  const update = (): Promise<void> =>
    api
      .request(`PATCH ${ENTRANT}`, { ...who, name, seeding: Number(seeding) || undefined })
      .then(changed);
  const comeOrGo = (): Promise<void> =>
    api
      .request(`POST ${ENTRANT}/${entrant.withdrawn ? 'reinstate' : 'withdraw'}`, who)
      .then(changed);
  const merge = (): Promise<void> =>
    api.request(`POST ${ENTRANT}/merge`, { ...who, into }).then(changed);

  return (
    <div className="repairs">
      <TaskForm label="Save" task={update}>
        <Input
          label="Name"
          hint={entrant.formerNames.length > 0 && `Formerly ${entrant.formerNames.join(', ')}.`}
          required
          maxLength={100}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Input
          label="Seeding"
          hint="1 is the strongest. Those without one follow, in the order of entry."
          type="number"
          min={1}
          required={entrant.seeding !== null}
          value={seeding}
          onChange={({ target }) => setSeeding(target.value)}
        />
      </TaskForm>
      <TaskForm label={entrant.withdrawn ? 'Reinstate' : 'Withdraw'} kind="plain" task={comeOrGo}>
        <p>
          {entrant.withdrawn
            ? 'Back again? They are seated from the next round. Missed rounds earn nothing.'
            : 'Gone home? They are left out of the rounds to come, and their results stay.'}
        </p>
      </TaskForm>
      {others.length > 0 && (
        <TaskForm label="Merge" kind="danger" task={merge}>
          <Select
            label="The same person as"
            hint="For a name typed two ways. The one you choose stays, and takes over these results. This cannot be undone."
            required
            value={into}
            onChange={({ target }) => setInto(target.value)}
          >
            <option value="">Choose…</option>
            {others.map((other) => (
              <option key={other.id} value={other.id}>
                {other.name}
              </option>
            ))}
          </Select>
        </TaskForm>
      )}
    </div>
  );
}
