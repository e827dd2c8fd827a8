import type { ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { saveFile } from '../ui/save-file.js';
import { Failure } from '../ui/states.js';
import { useAction } from '../ui/use-async.js';
import { useEvent } from './event-context.js';
import { ImportCard } from './files/import-card.js';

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
      <ImportCard />
      <Export />
    </div>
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
