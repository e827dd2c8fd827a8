import { type ReactNode, useState } from 'react';
import { MAX_WITNESSES, RollbookError } from 'rollbook/client';
import { collect } from '../../staff/lists.js';
import { plainly } from '../../staff/plain-error.js';
import { useStaff } from '../../staff/signed-in.js';
import { Checkbox, Input } from '../../ui/fields.js';
import { Card } from '../../ui/page.js';
import { Failure, Loaded } from '../../ui/states.js';
import { useAction, useAsync } from '../../ui/use-async.js';
import { DialogButton, TaskForm } from '../task.js';

/** The API names a field as programs do, and the form calls it something else. */
function byLabel(error: unknown): never {
  if (!(error instanceof RollbookError) || error.code === 'NETWORK') throw error;
  throw new Error(
    error.detail.replace(/^url:/, 'its address:').replace(/^(name|token):/, 'its $1:'),
  );
}

function NewWitness({ onMade }: { onMade: () => void }): ReactNode {
  const { api } = useStaff();
  const [typed, setTyped] = useState({ name: '', url: '', token: '' });
  const field = (key: keyof typeof typed): Omit<Parameters<typeof Input>[0], 'label'> => ({
    required: true,
    autoComplete: 'off',
    value: typed[key],
    onChange: ({ target }) => setTyped({ ...typed, [key]: target.value }),
  });
  const register = async (): Promise<void> => {
    const { name, url, token } = typed;
    await api
      .request('POST /v1/witnesses', { name, url: url.trim(), token: token.trim() })
      .catch(byLabel);
    onMade();
  };
  return (
    <TaskForm label="Add the witness" task={register}>
      <p>
        Whoever runs <code>rollbook witness</code> gives you its address and token.
      </p>
      <Input label="Its name" hint="Players are shown it." maxLength={100} {...field('name')} />
      <Input label="Its address" type="url" placeholder="https://" {...field('url')} />
      <Input label="Its token" type="password" {...field('token')} />
    </TaskForm>
  );
}

/** For the secret key alone, which is the only one that may add or retire a witness. */
export function Witnesses(): ReactNode {
  const { api } = useStaff();
  const witnesses = useAsync(() => collect(api.list('GET /v1/witnesses')), [api]);
  const { run, busy, error } = useAction();
  const defaults = (witnesses.data ?? []).filter(({ isDefault }) => isDefault);
  const setDefault = async (id: string, isDefault: boolean): Promise<void> => {
    // Read afresh, or a quick second tick would undo the first.
    const others = (await api.request('GET /v1/app')).witnesses.filter((each) => each !== id);
    await api.request('PATCH /v1/app', { witnesses: isDefault ? [...others, id] : others });
    witnesses.reload();
  };
  const retire = (witnessId: string): Promise<void> =>
    api.request('DELETE /v1/witnesses/{witnessId}', { witnessId }).then(witnesses.reload);
  const add = (
    <DialogButton label="Add a witness" size="small">
      <NewWitness onMade={witnesses.reload} />
    </DialogButton>
  );
  return (
    <Card title="Witnesses" actions={add}>
      <p className="muted">
        With a witness that somebody else runs, not even you can foresee an online roll.
      </p>
      <Loaded from={witnesses}>
        {(list) => (
          <ul className="plain-list index witnesses">
            {list.length === 0 && <li className="muted">None yet.</li>}
            {list.map(({ id, name, url, thumbprint, isDefault }) => (
              <li key={id}>
                <div>
                  <bdi className="who">{name}</bdi>
                  <p className="muted">{url}</p>
                  <p className="muted">
                    Thumbprint <code>{thumbprint}</code>
                  </p>
                  <Checkbox
                    label="Witnesses new matches by default"
                    checked={isDefault}
                    disabled={busy || (!isDefault && defaults.length >= MAX_WITNESSES)}
                    onChange={({ target: { checked } }) => run(() => setDefault(id, checked))}
                  />
                </div>
                <DialogButton
                  label="Retire"
                  aria-label={`Retire ${name}`}
                  heading={`Retire ${name}?`}
                  size="small"
                >
                  <TaskForm label="Retire the witness" kind="danger" task={() => retire(id)}>
                    <p>
                      It can no longer be chosen, and sees its present matches to the end. If an
                      event uses it, change that under the event’s Settings too.
                    </p>
                  </TaskForm>
                </DialogButton>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Failure error={plainly(error)} />
    </Card>
  );
}
