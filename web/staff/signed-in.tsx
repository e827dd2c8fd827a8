import './staff.css';
import { createContext, type ReactNode, useContext, useState } from 'react';
import { type Output, type Rollbook, RollbookError } from 'rollbook/client';
import { connect } from '../shell/rollbook.js';
import { Button } from '../ui/button.js';
import { Checkbox, Form, Input } from '../ui/fields.js';
import { Card, Page } from '../ui/page.js';
import { Failure, Loading } from '../ui/states.js';
import { useAction, useAsync } from '../ui/use-async.js';
import { forgetKey, type Job, savedKey, saveKey } from './saved-key.js';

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

const REVOKED = new Error('Your key has been revoked. Sign in with another.');

/** A client that tells when the server stops taking its key. */
function connectUntil(key: string, onRefused: () => void): Rollbook {
  return connect(key, async (...request) => {
    const response = await fetch(...request);
    if (response.status === 401) onRefused();
    return response;
  });
}

async function admit(job: Job, key: string): Promise<Staff['keyRole']> {
  const { keyRole } = await connect(key)
    .request('GET /v1/app')
    .catch((error: unknown) => {
      if (!(error instanceof RollbookError) || error.code !== 'UNAUTHENTICATED') throw error;
      throw new Error('This key is unknown here, or has been revoked. Was all of it copied?');
    });
  if (keyRole === 'ADMIN' || keyRole === job) return keyRole;
  throw new Error(`This key is for something else. Use the secret key, or ${JOBS[job].key}.`);
}

/** Asks for a key that may do the job, and draws its children once there is one. */
export function SignedIn({ job, children }: { job: Job; children: ReactNode }): ReactNode {
  const [key, setKey] = useState(() => savedKey(job));
  const [wasRevoked, setWasRevoked] = useState(false);
  const signOut = (): void => {
    forgetKey(job);
    setKey(undefined);
  };
  const admitted = useAsync(async () => {
    if (!key) return null;
    const keyRole = await admit(job, key);
    const api = connectUntil(key, () => {
      // A late answer to the old key must not sign out a new one.
      if ((savedKey(job) ?? key) !== key) return;
      setWasRevoked(true);
      signOut();
    });
    return { api, keyRole };
  }, [job, key]);

  if (admitted.data) {
    const staff = { ...admitted.data, signOut };
    return <StaffContext.Provider value={staff}>{children}</StaffContext.Provider>;
  }
  if (key && admitted.error === undefined) return <Loading />;
  return (
    <Page title={JOBS[job].title} lead={JOBS[job].lead}>
      <Failure error={admitted.error} onRetry={admitted.reload} />
      {wasRevoked && <Failure error={REVOKED} />}
      <KeyForm
        job={job}
        onSaved={() => {
          setWasRevoked(false);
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
