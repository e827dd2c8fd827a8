import type { ReactNode } from 'react';
import { collect } from '../../staff/lists.js';
import { Place } from '../../staff/score-lines.js';
import { When } from '../../staff/when.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { counted, figure } from '../../ui/words.js';
import { useEvent } from '../event-context.js';
import { DialogButton, TaskForm } from '../task.js';
import { hasResult } from '../terms.js';
import type { Round, SeatedTable } from '../types.js';
import { useAuthors } from '../use-authors.js';

const TABLE = '/v1/tournaments/{tournamentId}/tables/{tableId}';

const SOURCES: Record<NonNullable<SeatedTable['resultSource']>, string> = {
  ORGANISER: 'Typed in',
  IMPORT: 'Imported',
  MATCH: 'Played online',
  RULING: 'Ruled by a referee',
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
          {badge}
        </div>
      </div>
      {children}
    </section>
  );
}

export function SeatList({ seats }: Pick<SeatedTable, 'seats'>): ReactNode {
  return (
    <ol className="score-lines">
      {seats.map(({ entrantId, name, score, place }) => (
        <li key={entrantId}>
          <bdi className="who">{name}</bdi>
          <Place place={place} />
          {score !== null && <strong className="score-box number">{figure(score)}</strong>}
        </li>
      ))}
    </ol>
  );
}

function ResultHistory({ table }: { table: SeatedTable }): ReactNode {
  const { api, tournamentId, changed } = useEvent();
  const authorOf = useAuthors();
  const which = { tournamentId, tableId: table.id };
  const versions = useAsync(() => collect(api.list(`GET ${TABLE}/results`, which)), [table.id]);
  const clear = (): Promise<void> => api.request(`DELETE ${TABLE}/result`, which).then(changed);
  return (
    <Loaded from={versions}>
      {(list) => (
        <>
          {list.toReversed().map(({ version, at, by, source, seats }, age) => (
            <div key={version}>
              <h3>{age === 0 ? 'Now' : 'Before that'}</h3>
              <small>
                {SOURCES[source]} · {authorOf(by)} · <When at={at} />
              </small>
              {seats ? <SeatList seats={seats} /> : <p>No result.</p>}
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
