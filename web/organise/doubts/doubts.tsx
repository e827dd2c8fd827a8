// The server's warnings, each with the way to mend it where there is one.
import { type ReactNode, useState } from 'react';
import { plainly } from '../../staff/plain-error.js';
import { Button } from '../../ui/button.js';
import { Input } from '../../ui/fields.js';
import { Failure, Notice } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import { EntrantPicker } from '../entrant-picker.js';
import { useEvent } from '../event-context.js';
import { readPlacePoints } from '../setup/draft.js';
import { rollOffOrder } from '../terms.js';
import type { Warning } from '../types.js';

interface DoubtsProps {
  warnings: readonly Warning[];
  /** The event has changed, so the question is to be asked again. */
  onMended: () => void;
  onAllForfeit?: () => void;
}

export function Doubts({ warnings, onMended, onAllForfeit }: DoubtsProps): ReactNode {
  return warnings.map(({ code, detail, entrantIds, tableSize }) => (
    <Notice key={detail} tone="warning">
      <p>{detail}</p>
      {code === 'NO_POINTS_FOR_SIZE' && tableSize && (
        <PointsForSize size={tableSize} onMended={onMended} />
      )}
      {code === 'TIE_FOR_GOING_ON' && <TieRollOff level={entrantIds} onMended={onMended} />}
      {code === 'NOBODY_FIRST' && onAllForfeit && (
        <Button size="small" onClick={onAllForfeit}>
          {entrantIds.length === 2 ? 'Make it a double forfeit' : 'Make every seat a forfeit'}
        </Button>
      )}
    </Notice>
  ));
}

export function PointsForSize({
  size,
  onMended,
}: {
  size: number;
  onMended: () => void;
}): ReactNode {
  const { api, tournament, changed } = useEvent();
  const [text, setText] = useState('');
  const action = useAction();
  const save = async (): Promise<void> => {
    const placePoints = {
      ...tournament.placePoints,
      ...Object.fromEntries([readPlacePoints({ size, text })]),
    };
    changed(await api.request('PATCH /v1/tournaments/{id}', { id: tournament.id, placePoints }));
    onMended();
  };
  return (
    <>
      <Input
        label={`Points at a table of ${size}`}
        hint="First place first, with spaces between."
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          // Enter would send the form around it, and go ahead without these points.
          if (event.key !== 'Enter') return;
          event.preventDefault();
          action.run(save);
        }}
      />
      <Failure error={plainly(action.error)} />
      <Button size="small" busy={action.busy} onClick={() => action.run(save)}>
        Use these points
      </Button>
    </>
  );
}

interface TieRollOffProps {
  level: string[];
  /** A held round goes on only when the order has everyone who is level. */
  needsAll?: boolean;
  onMended: () => void;
}

export function TieRollOff({ level, needsAll, onMended }: TieRollOffProps): ReactNode {
  const { api, tournamentId, entrants, nameOf, changed } = useEvent();
  const [picked, setPicked] = useState<string[]>([]);
  const action = useAction();
  const save = async (): Promise<void> => {
    if (picked.length === 0) throw new Error('Tick the winner of the roll-off first.');
    if (needsAll && picked.length < level.length) throw new Error('Tick them all, in order.');
    const others = rollOffOrder(entrants).filter((id) => !level.includes(id));
    const entrantIds = [...others, ...picked];
    await api.request('PUT /v1/tournaments/{tournamentId}/roll-off', { tournamentId, entrantIds });
    changed();
    onMended();
  };
  return (
    <>
      <EntrantPicker
        legend={`${needsAll ? 'Let' : 'Or let'} them roll for it, and tick them in order, winner first`}
        entrants={level.map((id) => ({ id, name: nameOf(id) }))}
        picked={picked}
        onChange={setPicked}
      />
      <Failure error={plainly(action.error)} />
      <Button size="small" busy={action.busy} onClick={() => action.run(save)}>
        Record the roll-off
      </Button>
    </>
  );
}
