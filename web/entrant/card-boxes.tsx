// A score card for thumbs: a number pad for each score, and a tick for who did not come.
import type { ReactNode } from 'react';
import type { SeatedTable } from '../organise/types.js';
import { FORFEIT, type Line } from '../staff/typed-result.js';

type Seats = SeatedTable['seats'];

interface Boxes {
  score: string;
  place: string;
  isAbsent: boolean;
}

/** By entrant, so that it still fits if the organiser changes the seating. */
export type Typed = Record<string, Boxes>;

function boxesOf({ score, givenPlace, forfeit }: Seats[number]): Boxes {
  return { score: String(score ?? ''), place: String(givenPlace ?? ''), isAbsent: forfeit };
}

export function typedFrom(seats: Seats): Typed {
  return Object.fromEntries(seats.map((seat) => [seat.entrantId, boxesOf(seat)]));
}

export function linesFrom(seats: Seats, typed: Typed): Line[] {
  return seats.map((seat) => {
    const { score, place, isAbsent } = typed[seat.entrantId] ?? boxesOf(seat);
    return { id: seat.entrantId, name: seat.name, score: isAbsent ? FORFEIT : score, place };
  });
}

interface CardBoxesProps {
  seats: Seats;
  typed: Typed;
  onChange: (typed: Typed) => void;
  withPlaces: boolean;
}

export function CardBoxes({ seats, typed, onChange, withPlaces }: CardBoxesProps): ReactNode {
  return (
    <ol className="score-lines card-boxes">
      {seats.map((seat) => {
        const { entrantId, name } = seat;
        const boxes = typed[entrantId] ?? boxesOf(seat);
        const edit = (change: Partial<Boxes>): void =>
          onChange({ ...typed, [entrantId]: { ...boxes, ...change } });
        // Of this type, a phone offers digits and a minus sign. Its `numeric` pad may have no minus.
        const box = (field: 'score' | 'place'): ReactNode => (
          <input
            type="number"
            step="any"
            className={`${field}-box`}
            aria-label={`${name}: ${field}`}
            placeholder={field}
            autoComplete="off"
            disabled={boxes.isAbsent}
            value={boxes.isAbsent ? '' : boxes[field]}
            onChange={({ target }) => edit({ [field]: target.value })}
          />
        );
        return (
          <li key={entrantId}>
            <bdi className="who">{name}</bdi>
            <label>
              <input
                type="checkbox"
                aria-label={`${name}: absent`}
                checked={boxes.isAbsent}
                onChange={({ target }) => edit({ isAbsent: target.checked })}
              />
              absent
            </label>
            {box('score')}
            {withPlaces && box('place')}
          </li>
        );
      })}
    </ol>
  );
}
