import type { ReactNode } from 'react';
import { nameAt } from '../log/entry-words.js';
import { ChangeList, fromTo } from '../organise/changes.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Notice } from '../ui/states.js';
import { Table } from '../ui/table.js';
import { figure, ordinal } from '../ui/words.js';
import { type Choice, type Preview, RULINGS } from './terms.js';

interface ConfirmationProps {
  choice: Choice;
  preview: Preview;
  reason: string;
  onConfirm: () => void;
  onClose: () => void;
}

const placeInWords = (place: number | null): string => (place === null ? 'none' : ordinal(place));

/** The focus starts away from the button that rules, so that Enter cannot file a ruling unread. */
export function RulingConfirmation(props: ConfirmationProps): ReactNode {
  const { choice, preview, reason, onConfirm, onClose } = props;
  const { seats, tournament } = preview;
  const hasRemedy = RULINGS[choice].ruling.remedy !== 'NONE';
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={`${RULINGS[choice].order}?`} onClose={onClose}>
      <p>{effectInWords(choice, preview)}</p>
      {hasRemedy && (
        <Table
          caption="The result, before and after"
          rows={seats}
          columns={[
            { title: 'Player', kind: 'name', cell: ({ seat }) => nameAt(seats, seat) },
            {
              title: 'Score',
              kind: 'number',
              cell: (seat) => fromTo(figure(seat.scoreBefore), figure(seat.score)),
            },
            {
              title: 'Place',
              kind: 'number',
              cell: (seat) => fromTo(placeInWords(seat.placeBefore), placeInWords(seat.place)),
            },
          ]}
        />
      )}
      {choice === 'AMEND' &&
        doubtsAbout(seats).map((doubt) => (
          <Notice key={doubt} tone="warning">
            {doubt}
          </Notice>
        ))}
      {hasRemedy && tournament && (
        <>
          <h3>
            In <bdi>{tournament.name}</bdi>
          </h3>
          <ChangeList changes={tournament.changes} />
        </>
      )}
      <p className="as-typed">
        {reason ? `The players will read: ${reason}` : 'The players will be given no reason.'}
      </p>
      <div className="row">
        <Button onClick={onClose}>Go back</Button>
        <Button kind="danger" onClick={confirm}>
          {RULINGS[choice].order}
        </Button>
      </div>
      <small>A ruling joins the match’s log for good. Standings and ratings follow it.</small>
    </Dialog>
  );
}

function effectInWords(choice: Choice, { statusBefore, seats }: Preview): string {
  if (choice === 'VOID') {
    return statusBefore === 'FINISHED'
      ? 'The match loses its result.'
      : 'The match ends now, with no result.';
  }
  if (choice !== 'AMEND') {
    return statusBefore === 'VOID' ? 'The match stays void.' : 'The match stays as it is.';
  }
  const winners = seats.filter(({ place }) => place === 1).map(({ seat }) => nameAt(seats, seat));
  const names = new Intl.ListFormat('en-GB').format(winners);
  const revived = statusBefore === 'VOID' ? 'The match is void no longer. ' : '';
  return `${revived}${names} ${winners.length === 1 ? 'wins' : 'win'}.`;
}

/** What is allowed, but often a slip. */
function doubtsAbout(seats: Preview['seats']): string[] {
  return seats.flatMap(({ seat, left, score, scoreBefore, place, placeBefore }) => {
    const name = nameAt(seats, seat);
    if (place === null) return [];
    if (left) return place < (placeBefore ?? 0) ? `${name} left the match, and would move up.` : [];
    const passed = seats.find(
      (other) =>
        (other.place ?? Infinity) < place &&
        other.score < score &&
        other.scoreBefore >= scoreBefore,
    );
    return passed
      ? `${name} would have more points than ${nameAt(seats, passed.seat)}, but a worse place.`
      : [];
  });
}
