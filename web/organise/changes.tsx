import type { ReactNode } from 'react';
import { Button } from '../ui/button.js';
import { Table } from '../ui/table.js';
import { counted, ordinal } from '../ui/words.js';
import { pointsInFigures } from './terms.js';
import type { Changes } from './types.js';

const SENTENCES_IN_VIEW = 3;

/** The first few, with the rest folded away. */
export function Sentences({ sentences }: { sentences: readonly string[] }): ReactNode {
  const paragraphs = sentences.map((sentence, index) => <p key={index}>{sentence}</p>);
  const rest = paragraphs.splice(SENTENCES_IN_VIEW);
  return (
    <div className="sentences">
      {paragraphs}
      {rest.length > 0 && (
        <details>
          <summary>{rest.length} more</summary>
          {rest}
        </details>
      )}
    </div>
  );
}

export function fromTo(before: string, after: string): string {
  return before === after ? after : `${before} → ${after}`;
}

export function ChangeList({ changes }: { changes: Changes }): ReactNode {
  const { summary, standings, laterRounds } = changes;
  const later = new Intl.ListFormat('en-GB').format(laterRounds.map(String));
  return (
    <>
      <Sentences sentences={summary.length > 0 ? summary : ['Nothing is different.']} />
      {laterRounds.length > 0 && (
        <p>{laterRounds.length > 1 ? `Rounds ${later} stay` : `Round ${later} stays`} as seated.</p>
      )}
      {standings.length > 0 && (
        <details>
          <summary>{counted(standings.length, 'change')} in the standings</summary>
          <Table
            caption="Changes in the standings"
            rows={standings}
            columns={[
              { title: 'Entrant', kind: 'name', cell: ({ entrant }) => entrant.name },
              {
                title: 'Rank',
                kind: 'number',
                cell: (move) => fromTo(ordinal(move.rankBefore), ordinal(move.rank)),
              },
              {
                title: 'Points',
                kind: 'number',
                cell: (move) =>
                  fromTo(pointsInFigures(move.pointsBefore), pointsInFigures(move.points)),
              },
            ]}
          />
        </details>
      )}
    </>
  );
}

/** Stays in view at the foot of the screen, without taking the focus. */
export function LatestChanges(props: { changes?: Changes; onDismiss: () => void }): ReactNode {
  return (
    <div className="latest-changes no-print" aria-live="polite">
      {props.changes && (
        <section className="notice good" aria-label="What changed">
          <div className="heading">
            <strong className="notice-title">What changed</strong>
            <Button size="small" onClick={props.onDismiss}>
              Dismiss
            </Button>
          </div>
          <ChangeList changes={props.changes} />
        </section>
      )}
    </div>
  );
}
