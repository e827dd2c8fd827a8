import { type ReactNode, useState } from 'react';
import type { Entry, GameWords, Match } from 'rollbook/client';
import { EntryLine } from '../../log/entry-line.js';
import { undoneAmong } from '../../log/entry-words.js';
import { type Dispute, subjectOf } from '../../log/rulings.js';
import { SignedMark } from '../../log/vouching.js';
import { Button } from '../../ui/button.js';
import { Card } from '../../ui/page.js';
import { Badge } from '../../ui/states.js';
import type { Loadable } from '../../ui/use-async.js';
import { counted } from '../../ui/words.js';
import { DisputeDialog } from './dispute-dialog.js';

const FIRST_SHOWN = 7;

interface RollBookProps {
  match: Match;
  words: GameWords;
  /** The `seq` of the newest entry to show. */
  through: number;
  canDispute: boolean;
  disputes: Loadable<Dispute[]>;
}

/** The log, newest first, with a mark on each roll that the SDK has worked out again. */
export function RollBook(props: RollBookProps): ReactNode {
  const { match, words, through, canDispute, disputes } = props;
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [disputed, setDisputed] = useState<Entry>();
  const { entries, view, verifiedRolls } = match;
  const hasServerDice = view.diceSource === 'SERVER';
  const start = Math.max(0, through + 1 - shown);
  const undone = undoneAmong(entries.slice(start));

  const tally = hasServerDice ? (
    <Badge tone={match.checking === 'NOTHING' ? 'bad' : 'good'}>
      {counted(verifiedRolls, 'roll')} verified here
    </Badge>
  ) : (
    <Badge>Real dice: not proven</Badge>
  );
  return (
    <Card title="Roll book" actions={tally}>
      <ol className="ledger">
        {entries
          .slice(start, through + 1)
          .filter(({ type, seq }) => type !== 'called' || entries[seq + 1]?.type !== 'move')
          .reverse()
          .map((entry) => {
            const n = entry.type === 'move' ? entry.roll?.n : undefined;
            return (
              <li key={entry.seq} className="ledger-row">
                <span className="ledger-number">{n}</span>
                <span className="entry-line">
                  <EntryLine
                    entry={entry}
                    seats={view.seats}
                    words={words}
                    isUndone={undone.has(entry.seq)}
                  />
                  {match.checking !== 'NOTHING' && (
                    <SignedMark entry={entry} before={entries[entry.seq - 1]} />
                  )}
                  <DisputeNote entry={entry} disputes={disputes.data ?? []} />
                </span>
                {n && (
                  <span className="roll-marks">
                    {hasServerDice && <Mark n={n} isVerified={n <= verifiedRolls} />}
                    {canDispute && (
                      <Button
                        kind="quiet"
                        size="small"
                        aria-label={`Dispute roll ${n}`}
                        onClick={() => setDisputed(entry)}
                      >
                        Dispute
                      </Button>
                    )}
                  </span>
                )}
              </li>
            );
          })}
      </ol>
      {start > 0 && (
        <Button size="small" onClick={() => setShown(shown * 4)}>
          Show earlier
        </Button>
      )}
      {disputed && (
        <DisputeDialog
          words={words}
          match={match}
          entry={disputed}
          onSent={disputes.reload}
          onClose={() => setDisputed(undefined)}
        />
      )}
    </Card>
  );
}

/** Marks an entry that is disputed, and says of a ruling what it was about and why. */
function DisputeNote({ entry, disputes }: { entry: Entry; disputes: Dispute[] }): ReactNode {
  const ruled = entry.type === 'ruling' && disputes.find(({ id }) => id === entry.dispute);
  if (ruled) {
    const reason = ruled.ruling?.reason;
    return (
      <small className="dispute-note as-typed">
        About {subjectOf(ruled)}
        {reason && `: “${reason}”`}
      </small>
    );
  }
  const about = disputes.filter(({ seq }) => seq === entry.seq);
  if (about.length === 0) return null;
  const isOpen = about.some(({ status }) => status === 'OPEN');
  const verdict = isOpen ? undefined : about[0]?.ruling?.verdict.toLowerCase();
  return (
    <span className="dispute-note">
      <Badge tone="warning">{verdict ? `Disputed: ${verdict}` : 'Disputed'}</Badge>
    </span>
  );
}

function Mark({ n, isVerified }: { n: number; isVerified: boolean }): ReactNode {
  const label = `Roll ${n} ${isVerified ? 'verified by this browser' : 'not verified'}`;
  return (
    <span
      className={isVerified ? 'mark good' : 'mark bad'}
      role="img"
      aria-label={label}
      title={label}
    >
      {isVerified ? '✓' : '✕'}
    </span>
  );
}
