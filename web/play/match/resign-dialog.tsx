import { type ReactNode, useState } from 'react';
import type { MatchView } from 'rollbook/client';
import { nameAt } from '../../log/entry-words.js';
import { Confirm } from '../../ui/dialog.js';
import { Select } from '../../ui/fields.js';

interface ResignDialogProps {
  view: MatchView;
  /** One's own seat or, for whoever keeps the score, all that are still playing. */
  resignable: number[];
  onResign: (seat: number) => void;
  onClose: () => void;
}

export function ResignDialog({
  view,
  resignable,
  onResign,
  onClose,
}: ResignDialogProps): ReactNode {
  const [seat, setSeat] = useState(
    resignable.find((each) => each === view.turnSeat) ?? resignable[0] ?? 0,
  );
  const chooser = resignable.length > 1 && (
    <Select
      label="Who resigns"
      value={seat}
      onChange={({ target }) => setSeat(Number(target.value))}
    >
      {resignable.map((each) => (
        <option key={each} value={each}>
          {nameAt(view.seats, each)}
        </option>
      ))}
    </Select>
  );
  return (
    <Confirm
      title={`Resign ${nameAt(view.seats, seat)}’s seat?`}
      fields={chooser}
      yes="Yes, resign"
      onConfirm={() => onResign(seat)}
      onClose={onClose}
    >
      It takes the worst place still free, and this cannot be undone.
    </Confirm>
  );
}
