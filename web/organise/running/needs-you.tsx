// What an event that runs itself cannot settle. It shows on every tab, whatever round is open.
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Card } from '../../ui/page.js';
import { Notice } from '../../ui/states.js';
import { TieRollOff } from '../doubts/doubts.js';
import { eventAddress, useEvent } from '../event-context.js';
import { SentCards } from './sent-cards.js';

export function NeedsYou(): ReactNode {
  const { rounds } = useEvent();
  const clashes = rounds.flatMap(({ tables }) => tables.filter(({ hasClash }) => hasClash));
  return (
    <div className="stack no-print needs-you">
      <Hold />
      {clashes.map((table) => (
        <Card
          key={table.id}
          title={`The cards differ at table ${table.label} of round ${table.round}`}
        >
          <SentCards table={table} />
          <p className="muted">
            Neither is right? <RoundLink number={table.round}>Type the result yourself</RoundLink>.
          </p>
        </Card>
      ))}
    </div>
  );
}

function Hold(): ReactNode {
  const { tournament, rounds, reload } = useEvent();
  const { hold } = tournament.schedule;
  if (!hold) return null;
  const { reason, detail, entrantIds } = hold;
  return (
    <Notice tone="warning" title="The next round is held">
      <p>{detail}</p>
      {reason === 'TIE' && (
        <TieRollOff key={entrantIds.join()} level={entrantIds} needsAll onMended={reload} />
      )}
      {reason === 'DISPUTE' && <Link href="/referee">Rule on it</Link>}
      {reason === 'NO_RESULT' && (
        <RoundLink number={rounds.at(-1)?.number ?? 1}>See the tables</RoundLink>
      )}
    </Notice>
  );
}

function RoundLink({ number, children }: { number: number; children: ReactNode }): ReactNode {
  const href = eventAddress(useEvent().tournamentId, { tab: 'rounds', round: `${number}` });
  return <Link href={href}>{children}</Link>;
}
