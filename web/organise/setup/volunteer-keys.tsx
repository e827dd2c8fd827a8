import { type ReactNode, useState } from 'react';
import { collect } from '../../staff/lists.js';
import type { Job } from '../../staff/saved-key.js';
import { useStaff } from '../../staff/signed-in.js';
import { When } from '../../staff/when.js';
import { CopyButton } from '../../ui/button.js';
import { Choices, Input } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { Badge, Loaded, Notice } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { DialogButton, TaskForm } from '../task.js';

const JOBS = [
  { value: 'ORGANISER', label: 'Organiser', hint: 'Runs events and types results.' },
  { value: 'REFEREE', label: 'Referee', hint: 'Rules on disputes.' },
] as const;

function NewKey({ onMade }: { onMade: () => void }): ReactNode {
  const { api } = useStaff();
  const [name, setName] = useState('');
  const [role, setRole] = useState<Job>('ORGANISER');
  const [made, setMade] = useState<{ name: string; key: string }>();
  const make = async (): Promise<void> => {
    const { secretKey } = await api.request('POST /v1/keys', { name, role });
    setMade({ name, key: secretKey ?? '' });
    setName('');
    onMade();
  };
  return (
    <Card title="A key for a volunteer">
      <TaskForm label="Make the key" kind="plain" task={make}>
        <Input
          label="Their name"
          hint="The history shows it beside what they change."
          required
          maxLength={100}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Choices legend="Their job" choices={JOBS} value={role} onChange={setRole} />
      </TaskForm>
      {made && (
        <Notice tone="good" title={`The key for ${made.name}`}>
          <code>{made.key}</code>
          <p>It is shown only now.</p>
          <CopyButton text={made.key}>Copy the key</CopyButton>
        </Notice>
      )}
    </Card>
  );
}

/** For the secret key alone, which is the only one that may make or revoke others. */
export function VolunteerKeys(): ReactNode {
  const { api } = useStaff();
  const keys = useAsync(async () => {
    const all = await collect(api.list('GET /v1/keys'));
    return all.filter(({ role }) => JOBS.some(({ value }) => value === role));
  }, [api]);
  const revoke = (keyId: string): Promise<void> =>
    api.request('DELETE /v1/keys/{keyId}', { keyId }).then(keys.reload);
  return (
    <div className="stack roomy">
      <NewKey onMade={keys.reload} />
      <Card title="Volunteers’ keys">
        <Loaded from={keys}>
          {(list) => (
            <ul className="plain-list index">
              {list.length === 0 && <li className="muted">None yet.</li>}
              {list.map(({ id, name, role, createdAt, revokedAt }) => (
                <li key={id}>
                  <div>
                    <bdi className="who">{name}</bdi>
                    <p className="muted">
                      {JOBS.find(({ value }) => value === role)?.label} · <When at={createdAt} />
                    </p>
                  </div>
                  {revokedAt ? (
                    <Badge>Revoked</Badge>
                  ) : (
                    <DialogButton
                      label="Revoke"
                      aria-label={`Revoke ${name}`}
                      heading={`Revoke the key of ${name}?`}
                      size="small"
                    >
                      <TaskForm label="Revoke the key" kind="danger" task={() => revoke(id)}>
                        <p>It stops working. What they typed stays, with their name beside it.</p>
                      </TaskForm>
                    </DialogButton>
                  )}
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </Card>
    </div>
  );
}
