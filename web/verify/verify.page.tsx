import { type ReactNode, useState } from 'react';
import { connect } from '../shell/rollbook.js';
import { FileDrop } from '../ui/file-drop.js';
import { Page } from '../ui/page.js';
import { Failure, Loading, Notice } from '../ui/states.js';
import { useAsync } from '../ui/use-async.js';
import { checkFile } from './check-file.js';
import type { Saved } from './check-match.js';
import { MatchReport } from './match-report.js';
import { Proof } from './proof.js';
import { SavedForm } from './saved-form.js';
import './verify.css';

/** What another page may hand over as the state of its link here. */
export interface Handover {
  file?: File;
  saved?: Saved;
}

export default function VerifyPage(): ReactNode {
  const [given, setGiven] = useState<Handover>({ ...(history.state as Handover | null) });
  const { file, saved } = given;
  return (
    <Page
      title="Verify a match"
      lead="Every die and every score is worked out again, in this browser. Nothing is uploaded."
    >
      <FileDrop
        label={file ? file.name : 'Drop an export here, or choose a file'}
        hint={file ? 'Drop or choose another file.' : 'The JSON export of a match or a tournament.'}
        accept=".json,application/json"
        // What was saved about one match says nothing of the next.
        onFile={(next) => setGiven({ file: next })}
      />
      {file && <Report file={file} saved={saved} />}
      {file && (
        <SavedForm
          key={`${file.name} ${file.lastModified}`}
          saved={saved}
          onSubmit={(next) => setGiven({ file, saved: next })}
        />
      )}
      <Proof />
    </Page>
  );
}

function Report({ file, saved }: Handover & { file: File }): ReactNode {
  const { data, error, reload } = useAsync(async () => {
    // Without this server's keys the file's own are used, and the report says so.
    const serverKeys = await connect()
      .request('GET /.well-known/jwks.json')
      .catch(() => undefined);
    return checkFile(file, saved ?? {}, serverKeys);
  }, [file, saved]);

  if (error) return <Failure error={error} onRetry={reload} />;
  if (!data) return <Loading>Checking every entry…</Loading>;
  if ('match' in data) return <MatchReport checked={data.match} />;
  return (
    <Notice tone="warning" title="Could not be checked">
      <p>The file cannot be read: {data.unreadable}.</p>
    </Notice>
  );
}
