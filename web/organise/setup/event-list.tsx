import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { collect, useGameName } from '../../staff/lists.js';
import type { Job } from '../../staff/saved-key.js';
import { SignOut, useStaff } from '../../staff/signed-in.js';
import { When } from '../../staff/when.js';
import { CopyButton } from '../../ui/button.js';
import { Choices, Input } from '../../ui/fields.js';
import { Card, Page } from '../../ui/page.js';
import { Badge, Empty, Loaded, Notice } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { eventAddress } from '../event-context.js';
import { TaskForm } from '../task.js';
import { FORMATS, STATUSES } from '../terms.js';

export function EventList(): ReactNode {
  const { api, keyRole } = useStaff();
  const gameName = useGameName(api);
  const events = useAsync(() => collect(api.list('GET /v1/tournaments', { limit: 200 })), [api]);
  const actions = (
    <>
      <SignOut />
      <Link className="button primary" href="/organise?new">
        New event
      </Link>
    </>
  );
  return (
    <Page title="Organise" actions={actions}>
      <div className={keyRole === 'ADMIN' ? 'with-aside' : undefined}>
        <Card title="Events">
          <Loaded from={events}>
            {(list) =>
              list.length === 0 ? (
                <Empty title="No events yet">Choose “New event”. All it needs is a name.</Empty>
              ) : (
                <ul className="plain-list index">
                  {list.map(({ id, name, game, format, status, createdAt }) => (
                    <li key={id}>
                      <div>
                        <Link href={eventAddress(id)}>{name}</Link>
                        <p className="muted">
                          {gameName(game)} · {FORMATS[format].label} · <When at={createdAt} />
                        </p>
                      </div>
                      <Badge tone={status === 'PLAYING' ? 'good' : 'neutral'}>
                        {STATUSES[status]}
                      </Badge>
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Card>
        {keyRole === 'ADMIN' && <NewKey />}
      </div>
    </Page>
  );
}

const JOBS = [
  { value: 'ORGANISER', label: 'Organiser', hint: 'Runs events and types results.' },
  { value: 'REFEREE', label: 'Referee', hint: 'Rules on disputes.' },
] as const;

function NewKey(): ReactNode {
  const { api } = useStaff();
  const [name, setName] = useState('');
  const [role, setRole] = useState<Job>('ORGANISER');
  const [made, setMade] = useState<{ name: string; key: string }>();
  const make = async (): Promise<void> => {
    const { secretKey } = await api.request('POST /v1/keys', { name, role });
    setMade({ name, key: secretKey ?? '' });
    setName('');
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
