import './verify.css';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.js';
import { FileDrop } from '../ui/file-drop.js';
import { Page } from '../ui/page.js';
import { Failure, Loading, Notice } from '../ui/states.js';
import { useAsync } from '../ui/use-async.js';
import { checkFile, type Inquiry } from './check-file.js';
import { MatchReport } from './match-report.js';
import { Proof } from './proof.js';
import { SavedForm } from './saved-form.js';
import { TournamentReport } from './tournament-report.js';

export default function VerifyPage(): ReactNode {
  // The play page hands over its match as the state of its link here.
  const [inquiry, setInquiry] = useState(history.state as Inquiry | null);
  const change = (next: Inquiry): void => {
    // Or a reload would bring back the verdict on what was handed over, as if it were on this.
    history.replaceState(null, '');
    setInquiry(next);
  };
  return (
    <Page
      title="Verify a match"
      lead="Every die and every score is worked out again, in this browser. Nothing is uploaded."
    >
      <FileDrop
        label={inquiry?.file.name ?? 'Drop an export here, or choose a file'}
        hint={
          inquiry ? 'Drop or choose another file.' : 'The JSON export of a match or a tournament.'
        }
        accept=".json,application/json"
        onFile={(file) => change({ file })}
      />
      {inquiry && <Report inquiry={inquiry} onChange={change} />}
      <Proof />
    </Page>
  );
}

function Report(props: { inquiry: Inquiry; onChange: (next: Inquiry) => void }): ReactNode {
  const { inquiry, onChange } = props;
  const { file, saved, only } = inquiry;
  const { data, error, reload } = useAsync(() => checkFile(inquiry), [inquiry]);
  // Unlike a receipt or a seed, these hold for a tournament and for each of its matches.
  const witnesses = { witnesses: saved?.witnesses };

  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading>Checking every entry…</Loading>;
  if ('unreadable' in data) {
    return (
      <Notice tone="warning" title="Could not be checked">
        <p>The file cannot be read: {data.unreadable}.</p>
      </Notice>
    );
  }
  if ('unasked' in data) {
    return (
      <>
        <Notice tone="warning" title="Check the witness that you named">
          <p>{data.unasked}.</p>
        </Notice>
        <SavedForm
          isOpen
          saved={saved}
          onSubmit={(next) => onChange({ ...inquiry, saved: next })}
        />
      </>
    );
  }
  if ('event' in data)
    return (
      <>
        <TournamentReport
          checked={data.event}
          onReplay={(at) => onChange({ file, only: at, saved: witnesses })}
        />
        <SavedForm
          isTournament
          saved={saved}
          onSubmit={(next) => onChange({ file, saved: next })}
        />
      </>
    );
  return (
    <>
      {only !== undefined && (
        <Button onClick={() => onChange({ file, saved: witnesses })}>Back to the tournament</Button>
      )}
      <MatchReport checked={data.match} />
      <SavedForm saved={saved} onSubmit={(next) => onChange({ ...inquiry, saved: next })} />
    </>
  );
}
