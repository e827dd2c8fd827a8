import { createContext, type ReactNode, useContext, useState } from 'react';
import { type Output, type Rollbook, RollbookError } from 'rollbook/client';
import { connect } from '../shell/rollbook.js';
import { Button } from '../ui/button.js';
import { Checkbox, Form, Input } from '../ui/fields.js';
import { Card, Page } from '../ui/page.js';
import { Failure, Loading } from '../ui/states.js';
import { useAction, useAsync } from '../ui/use-async.js';
import { forgetKey, type Job, savedKey, saveKey } from './saved-key.js';
import './staff.css';

interface Staff {
  api: Rollbook;
  keyRole: Output<'GET /v1/app'>['keyRole'];
  signOut: () => void;
}

const JOBS = {
  ORGANISER: {
    title: 'Organise',
    lead: 'Run a dice night, a league or an online knockout.',
    key: 'an organiser’s key',
  },
  REFEREE: {
    title: 'Referee',
    lead: 'See the evidence on a disputed roll, and rule on it.',
    key: 'a referee’s key',
  },
};

const StaffContext = createContext<Staff | undefined>(undefined);

export function useStaff(): Staff {
  const staff = useContext(StaffContext);
  if (!staff) throw new Error('useStaff needs SignedIn above it');
  return staff;
}

async function admit(job: Job, key: string): Promise<Omit<Staff, 'signOut'>> {
  const api = connect(key);
  const { keyRole } = await api.request('GET /v1/app').catch((error: unknown) => {
    if (!(error instanceof RollbookError) || error.code !== 'UNAUTHENTICATED') throw error;
    throw new Error('This key is unknown here, or has been revoked. Was all of it copied?');
  });
  if (keyRole === 'ADMIN' || keyRole === job) return { api, keyRole };
  throw new Error(`This key is for something else. Use the secret key, or ${JOBS[job].key}.`);
}

/** Asks for a key that may do the job, and draws its children once there is one. */
export function SignedIn({ job, children }: { job: Job; children: ReactNode }): ReactNode {
  const [key, setKey] = useState(() => savedKey(job));
  const admitted = useAsync(async () => (key ? admit(job, key) : null), [job, key]);
  const signOut = (): void => {
    forgetKey(job);
    setKey(undefined);
  };

  if (admitted.data) {
    const staff = { ...admitted.data, signOut };
    return <StaffContext.Provider value={staff}>{children}</StaffContext.Provider>;
  }
  if (key && admitted.error === undefined) return <Loading />;
  return (
    <Page title={JOBS[job].title} lead={JOBS[job].lead}>
      <Failure error={admitted.error} onRetry={admitted.reload} />
      <KeyForm
        job={job}
        onSaved={() => {
          setKey(savedKey(job));
          admitted.reload();
        }}
      />
    </Page>
  );
}

function KeyForm({ job, onSaved }: { job: Job; onSaved: () => void }): ReactNode {
  const [key, setKey] = useState('');
  const [lasting, setLasting] = useState(false);
  const action = useAction();
  const signIn = async (): Promise<void> => {
    await admit(job, key);
    forgetKey(job);
    saveKey(job, key.trim(), lasting);
    onSaved();
  };
  return (
    <div className="sign-in">
      <Card title="Sign in">
        <Form onSubmit={() => action.run(signIn)}>
          <Input
            label="Key"
            hint={`The secret key that Rollbook showed on its first start, or ${JOBS[job].key}.`}
            type="password"
            autoComplete="current-password"
            autoFocus
            required
            value={key}
            onChange={({ target }) => setKey(target.value)}
          />
          <Checkbox
            label="Stay signed in on this computer"
            hint="Otherwise the key is forgotten when this tab closes."
            checked={lasting}
            onChange={({ target }) => setLasting(target.checked)}
          />
          <Failure error={action.error} />
          <Button type="submit" kind="primary" busy={action.busy}>
            Sign in
          </Button>
        </Form>
      </Card>
    </div>
  );
}

export function SignOut(): ReactNode {
  return (
    <Button kind="quiet" onClick={useStaff().signOut}>
      Sign out
    </Button>
  );
}
