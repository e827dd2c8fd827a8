import { type ReactNode, useState } from 'react';
import type { Entry, VerifiedMatch } from 'rollbook/client';
import { EntryLine, EntryOnTable } from '../log/entry-line.js';
import { undoneAmong } from '../log/entry-words.js';
import { SignedMark } from '../log/vouching.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { Badge } from '../ui/states.js';
import { counted, figure } from '../ui/words.js';
import { Arithmetic } from './arithmetic.js';
import type { CheckedMatch, Step } from './check-match.js';

const ENTRIES_A_PAGE = 16;

const isRoll = ({ entry }: Step): boolean => entry.type === 'move' && entry.roll !== undefined;

export function Replay(props: { checked: CheckedMatch; match: VerifiedMatch }): ReactNode {
  const { steps, fault, length, mix, words } = props.checked;
  const last = steps.length - 1;
  const [at, setAt] = useState(Math.min(last, fault?.seq ?? Math.max(0, steps.findIndex(isRoll))));
  const step = steps[at];
  if (!step) return null;

  const seats = props.match.seats.map(({ seat, player, name }) => ({
    player: { id: player, name: name ?? `Seat ${seat}` },
  }));
  // A bad entry's events may be anything at all, so they are not retold.
  const told = ({ entry }: Step, seq: number): Entry =>
    seq === fault?.seq && entry.type === 'move' ? { ...entry, events: [] } : entry;
  const mark = (seq: number): ReactNode =>
    seq === fault?.seq && (
      <Badge tone="bad">{fault.outcome === 'INVALID' ? 'First bad entry' : 'Not understood'}</Badge>
    );
  const undone = undoneAmong(steps.map(({ entry }) => entry));
  const previousRoll = steps.findLastIndex((each, seq) => seq < at && isRoll(each));
  const nextRoll = steps.findIndex((each, seq) => seq > at && isRoll(each));
  // The last page is a full one, so that a fault is seen with what led up to it.
  const pageStart = Math.min(
    at - (at % ENTRIES_A_PAGE),
    Math.max(0, steps.length - ENTRIES_A_PAGE),
  );

  return (
    <div className="with-aside">
      <div className="stack roomy">
        <section className="felt stack" aria-label="Replay">
          <div className="heading">
            <span className="muted">
              Entry {figure(at)} of {figure(length - 1)}
            </span>
            {mark(at)}
          </div>
          <div aria-live="polite">
            <EntryOnTable entry={told(step, at)} seats={seats} words={words} />
          </div>
          <div className="stepper">
            <Button busy={at === 0} onClick={() => setAt(Math.max(0, previousRoll))}>
              Previous roll
            </Button>
            <input
              type="range"
              aria-label="Entry"
              max={last}
              value={at}
              onChange={({ target }) => setAt(target.valueAsNumber)}
            />
            <Button busy={at === last} onClick={() => setAt(nextRoll < 0 ? last : nextRoll)}>
              Next roll
            </Button>
          </div>
        </section>
        <Arithmetic steps={steps} at={at} mix={mix} matchId={props.match.id} seats={seats} />
      </div>
      <Card title="The log">
        <ol className="ledger">
          {steps.slice(pageStart, pageStart + ENTRIES_A_PAGE).map((each, index) => {
            const seq = pageStart + index;
            return (
              <li key={seq}>
                <button
                  className="ledger-row"
                  aria-current={seq === at || undefined}
                  onClick={() => setAt(seq)}
                >
                  <span className="ledger-number">{seq}</span>
                  <span className="entry-line">
                    <EntryLine
                      entry={told(each, seq)}
                      seats={seats}
                      words={words}
                      isUndone={undone.has(seq)}
                    />
                    {seq !== fault?.seq && (
                      <SignedMark entry={each.entry} before={steps[seq - 1]?.entry} />
                    )}
                  </span>
                  {mark(seq)}
                </button>
              </li>
            );
          })}
        </ol>
        <div className="heading">
          <Button size="small" busy={pageStart === 0} onClick={() => setAt(pageStart - 1)}>
            Earlier
          </Button>
          <Button
            size="small"
            busy={pageStart + ENTRIES_A_PAGE > last}
            onClick={() => setAt(pageStart + ENTRIES_A_PAGE)}
          >
            Later
          </Button>
        </div>
        {length > steps.length && (
          <small>
            The replay stops at the fault, with {counted(length - steps.length, 'entry', 'entries')}{' '}
            to go.
          </small>
        )}
      </Card>
    </div>
  );
}
