import { type ReactNode, useState } from 'react';
import { collect } from '../../staff/lists.js';
import { When } from '../../staff/when.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { counted } from '../../ui/words.js';
import { AskingForm } from '../doubts/asking-form.js';
import { useEvent } from '../event-context.js';
import { DialogButton, TaskForm } from '../task.js';
import { authorOf, hasResult } from '../terms.js';
import type { Round, SeatedTable } from '../types.js';
import { SeatList } from './seat-list.js';

const TABLE = '/v1/tournaments/{tournamentId}/tables/{tableId}';

const SOURCES: Record<NonNullable<SeatedTable['resultSource']>, string> = {
  ORGANISER: 'Typed in',
  IMPORT: 'Imported',
  MATCH: 'Played online',
  RULING: 'Ruled by a referee',
  PLAYERS: 'Reported by the players',
  WALKOVER: 'Walkover',
  MERGE: 'Two names merged',
};

export function resultsIn({ tables }: Round): string {
  return `${tables.filter(hasResult).length} of ${counted(tables.length, 'result')} in.`;
}

interface TableFrameProps {
  table: SeatedTable;
  badge: ReactNode;
  children: ReactNode;
}

export function TableFrame({ table, badge, children }: TableFrameProps): ReactNode {
  const title = `Table ${table.label}`;
  return (
    <section id={table.id} className="card table-card" aria-label={title}>
      <div className="heading">
        <h3>{title}</h3>
        <div className="row">
          {hasResult(table) && (
            <DialogButton label="History" heading={`History of ${title}`} kind="quiet" size="small">
              <ResultHistory table={table} />
            </DialogButton>
          )}
          <DialogButton
            label="Remove"
            aria-label={`Remove ${title}`}
            heading={`Remove ${title}?`}
            kind="quiet"
            size="small"
          >
            <RemoveTable table={table} />
          </DialogButton>
          {badge}
        </div>
      </div>
      {children}
    </section>
  );
}

function RemoveTable({ table }: { table: SeatedTable }): ReactNode {
  const { api, tournamentId, changed } = useEvent();
  const [expectedVersion] = useState(table.version);
  const which = { tournamentId, tableId: table.id, expectedVersion };
  return (
    <AskingForm
      label="Remove the table"
      kind="danger"
      checksAtOnce
      check={() => api.request(`DELETE ${TABLE}`, { ...which, dryRun: true })}
      task={() => api.request(`DELETE ${TABLE}`, which).then(changed)}
    >
      <SeatList seats={table.seats} />
      <p>
        They earn nothing for it.
        {table.matchId && ' Its game is called off, if it has not ended.'}
      </p>
    </AskingForm>
  );
}

function ResultHistory({ table }: { table: SeatedTable }): ReactNode {
  const { api, tournamentId, changed } = useEvent();
  const which = { tournamentId, tableId: table.id };
  const versions = useAsync(() => collect(api.list(`GET ${TABLE}/results`, which)), [table.id]);
  const [expectedVersion] = useState(table.version);
  const clear = (): Promise<void> =>
    api.request(`DELETE ${TABLE}/result`, { ...which, expectedVersion }).then(changed);
  return (
    <Loaded from={versions}>
      {(list) => (
        <>
          {list.toReversed().map(({ version, at, source, seats, ...author }, age) => (
            <div key={version}>
              <h3>{age === 0 ? 'Now' : 'Before that'}</h3>
              <small>
                {SOURCES[source]} · {authorOf(author)} · <When at={at} />
              </small>
              {seats ? (
                <SeatList seats={seats} before={list.at(-age - 2)?.seats} />
              ) : (
                <p>No result.</p>
              )}
            </div>
          ))}
          <TaskForm label="Take the result away" kind="danger" task={clear}>
            <p>Typed at the wrong table? Take it away. It stays in this history.</p>
          </TaskForm>
        </>
      )}
    </Loaded>
  );
}
