import { type ReactNode, useEffect } from 'react';
import { collect } from '../staff/lists.js';
import { When } from '../staff/when.js';
import { Card } from '../ui/page.js';
import { Empty, Loaded } from '../ui/states.js';
import { useAsync } from '../ui/use-async.js';
import { Sentences } from './changes.js';
import { useEvent } from './event-context.js';
import { authorOf } from './terms.js';

export function HistoryTab(): ReactNode {
  const { api, tournament, tournamentId } = useEvent();
  const history = useAsync(
    () => collect(api.list('GET /v1/tournaments/{tournamentId}/history', { tournamentId })),
    [api, tournamentId],
  );
  useEffect(history.reload, [history.reload, tournament.version]);
  return (
    <Card title="Every change, newest first">
      <Loaded from={history}>
        {(steps) =>
          steps.length === 0 ? (
            <Empty title="Nothing has happened yet" />
          ) : (
            <ol className="plain-list history">
              {steps.toReversed().map(({ version, at, summary, ...author }) => (
                <li key={version}>
                  <small>
                    <When at={at} />
                    <br />
                    {authorOf(author)}
                  </small>
                  <Sentences sentences={summary} />
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </Card>
  );
}
