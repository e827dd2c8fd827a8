import { type ReactNode, useEffect } from 'react';
import type { GameWords, Match, Rollbook } from 'rollbook/client';
import { EntryLine } from '../../log/entry-line.js';
import { type Dispute, recordOf, titleOf } from '../../log/rulings.js';
import { collect } from '../../staff/lists.js';
import { Card } from '../../ui/page.js';
import { Failure, Notice } from '../../ui/states.js';
import { type Loadable, useAsync } from '../../ui/use-async.js';

/** Opening a dispute writes no entry, so another player's is found only by asking. */
const REFRESH_MS = 15_000;

/** The match's disputes, newest first. Only its players and its host may read them. */
export function useDisputes(client: Rollbook, match: Match, mayRead: boolean): Loadable<Dispute[]> {
  const disputes = useAsync(
    async () => (mayRead ? collect(client.list('GET /v1/disputes', { matchId: match.id })) : []),
    [client, match.id, mayRead],
    REFRESH_MS,
  );
  const newestRuling = match.entries.findLast(({ type }) => type === 'ruling')?.seq;
  const isPaused = match.view.clock?.paused;
  const { reload } = disputes;
  useEffect(() => {
    if (newestRuling !== undefined || isPaused) reload();
  }, [newestRuling, isPaused, reload]);
  return disputes;
}

interface DisputesProps {
  disputes: Loadable<Dispute[]>;
  match: Match;
  words: GameWords;
}

export function Disputes({
  disputes: { data = [], error },
  match,
  words,
}: DisputesProps): ReactNode {
  if (data.length === 0) return null;
  return (
    <Card title="Disputes">
      <Failure error={error} />
      {data.map((dispute) => {
        const { id, seq, reason, status, ruling } = dispute;
        const entry = match.entries[seq ?? -1];
        return (
          <article key={id} className="stack dispute">
            <h3>{titleOf(dispute)}</h3>
            {entry && <EntryLine entry={entry} seats={match.view.seats} words={words} />}
            {reason && <p className="as-typed muted">“{reason}”</p>}
            {ruling ? (
              <Notice
                tone={ruling.remedy === 'NONE' ? 'neutral' : 'warning'}
                title={recordOf(ruling)}
              >
                <p className="as-typed">
                  {ruling.reason
                    ? `The referee: “${ruling.reason}”`
                    : 'The referee gave no reason.'}
                </p>
              </Notice>
            ) : (
              status === 'OPEN' && <Notice title="Waiting for the referee" />
            )}
          </article>
        );
      })}
    </Card>
  );
}
