// Those who have signed up and have no place yet.
import { type ReactNode, useEffect } from 'react';
import { collect } from '../../staff/lists.js';
import { Card } from '../../ui/page.js';
import { Failure } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { useEvent } from '../event-context.js';
import { DialogButton, TaskButton, TaskForm } from '../task.js';
import type { Entrant } from '../types.js';
import { CheckedIn } from './checked-in.js';

const ENTRANT = '/v1/tournaments/{tournamentId}/entrants/{entrantId}';

export function Applicants(): ReactNode {
  const { api, tournament, tournamentId } = useEvent();
  const route = 'GET /v1/tournaments/{tournamentId}/applicants';
  const read = (): Promise<Entrant[]> => collect(api.list(route, { tournamentId, limit: 1000 }));
  const { data = [], error, reload } = useAsync(read, [api, tournamentId]);
  useEffect(reload, [tournament.version]);
  const lists = {
    PENDING: 'To approve',
    WAITING: tournament.status === 'REGISTERING' ? 'Waiting list' : 'Not seated at the start',
  };
  return (
    <>
      <Failure error={error} onRetry={reload} />
      {Object.entries(lists).map(([admission, title]) => {
        const people = data.filter((each) => each.admission === admission);
        if (people.length === 0) return null;
        return (
          <Card key={admission} title={title}>
            <ol className="plain-list roster applicants">
              {people.map((applicant) => (
                <Applicant key={applicant.id} applicant={applicant} />
              ))}
            </ol>
          </Card>
        );
      })}
    </>
  );
}

function Applicant({ applicant }: { applicant: Entrant }): ReactNode {
  const { api, tournamentId, changed } = useEvent();
  const { id: entrantId, name, admission } = applicant;
  const who = { tournamentId, entrantId };
  const force = admission === 'WAITING';
  const label = force ? 'Give a place' : 'Approve';
  const approve = (): Promise<void> =>
    api.request(`POST ${ENTRANT}/approve`, { ...who, force }).then(() => changed());
  const remove = (): Promise<void> => api.request(`DELETE ${ENTRANT}`, who).then(() => changed());
  return (
    <li>
      <bdi className="who">{name}</bdi>
      <CheckedIn entrant={applicant} />
      <TaskButton label={label} aria-label={`${label}: ${name}`} size="small" task={approve} />
      <DialogButton
        label="Remove"
        aria-label={`Remove ${name}`}
        heading={`Remove ${name}?`}
        kind="quiet"
        size="small"
      >
        <TaskForm label="Remove" kind="danger" task={remove}>
          <p>Their page will say that they are no longer in the event.</p>
        </TaskForm>
      </DialogButton>
    </li>
  );
}
