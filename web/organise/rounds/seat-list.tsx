import type { ReactNode } from 'react';
import { Place } from '../../staff/score-lines.js';
import { Badge } from '../../ui/states.js';
import { figure } from '../../ui/words.js';
import type { SeatedTable } from '../types.js';

type Seats = SeatedTable['seats'];

interface SeatListProps {
  seats: Seats;
  /** The seats that differ from these are marked, with the word `mark`. */
  before?: Seats | null;
  mark?: string;
  /** The reader's own seat. */
  entrantId?: string;
}

function given({ score, givenPlace, forfeit }: Seats[number]): string {
  return `${score} ${givenPlace} ${forfeit}`;
}

export function SeatList({ seats, before, mark = 'Changed', entrantId }: SeatListProps): ReactNode {
  return (
    <ol className="score-lines">
      {seats.map((seat) => {
        const { name, score, place, forfeit } = seat;
        const old = before?.find((other) => other.entrantId === seat.entrantId);
        const isChanged = old && given(old) !== given(seat);
        return (
          <li key={seat.entrantId} className={isChanged ? 'changed' : undefined}>
            <bdi className="who">{name}</bdi>
            {seat.entrantId === entrantId && <Badge>You</Badge>}
            {isChanged && <Badge tone="warning">{mark}</Badge>}
            {forfeit ? <Badge>Forfeit</Badge> : <Place place={place} />}
            {score !== null && <strong className="score-box number">{figure(score)}</strong>}
          </li>
        );
      })}
    </ol>
  );
}
