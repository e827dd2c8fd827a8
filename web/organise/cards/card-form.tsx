import type { ReactNode } from 'react';
import { ScoreLines } from '../../staff/score-lines.js';
import { Button } from '../../ui/button.js';
import { Form } from '../../ui/fields.js';
import { Failure, Notice } from '../../ui/states.js';
import { Doubts } from '../doubts/doubts.js';
import { SeatList } from '../rounds/seat-list.js';
import { hasResult } from '../terms.js';
import type { SeatedTable } from '../types.js';
import { CardButtons } from './card-buttons.js';
import { allForfeit } from './card-lines.js';
import type { Card } from './use-card.js';

interface CardFormProps {
  table: SeatedTable;
  card: Card;
  withPlaces: boolean;
  /** Hears of each save as it begins, and later whether it went through. */
  onSaving: (saving: Promise<boolean>) => void;
}

export function CardForm({ table, card, withPlaces, onSaving }: CardFormProps): ReactNode {
  const { draft, lines, isOutdated } = card;
  const doubts = (!isOutdated && draft?.doubts) || [];
  // A card that cannot be read keeps the focus.
  const save: (...options: Parameters<Card['save']>) => void = (options) => {
    if (!draft?.isSending && card.isReady()) onSaving(card.save(options));
  };
  return (
    <Form onSubmit={() => save()}>
      <div
        onFocus={() => card.setFocused(true)}
        onBlur={({ currentTarget, relatedTarget }) =>
          card.setFocused(currentTarget.contains(relatedTarget))
        }
      >
        <ScoreLines
          lines={lines}
          onChange={card.type}
          withPlaces={withPlaces || lines.some(({ place }) => place !== '')}
          mayForfeit
          places={draft || isOutdated ? undefined : table.seats.map(({ place }) => place)}
        />
      </div>
      {isOutdated ? (
        <Clash table={table} card={card} onOverwrite={() => save({ overwrite: true })} />
      ) : (
        draft?.failure && <Failure error={new Error(draft.failure)} />
      )}
      <Doubts
        warnings={doubts}
        onMended={() => save()}
        onAllForfeit={() => card.type(allForfeit(lines))}
      />
      {/* Enter submits a form only if it has this button, so it is there even when hidden. */}
      <CardButtons isIdle={!draft || isOutdated}>
        <Button
          type="submit"
          kind="primary"
          size="small"
          busy={draft?.isSending}
          hidden={doubts.length > 0}
        >
          {hasResult(table) ? 'Save the correction' : 'Save'}
        </Button>
        {doubts.length > 0 && (
          <Button kind="primary" size="small" onClick={() => save({ isSure: true })}>
            Save as it is
          </Button>
        )}
        <Button size="small" onClick={card.discard}>
          Discard
        </Button>
      </CardButtons>
    </Form>
  );
}

function Clash({
  table,
  card,
  onOverwrite,
}: {
  table: SeatedTable;
  card: Card;
  onOverwrite: () => void;
}): ReactNode {
  const isSameSeats = card.lines.map(({ id }) => id).join() === table.entrantIds.join();
  const mayOverwrite = isSameSeats && hasResult(table);
  return (
    <Notice
      tone="bad"
      title={
        mayOverwrite ? 'Somebody else has saved this table' : 'Somebody else has changed this table'
      }
    >
      <p>Your typing is above, and is not saved. The table now has:</p>
      <SeatList seats={table.seats} />
      {card.draft?.failure && <p>{card.draft.failure}</p>}
      <CardButtons>
        <Button size="small" onClick={card.discard}>
          Keep theirs
        </Button>
        {card.draft && (
          <Button size="small" onClick={mayOverwrite ? onOverwrite : card.rebase}>
            {mayOverwrite ? 'Save mine instead' : 'Go on with mine'}
          </Button>
        )}
      </CardButtons>
    </Notice>
  );
}
