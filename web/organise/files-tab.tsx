import { type ReactNode, useState } from 'react';
import { type Output, RollbookError } from 'rollbook/client';
import { Button } from '../ui/button.js';
import { FileDrop } from '../ui/file-drop.js';
import { Card } from '../ui/page.js';
import { saveFile } from '../ui/save-file.js';
import { Failure, Loading, Notice } from '../ui/states.js';
import { Facts, Table } from '../ui/table.js';
import { useAction } from '../ui/use-async.js';
import { counted } from '../ui/words.js';
import { ChangeList } from './changes.js';
import { useEvent } from './event-context.js';

const IMPORT = 'POST /v1/tournaments/{tournamentId}/import';

const EXPORTS = [
  { format: 'xlsx', label: 'Excel workbook', hint: 'The results and the standings.' },
  { format: 'csv', label: 'CSV file', hint: 'The results, for any spreadsheet.' },
  {
    format: 'json',
    label: 'Full record',
    hint: 'All of it, with every online roll, for checking.',
  },
] as const;

export function FilesTab(): ReactNode {
  return (
    <div className="with-aside">
      <Import />
      <Export />
    </div>
  );
}

function Import(): ReactNode {
  const { api, tournamentId, changed } = useEvent();
  const [upload, setUpload] = useState<{ file: File; report?: Output<typeof IMPORT> }>();
  const action = useAction();
  const preview = async (chosen: File): Promise<void> => {
    setUpload({ file: chosen });
    // A copy, so that what is applied is what was previewed, even if the file is saved again.
    const file = new File([await chosen.arrayBuffer()], chosen.name);
    setUpload({
      file,
      report: await api.request(IMPORT, { tournamentId, dryRun: true }, { file }),
    });
  };
  const apply = async (file: File): Promise<void> => {
    setUpload({ file, report: await api.request(IMPORT, { tournamentId }, { file }) });
    changed();
  };
  return (
    <Card title="Import results">
      <FileDrop
        label="Choose a spreadsheet, or drop it here"
        hint="CSV or .xlsx, headed Round, Table, Player, Score, or Player and a column for each round. You see what it would do before anything is saved."
        accept=".csv,.tsv,.txt,.xlsx"
        onFile={(file) => action.run(() => preview(file))}
      />
      {action.busy && !upload?.report && <Loading>Reading the file…</Loading>}
      {upload && <Refusal error={action.error} fileName={upload.file.name} />}
      {upload?.report && <Report report={upload.report} fileName={upload.file.name} />}
      {upload?.report?.dryRun && (
        <div className="row">
          <Button
            kind="primary"
            busy={action.busy}
            onClick={() => action.run(() => apply(upload.file))}
          >
            Apply this import
          </Button>
          <Button onClick={() => setUpload(undefined)}>Discard</Button>
        </div>
      )}
    </Card>
  );
}

function Refusal({ error, fileName }: { error: unknown; fileName: string }): ReactNode {
  if (!(error instanceof RollbookError) || !error.errors?.length) return <Failure error={error} />;
  const rows = new Set(error.errors.map(({ row }) => row));
  return (
    <>
      <Notice tone="bad" title={`${fileName} has ${counted(rows.size, 'bad row')}`}>
        Nothing was imported. Mend them in your spreadsheet, save it, and choose it again.
      </Notice>
      <Table
        caption="Bad rows"
        rows={error.errors}
        columns={[
          { title: 'Row', kind: 'name', cell: ({ row }) => row },
          { title: 'What is wrong', cell: ({ detail }) => detail },
        ]}
      />
    </>
  );
}

function Report(props: { report: Output<typeof IMPORT>; fileName: string }): ReactNode {
  const { dryRun, rounds, tablesAdded, tablesReplaced, newEntrants, notes, changes } = props.report;
  return (
    <>
      {dryRun ? (
        <Notice title={`Preview of ${props.fileName}`}>Nothing is saved until you apply it.</Notice>
      ) : (
        <Notice tone="good" title={`${props.fileName} is imported`} />
      )}
      <Facts
        facts={{
          Rounds: rounds,
          'New results': tablesAdded,
          'Results replaced': tablesReplaced,
          'New entrants': newEntrants.length,
        }}
      />
      {newEntrants.length > 0 && (
        <p>
          <strong>New names, to check for misspellings:</strong> {newEntrants.join(', ')}
        </p>
      )}
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      <h3>{dryRun ? 'If you apply it' : 'What changed'}</h3>
      <ChangeList changes={changes} />
    </>
  );
}

function Export(): ReactNode {
  const { api, tournamentId } = useEvent();
  const action = useAction();
  const save = async (format: (typeof EXPORTS)[number]['format']): Promise<void> => {
    const input = { tournamentId, format };
    const file = await api.download('GET /v1/tournaments/{tournamentId}/export', input);
    saveFile(file.name, file);
  };
  return (
    <Card title="Export">
      <p>A spreadsheet from here imports again to the same standings, so it is also a backup.</p>
      {EXPORTS.map(({ format, label, hint }) => (
        <div key={format} className="field">
          <Button busy={action.busy} onClick={() => action.run(() => save(format))}>
            {label}
          </Button>
          <small>{hint}</small>
        </div>
      ))}
      <Failure error={action.error} />
    </Card>
  );
}
