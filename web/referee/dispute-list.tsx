import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type Dispute, recordOf, titleOf } from '../log/rulings.js';
import { collect, useGameName } from '../staff/lists.js';
import { SignOut, useStaff } from '../staff/signed-in.js';
import { Tabs } from '../staff/tabs.js';
import { When } from '../staff/when.js';
import { Button } from '../ui/button.js';
import { Card, Page } from '../ui/page.js';
import { Badge, Empty, Loaded } from '../ui/states.js';
import { useAsync } from '../ui/use-async.js';

const REFRESH_MS = 5000;
const AT_A_TIME = 50;

export function DisputeList({ status }: { status: Dispute['status'] }): ReactNode {
  const { api } = useStaff();
  const gameName = useGameName(api);
  const [most, setMost] = useState(AT_A_TIME);
  const disputes = useAsync(
    () => collect(api.list('GET /v1/disputes', { status, limit: AT_A_TIME + 1 }), most + 1),
    [api, status, most],
    REFRESH_MS,
  );
  const isOpen = status === 'OPEN';
  const tabs = [
    { title: 'Open', href: '/referee', isCurrent: isOpen },
    { title: 'Ruled on', href: '/referee?ruled', isCurrent: !isOpen },
  ];
  return (
    <Page title="Referee" actions={<SignOut />}>
      <Tabs label="Disputes" tabs={tabs} />
      <Card title={isOpen ? 'Waiting for a ruling' : 'Past rulings'}>
        <Loaded from={disputes}>
          {(list) => (
            <>
              {list.length === 0 && (
                <Empty title={isOpen ? 'No open disputes' : 'No rulings yet'}>
                  {isOpen && 'When a player disputes a roll, it appears here by itself.'}
                </Empty>
              )}
              <ul className="plain-list index">
                {list.slice(0, most).map((dispute) => (
                  <Line key={dispute.id} dispute={dispute} game={gameName(dispute.game)} />
                ))}
              </ul>
              {list.length > most && (
                <Button onClick={() => setMost(most + AT_A_TIME)}>Show older ones</Button>
              )}
            </>
          )}
        </Loaded>
      </Card>
    </Page>
  );
}

function Line({ dispute, game }: { dispute: Dispute; game: string }): ReactNode {
  const { id, reason, createdAt, evidence, ruling } = dispute;
  return (
    <li>
      <div>
        <Link href={`/referee?dispute=${id}`}>{titleOf(dispute)}</Link>
        <p className="excerpt">{reason}</p>
        <small>
          {game} · <When at={createdAt} /> {ruling && `· ${recordOf(ruling)}`}
        </small>
      </div>
      {/* Only the dispute's own page checks the log as it is now, so only that may vouch for it. */}
      {evidence.outcome === 'INVALID' && <Badge tone="bad">Log fails</Badge>}
      {evidence.outcome === 'UNREADABLE' && <Badge tone="warning">Log not checked</Badge>}
    </li>
  );
}
