import { type ReactNode, useState } from 'react';
import { Checkbox, Input, Select } from '../../ui/fields.js';
import { useEvent } from '../event-context.js';
import { TaskForm } from '../task.js';
import { byName, hasResult } from '../terms.js';
import type { Entrant } from '../types.js';
import { Adjustments } from './adjustments.js';
import { OwnLink } from './play-links.js';

const ENTRANT = '/v1/tournaments/{tournamentId}/entrants/{entrantId}';

export function EntrantRepairs({ entrant }: { entrant: Entrant }): ReactNode {
  const { api, tournamentId, entrants, rounds, changed } = useEvent();
  const [name, setName] = useState(entrant.name);
  const [seeding, setSeeding] = useState(String(entrant.seeding ?? ''));
  const [into, setInto] = useState('');
  const [forfeit, setForfeit] = useState(false);
  const who = { tournamentId, entrantId: entrant.id };
  const others = entrants.filter(({ id }) => id !== entrant.id).sort(byName);

  const update = (): Promise<void> =>
    api
      .request(`PATCH ${ENTRANT}`, { ...who, name, seeding: Number(seeding) || undefined })
      .then(changed);
  const tables = rounds
    .flatMap((round) => round.tables)
    .filter(({ entrantIds }) => entrantIds.includes(entrant.id));
  const open = tables.filter((table) => !hasResult(table));
  const comeOrGo = async (): Promise<void> =>
    changed(
      entrant.withdrawn
        ? await api.request(`POST ${ENTRANT}/reinstate`, who)
        : await api.request(`POST ${ENTRANT}/withdraw`, { ...who, forfeit }),
    );
  const remove = (): Promise<void> => api.request(`DELETE ${ENTRANT}`, who).then(changed);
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
        {!entrant.withdrawn && open.length > 0 && (
          <Checkbox
            label={`They forfeit ${open.map(({ label, round }) => `table ${label} of round ${round}`).join(' and ')}`}
            hint="They come last there, with no points. Leave this if they played and the card is still to come."
            checked={forfeit}
            onChange={() => setForfeit(!forfeit)}
          />
        )}
      </TaskForm>
      {entrant.guest && <OwnLink entrant={entrant} />}
      <Adjustments entrant={entrant} />
      {open.length === tables.length && (
        <TaskForm label="Remove" kind="danger" task={remove}>
          <p>Entered by mistake? They have not played, so they can be removed altogether.</p>
        </TaskForm>
      )}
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
