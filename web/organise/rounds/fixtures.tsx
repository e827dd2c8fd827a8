import type { ReactNode } from 'react';
import { Card } from '../../ui/page.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { useEvent } from '../event-context.js';

/** A round robin's rounds to come. Other formats cannot know theirs. */
export function Fixtures(): ReactNode {
  const { tournament } = useEvent();
  return tournament.format === 'ROUND_ROBIN' && tournament.status !== 'FINISHED' && <FixtureList />;
}

function FixtureList(): ReactNode {
  const { api, tournamentId, entrants, nameOf } = useEvent();
  // The entrants are read again whenever more than a result changes, and results change no fixture.
  const fixtures = useAsync(
    () => api.request('GET /v1/tournaments/{tournamentId}/fixtures', { tournamentId }),
    [api, tournamentId, entrants],
  );
  return (
    <Card title="Fixtures to come">
      <Loaded from={fixtures}>
        {({ rounds, isComplete }) => (
          <>
            {rounds.length === 0 && <p>There is no further round.</p>}
            <ol className="plain-list fixtures">
              {rounds.map(({ number, tables, byes }) => (
                <li key={number}>
                  <h3>Round {number}</h3>
                  {tables.map(({ entrantIds }) => (
                    <p key={entrantIds[0]}>{entrantIds.map(nameOf).join(' v ')}</p>
                  ))}
                  {byes.length > 0 && <p className="muted">Bye: {byes.map(nameOf).join(', ')}</p>}
                </li>
              ))}
            </ol>
            <small>
              {!isComplete && 'More rounds follow. '}Whoever is not named sits that round out. They
              change if somebody comes or goes.
            </small>
          </>
        )}
      </Loaded>
    </Card>
  );
}
