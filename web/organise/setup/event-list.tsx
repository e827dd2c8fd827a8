import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { collect, useGameName } from '../../staff/lists.js';
import { SignOut, useStaff } from '../../staff/signed-in.js';
import { When } from '../../staff/when.js';
import { Card, Page } from '../../ui/page.js';
import { Badge, Empty, Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { eventAddress } from '../event-context.js';
import { FORMATS, STATUSES } from '../terms.js';
import { VolunteerKeys } from './volunteer-keys.js';
import { Witnesses } from './witnesses.js';

export function EventList(): ReactNode {
  const { api, keyRole } = useStaff();
  const gameName = useGameName(api);
  const events = useAsync(() => collect(api.list('GET /v1/tournaments', { limit: 200 })), [api]);
  const actions = (
    <>
      <SignOut />
      {events.data?.some(({ status }) => status !== 'REGISTERING') && (
        <Link className="button" href="/organise?new=cup">
          Cup from groups
        </Link>
      )}
      <Link className="button primary" href="/organise?new">
        New event
      </Link>
    </>
  );
  return (
    <Page title="Organise" actions={actions}>
      <div className={keyRole === 'ADMIN' ? 'with-aside' : undefined}>
        <Card title="Events">
          <Loaded from={events}>
            {(list) =>
              list.length === 0 ? (
                <Empty title="No events yet">Choose “New event”. All it needs is a name.</Empty>
              ) : (
                <ul className="plain-list index">
                  {list.map(({ id, name, game, format, status, createdAt }) => (
                    <li key={id}>
                      <div>
                        <Link href={eventAddress(id)}>{name}</Link>
                        <p className="muted">
                          {gameName(game)} · {FORMATS[format].label} · <When at={createdAt} />
                        </p>
                      </div>
                      <Badge tone={status === 'PLAYING' ? 'good' : 'neutral'}>
                        {STATUSES[status]}
                      </Badge>
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
        </Card>
        {keyRole === 'ADMIN' && (
          <div className="stack roomy">
            <VolunteerKeys />
            <Witnesses />
          </div>
        )}
      </div>
    </Page>
  );
}
