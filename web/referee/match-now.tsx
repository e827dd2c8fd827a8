import type { ReactNode } from 'react';
import type { MatchView } from 'rollbook/client';
import { nameAt } from '../log/entry-words.js';
import { ResultBadge } from '../log/result-badge.js';
import { useStaff } from '../staff/signed-in.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { Failure } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { useAction } from '../ui/use-async.js';
import { figure, ordinal } from '../ui/words.js';

/** The scores that count at present, and the clock while there is one. */
export function MatchNow(props: { match: MatchView; onChange: () => void }): ReactNode {
  const { match, onChange } = props;
  const { id: matchId, seats, clock } = match;
  const { api } = useStaff();
  const { run, busy, error } = useAction();
  const route = `POST /v1/matches/{matchId}/${clock?.paused ? 'resume' : 'pause'}` as const;
  return (
    <Card title="The match now" actions={<ResultBadge view={match} />}>
      <Table
        caption="Scores and places"
        rows={seats}
        columns={[
          {
            title: 'Player',
            kind: 'name',
            cell: ({ seat, left }) => `${nameAt(seats, seat)}${left ? ' (left)' : ''}`,
          },
          { title: 'Score', kind: 'number', cell: ({ score }) => figure(score) },
          { title: 'Place', kind: 'number', cell: ({ place }) => (place ? ordinal(place) : '–') },
        ]}
      />
      {clock && (
        <div className="row">
          <span role="status">The clock is {clock.paused ? 'paused' : 'running'}.</span>
          <Button
            busy={busy}
            onClick={() => run(() => api.request(route, { matchId }).finally(onChange))}
          >
            {clock.paused ? 'Restart the clock' : 'Pause the clock'}
          </Button>
        </div>
      )}
      <Failure error={error} />
    </Card>
  );
}
