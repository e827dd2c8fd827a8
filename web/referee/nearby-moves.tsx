import type { ReactNode } from 'react';
import type { GameWords } from 'rollbook/client';
import { EntryLine } from '../log/entry-line.js';
import { type Seats, undoneAmong } from '../log/entry-words.js';
import { SignedMark } from '../log/vouching.js';
import { Card } from '../ui/page.js';
import { Badge } from '../ui/states.js';
import type { Dispute } from './terms.js';

interface NearbyProps {
  dispute: Dispute;
  seats: Seats;
  words?: GameWords;
}

export function NearbyMoves({ dispute, seats, words }: NearbyProps): ReactNode {
  const { nearby, fault, outcome } = dispute.evidence;
  if (nearby.length === 0) return null;
  // A receipt shows that something up to its entry differs, but not which row.
  const bad = outcome === 'INVALID' && fault && fault.check !== 'SAVED' ? fault.seq : null;
  const undone = undoneAmong(nearby);
  const checkedBelow = fault ? (fault.seq ?? 0) : Infinity;
  const rows = nearby.map((entry, at) => ({
    seq: entry.seq,
    roll: entry.type === 'move' ? entry.roll?.n : undefined,
    line: (
      <span className="entry-line">
        <EntryLine entry={entry} seats={seats} words={words} isUndone={undone.has(entry.seq)} />
        {entry.seq < checkedBelow && <SignedMark entry={entry} before={nearby[at - 1]} />}
      </span>
    ),
  }));
  if (bad !== null && !rows.some(({ seq }) => seq === bad)) {
    const line = <span className="entry-line">{fault?.message}</span>;
    rows.splice(rows.filter(({ seq }) => seq < bad).length, 0, { seq: bad, roll: undefined, line });
  }
  return (
    <Card title="The moves around it">
      <ol className="ledger">
        {rows.map(({ seq, roll, line }, index) => (
          <li key={index}>
            <div
              className={seq === bad ? 'ledger-row bad-row' : 'ledger-row'}
              aria-current={seq === dispute.seq || undefined}
            >
              <span className="ledger-number">{roll}</span>
              {line}
              <span className="row-marks">
                {seq === dispute.seq && <Badge tone="warning">Disputed</Badge>}
                {seq === bad && (
                  <Badge tone="bad">{fault?.check === 'FORMAT' ? 'Unreadable' : 'Changed'}</Badge>
                )}
              </span>
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
