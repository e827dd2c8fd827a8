// What a file comes to: a question, its bad rows, or what it does to the event.
import type { ReactNode } from 'react';
import type { Layout, RollbookError } from 'rollbook/client';
import { Button } from '../../ui/button.js';
import { Failure, Notice } from '../../ui/states.js';
import { Facts, Table } from '../../ui/table.js';
import { counted } from '../../ui/words.js';
import { ChangeList } from '../changes.js';
import { pointsInFigures } from '../terms.js';
import type { Report } from './trial.js';

interface RefusalProps {
  refusal: RollbookError;
  fileName: string;
  onAnswer: (given: Layout) => void;
}

export function Refusal({ refusal, fileName, onAnswer }: RefusalProps): ReactNode {
  const { doubt, errors = [] } = refusal;
  if (doubt) {
    return (
      <Notice tone="warning" title={`A question about ${fileName}`}>
        <p>{doubt.question}</p>
        <div className="row answers">
          {doubt.choices.map(({ label, layout }) => (
            <Button key={label} onClick={() => onAnswer(layout)}>
              {label}
            </Button>
          ))}
        </div>
      </Notice>
    );
  }
  if (errors.every(({ detail }) => detail === refusal.detail)) return <Failure error={refusal} />;
  return (
    <>
      <Notice tone="bad" title={`${fileName} has ${counted(errors.length, 'bad row')}`}>
        Nothing was imported. Mend your spreadsheet, save it, and choose it again. If the file is
        misread, put that right below.
      </Notice>
      <Table
        caption="Bad rows"
        rows={errors}
        columns={[
          { title: 'Row', kind: 'name', cell: ({ row }) => row },
          { title: 'What is wrong', cell: ({ detail }) => detail },
        ]}
      />
    </>
  );
}

export function Effects({ report }: { report: Report }): ReactNode {
  const { dryRun, rounds, tablesAdded, tablesReplaced, newEntrants, notes, changes, standings } =
    report;
  return (
    <>
      <h3>{dryRun ? 'If you apply it' : 'What changed'}</h3>
      <Facts
        facts={{
          'Rounds changed': rounds,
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
      <ChangeList changes={changes} />
      {standings?.some(({ played }) => played > 0) && (
        <div className="standings-to-follow stack">
          <h3>The standings that would follow</h3>
          <Table
            caption="The standings that would follow"
            rows={standings}
            columns={[
              { title: 'Rank', cell: ({ rank }) => rank },
              { title: 'Entrant', kind: 'name', cell: ({ entrant }) => <bdi>{entrant.name}</bdi> },
              { title: 'Points', kind: 'number', cell: ({ points }) => pointsInFigures(points) },
              { title: 'Played', kind: 'number', cell: ({ played }) => played },
            ]}
          />
        </div>
      )}
    </>
  );
}
